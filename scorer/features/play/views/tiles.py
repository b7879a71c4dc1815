"""The players' tiles. Between deals they are the scoreboard, and during an entry they show it.

A change to a control makes Flutter build all that is inside it again. So a tile's words are not
inside its key, whose colour and name change at most taps. They lie on a layer above all the keys.
"""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from scorer.entry.entry import Target
from scorer.features.play.state.briefing import VERDICT_SECONDS, Verdict
from scorer.features.play.state.readout import Entered, Exam, Tile
from scorer.features.play.views.seats import NAME_INDENT, Corner, Seats, arrows
from scorer.i18n import Translator, number, signed, terms
from scorer.rules.game import Spot
from scorer.rules.points import merit
from scorer.widgets import theme, typeface
from scorer.widgets.boxes import box
from scorer.widgets.motion import SWELLING, use_swelling
from scorer.widgets.pad.keys import Keys
from scorer.widgets.pad.measures import SIDE, TILE_GAP
from scorer.widgets.text import (
    CENTRED,
    RIGHT,
    fitted,
    fixed_text,
    memo,
    regular_span,
    unchanged,
)

_BORDER = 3
_RADIUS = 12
_INSET = 4
_BAR_WIDTH = 5
_FOOT_GAP = 6
_SMALLEST_FOOT = 11.5
_FOOT_TO_NAME = 0.9
_UNIT_TO_FIGURE = 0.36
_SMALLEST_UNIT = 12
_DIGIT_PIXELS = 11
_DIGIT_BOX = 16
# Digits fill only two thirds of their line, so a figure can be taller than the room for it.
_ENLARGED_FIGURE = 1.25

_NO_RING = ft.Border.all(_BORDER, ft.Colors.TRANSPARENT)
_ASKED_RING = ft.Border.all(_BORDER, theme.ASKED_RING)
_EXAM_COLOURS = {Exam.PASSED: theme.GAIN, Exam.FAILED: theme.LOSS, Exam.SITS_NOW: theme.INK}


class _Note(NamedTuple):
    """A few small words at the foot of a tile."""

    words: str
    colour: ft.ColorValue = theme.MUTED
    bold: bool = False


class _Look(NamedTuple):
    """What changes in a tile's key."""

    name: str
    background: ft.ColorValue
    is_asked: bool


class _Figure(NamedTuple):
    """The large words in the middle of a tile."""

    words: str
    pixels: float
    colour: ft.ColorValue
    unit: str = ""


class _Face(NamedTuple):
    """The room inside one tile's ring, and the sizes that all the tiles of a table share."""

    left: float
    top: float
    bottom: float
    """From the bottom of the whole table."""
    width: float
    height: float
    name_pixels: float
    figure_pixels: float

    @classmethod
    def at(cls, corner: Corner, seats: Seats, figure_pixels: float) -> "_Face":
        return cls(
            left=corner.left + _BORDER,
            top=corner.top + _BORDER,
            bottom=_height_of_table(seats) - corner.top - seats.height + _BORDER,
            width=seats.width - 2 * _BORDER,
            height=seats.height - 2 * _BORDER,
            name_pixels=seats.label_pixels,
            figure_pixels=figure_pixels,
        )

    @property
    def words_left(self) -> float:
        return self.left + NAME_INDENT

    @property
    def words_width(self) -> float:
        return self.width - NAME_INDENT - _INSET


@memo
def table_of_tiles(
    keys: Keys,
    seats: Seats,
    tiles: Sequence[Tile],
    colours: Sequence[str],
    *,
    verdict: Verdict | None,
    shows_arrows: bool,
    shows_digits: bool,
    moved_by: Spot | None,
) -> ft.Control:
    """`moved_by` is a deal that has just been saved. The totals that it changed swell."""
    t = keys.t
    figure_pixels = _figure_pixels(keys, seats, tiles)
    swelling = use_swelling(moved_by)
    tile_keys = []
    words = []
    digits = []
    for tile in tiles:
        seat = tile.seat
        face = _Face.at(seats.corners[seat], seats, figure_pixels)
        bar = unchanged(_colour_bar, face, colours[tile.player])
        look = _Look(tile.spoken(t), _background(tile), tile.is_asked)
        tile_keys.append(unchanged(_key, keys, seats, seat, look, bar))
        just_passed = verdict.passed if verdict and verdict.seat == seat else None
        scale = swelling if tile.last or just_passed is not None else 1
        words += [
            unchanged(_name, face, seats.labels[seat], _ink(tile)),
            _figure(t, tile, face, just_passed, scale),
            *_foot(t, tile, face),
        ]
        if shows_digits:
            digits.append(_keyboard_digit(face, seat + 1))
    layers = [*tile_keys, _unread_and_untouched([*words, *digits])]
    if shows_arrows:
        layers.append(arrows(seats, keys.size.width))
    return ft.Stack(layers, height=_height_of_table(seats))


def _height_of_table(seats: Seats) -> float:
    return 2 * seats.height + TILE_GAP + SIDE


def _unread_and_untouched(words: list[ft.Control]) -> ft.Control:
    """Fingers and screen readers get the keys beneath."""
    unread = ft.Semantics(content=ft.Stack(words), exclude_semantics=True)
    return ft.Container(unread, ignore_interactions=True)


def _figure_pixels(keys: Keys, seats: Seats, tiles: Sequence[Tile]) -> float:
    largest = seats.height - 2 * typeface.line_height(seats.label_pixels)
    if keys.size.is_enlarged:
        largest *= _ENLARGED_FIGURE
    room = seats.width - 2 * (_BORDER + _INSET + _BAR_WIDTH)
    if keys.has_keyboard:
        room -= 2 * _DIGIT_BOX - _BAR_WIDTH
    totals = [number(tile.total) for tile in tiles]
    return min(typeface.size_to_fit(total, room, largest, bold=True) for total in totals)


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
        border=_ASKED_RING if look.is_asked else _NO_RING,
        border_radius=_RADIUS,
    )


def _colour_bar(face: _Face, colour: str) -> ft.Control:
    return box(
        bgcolor=colour,
        border_radius=_BAR_WIDTH,
        width=_BAR_WIDTH,
        height=face.height - 2 * _INSET,
        margin=ft.Margin(left=2),
    )


def _name(face: _Face, label: str, ink: ft.ColorValue) -> ft.Control:
    corner = {"left": face.words_left, "top": face.top}
    return fixed_text(label, face.name_pixels, bold=True, color=ink, no_wrap=True, **corner)


@memo
def _keyboard_digit(face: _Face, digit: int) -> ft.Control:
    """The key of a real keyboard that does the same as a tap on the tile."""
    return box(
        fixed_text(str(digit), _DIGIT_PIXELS, color=theme.MUTED),
        width=_DIGIT_BOX,
        height=_DIGIT_BOX,
        alignment=ft.Alignment.CENTER,
        border=ft.Border.all(1, ft.Colors.OUTLINE),
        border_radius=4,
        left=face.left + face.width - _DIGIT_BOX,
        top=face.top + typeface.line_height(face.name_pixels),
    )


def _ink(tile: Tile) -> ft.ColorValue:
    return theme.MUTED if tile.is_exempt else theme.INK


def _background(tile: Tile) -> ft.ColorValue:
    if tile.is_asked:
        return theme.ASKED
    if tile.is_exempt:
        return theme.KEY
    is_first = tile.standing is not None and tile.standing.is_first
    return theme.FIRST if is_first and not tile.entered else theme.CARD


def _figure(
    t: Translator, tile: Tile, face: _Face, just_passed: bool | None, scale: float
) -> ft.Control:
    """The big number, in the middle of the tile."""
    figure = _entered(tile.entered, tile, face) if tile.entered else _total(tile, face)
    drawn = unchanged(_in_the_middle, face, figure, scale)
    if just_passed is None:
        return drawn
    verdict = _in_the_middle(face, _verdict(t, face, passed=just_passed), scale)
    return _for_a_moment(verdict, _in_the_middle(face, figure, scale=1))


def _in_the_middle(face: _Face, figure: _Figure, scale: float) -> ft.Control:
    drawn = fixed_text(
        figure.words,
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
        drawn.spans = [regular_span(figure.unit, _unit_pixels(face), theme.MUTED)]
    return drawn


def _unit_pixels(face: _Face) -> float:
    return max(face.figure_pixels * _UNIT_TO_FIGURE, _SMALLEST_UNIT)


def _total(tile: Tile, face: _Face) -> _Figure:
    return _Figure(number(tile.total), face.figure_pixels, _ink(tile))


def _entered(entered: Entered, tile: Tile, face: _Face) -> _Figure:
    # A number that we filled in is in brackets, so that a slipped key cannot hide behind it.
    figure = f"({entered.figure})" if entered.filled_in else entered.figure
    unit = f" {entered.unit}" if entered.unit else ""
    room = face.words_width - typeface.width_of(unit, _unit_pixels(face))
    pixels = typeface.size_to_fit(figure, room, face.figure_pixels, bold=True)
    is_faint = entered.filled_in or not (entered.unit or tile.is_asked)
    return _Figure(figure, pixels, theme.MUTED if is_faint else theme.INK, unit)


def _verdict(t: Translator, face: _Face, *, passed: bool) -> _Figure:
    words = terms.capitalised(terms.verdict(t, passed))
    pixels = typeface.size_to_fit(words, face.words_width, face.figure_pixels, bold=True)
    return _Figure(words, pixels, theme.GAIN if passed else theme.LOSS)


@ft.component
def _for_a_moment(first: ft.Control, then: ft.Control) -> ft.Control:
    is_over, set_over = ft.use_state(False)

    async def wait() -> None:
        await asyncio.sleep(VERDICT_SECONDS)
        set_over(True)

    ft.use_effect(wait, [])
    return then if is_over else first


def _foot(t: Translator, tile: Tile, face: _Face) -> list[ft.Control]:
    """A note at each side, or the more important one alone where both would not fit."""
    room = face.words_width - _FOOT_GAP
    for left, right in _notes(t, tile):
        both = left.words + right.words
        pixels = typeface.size_to_fit(both, room, face.name_pixels * _FOOT_TO_NAME, bold=True)
        if pixels >= _SMALLEST_FOOT:
            break
    return [
        unchanged(_at_the_foot, face, left, pixels, ft.TextAlign.LEFT),
        unchanged(_at_the_foot, face, right, pixels, RIGHT),
    ]


def _at_the_foot(face: _Face, note: _Note, pixels: float, side: ft.TextAlign) -> ft.Control:
    return fitted(
        note.words,
        face.words_width,
        pixels,
        note.bold,
        color=note.colour,
        text_align=side,
        left=face.words_left,
        width=face.words_width,
        bottom=face.bottom,
    )


def _notes(t: Translator, tile: Tile) -> list[tuple[_Note, _Note]]:
    """What the foot could say, from the most that it could to the least."""
    nothing = _Note("")
    if tile.entered:
        return [(nothing, _deal_points(t, tile, tile.entered))]
    standing = nothing
    if tile.standing and tile.standing.is_first:
        standing = _Note(tile.standing.words(t), theme.INK, bold=True)
    elif tile.standing:
        standing = _Note(tile.standing.words(t))
    if tile.sits_out:
        sits_out = _Note(t("sits out"), bold=True)
        return [(standing, sits_out), (sits_out, nothing)]
    if tile.exam:
        exam = _Note(tile.exam.words(t), _EXAM_COLOURS.get(tile.exam, theme.MUTED), bold=True)
        return [(standing, exam), (exam, nothing)]
    if not tile.last:
        return [(standing, nothing)]
    last = _Note(t("last {points}", points=signed(tile.last)), _colour_of(tile.last, tile))
    return [(standing, last), (standing, nothing)]


def _deal_points(t: Translator, tile: Tile, entered: Entered) -> _Note:
    if tile.sits_out:
        return _Note(t("sits out"), bold=True)
    if tile.is_exempt:
        return _Note(t("no points"))
    points = entered.points
    if points is None:
        return _Note("")
    words = t.plural("{points} point", "{points} points", points, points=signed(points))
    return _Note(words, _colour_of(points, tile), bold=points != 0)


def _colour_of(points: int, tile: Tile) -> ft.Colors:
    return theme.colour_of(merit(points, lowest_wins=tile.lowest_wins))
