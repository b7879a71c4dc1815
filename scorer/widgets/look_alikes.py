"""The question of who is meant by a name that looks like a known one, or is another's."""

import flet as ft

from scorer.shell.forms.inputs import TextInput
from scorer.shell.forms.look_alikes import Namesake, WhoIsMeant
from scorer.shell.shell import Shell
from scorer.widgets.buttons import button, chip, chips
from scorer.widgets.layout import INSET
from scorer.widgets.panel import padded, panel, panel_width
from scorer.widgets.text import column, muted, read_separately, wrapping


def who_is_meant(shell: Shell, asked: WhoIsMeant) -> ft.Control:
    t = shell.t
    gate = shell.gate
    words = t(
        "“{typed}” is a new name, and would have its own results in the statistics.",
        typed=asked.typed,
    )
    same = gate.tap(asked.answer, shell.messages, same_person=True)
    another = gate.tap(asked.answer, shell.messages, same_person=False)
    body = [
        read_separately(wrapping(words, panel_width() - 2 * INSET)),
        button(t("Yes, it is {name}", name=asked.known), same, primary=True),
        button(t("No, another person"), another),
    ]
    return panel(shell, t("Is this {name}?", name=asked.known), [padded(body)])


def counts_as(shell: Shell, typed: TextInput, namesake: Namesake | None) -> ft.Control | None:
    """Says whose other name was typed, and offers a namesake a name of their own."""
    if namesake is None:
        return None
    t = shell.t
    words = t("{other} counts as {name}.", other=typed.text.strip(), name=namesake.counts_as)
    rename = shell.gate.tap(typed.type, namesake.own_name)
    another = chip(t("Another person: {name}", name=namesake.own_name), rename)
    return column([read_separately(muted(words), live_region=True), chips([another])], spacing=4)
