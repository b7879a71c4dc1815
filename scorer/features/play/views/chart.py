"""The screen with the chart of a game, and its points stage by stage."""

import flet as ft

from scorer.shell.desk import Desk
from scorer.shell.shell import Shell
from scorer.widgets.course import course
from scorer.widgets.frame import screen
from scorer.widgets.layout import Layout
from scorer.widgets.standings import places_card


def chart_screen(shell: Shell, desk: Desk) -> ft.Control:
    t = shell.t
    sheet = desk.sheet
    width = Layout.current().column
    totals = course(sheet, t("Totals after each stage"), sheet.after_each_stage, width)
    return screen(shell, t("Chart"), [totals, places_card(sheet)])
