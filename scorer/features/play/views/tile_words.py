"""What a player's tile says: the name, the big figure and the notes at its foot."""

import asyncio
from typing import NamedTuple

import flet as ft

from scorer.features.play.state.briefing import VERDICT_SECONDS
from scorer.features.play.state.readout import Entered, Exam, Standing, Tile
from scorer.features.play.views.tile_face import BAR_WIDTH, DIGIT_BOX, Face
from scorer.i18n import Translator, number, signed, terms
from scorer.rules.points import merit
from scorer.widgets import theme, typeface
from scorer.widgets.boxes import box
from scorer.widgets.motion import SWELLING
from scorer.widgets.text import CENTRED, RIGHT, fitted, fixed_text, memo, regular_span, unchanged

_FOOT_GAP = 6
_SMALLEST_FOOT = 11.5
_FOOT_TO_NAME = 0.9
_UNIT_TO_FIGURE = 0.36
_SMALLEST_UNIT = 12
_DIGIT_PIXELS = 11
_EXAM_COLOURS = {Exam.PASSED: theme.GAIN, Exam.FAILED: theme.LOSS, Exam.SITS_NOW: theme.INK}


class _Note(NamedTuple):
    """A few small words at the foot of a tile."""

    words: str
    colour: ft.ColorValue = theme.MUTED
    bold: bool = False


class _Figure(NamedTuple):
    """The large words in the middle of a tile."""

    words: str
    pixels: float
    colour: ft.ColorValue
    unit: str = ""


def player_name(face: Face, label: str, ink: ft.ColorValue) -> ft.Control:
    corner = {"left": face.words_left, "top": face.top}
    return fixed_text(label, face.name_pixels, bold=True, color=ink, no_wrap=True, **corner)


@memo
def keyboard_digit(face: Face, digit: int) -> ft.Control:
    """The key of a real keyboard that does the same as a tap on the tile."""
    return box(
        fixed_text(str(digit), _DIGIT_PIXELS, color=theme.MUTED),
        width=DIGIT_BOX,
        height=DIGIT_BOX,
        alignment=ft.Alignment.CENTER,
        border=ft.Border.all(1, ft.Colors.OUTLINE),
        border_radius=4,
        left=face.left + face.width - DIGIT_BOX,
        top=face.top + typeface.line_height(face.name_pixels),
    )


def ink_of(tile: Tile) -> ft.ColorValue:
    return theme.MUTED if tile.is_exempt else theme.INK


def big_figure(
    t: Translator, tile: Tile, face: Face, just_passed: bool | None, scale: float
) -> ft.Control:
    """The big number, in the middle of the tile."""
    figure = _entered(tile.entered, tile, face) if tile.entered else _total(tile, face)
    drawn = unchanged(_in_the_middle, face, figure, scale)
    if just_passed is None:
        return drawn
    verdict = _in_the_middle(face, _verdict(t, face, passed=just_passed), scale)
    return _for_a_moment(verdict, _in_the_middle(face, figure, scale=1))


def _in_the_middle(face: Face, figure: _Figure, scale: float) -> ft.Control:
    drawn = fixed_text(
        figure.words,
        figure.pixels,
        bold=True,
        color=figure.colour,
        no_wrap=True,
        text_align=CENTRED,
        left=face.left + BAR_WIDTH,
        width=face.width - BAR_WIDTH,
        top=face.top + (face.height - typeface.line_height(figure.pixels)) / 2,
        scale=scale,
        animate_scale=SWELLING,
    )
    if figure.unit:
        drawn.spans = [regular_span(figure.unit, _unit_pixels(face), theme.MUTED)]
    return drawn


def _unit_pixels(face: Face) -> float:
    return max(face.figure_pixels * _UNIT_TO_FIGURE, _SMALLEST_UNIT)


def _total(tile: Tile, face: Face) -> _Figure:
    return _Figure(number(tile.total), face.figure_pixels, ink_of(tile))


def _entered(entered: Entered, tile: Tile, face: Face) -> _Figure:
    # A number that we filled in is in brackets, so that a slipped key cannot hide behind it.
    figure = f"({entered.figure})" if entered.filled_in else entered.figure
    unit = f" {entered.unit}" if entered.unit else ""
    room = face.words_width - typeface.width_of(unit, _unit_pixels(face))
    pixels = typeface.size_to_fit(figure, room, face.figure_pixels, bold=True)
    is_faint = entered.filled_in or not (entered.unit or tile.is_asked)
    return _Figure(figure, pixels, theme.MUTED if is_faint else theme.INK, unit)


def _verdict(t: Translator, face: Face, *, passed: bool) -> _Figure:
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


def foot_notes(t: Translator, tile: Tile, face: Face) -> list[ft.Control]:
    """A note at each side: the fullest pair that fits at a readable size.

    If no pair does, the shortest is drawn as large as it fits.
    """
    for left, right in _notes(t, tile):
        gap = _FOOT_GAP if left.words and right.words else 0
        room = face.words_width - gap
        both = left.words + right.words
        pixels = typeface.size_to_fit(both, room, face.name_pixels * _FOOT_TO_NAME, bold=True)
        if pixels >= _SMALLEST_FOOT:
            break
    return [
        unchanged(_at_the_foot, face, left, pixels, ft.TextAlign.LEFT),
        unchanged(_at_the_foot, face, right, pixels, RIGHT),
    ]


def _at_the_foot(face: Face, note: _Note, pixels: float, side: ft.TextAlign) -> ft.Control:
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
    """The pairs of a left and a right note that the foot could show, the fullest first."""
    nothing = _Note("")
    if tile.entered:
        return [(nothing, _deal_points(t, tile, tile.entered))]
    standing, brief_standing = _standing_notes(t, tile.standing)
    if tile.sits_out:
        sits_out = _Note(t("sits out"), bold=True)
        return [(standing, sits_out), (sits_out, nothing)]
    if tile.exam:
        exam = _Note(tile.exam.words(t), _EXAM_COLOURS.get(tile.exam, theme.MUTED), bold=True)
        brief_exam = exam._replace(words=tile.exam.in_brief(t))
        return [(standing, exam), (exam, nothing), (brief_exam, nothing)]
    standing_alone = [(standing, nothing), (brief_standing, nothing)]
    if not tile.last:
        return standing_alone
    last = _Note(t("last {points}", points=signed(tile.last)), _colour_of(tile.last, tile))
    return [(standing, last), *standing_alone]


def _standing_notes(t: Translator, standing: Standing | None) -> tuple[_Note, _Note]:
    """In full, and in brief."""
    if standing is None:
        return _Note(""), _Note("")
    colour = theme.INK if standing.is_first else theme.MUTED
    in_full = _Note(standing.words(t), colour, bold=standing.is_first)
    return in_full, in_full._replace(words=standing.in_brief(t))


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
