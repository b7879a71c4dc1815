"""The one band beneath the cloth's heading: a verdict, a rule or the last deal."""

from functools import lru_cache
from typing import NamedTuple

import flet as ft

from scorer.features.play.state.briefing import Band
from scorer.widgets import theme, typeface
from scorer.widgets.pad.measures import SIDE, Measures
from scorer.widgets.text import box, column, fixed_text, memo, one_line, spoken

_SIDE_PADDING = 8
_PADDING = 3
_LINES_FOR_REASONS = 2
"""The last deal is told without its reasons where they would take more."""
_COLOUR = "#33000000"
_RADIUS = 10


class FittedBand(NamedTuple):
    """What there is room for. An empty line is not drawn."""

    decided: str
    title: str
    words: str
    height: float


@lru_cache(16)
def fit_band(band: Band, size: Measures, room: float) -> FittedBand:
    """Its size is fixed. The wordings give way one by one, then the title, then `decided`."""
    line = typeface.line_height(size.band)
    lines = int((room - 2 * _PADDING) // line)
    decided = band.decided if lines > 0 else ""
    used = 1 if decided else 0
    title = band.title if lines > used else ""
    used += 1 if title else 0
    width = _width(size)
    free = lines - used
    for words in band.wordings:
        has_a_briefer_wording = words != band.wordings[-1]
        allowed = min(free, _LINES_FOR_REASONS) if title and has_a_briefer_wording else free
        if allowed > 0 and typeface.fits(words, width, size.band, lines=allowed):
            used += typeface.lines_of(words, width, size.band)
            return FittedBand(decided, title, words, used * line + 2 * _PADDING)
    return FittedBand(decided, title, "", used * line + 2 * _PADDING if used else 0)


def _width(size: Measures) -> float:
    return size.inner - 2 * _SIDE_PADDING


@memo
def band(shown: FittedBand, said: str, size: Measures) -> ft.Control:
    """`said` is for screen readers, which get all of it."""

    def in_bold(words: str, colour: str) -> ft.Control:
        return one_line(words, _width(size), size.band, True, color=colour, visible=bool(words))

    # A line is hidden rather than left out, so that those after it need not be made again.
    lines = [
        in_bold(shown.decided, theme.GOLD),
        in_bold(shown.title, theme.ON_FELT),
        fixed_text(shown.words, size.band, color=theme.ON_FELT, visible=bool(shown.words)),
    ]
    return box(
        spoken(said, column(lines), container=True),
        bgcolor=_COLOUR,
        border_radius=_RADIUS,
        padding=ft.Padding.symmetric(horizontal=_SIDE_PADDING, vertical=_PADDING),
        margin=ft.Margin.symmetric(horizontal=SIDE),
        visible=shown.height > 0,
    )
