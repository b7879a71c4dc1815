"""Everything tappable. All have a name, are 48 dp or more, and take only the gate's handlers."""

from collections.abc import Mapping
from typing import Any

import flet as ft

from scorer.shell.gate import Gate, Handler
from scorer.shell.inputs import Choice
from scorer.widgets import theme
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.text import CENTRED, Controls, column, muted, row, spoken, wrapping

RADIUS = 14
CENTRE = ft.Alignment.CENTER


def tappable(name: str, content: ft.Control, handler: Handler, **style: Any) -> ft.Control:
    # The container must be outermost, or screen readers get a name but no tap action.
    states = {key: style.pop(key) for key in ("selected", "toggled") if key in style}
    return ft.Container(
        spoken(name, content, button=True, **states), on_click=handler.fire, **style
    )


def button(
    label: str,
    handler: Handler,
    icon: ft.IconData | None = None,
    primary: bool = False,
    **more: Any,
) -> ft.Control:
    colour = theme.ON_ACCENT if primary else theme.INK
    words = wrapping(
        label, Layout.current().column - 80, 17, bold=True, color=colour, text_align=CENTRED
    )
    words.expand = words.expand_loose = True
    return tappable(
        label,
        row([ft.Icon(icon, size=20, color=colour) if icon else None, words], tight=True),
        handler,
        bgcolor=theme.ACCENT if primary else theme.KEY,
        border_radius=RADIUS,
        padding=ft.Padding.symmetric(horizontal=8, vertical=14),
        alignment=CENTRE,
        ink=True,
        **more,
    )


def text_button(label: str, handler: Handler, name: str = "") -> ft.Control:
    words = wrapping(label, 110, 16, bold=True, color=theme.ACCENT, text_align=CENTRED)
    padding = ft.Padding.symmetric(horizontal=10, vertical=14)
    return tappable(name or label, words, handler, padding=padding, border_radius=RADIUS, ink=True)


def icon_button(
    name: str,
    icon: ft.IconData,
    handler: Handler,
    colour: ft.ColorValue = theme.ON_FELT,
    **more: Any,
) -> ft.Control:
    shape = {"width": TOUCH, "height": TOUCH, "border_radius": TOUCH, "ink": True}
    return tappable(name, ft.Icon(icon, color=colour), handler, **shape, **more)


def chip(label: str, handler: Handler, selected: bool | None = None, name: str = "") -> ft.Control:
    """It is as wide chosen as not, so that its neighbours stay where they are."""
    words = wrapping(
        label, Layout.current().column - 70, color=theme.ON_ACCENT if selected else None
    )
    return tappable(
        name or label,
        words,
        handler,
        selected=selected,
        bgcolor=theme.ACCENT if selected else theme.CARD,
        border=ft.Border.all(1, theme.ACCENT if selected else theme.LINE),
        border_radius=TOUCH / 2,
        padding=ft.Padding.symmetric(horizontal=15 if len(label) > 2 else 20, vertical=14),
        ink=True,
    )


def chips(controls: Controls) -> ft.Control:
    return row(controls, spacing=6, run_spacing=6, wrap=True)


def choice_chips(gate: Gate, choice: Choice[Any], options: Mapping[Any, str]) -> ft.Control:
    return chips(
        [
            chip(label, gate.tap(choice.choose, value), value == choice.value)
            for value, label in options.items()
        ]
    )


def entry_row(
    title: str,
    handler: Handler,
    icon: ft.IconData | None = None,
    detail: str = "",
    trailing: ft.Control | None = None,
    **more: Any,
) -> ft.Control:
    """A line of a menu or a list."""
    room = (
        Layout.current().column - 30 - 38 * bool(icon) - 60 * bool(trailing or more.get("expand"))
    )
    details = wrapping(detail, room, 14, color=theme.MUTED) if detail else None
    texts = column([wrapping(title, room, 17), details], expand=True)
    return tappable(
        f"{title}, {detail}" if detail else title,
        row([ft.Icon(icon, color=theme.ACCENT) if icon else None, texts, trailing], 14),
        handler,
        padding=ft.Padding.symmetric(horizontal=14, vertical=8 if detail else 14),
        border_radius=RADIUS,
        ink=True,
        **more,
    )


def switch(title: str, on: bool, handler: Handler, detail: str = "", **more: Any) -> ft.Control:
    """Its name is its title alone; `detail` stands beneath."""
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
    control = entry_row(title, handler, trailing=track, toggled=on, **more)
    if not detail:
        return control
    said = ft.Semantics(content=muted(detail), container=True)
    return column([control, ft.Container(said, padding=ft.Padding(14, 0, 14, 10))])


def toggle(gate: Gate, title: str, choice: Choice[bool], detail: str = "") -> ft.Control:
    return switch(title, choice.value, gate.tap(choice.choose, not choice.value), detail)


def fold(gate: Gate, title: str, icon: ft.IconData, detail: str, shown: Choice[bool]) -> ft.Control:
    """A row that opens what lies beneath it."""
    arrow = ft.Icon(
        ft.Icons.EXPAND_LESS if shown.value else ft.Icons.EXPAND_MORE, color=theme.MUTED
    )
    return entry_row(title, gate.tap(shown.choose, not shown.value), icon, detail, arrow)
