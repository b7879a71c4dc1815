"""What rises over a screen."""

import flet as ft

from scorer.shell.messages import Question
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import button, icon_button
from scorer.widgets.frame import above_system_bar, scrolling_column
from scorer.widgets.layout import INSET, Layout
from scorer.widgets.text import (
    TITLE_SIZE,
    Controls,
    column,
    even_row,
    read_separately,
    row,
    text,
    wrapping,
)

_WIDEST = 520
_BESIDE_THE_TITLE = 76
_CORNER_RADIUS = 20
_SCRIM_ABOVE = 40
"""Even the tallest panel leaves this much of the scrim to tap."""


def panel_width() -> float:
    return min(Layout.current().width, _WIDEST)


def panel(shell: Shell, title: str, body: Controls) -> ft.Control:
    close = shell.gate.look(shell.messages.show, None)
    name = read_separately(
        wrapping(title, panel_width() - _BESIDE_THE_TITLE, TITLE_SIZE, bold=True),
        header=True,
        live_region=True,
        expand=True,
    )
    top = row(
        [name, icon_button(shell.t("Close"), ft.Icons.CLOSE, close, theme.MUTED)],
        margin=ft.Margin(left=INSET, top=6, right=4),
    )
    corners = ft.BorderRadius.vertical(top=_CORNER_RADIUS)
    risen = ft.Container(
        above_system_bar(column([top, *body])),
        bgcolor=theme.CARD,
        border_radius=corners,
    )
    side = (Layout.current().width - panel_width()) / 2
    # A tap on the panel itself must not reach the scrim, which closes it.
    solid = ft.GestureDetector(risen, on_tap=lambda: None, exclude_from_semantics=True)
    scroller = scrolling_column([solid], alignment=ft.MainAxisAlignment.END)
    rounded = ft.Container(scroller, border_radius=corners)
    scrim = ft.Container(
        rounded, bgcolor=theme.SCRIM, padding=ft.Padding(side, _SCRIM_ABOVE, side, 0)
    )
    return ft.GestureDetector(scrim, on_tap=close.fire, exclude_from_semantics=True)


def padded(controls: Controls) -> ft.Control:
    return ft.Container(column(controls, spacing=8), padding=ft.Padding(INSET, 4, INSET, 12))


def question(shell: Shell, asked: Question) -> ft.Control:
    gate = shell.gate
    messages = shell.messages
    answers = [
        button(shell.t("Keep as it is"), gate.tap(messages.show, None)),
        button(asked.yes.label, gate.tap(messages.take, asked.yes), primary=True),
    ]
    lines = padded([read_separately(text(line)) for line in asked.lines])
    other = button(asked.other.label, gate.tap(messages.take, asked.other)) if asked.other else None
    return panel(shell, asked.title, [lines, padded([other, even_row(answers)])])
