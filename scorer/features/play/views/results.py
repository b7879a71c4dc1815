"""The final standings, and the chart of a game under way."""

import flet as ft

from scorer.features.play.state import briefing, readout
from scorer.features.play.state.play import Play
from scorer.features.play.views.game_bar import game_bar
from scorer.i18n import terms
from scorer.reports.export.chat_text import game_text
from scorer.reports.scoresheet import Cells, Scoresheet
from scorer.rules import corrections
from scorer.shell.desk import Desk
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import button
from scorer.widgets.chart import game_chart
from scorer.widgets.frame import a_moment_later, banner, card, frame, on_felt, screen, scrolling
from scorer.widgets.layout import Layout
from scorer.widgets.sharing import copy_button
from scorer.widgets.standings import figures_card, places_card, remarks, settling_up
from scorer.widgets.text import (
    Controls,
    column,
    even_row,
    heading,
    muted,
    read_separately,
    row,
    wrapping,
)


def results(shell: Shell, play: Play) -> ft.Control:
    t = shell.t
    gate = shell.gate
    desk = play.desk
    layout = Layout.current()
    sheet = desk.results
    sitting = desk.game.sitting
    winner = read_separately(
        wrapping(sheet.headline, layout.column - 56, 26 / max(layout.scale / 1.3, 1), bold=True),
        live_region=True,
    )
    facts = " · ".join(
        filter(
            None,
            (t("Final standings"), sheet.date, sheet.status, sheet.duration.replace(" ", "\u00a0")),
        )
    )
    title = column([winner, muted(facts)], expand=True)
    copy = copy_button(
        shell, t("Copy as text"), game_text(sheet), t("The standings are on the clipboard.")
    )
    sending = [
        copy or button(t("Show as text"), shell.link("export")),
        button(t("Save as CSV"), gate.tap(shell.outgoing.game, sheet, ".csv")),
    ]
    body = [
        row([ft.Icon(ft.Icons.EMOJI_EVENTS, size=44, color=theme.ACCENT), title], 10),
        *_loose_ends(shell, play),
        places_card(sheet),
        _last_deal(shell, play),
        *settling_up(sheet),
        even_row(sending),
        button(t("Reopen the game"), gate.tap(play.corrections.set_ended, desk.record, False))
        if corrections.was_cut_short(sitting)
        else None,
        a_moment_later(lambda: _course(sheet, t("Points by sub-game"), sheet.by_stage), 400)
        if desk.game.scores
        else None,
        *remarks(sheet),
    ]
    actions = [
        button(t("Rematch"), gate.tap(play.exits.rematch), ft.Icons.REPLAY),
        button(t("Export"), shell.link("export"), ft.Icons.IOS_SHARE, primary=True),
    ]
    # Under large text a fixed footer would leave no room for the standings.
    footer, body = (
        ([], [*body, even_row(actions)]) if layout.large_text else ([even_row(actions)], body)
    )
    return frame(shell, on_felt(game_bar(shell, play, layout.width)), scrolling(body), footer)


def _loose_ends(shell: Shell, play: Play) -> Controls:
    t = shell.t
    desk = play.desk
    found = []
    if desk.record.rivals:
        found.append(
            banner(
                shell,
                t("Another copy of this game contradicts this one."),
                shell.link("differences"),
            )
        )
    if skipped := desk.game.forgotten:
        deals = terms.some_of(t, [desk.sheet.deal_name(spot) for spot in skipped])
        words = t("Skipped, and not in these totals: {deals}. Tap to fill in.", deals=deals)
        found.append(banner(shell, words, shell.gate.tap(desk.open_deal, skipped[0])))
    return found


def _last_deal(shell: Shell, play: Play) -> ft.Control | None:
    desk = play.desk
    last = readout.last_played(play.desk.game)
    if not (last and desk.last_change and desk.last_change.spot == last):
        return None
    names = tuple(desk.results.players[player] for player in desk.game.seated[-1])
    news = briefing.last_deal(shell.t, desk.game, last, names, just_saved=True)
    return muted(f"{news.heading}. {news.in_full}")


def chart_screen(shell: Shell, desk: Desk) -> ft.Control:
    t = shell.t
    sheet = desk.sheet
    return screen(
        shell,
        t("Chart"),
        [_course(sheet, t("Totals after each stage"), sheet.after_each_stage), places_card(sheet)],
    )


def _course(sheet: Scoresheet, title: str, rows: list[tuple[str, Cells]]) -> ft.Control:
    chart = card([game_chart(sheet, 300 if Layout.current().tall else 220)], padding=8)
    return column(
        [heading(sheet.t("Running totals")), chart, heading(title), figures_card(sheet, rows)], 12
    )
