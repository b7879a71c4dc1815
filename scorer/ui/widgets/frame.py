"""The frame that most screens share: a bar, a scrolling body, a notice and a footer."""

from collections.abc import Sequence
from typing import Any

import flet as ft

from scorer.app.window import Window
from scorer.ui import theme
from scorer.ui.layout import Layout
from scorer.ui.widgets.buttons import RADIUS, icon_button, link
from scorer.ui.widgets.text import BOLD, apart, line, row, stack

Controls = Sequence[ft.Control | None]


def card(controls: Controls, padding: float = 14, spacing: float = 8, **more: Any) -> ft.Control:
    return ft.Container(
        stack(controls, spacing),
        border=ft.Border.all(1, theme.LINE),
        border_radius=RADIUS,
        padding=padding,
        **{"bgcolor": theme.CARD, **more},
    )


def menu_card(controls: Controls) -> ft.Control:
    return card(controls, padding=0, spacing=0)


def progress(label: str, done: float) -> ft.Control:
    bar = ft.ProgressBar(value=done, bar_height=6, border_radius=3, semantics_label=label)
    return stack([ft.Text(f"{label} {done:.0%}"), bar], 6)


def on_felt(content: ft.Control, felt: str = theme.FELT, **more: Any) -> ft.Control:
    """The cloth runs under the status bar; what lies on it does not."""
    return ft.Container(ft.SafeArea(content, avoid_intrusions_bottom=False), bgcolor=felt, **more)


def above_system_bar(content: ft.Control, **more: Any) -> ft.Control:
    return ft.SafeArea(content, avoid_intrusions_top=False, **more)


def bar(window: Window, title: str, actions: Controls = (), leave: bool = True) -> ft.Control:
    back = icon_button(window.t("Go back"), ft.Icons.ARROW_BACK, window.on(window.back))
    text = line(title, 18, weight=BOLD, color=theme.ON_FELT)
    name = apart(text, header=True, expand=True)
    controls = [back if leave else ft.Container(width=10, height=48), name, *actions]
    return on_felt(row(controls, 2), padding=4)


def notice_box(window: Window, closable: bool = True) -> ft.Control | None:
    notice, t = window.notice, window.t
    if notice is None:
        return None
    text = ft.Container(
        apart(ft.Text(notice.text, size=13), live_region=True),
        padding=ft.Padding.symmetric(vertical=8),
        expand=True,
    )
    close = icon_button(
        t("Dismiss"), ft.Icons.CLOSE, window.on_look(lambda: window.say(None)), theme.MUTED
    )
    controls = [
        ft.Icon(ft.Icons.ERROR_OUTLINE, color=theme.LOSS, margin=ft.Margin(right=8))
        if notice.is_error
        else None,
        text,
        link(notice.offer.label, window.on_purpose(window.take, notice.offer))
        if notice.offer
        else None,
        close if closable else ft.Container(width=8),
    ]
    return ft.Container(
        row(controls, 0),
        bgcolor=theme.ALERT if notice.is_error else theme.CHOSEN,
        border_radius=RADIUS,
        padding=ft.Padding(left=12),
    )


def scrolling(body: Controls) -> ft.Control:
    margin = Layout.current().margin
    padded = ft.Container(stack(body, 12), padding=ft.Padding(margin, 14, margin, 14))
    return stack([padded], scroll=ft.ScrollMode.AUTO, expand=True)


def frame(
    window: Window, top: ft.Control | None, body: ft.Control, footer: Controls = ()
) -> ft.Control:
    margin, below = Layout.current().margin, [notice_box(window), *footer]
    foot = ft.Container(stack(below, 6), padding=ft.Padding(margin, 6, margin, 8))
    rest = stack([body, foot if any(below) else None])
    return stack([top, above_system_bar(rest, expand=True)])


def screen(window: Window, title: str, body: Controls, footer: Controls = ()) -> ft.Control:
    return frame(window, bar(window, title), scrolling(body), footer)
