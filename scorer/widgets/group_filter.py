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

    def option(label: str | None, title: str, said: str = "") -> ft.Control:
        choose = shell.gate.tap(choice.choose, label)
        return chip(title, choose, selected=label == choice.label, name=said)

    options = [option(group.name, terms.group_name(group)) for group in choice.groups]
    options.append(option(None, shell.t("All"), shell.t("All groups")))
    return chips(options)
