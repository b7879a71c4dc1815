"""The chart of a game, and its points stage by stage."""

import flet as ft

from scorer.reports.scoresheet import Cells, Scoresheet
from scorer.shell.desk import Desk
from scorer.shell.shell import Shell
from scorer.widgets.chart import game_chart
from scorer.widgets.frame import card, screen
from scorer.widgets.layout import Layout
from scorer.widgets.standings import figures_card, places_card
from scorer.widgets.text import column, heading

_CHART_HEIGHT = 220
_TALL_CHART_HEIGHT = 300


def chart_screen(shell: Shell, desk: Desk) -> ft.Control:
    t = shell.t
    sheet = desk.sheet
    width = Layout.current().column
    totals = course(sheet, t("Totals after each stage"), sheet.after_each_stage, width)
    return screen(shell, t("Chart"), [totals, places_card(sheet)])


def course(
    sheet: Scoresheet, title: str, rows: list[tuple[str, Cells]], width: float
) -> ft.Control:
    height = _TALL_CHART_HEIGHT if Layout.current().tall else _CHART_HEIGHT
    parts = [
        heading(sheet.t("Running totals")),
        card([game_chart(sheet, height)], padding=8),
        heading(title),
        figures_card(sheet, rows, width),
    ]
    return column(parts, 12)
