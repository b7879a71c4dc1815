"""The final standings, and the chart of a game under way."""

import flet as ft

from scorer.app.corrections import editing
from scorer.app.play import readout
from scorer.app.play.table import Table
from scorer.app.shell.routes import Screen
from scorer.app.transfer import transfer
from scorer.ui import theme
from scorer.ui.layout import Layout
from scorer.ui.play.game_bar import game_bar
from scorer.ui.widgets.buttons import button
from scorer.ui.widgets.chart import chart
from scorer.ui.widgets.frame import card, frame, on_felt, screen, scrolling
from scorer.ui.widgets.sharing import copy_button
from scorer.ui.widgets.standings import figures_card, places
from scorer.ui.widgets.text import BOLD, apart, even_row, heading, muted, row, stack


def results(table: Table) -> ft.Control:
    window, t, sheet = table.window, table.window.t, table.sheet
    winner = apart(ft.Text(sheet.headline, size=24, weight=BOLD), live_region=True)
    title = stack(
        [winner, muted(f"{t('Final standings')} · {sheet.date} · {sheet.status}")], 2, expand=True
    )
    trophy = row([ft.Icon(ft.Icons.EMOJI_EVENTS, size=44, color=theme.ACCENT), title], 10)
    top = on_felt(game_bar(table))
    if table.announcing_winner:
        return frame(window, top, scrolling([trophy]))
    last_deal = None
    if table.just_saved:
        said = readout.saved_deal(t, table.game, table.just_saved)
        last_deal = muted(". ".join(said))
    body = [
        trophy,
        card([places(sheet)], padding=6),
        last_deal,
        even_row(
            [
                copy_button(table, expand=True),
                button(
                    t("Save as CSV"), window.on(transfer.export_game, table, ".csv"), expand=True
                ),
            ]
        ),
        button(t("Reopen the game"), window.on_purpose(editing.set_ended, table, False))
        if table.game.ended_early
        else None,
        *_course(table),
        heading(t("Points by sub-game")),
        figures_card(sheet, sheet.by_stage),
        *(muted(f"{label}: {value}") for label, value in sheet.facts[2:]),
    ]
    export = window.on(window.go, Screen.EXPORT)
    actions = [
        button(
            t("Rematch"), window.on_purpose(editing.rematch, table), ft.Icons.REPLAY, expand=True
        ),
        button(t("Export"), export, ft.Icons.IOS_SHARE, primary=True, expand=True),
    ]
    return frame(window, top, scrolling(body), [even_row(actions)])


def chart_screen(table: Table) -> ft.Control:
    t, sheet = table.window.t, table.sheet
    after_stage = {each.stage: each.running for each in sheet.scored_rows}
    body = [
        *_course(table),
        card([places(sheet)], padding=6),
        heading(t("Totals after each stage")),
        figures_card(sheet, list(after_stage.items())),
    ]
    return screen(table.window, t("Chart"), body)


def _course(table: Table) -> list[ft.Control]:
    height = 300 if Layout.current().tall else 220
    return [
        heading(table.window.t("Running totals")),
        card([chart(table.sheet, height)], padding=8),
    ]
