"""How a game went: its chart, and a table of its points stage by stage."""

from functools import partial

import flet as ft

from scorer.reports.scoresheet import Scoresheet
from scorer.widgets.chart import game_chart
from scorer.widgets.frame import a_moment_later, card
from scorer.widgets.layout import Layout
from scorer.widgets.standings import FigureRows, figures_card
from scorer.widgets.text import column, heading

_CHART_HEIGHT = 220
_TALL_CHART_HEIGHT = 300
_COURSE_HEIGHT = 400


def course(sheet: Scoresheet, title: str, rows: FigureRows, width: float) -> ft.Control:
    height = _TALL_CHART_HEIGHT if Layout.current().tall else _CHART_HEIGHT
    parts = [
        heading(sheet.t("Running totals")),
        card([game_chart(sheet, height)], padding=8),
        heading(title),
        figures_card(sheet, rows, width),
    ]
    return column(parts, 12)


def course_by_sub_game(sheet: Scoresheet, width: float) -> ft.Control | None:
    """It is slow to draw, so it comes a moment after the standings above it."""
    if not sheet.game.scores:
        return None
    draw = partial(course, sheet, sheet.t("Points by sub-game"), sheet.by_stage, width)
    return a_moment_later(draw, _COURSE_HEIGHT)
