"""The question of who is meant by a name that looks like a known one, or is another's."""

from collections.abc import Sequence

import flet as ft

from scorer.display.window import Window
from scorer.library.people import unused_name
from scorer.shell.inputs import TextInput
from scorer.shell.look_alikes import WhoIsMeant
from scorer.widgets.buttons import button, chip, chips
from scorer.widgets.panel import padded, panel, panel_width
from scorer.widgets.text import column, muted, read_separately, wrapping

_PADDING = 28


def who_is_meant(window: Window, asked: WhoIsMeant) -> ft.Control:
    t, gate = window.t, window.gate
    words = t(
        "“{typed}” is a new name, and would have its own results in the statistics.",
        typed=asked.typed,
    )
    same = gate.tap(asked.answer, window.messages, same_person=True)
    another = gate.tap(asked.answer, window.messages, same_person=False)
    body = [
        read_separately(wrapping(words, panel_width() - _PADDING)),
        button(t("Yes, it is {name}", name=asked.known), same, primary=True),
        button(t("No, another person"), another),
    ]
    return panel(window, t("Is this {name}?", name=asked.known), [padded(body)])


def counts_as(window: Window, typed: TextInput, seated: Sequence[str]) -> ft.Control | None:
    """Says whose other name was typed, and offers a namesake a name of their own."""
    t = window.t
    people = window.library.people.current
    person = people.counts_as(typed.text)
    if person is None:
        return None
    known = (name for players in window.library.catalogue.tables() for name in players)
    own_name = unused_name(people, typed.text, {*known, *seated})
    words = t("{other} counts as {name}.", other=typed.text.strip(), name=person)
    another = chip(
        t("Another person: {name}", name=own_name), window.gate.tap(typed.type, own_name)
    )
    return column([read_separately(muted(words), live_region=True), chips([another])], 4)
