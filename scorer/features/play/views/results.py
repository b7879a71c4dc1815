"""The end of a game: the winner, the standings, the story, the money and the chart."""

from functools import partial

import flet as ft

from scorer.features.play.state import briefing, readout
from scorer.features.play.state.play import Play
from scorer.features.play.views.chart import course
from scorer.features.play.views.game_bar import game_bar
from scorer.i18n import terms
from scorer.reports.export.chat_text import game_text
from scorer.reports.scoresheet import Scoresheet
from scorer.rules import corrections
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import button, entry_row
from scorer.widgets.frame import (
    a_moment_later,
    above_system_bar,
    banner,
    card,
    frame,
    menu_card,
    notice_box,
    on_felt,
    scrolling_column,
)
from scorer.widgets.layout import INSET, Layout
from scorer.widgets.sharing import copy_button, masthead, share_button
from scorer.widgets.standings import places_card, remarks, settling_up, winner
from scorer.widgets.text import (
    Controls,
    column,
    even_row,
    muted,
    read_separately,
    row,
    spoken,
    text,
)

_GAP = 12
_WINNER_PIXELS = 38
_WIDE_WINNER_PIXELS = 60
_LOW_WINNER_PIXELS = 32
_LEFT_PANE_SHARE = 0.44
_COURSE_HEIGHT = 400
_STORY_SIZE = 17


def results(shell: Shell, play: Play) -> ft.Control:
    layout = Layout.current()
    if layout.wide or layout.landscape:
        return _in_two_panes(shell, play, layout)
    sheet = play.desk.results
    sides = ft.Padding(layout.margin + 2, 0, layout.margin, INSET)
    top = ft.Container(
        _top(sheet, layout.column, _WINNER_PIXELS), bgcolor=theme.FELT, padding=sides
    )
    actions = _actions(shell, play)
    body = [*_standings(shell, play, layout.column), _story(sheet)]
    footer = [even_row(actions)]
    # Under large text a fixed footer would leave no room for the standings.
    if layout.large_text:
        body += footer
        footer = []
    body += _details(shell, play, layout.column)
    padding = ft.Padding.symmetric(horizontal=layout.margin, vertical=_GAP)
    page = scrolling_column([top, ft.Container(column(body, _GAP), padding=padding)], expand=True)
    return frame(shell, on_felt(game_bar(shell, play, layout.width)), page, footer)


def _in_two_panes(shell: Shell, play: Play, layout: Layout) -> ft.Control:
    """The winner and the buttons stand on the felt, and the standings get the whole height."""
    sheet = play.desk.results
    left_width = int(layout.width * _LEFT_PANE_SHARE)
    right_width = layout.width - left_width - 2 * _GAP
    pixels = _WIDE_WINNER_PIXELS if layout.wide else _LOW_WINNER_PIXELS
    left = [_top(sheet, left_width - 2 * INSET, pixels), _story(sheet) if layout.wide else None]
    below = ft.Container(
        column([notice_box(shell), *reversed(_actions(shell, play))], 6),
        bgcolor=theme.PAGE,
        padding=ft.Padding(_GAP, 8, 0, 8),
    )
    on_the_felt = ft.Container(column(left, _GAP), padding=ft.Padding.symmetric(horizontal=INSET))
    left_pane = column([scrolling_column([on_the_felt], expand=True), below])
    right = [
        *_standings(shell, play, right_width),
        None if layout.wide else _story(sheet),
        *_details(shell, play, right_width),
    ]
    right_pane = scrolling_column(
        [ft.Container(column(right, _GAP), padding=_GAP / 2, margin=_GAP / 2)]
    )
    panes = [
        ft.Container(read_separately(left_pane), bgcolor=theme.FELT, width=left_width),
        read_separately(right_pane, expand=True),
    ]
    body = row(panes, 0, vertical_alignment=ft.CrossAxisAlignment.STRETCH)
    return column(
        [on_felt(game_bar(shell, play, layout.width)), above_system_bar(body, expand=True)]
    )


def _top(sheet: Scoresheet, width: float, winner_pixels: float) -> ft.Control:
    facts = (sheet.t("Final standings"), sheet.date, sheet.status, sheet.duration)
    # A line may break between the facts, but not inside the date or the duration.
    subtitle = " · ".join(_unbroken(fact) for fact in facts if fact)
    said = spoken(" · ".join(filter(None, facts)), masthead(subtitle, width), container=True)
    return column([said, winner(sheet, width, winner_pixels)])


def _unbroken(fact: str) -> str:
    return fact.replace(" ", "\u00a0") if fact[0].isdigit() else fact


def _actions(shell: Shell, play: Play) -> list[ft.Control]:
    """The main one sends the result by the best way that this device has."""
    t = shell.t
    words = game_text(play.desk.results)
    copied = t("The standings are on the clipboard.")
    send = (
        share_button(shell, words, t("Send to chat"))
        or copy_button(shell, t("Copy as text"), words, copied, primary=True)
        or button(t("Show as text"), shell.link("export"), primary=True)
    )
    return [button(t("Rematch"), shell.gate.tap(play.exits.rematch), ft.Icons.REPLAY), send]


def _standings(shell: Shell, play: Play, width: float) -> Controls:
    # On a low screen each place gets one line, so that all of them are in view.
    with_exams = not Layout.current().landscape
    return [
        *_loose_ends(shell, play),
        places_card(play.desk.results, width, with_exams=with_exams),
    ]


def _story(sheet: Scoresheet) -> ft.Control | None:
    if not sheet.story:
        return None
    sentences = [read_separately(text(sentence, _STORY_SIZE)) for sentence in sheet.story]
    return card(sentences, spacing=6)


def _details(shell: Shell, play: Play, width: float) -> Controls:
    t = shell.t
    desk = play.desk
    sheet = desk.results
    details: list[ft.Control | None] = [_last_deal(shell, play), *settling_up(sheet)]
    if corrections.was_cut_short(desk.game.sitting):
        reopen = shell.gate.tap(play.corrections.set_ended, desk.record, ended=False)
        details.append(button(t("Reopen the game"), reopen))
    if desk.game.scores:
        by_stage = partial(course, sheet, t("Points by sub-game"), sheet.by_stage, width)
        details.append(a_moment_later(by_stage, _COURSE_HEIGHT))
    save_csv = shell.gate.tap(shell.outgoing.game, sheet, ".csv")
    other_ways = [
        entry_row(t("Export"), shell.link("export"), ft.Icons.IOS_SHARE),
        entry_row(t("Save as CSV"), save_csv, ft.Icons.GRID_ON),
    ]
    return [*details, *remarks(sheet), menu_card(other_ways)]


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
    return muted(briefing.last_deal(shell.t, desk.game, last, names, just_saved=True).spoken)
