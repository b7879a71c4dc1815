"""The two small notes at the foot of a player's tile, and the order in which they give way."""

from typing import NamedTuple

import flet as ft

from scorer.features.play.state.readout import OUT_OF_REACH, Entered, Exam, PlaceAndGap, Tile
from scorer.i18n import Translator, signed
from scorer.rules.points import merit
from scorer.widgets import theme, typeface

_GAP = 5
_BARE_MARK_SCALE = 1.3
_EXAM_COLOURS = {
    Exam.PASSED: theme.GAIN,
    Exam.EXEMPT: theme.GAIN,
    Exam.FAILED: theme.LOSS,
    Exam.SITS_NOW: theme.INK,
}


class Note(NamedTuple):
    words: str
    colour: ft.ColorValue = theme.MUTED
    bold: bool = False
    scale: float = 1
    """By how much it is larger than the other note."""


_NOTHING = Note("")
_Pair = tuple[Note, Note]
"""The left note and the right one."""


def notes_for(t: Translator, tile: Tile, room: float, largest: float) -> tuple[Note, Note, float]:
    """The fullest pair that fits at the smallest size, and how large it can be drawn."""
    pairs = _in_an_exam(t, tile, tile.exam) if tile.exam else _outside_the_exams(t, tile)
    for left, right in pairs:
        width = room - _GAP if left.words and right.words else room
        both = sum(typeface.width_of(note.words, note.scale, note.bold) for note in (left, right))
        pixels = min(largest, (width - 1) / (both or 1))
        if pixels >= typeface.SMALLEST:
            return left, right, pixels
    return _NOTHING, _NOTHING, largest


def _outside_the_exams(t: Translator, tile: Tile) -> list[_Pair]:
    """The last deal's points go before the standing does."""
    if tile.entered:
        return [(_NOTHING, points) for points in _deal_points(t, tile, tile.entered)]
    standing, brief_standing = _standing(t, tile.standing)
    if tile.sits_out:
        return [(standing, _sits_out(t)), (_sits_out(t), _NOTHING)]
    standing_alone = [(standing, _NOTHING), (brief_standing, _NOTHING)]
    if not tile.last:
        return standing_alone
    last = Note(t("last {points}", points=signed(tile.last)), _colour_of(tile.last, tile))
    return [(standing, last), *standing_alone]


def _in_an_exam(t: Translator, tile: Tile, exam: Exam) -> list[_Pair]:
    """The marks never go. Their words go first, and then what stands beside them."""
    colour = _EXAM_COLOURS.get(exam, theme.MUTED)
    mark = Note(exam.mark, colour, bold=True, scale=_BARE_MARK_SCALE)
    in_words = Note(f"{exam.mark} {exam.words(t)}", colour, bold=True)
    marks = mark._replace(words=f"{exam.mark} {OUT_OF_REACH}") if tile.cannot_win else mark
    if tile.entered:
        beside = _deal_points(t, tile, tile.entered)
    elif tile.sits_out:
        beside = [_sits_out(t)]
    elif tile.cannot_win:
        no_chance = Note(f"{OUT_OF_REACH} {t('no chance')}")
        return [(in_words, no_chance), (mark, no_chance), (marks, _NOTHING)]
    else:
        beside = list(_standing(t, tile.standing))
    pairs = [(marks, note) for note in (*beside, _NOTHING)]
    return pairs if tile.cannot_win else [(in_words, beside[0]), *pairs]


def _standing(t: Translator, standing: PlaceAndGap | None) -> tuple[Note, Note]:
    """In full, and in brief."""
    if standing is None:
        return _NOTHING, _NOTHING
    colour = theme.INK if standing.is_first else theme.MUTED
    in_full = Note(standing.words(t), colour, bold=standing.is_first)
    return in_full, in_full._replace(words=standing.in_brief(t))


def _deal_points(t: Translator, tile: Tile, entered: Entered) -> list[Note]:
    """What the entry would give, from the fullest wording to the briefest."""
    if tile.sits_out:
        return [_sits_out(t)]
    if tile.is_exempt:
        return [Note(t("no points"))]
    points = entered.points
    if points is None:
        return [_NOTHING]
    words = t.plural("{points} point", "{points} points", points, points=signed(points))
    in_full = Note(words, _colour_of(points, tile), bold=points != 0)
    return [in_full, in_full._replace(words=signed(points))]


def _sits_out(t: Translator) -> Note:
    return Note(t("sits out"), bold=True)


def _colour_of(points: int, tile: Tile) -> ft.Colors:
    return theme.colour_of(merit(points, lowest_wins=tile.lowest_wins))
