"""Choosing the group that a game is filed under."""

from collections.abc import Callable

import flet as ft

from scorer.i18n import terms
from scorer.seasons.groups import group_named
from scorer.shell.forms.group_input import GroupInput
from scorer.shell.forms.inputs import Choice
from scorer.shell.shell import Shell
from scorer.widgets.buttons import chip, chips, fold
from scorer.widgets.fields import name_field
from scorer.widgets.layout import INSET
from scorer.widgets.text import column


def group_in_words(shell: Shell, choice: GroupInput) -> str:
    known = group_named(choice.text.strip(), choice.groups())
    typed = terms.one_line(choice.text)
    return terms.group_name(known) if known else typed or shell.t("none")


def group_choice(
    shell: Shell,
    choice: GroupInput,
    pick: Callable[[str], object] | None = None,
    begin_a_new_one: Callable[[], object] | None = None,
) -> ft.Control:
    """A form that does more at a choice than note it gives its own two actions."""
    t = shell.t
    tap = shell.gate.tap
    titles = {group.name: terms.group_name(group) for group in choice.groups()}
    titles.setdefault("", t("No group"))
    options = [
        chip(title, tap(pick or choice.pick, label), selected=choice.is_picked(label))
        for label, title in titles.items()
    ]
    is_typed = choice.is_typed.value
    begin = tap(begin_a_new_one or choice.begin_a_new_one)
    options.append(chip(t("New group"), begin, selected=is_typed))
    name = name_field(shell, t("Name of the group"), choice, choice.problem) if is_typed else None
    return column([chips(options), name], 6)


def group_line(
    shell: Shell, choice: GroupInput, shown: Choice[bool], **actions: Callable[..., object]
) -> list[ft.Control]:
    """A line that names the group, and the choice that opens beneath it."""
    title = shell.t("Group")
    line = fold(shell.gate, title, ft.Icons.GROUPS_OUTLINED, group_in_words(shell, choice), shown)
    content = group_choice(shell, choice, **actions) if shown.value else None
    padding = ft.Padding(INSET, 4, INSET, INSET)
    return [line, ft.Container(content, padding=padding, visible=shown.value)]
