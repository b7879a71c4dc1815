"""The players' tiles. Between deals they are the scoreboard, and during an entry they show it."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from scorer.entry.entry import Target
from scorer.features.play.state.briefing import VERDICT_SECONDS, Verdict
from scorer.features.play.state.readout import Entered, Exam, Tile
from scorer.features.play.views.seats import NAME_INDENT, Seats, arrows
from scorer.i18n import Translator, number, signed, terms
from scorer.rules.points import merit
from scorer.widgets import theme, typeface
from scorer.widgets.boxes import box
from scorer.widgets.motion import growing_in
from scorer.widgets.pad.keys import Keys
from scorer.widgets.pad.measures import SIDE, TILE_GAP
from scorer.widgets.text import fitted, fixed_text, memo, regular_span, unchanged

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


class _Face(NamedTuple):
    """The measures that all the tiles of a table share, so that they read alike."""

    seats: Seats
    figure_pixels: float
    shows_digits: bool
    moves: bool
    """A deal has just been saved, and the totals that it changed grow in."""

    @property
    def inner_width(self) -> float:
        return self.seats.width - 2 * _BORDER - NAME_INDENT - _INSET

    @property
    def foot_pixels(self) -> float:
        return self.seats.label_pixels * _FOOT_TO_NAME


def table_of_tiles(
    keys: Keys,
    seats: Seats,
    tiles: Sequence[Tile],
    colours: Sequence[str],
    *,
    verdict: Verdict | None,
    shows_arrows: bool,
    shows_digits: bool,
    moves: bool,
) -> ft.Control:
    face = _Face(seats, _figure_pixels(keys, seats, tiles), shows_digits, moves)
    drawn = []
    for tile in tiles:
        passed = verdict.passed if verdict and verdict.seat == tile.seat else None
        drawn.append(_tile(keys, tile, colours[tile.player], face, just_passed=passed))
    if shows_arrows:
        drawn.append(arrows(seats, keys.size.width))
    return ft.Stack(drawn, height=2 * seats.height + TILE_GAP + SIDE)


def _figure_pixels(keys: Keys, seats: Seats, tiles: Sequence[Tile]) -> float:
    largest = seats.height - 2 * typeface.line_height(seats.label_pixels)
    if keys.size.is_enlarged:
        largest *= _ENLARGED_FIGURE
    room = seats.width - 2 * (_BORDER + _INSET + _BAR_WIDTH)
    if keys.has_keyboard:
        room -= 2 * _DIGIT_BOX - _BAR_WIDTH
    totals = [number(tile.total) for tile in tiles]
    return min(typeface.size_to_fit(total, room, largest, bold=True) for total in totals)


@memo
def _tile(
    keys: Keys, tile: Tile, colour: str, face: _Face, *, just_passed: bool | None
) -> ft.Control:
    t = keys.t
    seats = face.seats
    label = seats.labels[tile.seat]
    name_colour = theme.MUTED if tile.is_exempt else theme.INK
    bar = unchanged(_colour_bar, colour)
    name = unchanged(_name, label, seats.label_pixels, name_colour)
    parts = [bar, name, _figure(t, tile, face, just_passed), *_foot(t, tile, face)]
    if face.shows_digits:
        parts.append(_keyboard_digit(tile.seat + 1, seats))
    corner = seats.corners[tile.seat]
    return keys.key(
        tile.spoken(t),
        ft.Stack(parts),
        keys.tap(Target.SEAT, tile.seat),
        left=corner.left,
        top=corner.top,
        width=seats.width,
        height=seats.height,
        bgcolor=_background(tile),
        border=_ASKED_RING if tile.is_asked else _NO_RING,
        border_radius=_RADIUS,
    )


def _colour_bar(colour: str) -> ft.Control:
    return box(bgcolor=colour, border_radius=_BAR_WIDTH, width=_BAR_WIDTH, left=2, top=4, bottom=4)


def _name(label: str, pixels: float, colour: ft.ColorValue) -> ft.Control:
    return fixed_text(label, pixels, bold=True, color=colour, no_wrap=True, left=NAME_INDENT, top=0)


def _keyboard_digit(digit: int, seats: Seats) -> ft.Control:
    """The key of a real keyboard that does the same as a tap on the tile."""
    return box(
        fixed_text(str(digit), _DIGIT_PIXELS, color=theme.MUTED),
        width=_DIGIT_BOX,
        height=_DIGIT_BOX,
        alignment=ft.Alignment.CENTER,
        border=ft.Border.all(1, ft.Colors.OUTLINE),
        border_radius=4,
        right=0,
        top=typeface.line_height(seats.label_pixels),
    )


def _background(tile: Tile) -> ft.ColorValue:
    if tile.is_asked:
        return theme.ASKED
    if tile.is_exempt:
        return theme.KEY
    is_first = tile.standing is not None and tile.standing.is_first
    return theme.FIRST if is_first and not tile.entered else theme.CARD


def _figure(t: Translator, tile: Tile, face: _Face, just_passed: bool | None) -> ft.Control:
    """The big number, in the middle of the tile."""
    drawn = _entered(tile.entered, tile, face) if tile.entered else _total(tile, face)
    if just_passed is not None:
        drawn = _for_a_moment(_verdict(t, face, passed=just_passed), drawn)
    if face.moves and (tile.last or just_passed is not None):
        drawn = growing_in(drawn)
    line = typeface.line_height(face.figure_pixels)
    return ft.Container(
        drawn,
        alignment=ft.Alignment.CENTER,
        left=_BAR_WIDTH,
        right=0,
        top=(face.seats.height - 2 * _BORDER - line) / 2,
        height=line,
    )


def _total(tile: Tile, face: _Face) -> ft.Control:
    colour = theme.MUTED if tile.is_exempt else theme.INK
    return fixed_text(number(tile.total), face.figure_pixels, bold=True, color=colour, no_wrap=True)


def _entered(entered: Entered, tile: Tile, face: _Face) -> ft.Control:
    # A number that we filled in is in brackets, so that a slipped key cannot hide behind it.
    figure = f"({entered.figure})" if entered.filled_in else entered.figure
    unit = f" {entered.unit}" if entered.unit else ""
    unit_pixels = max(face.figure_pixels * _UNIT_TO_FIGURE, _SMALLEST_UNIT)
    room = face.inner_width - typeface.width_of(unit, unit_pixels)
    pixels = typeface.size_to_fit(figure, room, face.figure_pixels, bold=True)
    is_faint = entered.filled_in or not (entered.unit or tile.is_asked)
    colour = theme.MUTED if is_faint else theme.INK
    drawn = fixed_text(figure, pixels, bold=True, color=colour, no_wrap=True)
    if unit:
        drawn.spans = [regular_span(unit, unit_pixels, theme.MUTED)]
    return drawn


def _verdict(t: Translator, face: _Face, *, passed: bool) -> ft.Control:
    words = terms.capitalised(terms.verdict(t, passed))
    pixels = typeface.size_to_fit(words, face.inner_width, face.figure_pixels, bold=True)
    colour = theme.GAIN if passed else theme.LOSS
    return fixed_text(words, pixels, bold=True, color=colour, no_wrap=True)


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
    room = face.inner_width
    for left, right in _notes(t, tile):
        both = left.words + right.words
        pixels = typeface.size_to_fit(both, room - _FOOT_GAP, face.foot_pixels, bold=True)
        if pixels >= _SMALLEST_FOOT:
            break
    return [
        fitted(left.words, room, pixels, left.bold, color=left.colour, left=NAME_INDENT, bottom=0),
        fitted(right.words, room, pixels, right.bold, color=right.colour, right=_INSET, bottom=0),
    ]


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
