"""Everything tappable. All have a name, are 48 dp or more, and take only the gate's handlers."""

from collections.abc import Mapping
from typing import Any

import flet as ft

from scorer.shell.forms.inputs import Choice
from scorer.shell.gate import Gate, Handler
from scorer.widgets import theme
from scorer.widgets.layout import INSET, TOUCH, Layout
from scorer.widgets.text import (
    BODY,
    CENTRED,
    LABEL,
    SMALL,
    Controls,
    box,
    column,
    muted,
    row,
    spoken,
    wrapping,
)
from scorer.widgets.unsure_calls import optional

RADIUS = 14
CENTRE = ft.Alignment.CENTER

# How much of the column's width is not there for the words.
_BESIDE_BUTTON_WORDS = 80
_BESIDE_CHIP_WORDS = 70
_ROW_ICON_WIDTH = 38
_ROW_TRAILING_WIDTH = 60

_TEXT_BUTTON_WORDS_WIDTH = 110
_BUTTON_ICON_SIZE = 20
_CHIP_GAP = 6
_CHIP_PADDING = 15
_SHORT_CHIP_PADDING = 20
_SNUG_CHIP_PADDING = 8
"""Makes a chip of one or two characters wide enough to tap."""
_KNOB_SIZE = 18
_TRACK_WIDTH = 46
_TRACK_PADDING = 4
_TRACK_HEIGHT = _KNOB_SIZE + 2 * _TRACK_PADDING


def tappable(name: str, content: ft.Control, handler: Handler, **style: Any) -> ft.Control:
    # The container must be outermost, or screen readers get a name but no tap action.
    states = {key: style.pop(key) for key in ("selected", "toggled") if key in style}
    return box(spoken(name, content, button=True, **states), on_click=handler.fire, **style)


def touchable(content: ft.Control, handler: Handler, **more: Any) -> ft.Control:
    """An area that answers a finger. Screen readers and keyboards need a button as well."""
    # Without a colour, only the words in it would take the tap, and not the space between them.
    area = ft.Container(content, bgcolor=ft.Colors.TRANSPARENT)
    return ft.GestureDetector(area, on_tap=handler.fire, exclude_from_semantics=True, **more)


def button(
    label: str,
    handler: Handler,
    icon: ft.IconData | None = None,
    primary: bool = False,
    **more: Any,
) -> ft.Control:
    colour = theme.ON_ACCENT if primary else theme.INK
    room = Layout.current().column - _BESIDE_BUTTON_WORDS
    words = wrapping(label, room, LABEL, bold=True, color=colour, text_align=CENTRED)
    words.expand = True
    words.expand_loose = True
    picture = ft.Icon(icon, size=_BUTTON_ICON_SIZE, color=colour) if icon else None
    return tappable(
        label,
        row([picture, words], tight=True),
        handler,
        bgcolor=theme.ACCENT if primary else theme.KEY,
        border_radius=RADIUS,
        padding=ft.Padding.symmetric(horizontal=8, vertical=INSET),
        alignment=CENTRE,
        ink=True,
        **more,
    )


def text_button(label: str, handler: Handler, name: str = "") -> ft.Control:
    words = wrapping(
        label, _TEXT_BUTTON_WORDS_WIDTH, BODY, bold=True, color=theme.ACCENT, text_align=CENTRED
    )
    padding = ft.Padding.symmetric(horizontal=10, vertical=INSET)
    return tappable(name or label, words, handler, padding=padding, border_radius=RADIUS, ink=True)


def icon_button(
    name: str,
    icon: ft.IconData,
    handler: Handler,
    colour: ft.ColorValue = theme.ON_FELT,
    **more: Any,
) -> ft.Control:
    shape = {"width": TOUCH, "height": TOUCH, "border_radius": TOUCH, "ink": True}
    # On the icon, which screen readers skip, the tooltip cannot become part of the button's name.
    face = ft.Icon(icon, color=colour, tooltip=name)
    return tappable(name, face, handler, **shape, **more)


def chip(
    label: str, handler: Handler, selected: bool | None = None, name: str = "", snug: bool = False
) -> ft.Control:
    """It is as wide chosen as not, so that its neighbours stay where they are.

    A `snug` one is for a crowded row. It takes four digits to make it as wide as a finger.
    """
    room = Layout.current().column - _BESIDE_CHIP_WORDS
    words = wrapping(label, room, color=theme.ON_ACCENT if selected else None)
    side_padding = _CHIP_PADDING if len(label) > 2 else _SHORT_CHIP_PADDING
    if snug:
        side_padding = _SNUG_CHIP_PADDING
    return tappable(
        name or label,
        words,
        handler,
        selected=selected,
        bgcolor=theme.ACCENT if selected else theme.CARD,
        border=ft.Border.all(1, theme.ACCENT if selected else theme.LINE),
        border_radius=TOUCH / 2,
        padding=ft.Padding.symmetric(horizontal=side_padding, vertical=INSET),
        ink=True,
    )


def chips(controls: Controls) -> ft.Control:
    return row(controls, spacing=_CHIP_GAP, run_spacing=_CHIP_GAP, wrap=True)


def choice_chips(gate: Gate, choice: Choice[Any], options: Mapping[Any, str]) -> ft.Control:
    return chips(
        [
            chip(label, gate.tap(choice.choose, value), selected=value == choice.value)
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
    room = Layout.current().in_card
    if icon:
        room -= _ROW_ICON_WIDTH
    # A row that expands shares its line with a button.
    if trailing or more.get("expand"):
        room -= _ROW_TRAILING_WIDTH
    details = wrapping(detail, room, SMALL, color=theme.MUTED) if detail else None
    texts = column([wrapping(title, room, LABEL), details], expand=True)
    return tappable(
        f"{title}, {detail}" if detail else title,
        row([ft.Icon(icon, color=theme.ACCENT) if icon else None, texts, trailing], spacing=INSET),
        handler,
        padding=ft.Padding.symmetric(horizontal=INSET, vertical=8 if detail else INSET),
        border_radius=RADIUS,
        ink=True,
        **more,
    )


def switch(title: str, on: bool, handler: Handler, detail: str = "", **more: Any) -> ft.Control:
    """Its name is its title alone; `detail` stands beneath."""
    knob = ft.Container(
        width=_KNOB_SIZE,
        height=_KNOB_SIZE,
        border_radius=_KNOB_SIZE / 2,
        bgcolor=theme.ON_ACCENT if on else theme.MUTED,
    )
    track = ft.Container(
        knob,
        width=_TRACK_WIDTH,
        height=_TRACK_HEIGHT,
        padding=_TRACK_PADDING,
        border_radius=_TRACK_HEIGHT / 2,
        bgcolor=theme.ACCENT if on else theme.KEY,
        alignment=ft.Alignment.CENTER_RIGHT if on else ft.Alignment.CENTER_LEFT,
    )
    control = entry_row(title, handler, trailing=track, toggled=on, **more)
    if not detail:
        return control
    said = ft.Semantics(content=muted(detail), container=True)
    return column(
        [control, ft.Container(said, padding=ft.Padding(left=INSET, right=INSET, bottom=10))]
    )


def toggle(gate: Gate, title: str, choice: Choice[bool], detail: str = "") -> ft.Control:
    return switch(title, choice.value, gate.tap(choice.choose, not choice.value), detail)


def fold(gate: Gate, title: str, icon: ft.IconData, detail: str, shown: Choice[bool]) -> ft.Control:
    """A row that opens what lies beneath it, and scrolls up to bring that into view."""
    arrow = ft.Icon(
        ft.Icons.EXPAND_LESS if shown.value else ft.Icons.EXPAND_MORE, color=theme.MUTED
    )
    line = entry_row(title, gate.tap(shown.choose, not shown.value), icon, detail, arrow)
    return column([_scrolled_to_on_opening(title, is_open=shown.value), line])


@ft.component
def _scrolled_to_on_opening(name: str, *, is_open: bool) -> ft.Control:
    """A mark of no height. A row that is open when its screen appears scrolls nothing."""
    was_closed = ft.use_ref(False)
    if not is_open:
        was_closed.current = True
        return ft.Container(height=0)
    mark = ft.ScrollKey(f"fold {name}")  # type: ignore[call-arg]  # mypy misses its fields

    async def laid_out(event: ft.LayoutSizeChangeEvent[Any]) -> None:
        if was_closed.current:
            was_closed.current = False
            await optional(event.control.scroll_to(scroll_key=mark))

    # Scrolling to a key moves every list around it. So the mark has a list of its own to ask,
    # and need not know the screen's.
    own_list = column(
        [ft.Container(key=mark)], height=0, scroll=ft.ScrollMode.HIDDEN, on_size_change=laid_out
    )
    return ft.Semantics(content=own_list, exclude_semantics=True)
