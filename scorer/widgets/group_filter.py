"""Choosing the group that a screen shows."""

import flet as ft

from scorer.i18n import terms
from scorer.shell.forms.group_filter import GroupFilter
from scorer.shell.shell import Shell
from scorer.widgets.buttons import chip, chips


def group_filter(shell: Shell, choice: GroupFilter) -> ft.Control | None:
    """Someone with one group sees nothing."""
    if not choice.has_a_choice:
        return None
    titles: dict[str | None, str] = {group.name: terms.group_name(group) for group in choice.groups}
    titles[None] = shell.t("All groups")
    options = [
        chip(title, shell.gate.tap(choice.choose, label), selected=label == choice.label)
        for label, title in titles.items()
    ]
    return chips(options)
