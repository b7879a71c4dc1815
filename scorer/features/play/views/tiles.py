"""The players' tiles. Between deals they are the scoreboard, and during an entry they show it.

The number is the largest thing on a tile, and only its own width can make it smaller. A unit that
does not fit beside it is left out.
"""

from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from scorer.entry.entry import Target
from scorer.features.play.state.readout import Exam, Tile
from scorer.features.play.views.seats import NAME_INDENT, Seats, arrows
from scorer.features.play.views.tile_notes import Note, notes_for
from scorer.i18n import number
from scorer.rules.game import Spot
from scorer.widgets import theme, typeface
from scorer.widgets.boxes import box
from scorer.widgets.motion import SWELLING, use_swelling
from scorer.widgets.pad.keys import Keys
from scorer.widgets.pad.measures import SIDE, TILE_GAP
from scorer.widgets.text import CENTRED, fixed_text, memo, regular_span, unchanged

_RADIUS = 12
_BORDER = 3
_INSET = 4
_BAR_WIDTH = 5
_DIGIT_BOX = 16
_NARROWEST_WITH_A_DIGIT = 140
_SMALLEST_FIGURE = 24
_UNIT_TO_FIGURE = 0.36
_SMALLEST_UNIT = 12
_NOTE_TO_NAME = 0.9


class _Face(NamedTuple):
    """The room inside a tile's ring."""

    width: float
    height: float


class _Figure(NamedTuple):
    """The large number in the middle of a tile."""

    digits: str
    pixels: float
    colour: ft.ColorValue
    unit: str = ""

    @property
    def unit_pixels(self) -> float:
        return max(self.pixels * _UNIT_TO_FIGURE, _SMALLEST_UNIT)

    @property
    def width(self) -> float:
        digits = typeface.width_of(self.digits, self.pixels, bold=True)
        return digits + typeface.width_of(self.unit, self.unit_pixels)


@memo
def table_of_tiles(
    keys: Keys,
    seats: Seats,
    tiles: Sequence[Tile],
    colours: Sequence[str],
    *,
    shows_arrows: bool,
    shows_digits: bool,
    moved_by: Spot | None,
) -> ft.Control:
    """`moved_by` is a deal that has just been saved. The totals that it changed swell."""
    face = _Face(seats.width - 2 * _BORDER, seats.height - 2 * _BORDER)
    shows_digits = shows_digits and seats.width >= _NARROWEST_WITH_A_DIGIT
    swelling = use_swelling(moved_by)
    drawn = []
    for tile, figure in zip(tiles, _figures(keys, seats, face, tiles), strict=True):
        scale = swelling if tile.last else 1
        digit = tile.seat + 1 if shows_digits else None
        drawn.append(_tile(keys, seats, face, tile, colours[tile.player], figure, scale, digit))
    if shows_arrows:
        drawn.append(arrows(seats, keys.size.width))
    return ft.Stack(drawn, height=2 * seats.height + TILE_GAP + SIDE)


def _figures(keys: Keys, seats: Seats, face: _Face, tiles: Sequence[Tile]) -> list[_Figure]:
    """The totals share one size, and either every entered number has its unit or none has."""
    size = keys.size
    between_name_and_notes = seats.height - 2 * typeface.line_height(size.density.name)
    largest = size.enlarged(max(between_name_and_notes, _SMALLEST_FIGURE))
    room = face.width - 2 * _INSET - _BAR_WIDTH
    if keys.has_keyboard and seats.width >= _NARROWEST_WITH_A_DIGIT:
        room -= 2 * _DIGIT_BOX - _BAR_WIDTH
    totals = [number(tile.total) for tile in tiles]
    pixels = min(typeface.size_to_fit(total, room, largest, bold=True) for total in totals)
    figures = [_figure(tile, room, pixels) for tile in tiles]
    if all(figure.width <= room for figure in figures):
        return figures
    return [figure._replace(unit="") for figure in figures]


def _figure(tile: Tile, room: float, largest: float) -> _Figure:
    entered = tile.entered
    if entered is None:
        return _Figure(number(tile.total), largest, _ink(tile))
    # A number that we filled in is in brackets, so that a slipped key cannot hide behind it.
    digits = f"({entered.figure})" if entered.filled_in else entered.figure
    pixels = typeface.size_to_fit(digits, room, largest, bold=True)
    is_faint = entered.filled_in or not (entered.unit or tile.is_asked)
    unit = f" {entered.unit}" if entered.unit else ""
    return _Figure(digits, pixels, theme.MUTED if is_faint else theme.INK, unit)


@memo
def _tile(
    keys: Keys,
    seats: Seats,
    face: _Face,
    tile: Tile,
    colour: str,
    figure: _Figure,
    scale: float,
    digit: int | None,
) -> ft.Control:
    room = face.width - NAME_INDENT - _INSET
    left, right, pixels = notes_for(keys.t, tile, room, seats.label_pixels * _NOTE_TO_NAME)
    parts = [
        unchanged(_colour_bar, colour),
        unchanged(_name, seats.labels[tile.seat], seats.label_pixels, _ink(tile)),
        unchanged(_in_the_middle, face, figure, scale),
        unchanged(_at_the_foot, left, pixels, ft.TextAlign.LEFT),
        unchanged(_at_the_foot, right, pixels, ft.TextAlign.RIGHT),
    ]
    if digit:
        parts.append(_keyboard_digit(digit, seats.label_pixels))
    corner = seats.corners[tile.seat]
    return keys.key(
        tile.spoken(keys.t),
        ft.Stack(parts, clip_behavior=ft.ClipBehavior.NONE),
        keys.tap(Target.SEAT, tile.seat),
        left=corner.left,
        top=corner.top,
        width=seats.width,
        height=seats.height,
        bgcolor=_background(tile),
        border=ft.Border.all(_BORDER, _ring(tile)),
        border_radius=_RADIUS,
    )


def _colour_bar(colour: str) -> ft.Control:
    return box(
        bgcolor=colour,
        border_radius=_BAR_WIDTH,
        width=_BAR_WIDTH,
        left=2,
        top=_INSET,
        bottom=_INSET,
    )


def _name(label: str, pixels: float, ink: ft.ColorValue) -> ft.Control:
    return fixed_text(label, pixels, bold=True, color=ink, no_wrap=True, left=NAME_INDENT, top=0)


def _in_the_middle(face: _Face, figure: _Figure, scale: float) -> ft.Control:
    drawn = fixed_text(
        figure.digits,
        figure.pixels,
        bold=True,
        color=figure.colour,
        no_wrap=True,
        text_align=CENTRED,
        left=_BAR_WIDTH,
        right=0,
        top=(face.height - typeface.line_height(figure.pixels)) / 2,
        scale=scale,
        animate_scale=SWELLING,
    )
    if figure.unit:
        drawn.spans = [regular_span(figure.unit, figure.unit_pixels, theme.MUTED)]
    return drawn


def _at_the_foot(note: Note, pixels: float, side: ft.TextAlign) -> ft.Control:
    size = pixels * note.scale
    # A larger note is lowered, so that both stand on one line.
    edges = {"left": NAME_INDENT, "right": _INSET, "bottom": (pixels - size) / 2}
    return fixed_text(
        note.words, size, note.bold, color=note.colour, no_wrap=True, text_align=side, **edges
    )


@memo
def _keyboard_digit(digit: int, name_pixels: float) -> ft.Control:
    """The key of a real keyboard that does the same as a tap on the tile."""
    return box(
        fixed_text(str(digit), typeface.SMALLEST, color=theme.MUTED),
        width=_DIGIT_BOX,
        height=_DIGIT_BOX,
        alignment=ft.Alignment.CENTER,
        border=ft.Border.all(1, ft.Colors.OUTLINE),
        border_radius=4,
        right=0,
        top=typeface.line_height(name_pixels),
    )


def _ink(tile: Tile) -> ft.ColorValue:
    return theme.MUTED if tile.is_exempt else theme.INK


def _ring(tile: Tile) -> ft.ColorValue:
    if tile.is_asked:
        return theme.ASKED_RING
    return theme.GOLD_RING if tile.exam is Exam.SITS_NOW else ft.Colors.TRANSPARENT


def _background(tile: Tile) -> ft.ColorValue:
    if tile.is_asked:
        return theme.ASKED
    if tile.is_exempt:
        return theme.KEY
    is_first = tile.standing is not None and tile.standing.is_first
    return theme.FIRST if is_first and not tile.entered else theme.CARD
