"""The players' tiles. Between deals they are the scoreboard, and during an entry they show it.

The number is the largest thing on a tile, and only its own width can make it smaller. A unit that
does not fit beside it is left out.

A change to a control makes Flutter build all that is inside it again, which for a whole tile costs
more than a tenth of a Save. So a tile's words are not inside its key, whose colour and name change
at most taps. They lie on a layer above all the keys.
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
from scorer.widgets.motion import SWELLING, use_swelling
from scorer.widgets.pad.keys import Keys
from scorer.widgets.pad.measures import SIDE, TILE_GAP
from scorer.widgets.text import CENTRED, box, fixed_text, memo, regular_span, unchanged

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
    """The room inside one tile's ring, measured from the corner of the whole table."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def of(cls, seats: Seats, seat: int) -> "_Face":
        corner = seats.corners[seat]
        ring = 2 * _BORDER
        left = corner.left + _BORDER
        return cls(left, corner.top + _BORDER, seats.width - ring, seats.height - ring)

    @property
    def words_width(self) -> float:
        return self.width - NAME_INDENT - _INSET


class _Look(NamedTuple):
    """What changes in a tile's key."""

    name: str
    background: ft.ColorValue
    ring: ft.ColorValue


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
    shows_digits = shows_digits and seats.width >= _NARROWEST_WITH_A_DIGIT
    swelling = use_swelling(moved_by)
    pixels = seats.label_pixels
    tile_keys = []
    words = []
    digits = []
    for tile, figure in zip(tiles, _figures(keys, seats, tiles), strict=True):
        seat = tile.seat
        face = _Face.of(seats, seat)
        left, right, small = notes_for(keys.t, tile, face.words_width, pixels * _NOTE_TO_NAME)
        bar = unchanged(_colour_bar, colours[tile.player])
        look = _Look(tile.spoken(keys.t), _background(tile), _ring(tile))
        tile_keys.append(unchanged(_key, keys, seats, seat, look, bar))
        words += [
            unchanged(_name, face, seats.labels[seat], pixels, _ink(tile)),
            unchanged(_in_the_middle, face, figure, swelling if tile.last else 1),
            unchanged(_at_the_foot, face, left, small, ft.TextAlign.LEFT),
            unchanged(_at_the_foot, face, right, small, ft.TextAlign.RIGHT),
        ]
        if shows_digits:
            digits.append(_keyboard_digit(face, seat + 1, pixels))
    layers = [*tile_keys, _unread_and_untouched([*words, *digits])]
    if shows_arrows:
        layers.append(arrows(seats, keys.size.width))
    return ft.Stack(layers, height=2 * seats.height + TILE_GAP + SIDE)


def _unread_and_untouched(words: list[ft.Control]) -> ft.Control:
    """The words spill out of a layer of no size, so fingers and screen readers find the keys."""
    layer = ft.Stack(words, width=0, height=0, clip_behavior=ft.ClipBehavior.NONE)
    return ft.Semantics(content=layer, exclude_semantics=True)


def _figures(keys: Keys, seats: Seats, tiles: Sequence[Tile]) -> list[_Figure]:
    """The totals share one size, and either every entered number has its unit or none has."""
    size = keys.size
    between_name_and_notes = seats.height - 2 * typeface.line_height(size.density.name)
    largest = size.enlarged(max(between_name_and_notes, _SMALLEST_FIGURE))
    largest = min(largest, seats.height // typeface.LINE)  # Its line stays on the tile.
    room = seats.width - 2 * (_BORDER + _INSET) - _BAR_WIDTH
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


def _key(keys: Keys, seats: Seats, seat: int, look: _Look, bar: ft.Control) -> ft.Control:
    corner = seats.corners[seat]
    return keys.key(
        look.name,
        bar,
        keys.tap(Target.SEAT, seat),
        left=corner.left,
        top=corner.top,
        width=seats.width,
        height=seats.height,
        alignment=ft.Alignment.CENTER_LEFT,
        bgcolor=look.background,
        border=ft.Border.all(_BORDER, look.ring),
        border_radius=_RADIUS,
    )


def _colour_bar(colour: str) -> ft.Control:
    margin = ft.Margin(left=2, top=_INSET, bottom=_INSET)
    return box(bgcolor=colour, border_radius=_BAR_WIDTH, width=_BAR_WIDTH, margin=margin)


def _name(face: _Face, label: str, pixels: float, ink: ft.ColorValue) -> ft.Control:
    left = face.left + NAME_INDENT
    return fixed_text(label, pixels, bold=True, color=ink, no_wrap=True, left=left, top=face.top)


def _in_the_middle(face: _Face, figure: _Figure, scale: float) -> ft.Control:
    drawn = fixed_text(
        figure.digits,
        figure.pixels,
        bold=True,
        color=figure.colour,
        no_wrap=True,
        text_align=CENTRED,
        left=face.left + _BAR_WIDTH,
        width=face.width - _BAR_WIDTH,
        top=face.top + (face.height - typeface.line_height(figure.pixels)) / 2,
        scale=scale,
        animate_scale=SWELLING,
    )
    if figure.unit:
        drawn.spans = [regular_span(figure.unit, figure.unit_pixels, theme.MUTED)]
    return drawn


def _at_the_foot(face: _Face, note: Note, pixels: float, side: ft.TextAlign) -> ft.Control:
    size = pixels * note.scale
    # A larger note shares the middle of its line with the other.
    above_the_foot = (typeface.line_height(pixels) + typeface.line_height(size)) / 2
    return fixed_text(
        note.words,
        size,
        note.bold,
        color=note.colour,
        no_wrap=True,
        text_align=side,
        left=face.left + NAME_INDENT,
        width=face.words_width,
        top=face.top + face.height - above_the_foot,
    )


@memo
def _keyboard_digit(face: _Face, digit: int, name_pixels: float) -> ft.Control:
    """The key of a real keyboard that does the same as a tap on the tile."""
    return box(
        fixed_text(str(digit), typeface.SMALLEST, color=theme.MUTED),
        width=_DIGIT_BOX,
        height=_DIGIT_BOX,
        alignment=ft.Alignment.CENTER,
        border=ft.Border.all(1, ft.Colors.OUTLINE),
        border_radius=4,
        left=face.left + face.width - _DIGIT_BOX,
        top=face.top + typeface.line_height(name_pixels),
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
