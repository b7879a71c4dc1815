"""Everything tappable outside the play screen's pad. All have a name and are 48 dp or more."""

from collections.abc import Sequence
from typing import Any

import flet as ft

from scorer.app.window import Handler
from scorer.ui import theme
from scorer.ui.layout import TOUCH
from scorer.ui.widgets.text import BOLD, line, muted, row, spoken, stack

RADIUS = 14


def tappable(name: str, content: ft.Control, on_click: Handler | None, **style: Any) -> ft.Control:
    # The container must be outermost, or screen readers get a name but no tap action.
    states = {key: style.pop(key) for key in ("selected", "toggled") if key in style}
    named = spoken(name, content, button=True, **states)
    return ft.Container(named, on_click=on_click, **style)


def button(
    label: str,
    on_click: Handler | None,
    icon: ft.IconData | None = None,
    primary: bool = False,
    **more: Any,
) -> ft.Control:
    colour = theme.ON_ACCENT if primary else theme.INK
    text = ft.Text(label, size=15, weight=BOLD, color=colour, text_align=ft.TextAlign.CENTER)
    text.expand = text.expand_loose = True
    return tappable(
        label,
        row([ft.Icon(icon, size=20, color=colour) if icon else None, text], tight=True),
        on_click,
        bgcolor=theme.ACCENT if primary else theme.KEY,
        border_radius=RADIUS,
        padding=ft.Padding.symmetric(horizontal=10, vertical=16),
        alignment=ft.Alignment.CENTER,
        ink=True,
        **more,
    )


def link(label: str, on_click: Handler, colour: ft.ColorValue = theme.ACCENT) -> ft.Control:
    text = ft.Text(label, weight=BOLD, color=colour)
    padding = ft.Padding.symmetric(horizontal=10, vertical=16)
    return tappable(label, text, on_click, padding=padding, border_radius=RADIUS, ink=True)


def icon_button(
    name: str, icon: ft.IconData, on_click: Handler, colour: ft.ColorValue = theme.ON_FELT
) -> ft.Control:
    return tappable(
        name,
        ft.Icon(icon, color=colour),
        on_click,
        width=TOUCH,
        height=TOUCH,
        border_radius=TOUCH,
        ink=True,
    )


def chip(label: str, on_click: Handler, selected: bool | None = None, name: str = "") -> ft.Control:
    """One of several choices, or with no `selected`, a suggestion to add."""
    icon = {True: ft.Icons.CHECK, None: ft.Icons.ADD}.get(selected)
    return tappable(
        name or label,
        row(
            [ft.Icon(icon, size=16) if icon else None, line(label, expand=True, expand_loose=True)],
            spacing=4,
            tight=True,
        ),
        on_click,
        selected=selected,
        bgcolor=theme.CHOSEN if selected else theme.CARD,
        border=ft.Border.all(1, theme.ACCENT if selected else theme.LINE),
        border_radius=TOUCH,
        padding=ft.Padding.symmetric(horizontal=14 if icon else 19, vertical=16),
        ink=True,
    )


def chips(controls: Sequence[ft.Control]) -> ft.Control:
    return row(controls, spacing=6, run_spacing=6, wrap=True)


def entry_row(
    title: str,
    on_click: Handler,
    icon: ft.IconData | None = None,
    detail: str = "",
    trailing: ft.Control | None = None,
    **more: Any,
) -> ft.Control:
    """A line of a menu or a list."""
    texts = stack([ft.Text(title, size=15), muted(detail) if detail else None], 2, expand=True)
    return tappable(
        f"{title}, {detail}" if detail else title,
        row([ft.Icon(icon, color=theme.ACCENT) if icon else None, texts, trailing], 14),
        on_click,
        padding=ft.Padding.symmetric(horizontal=14, vertical=9 if detail else 12 if icon else 16),
        border_radius=RADIUS,
        ink=True,
        **more,
    )


def switch(title: str, on: bool, on_click: Handler, detail: str = "", **more: Any) -> ft.Control:
    knob = ft.Container(
        width=18, height=18, border_radius=9, bgcolor=theme.ON_ACCENT if on else theme.MUTED
    )
    track = ft.Container(
        knob,
        width=46,
        height=26,
        padding=4,
        border_radius=13,
        bgcolor=theme.ACCENT if on else theme.KEY,
        alignment=ft.Alignment.CENTER_RIGHT if on else ft.Alignment.CENTER_LEFT,
    )
    return entry_row(title, on_click, detail=detail, trailing=track, toggled=on, **more)
