"""A finished game on a screen: the winner, the standings, the story, the money and the chart."""

from typing import NamedTuple

import flet as ft

from scorer.reports.scoresheet import Scoresheet
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.course import course_by_sub_game
from scorer.widgets.frame import above_system_bar, card, frame, notice_box, scrolling_column
from scorer.widgets.layout import INSET, Layout
from scorer.widgets.standings import places_card, remarks, settling_up, winner
from scorer.widgets.text import (
    COMPACT,
    Controls,
    column,
    even_row,
    one_line,
    read_separately,
    row,
    spoken,
    text,
)

_GAP = 12
_BAR_HEIGHT = 56
_WINNER_PIXELS = 38
_WIDE_WINNER_PIXELS = 60
_LOW_WINNER_PIXELS = 32
_LEFT_PANE_SHARE = 0.44
_STORY_SIZE = 17


class Surroundings(NamedTuple):
    """What a screen puts around the results."""

    bar: ft.Control
    actions: list[ft.Control]
    """The main one is last."""
    above_the_standings: Controls = ()
    above_the_money: Controls = ()
    above_the_chart: Controls = ()
    at_the_end: Controls = ()


def results_screen(shell: Shell, sheet: Scoresheet, around: Surroundings) -> ft.Control:
    layout = Layout.current()
    if layout.wide or layout.landscape:
        return _in_two_panes(shell, sheet, around, layout)
    sides = ft.Padding(layout.margin + 2, 0, layout.margin, INSET)
    top = ft.Container(
        _top(sheet, layout.column, _WINNER_PIXELS), bgcolor=theme.FELT, padding=sides
    )
    body = [*around.above_the_standings, places_card(sheet), _story(sheet)]
    footer = [even_row(around.actions)]
    # Under large text a fixed footer would leave no room for the standings.
    if layout.large_text:
        body += footer
        footer = []
    body += _details(sheet, around, layout.column)
    padding = ft.Padding.symmetric(horizontal=layout.margin, vertical=_GAP)
    page = scrolling_column([top, ft.Container(column(body, _GAP), padding=padding)], expand=True)
    return frame(shell, around.bar, page, footer)


def _in_two_panes(
    shell: Shell, sheet: Scoresheet, around: Surroundings, layout: Layout
) -> ft.Control:
    """The winner and the buttons stand on the felt, and the standings get the whole height."""
    left_width = int(layout.width * _LEFT_PANE_SHARE)
    right_width = layout.width - left_width - 2 * _GAP
    pixels = _WIDE_WINNER_PIXELS if layout.wide else _LOW_WINNER_PIXELS
    left = [_top(sheet, left_width - 2 * INSET, pixels), _story(sheet) if layout.wide else None]
    notice = notice_box(shell)
    below = ft.Container(
        column([notice if layout.wide else None, *reversed(around.actions)], 6),
        bgcolor=theme.PAGE,
        padding=ft.Padding.symmetric(horizontal=_GAP, vertical=8),
    )
    on_the_felt = ft.Container(column(left, _GAP), padding=ft.Padding.symmetric(horizontal=INSET))
    left_pane = column([scrolling_column([on_the_felt], expand=True), below])
    right = [
        *around.above_the_standings,
        places_card(sheet, right_width, layout.height - _BAR_HEIGHT - _GAP),
        None if layout.wide else _story(sheet),
        *_details(sheet, around, right_width),
    ]
    scroller = scrolling_column(
        [ft.Container(column(right, _GAP), padding=_GAP / 2, margin=_GAP / 2)], expand=True
    )
    # On a low screen, a notice above the buttons would cover the winner's name.
    low_notice = ft.Container(notice, padding=_GAP / 2) if notice and not layout.wide else None
    right_pane = column([scroller, low_notice])
    panes = [
        ft.Container(read_separately(left_pane), bgcolor=theme.FELT, width=left_width),
        read_separately(right_pane, expand=True),
    ]
    body = row(panes, 0, vertical_alignment=ft.CrossAxisAlignment.STRETCH)
    return column([around.bar, above_system_bar(body, expand=True)])


def _top(sheet: Scoresheet, width: float, winner_pixels: float) -> ft.Control:
    title = sheet.t("Final standings")
    said = " · ".join(filter(None, (title, sheet.date, sheet.status, sheet.duration)))
    # One line has no room for both, and the state is news only if the game was cut short.
    state = title if sheet.status == sheet.t("Finished") else sheet.status
    shown = " · ".join(filter(None, (state, sheet.date, sheet.duration)))
    line = spoken(said, one_line(shown, width, COMPACT, color=theme.GOLD), container=True)
    return column([line, winner(sheet, width, winner_pixels)])


def _story(sheet: Scoresheet) -> ft.Control | None:
    if not sheet.story:
        return None
    sentences = [read_separately(text(sentence, _STORY_SIZE)) for sentence in sheet.story]
    return card(sentences, spacing=6)


def _details(sheet: Scoresheet, around: Surroundings, width: float) -> Controls:
    return [
        *around.above_the_money,
        *settling_up(sheet),
        *around.above_the_chart,
        course_by_sub_game(sheet, width),
        *remarks(sheet),
        *around.at_the_end,
    ]
