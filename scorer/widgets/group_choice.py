"""Choosing the group that a game is filed under."""

import flet as ft

from scorer.i18n import terms
from scorer.seasons.groups import group_named
from scorer.shell.forms.group_input import GroupInput
from scorer.shell.shell import Shell
from scorer.widgets.buttons import chip, chips
from scorer.widgets.fields import name_field
from scorer.widgets.text import column


def group_in_words(shell: Shell, choice: GroupInput) -> str:
    known = group_named(choice.text.strip(), choice.groups())
    typed = terms.one_line(choice.text)
    return terms.group_name(known) if known else typed or shell.t("none")


def group_choice(shell: Shell, choice: GroupInput) -> ft.Control:
    t = shell.t
    tap = shell.gate.tap
    titles = {group.name: terms.group_name(group) for group in choice.groups()}
    titles.setdefault("", t("No group"))
    options = [
        chip(title, tap(choice.pick, label), selected=choice.is_picked(label))
        for label, title in titles.items()
    ]
    is_typed = choice.is_typed.value
    options.append(chip(t("New group"), tap(choice.begin_a_new_one), selected=is_typed))
    name = name_field(shell, t("Name of the group"), choice, choice.problem) if is_typed else None
    return column([chips(options), name], 6)
