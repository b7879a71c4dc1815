"""The standings in figures as large as the room allows, to be read from across the table."""

from collections.abc import Callable
from typing import NamedTuple

import flet as ft

from scorer.i18n import number
from scorer.reports.scoresheet import Place, Scoresheet
from scorer.shell.device import Abilities
from scorer.widgets import theme, typeface
from scorer.widgets.buttons import RADIUS
from scorer.widgets.motion import gliding
from scorer.widgets.standings import place_said
from scorer.widgets.text import (
    RIGHT,
    box,
    column,
    fixed_text,
    memo,
    names_in,
    one_line,
    row,
    spoken,
)

_GAP = 6
_LOWEST_LINE = 44
_LOWEST_IN_ONE_COLUMN = 60
_TALLEST_LINE = 200
_BAR_WIDTH = 8
_LINE_PADDING = 10
_BESIDE_THE_TEXTS = _BAR_WIDTH + 2 * _LINE_PADDING + 2 * _GAP + 2
_SMALLEST_NAME = 20
_SMALLEST_NOTE = 12
_NARROWEST_COLUMN = 250
# The total takes at most this share of the width, and the rest are shares of a line's height.
_TOTAL_WIDTH_SHARE = 0.44
_TOTAL_SHARE = 0.76
_NAME_SHARE = 0.42
_NOTE_SHARE = 0.17


class Caption(NamedTuple):
    """What stands beneath a player's name."""

    marks: dict[str, str]
    """Each sign with its words."""
    notes: list[str]
    """The most important comes first."""


def _plain_caption(_: Scoresheet, place: Place) -> Caption:
    return Caption({}, [] if place.rank else [place.exams])


class _Sizes(NamedTuple):
    rows: int
    width: float
    height: float
    """These two are of one player's line."""
    total: float
    total_width: float
    name: float
    name_width: float

    @classmethod
    def of(cls, sheet: Scoresheet, width: float, height: float) -> "_Sizes":
        """Where one column of lines would be too low to read from afar, there are two."""
        rows = len(sheet.places)
        if (height + _GAP) / rows - _GAP < _LOWEST_IN_ONE_COLUMN and width >= 2 * _NARROWEST_COLUMN:
            rows = (rows + 1) // 2
            width = (width - _GAP) / 2
        line = (height + _GAP) / rows - _GAP
        line = max(min(line, _TALLEST_LINE), _LOWEST_LINE)
        # Room is kept for three characters, so that the first deals do not resize everything.
        widest = max((number(total) for total in (*sheet.totals, -10)), key=len)
        room = width * _TOTAL_WIDTH_SHARE
        total = typeface.size_to_fit(widest, room, line * _TOTAL_SHARE, bold=True)
        total_width = typeface.width_of(widest, total, bold=True) + 2
        name_width = width - total_width - _BESIDE_THE_TEXTS
        largest = line * _NAME_SHARE
        whole = min(
            typeface.size_to_fit(name, name_width - 1, largest, bold=True) for name in sheet.players
        )
        name = max(whole, min(_SMALLEST_NAME, largest))
        return cls(rows, width, line, total, total_width, name, name_width)


@memo
def scoreboard(
    sheet: Scoresheet,
    width: float,
    height: float,
    abilities: Abilities,
    caption_of: Callable[[Scoresheet, Place], Caption] = _plain_caption,
) -> ft.Control:
    sizes = _Sizes.of(sheet, width, height)
    names = names_in(sheet.players, sizes.name_width, sizes.name, bold=True)
    step = sizes.height + _GAP
    lines = {}
    for position, place in enumerate(sheet.places):
        across, down = divmod(position, sizes.rows)
        lines[place.player] = ft.Container(
            _line(sheet, place, names[place.player], caption_of(sheet, place), sizes),
            left=across * (sizes.width + _GAP),
            top=down * step,
            width=sizes.width,
            animate_position=gliding(abilities),
        )
    # Each player keeps one control, which glides to their new place.
    by_player: list[ft.Control] = [lines[player] for player in sorted(lines)]
    return ft.Stack(by_player, height=sizes.rows * step - _GAP)


def _line(
    sheet: Scoresheet, place: Place, name: str, caption: Caption, sizes: _Sizes
) -> ft.Control:
    marks, notes = caption
    note_pixels = max(sizes.height * _NOTE_SHARE, _SMALLEST_NOTE)
    note = _fullest_note(marks, notes, sizes.name_width)
    texts = [
        fixed_text(name, sizes.name, bold=True, no_wrap=True),
        one_line(note, sizes.name_width, note_pixels, color=theme.MUTED, visible=bool(note)),
    ]
    bar = box(
        width=_BAR_WIDTH,
        height=sizes.height - 2 * _BAR_WIDTH,
        border_radius=_BAR_WIDTH / 2,
        bgcolor=sheet.colours[place.player],
    )
    total = fixed_text(
        number(place.total),
        sizes.total,
        bold=True,
        width=sizes.total_width,
        text_align=RIGHT,
        no_wrap=True,
    )
    cells = [bar, column(texts, alignment=ft.MainAxisAlignment.CENTER, expand=True), total]
    said = " ".join([place_said(sheet, place), *marks.values(), *notes])
    is_first = place.rank == 1 and not sheet.game.all_are_level
    return ft.Container(
        spoken(said, row(cells, _GAP), container=True),
        height=sizes.height,
        bgcolor=theme.FIRST if is_first else theme.CARD,
        border_radius=RADIUS,
        padding=ft.Padding.symmetric(horizontal=_LINE_PADDING),
    )


def _fullest_note(marks: dict[str, str], notes: list[str], room: float) -> str:
    """The later notes go first, and then the words of the marks."""
    in_words = [f"{mark} {words}" for mark, words in marks.items()]
    bare = [" ".join(marks)] if marks else []
    for parts in ([*in_words, *notes], [*in_words, *notes[:1]], [*bare, *notes[:1]]):
        note = " · ".join(parts)
        if typeface.fits(note, room, _SMALLEST_NOTE):
            break
    return note
