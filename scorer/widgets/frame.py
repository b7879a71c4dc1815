"""The frame that most screens share: a bar, a scrolling body, a notice and a footer."""

import asyncio
from collections.abc import Callable
from typing import Any

import flet as ft

from scorer.shell.gate import Handler
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import RADIUS, icon_button, tappable, text_button
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.text import (
    Controls,
    column,
    fitted,
    fixed_text,
    read_separately,
    row,
    text,
    wrapping,
)

MOMENT_SECONDS = 0.15


def card(controls: Controls, padding: float = 14, spacing: float = 8, **more: Any) -> ft.Control:
    return ft.Container(
        column(controls, spacing),
        border=ft.Border.all(1, theme.LINE),
        border_radius=RADIUS,
        padding=padding,
        **{"bgcolor": theme.CARD, **more},
    )


def menu_card(controls: Controls) -> ft.Control:
    return card(controls, padding=0, spacing=0)


def hint(icon: ft.IconData, words: str, **more: Any) -> ft.Control:
    said = read_separately(wrapping(words, Layout.current().column - 60), expand=True, **more)
    return card([row([ft.Icon(icon, color=theme.ACCENT), said], 10)], padding=12)


def problem_line(words: str) -> ft.Control:
    return read_separately(text(words, 15, color=theme.LOSS), live_region=True)


def banner(shell: Shell, words: str, lead: Handler, dismiss: Handler | None = None) -> ft.Control:
    """A line that leads somewhere and blocks nothing."""
    arrow = None if dismiss else ft.Icon(ft.Icons.CHEVRON_RIGHT, color=theme.MUTED)
    said = wrapping(words, Layout.current().column - 90, 15, expand=True)
    body = tappable(words, row([said, arrow]), lead, padding=ft.Padding(14, 14, 4, 15), expand=True)
    name = shell.t("Dismiss: {message}", message=words)
    close = icon_button(name, ft.Icons.CLOSE, dismiss, theme.MUTED) if dismiss else None
    return ft.Container(row([body, close], 0), bgcolor=theme.CHOSEN, border_radius=RADIUS)


def progress(label: str, done: float) -> ft.Control:
    bar = ft.ProgressBar(value=done, bar_height=6, border_radius=3, semantics_label=label)
    return column([text(f"{label} {done:.0%}"), bar], 6)


def reading(shell: Shell, share_read: float) -> ft.Control:
    return progress(shell.t("Reading the games"), share_read)


def on_felt(content: ft.Control, felt: str = theme.FELT, **more: Any) -> ft.Control:
    """The cloth runs under the status bar; what lies on it does not."""
    return ft.Container(ft.SafeArea(content, avoid_intrusions_bottom=False), bgcolor=felt, **more)


def above_system_bar(content: ft.Control, **more: Any) -> ft.Control:
    return ft.SafeArea(content, avoid_intrusions_top=False, **more)


def back_button(shell: Shell) -> ft.Control:
    return icon_button(
        shell.t("Go back"), ft.Icons.ARROW_BACK, shell.gate.tap(shell.navigator.back)
    )


def bar(shell: Shell, title: str, actions: Controls = (), leave: bool = True) -> ft.Control:
    layout = Layout.current()
    shown = [action for action in actions if action]
    room = layout.width - 14 - TOUCH * len(shown) - (TOUCH if leave else 10)
    words = fitted(title, room, min(20 * layout.scale, 30), bold=True, color=theme.ON_FELT)
    first = back_button(shell) if leave else ft.Container(width=10, height=TOUCH)
    return on_felt(
        row([first, read_separately(words, header=True, expand=True), *shown], 0), padding=4
    )


def notice_box(shell: Shell) -> ft.Control | None:
    notice = shell.messages.notice
    gate = shell.gate
    messages = shell.messages
    if notice is None:
        return None
    # It lies over the screen's foot, so it may not grow without end.
    words = fixed_text(notice.text, min(15 * Layout.current().scale, 19))
    controls = [
        ft.Icon(ft.Icons.ERROR_OUTLINE, color=theme.LOSS, margin=ft.Margin(right=8))
        if notice.is_error
        else None,
        ft.Container(
            read_separately(words, live_region=True), padding=ft.Padding(0, 8, 0, 8), expand=True
        ),
        ft.Container(
            text_button(notice.offer.label, gate.tap(messages.take, notice.offer)), width=132
        )
        if notice.offer
        else None,
        icon_button(shell.t("Dismiss"), ft.Icons.CLOSE, gate.look(messages.hush), theme.MUTED),
    ]
    return ft.Container(
        row(controls, 0),
        bgcolor=theme.ALERT if notice.is_error else theme.CHOSEN,
        border_radius=RADIUS,
        padding=ft.Padding(left=12),
    )


def scrolling(body: Controls, wider_by: float = 0) -> ft.Control:
    margin = Layout.current().margin - wider_by / 2
    padded = ft.Container(column(body, 12), padding=ft.Padding(margin, 12, margin, 14))
    return column([padded], scroll=ft.ScrollMode.AUTO, expand=True)


def frame(
    shell: Shell, top: ft.Control | None, body: ft.Control, footer: Controls = ()
) -> ft.Control:
    margin = Layout.current().margin
    below = [notice_box(shell), *footer]
    foot = ft.Container(column(below, 6), padding=ft.Padding(margin, 6, margin, 8))
    rest = column([body, foot if any(below) else None])
    return column([top, above_system_bar(rest, expand=True)])


def screen(shell: Shell, title: str, body: Controls, footer: Controls = ()) -> ft.Control:
    return frame(shell, bar(shell, title), scrolling(body), footer)


def keyed(control: ft.Control, key: str) -> ft.Control:
    """For one of two views at one address. No control of the other is then reused for it."""
    control.key = key
    return control


@ft.component
def a_moment_later(draw: Callable[[], ft.Control], height: float) -> ft.Control:
    """For what is slow to draw and begins out of sight, so that the rest need not wait for it."""
    due, set_due = ft.use_state(False)

    async def wait() -> None:
        await asyncio.sleep(MOMENT_SECONDS)
        set_due(True)

    ft.use_effect(wait, [])
    return draw() if due else ft.Container(height=height)
