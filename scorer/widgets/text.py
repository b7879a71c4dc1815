"""Text, the small marks that go with it, and the rows, columns and boxes that hold it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, ParamSpec, cast

import flet as ft

from scorer.reports.short_names import short_names
from scorer.widgets import art, theme, typeface
from scorer.widgets.layout import Layout

Props = ParamSpec("Props")
Controls = Sequence[ft.Control | None]
CENTRED = ft.TextAlign.CENTER
RIGHT = ft.TextAlign.RIGHT
# Sizes of text.
SMALL = 14
COMPACT = 15
BODY = 16
LABEL = 17
HEADING = 18
TITLE_SIZE = 20

_HALF_A_HUNDREDTH = 0.005
_THINNEST_BAR = 5
_WIDEST_BAR = 8
NAME_IN_A_SENTENCE = 90, 15
"""The room that a name gets amid other words, and at which size."""
_BOLD = {"weight": ft.FontWeight.BOLD, "font_family": typeface.BOLD}


def memo(draw: Callable[Props, ft.Control]) -> Callable[Props, ft.Control]:
    """A component that is drawn again only when its arguments change.

    The shell is always the same object, so a value that is read from it inside would go stale.
    Pass such a value as an argument of its own.
    """
    memoised: Any = ft.memo
    return cast(Callable[Props, ft.Control], memoised(ft.component(draw)))


def unchanged(draw: Callable[..., ft.Control], *args: object) -> ft.Control:
    """The same control as at the last drawing, unless `args` differ, so Flet need not compare it.

    It is cheaper than `memo` for a small part. A component must make these calls in the same
    order at every drawing.
    """
    return ft.use_memo(lambda: draw(*args), [draw, *args])


def text(value: str, size: float = BODY, bold: bool = False, **style: Any) -> ft.Text:
    """It grows with the device's text size, and wraps."""
    if bold:
        style = _BOLD | style
    return ft.Text(value, size=size, **style)


def fixed_text(value: str, pixels: float, bold: bool = False, **style: Any) -> ft.Text:
    """For a box of a fixed size: this large on screen, whatever the device's text size."""
    size = pixels / Layout.current().scale
    # Rounded down, so that text which was measured to fit still does.
    return text(value, round(size - _HALF_A_HUNDREDTH, 2), bold, **style)


def regular_span(value: str, pixels: float, colour: ft.ColorValue) -> ft.TextSpan:
    """Smaller words in the regular weight, to follow a bold `fixed_text` on its line."""
    style = ft.TextStyle(
        size=pixels / Layout.current().scale,
        weight=ft.FontWeight.NORMAL,
        font_family=typeface.REGULAR,
        color=colour,
    )
    return ft.TextSpan(value, style)


def fitted(value: str, room: float, largest: float, bold: bool = False, **style: Any) -> ft.Text:
    """One whole line, made smaller if need be. For numbers, which are never shortened."""
    pixels = typeface.size_to_fit(value, room, largest, bold)
    return fixed_text(value, pixels, bold, no_wrap=True, **style)


def one_line(value: str, room: float, largest: float, bold: bool = False, **style: Any) -> ft.Text:
    """Words on one line. They get smaller down to the smallest size, and then lose their end."""
    shown = typeface.shortened(value, room, typeface.SMALLEST, bold)
    return fitted(shown, room, max(largest, typeface.SMALLEST), bold, **style)


def wrapping(
    value: str, room: float, size: float = BODY, bold: bool = False, **style: Any
) -> ft.Text:
    """Like `text`, but never so large that a word would be broken."""
    longest = typeface.widest_word(value)
    pixels = typeface.size_to_fit(longest, room, size * Layout.current().scale, bold)
    return fixed_text(value, pixels, bold, **style)


@lru_cache(256)
def names_in(
    names: tuple[str, ...], room: float, pixels: float, bold: bool = False
) -> tuple[str, ...]:
    return short_names(names, lambda name: typeface.width_of(name, pixels, bold) <= room - 1)


def muted(value: str, size: float = SMALL, **style: Any) -> ft.Text:
    return text(value, size, color=theme.MUTED, **style)


def heading(value: str) -> ft.Control:
    return read_separately(
        wrapping(
            value,
            Layout.current().in_card,
            HEADING,
            bold=True,
            color=theme.ACCENT,
        ),
        header=True,
    )


def read_separately(content: ft.Control, **more: Any) -> ft.Control:
    """Read out by itself; Flutter would join it to the texts around it."""
    return ft.Semantics(content=content, container=True, **more)


def spoken(label: str, content: ft.Control, **more: Any) -> ft.Control:
    """Screen readers get `label` in place of the content's pieces."""
    return ft.Semantics(content=content, label=label, exclude_semantics=True, **more)


def box(content: ft.Control | None = None, **style: Any) -> ft.Container:
    """A container whose content keeps clear of its corners, and so need not be cut to them.

    Flet would cut it all the same, and Flutter would pay for each cut in every frame.
    """
    return ft.Container(content, clip_behavior=ft.ClipBehavior.NONE, **style)


def column(controls: Controls, spacing: float = 0, **more: Any) -> ft.Column:
    """A column of full-width controls; None stands for one that is left out."""
    return ft.Column(
        [control for control in controls if control],
        spacing=spacing,
        horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
        **more,
    )


def row(controls: Controls, spacing: float = 8, **more: Any) -> ft.Row:
    return ft.Row([control for control in controls if control], spacing=spacing, **more)


def even_row(controls: Controls, spacing: float = 8) -> ft.Control:
    """Equal widths and heights; under large text, one above the other."""
    shown = [control for control in controls if control]
    if Layout.current().large_text:
        return column(shown, spacing)
    cells = [ft.Container(control, expand=True) for control in shown]
    return row(
        cells, spacing, intrinsic_height=True, vertical_alignment=ft.CrossAxisAlignment.STRETCH
    )


def colour_bar(colour: str, height: float = 20, **more: Any) -> ft.Control:
    """A person's colour, to stand beside their name."""
    width = max(_THINNEST_BAR, min(height / 4, _WIDEST_BAR))
    return box(width=width, height=height, border_radius=width / 2, bgcolor=colour, **more)


def drawing(image: str, **more: Any) -> ft.Control:
    return ft.Image(image, fit=ft.BoxFit.CONTAIN, exclude_from_semantics=True, **more)


def bitmap(name: str, **more: Any) -> ft.Control:
    """By its address: one that is sent as bytes stays blank in Firefox and WebKit."""
    folder = art.BITMAPS_ADDRESS if ft.context.page.web else art.BITMAPS
    source = f"{folder}/{name}.png"
    return drawing(source, filter_quality=ft.FilterQuality.MEDIUM, **more)


def selectable(value: str, size: float = COMPACT) -> ft.Control:
    return ft.SelectionArea(read_separately(text(value, size)))
