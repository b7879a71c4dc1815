"""The question of who is meant by a name that looks like a known one."""

import flet as ft

from scorer.app.shell.look_alikes import WhoIsMeant
from scorer.app.window import Window
from scorer.ui.widgets.buttons import button
from scorer.ui.widgets.panel import padded, panel, panel_width
from scorer.ui.widgets.text import apart, wrapping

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
        apart(wrapping(words, panel_width() - _PADDING)),
        button(t("Yes, it is {name}", name=asked.known), same, primary=True),
        button(t("No, another person"), another),
    ]
    return panel(window, t("Is this {name}?", name=asked.known), [padded(body)])
