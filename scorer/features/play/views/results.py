"""The end of a game: its results, and what can be done with them."""

import flet as ft

from scorer.features.play.state import briefing, readout
from scorer.features.play.state.play import Play
from scorer.features.play.views.game_bar import game_bar
from scorer.i18n import terms
from scorer.reports.export.chat_text import game_message
from scorer.rules import corrections
from scorer.shell.shell import Shell
from scorer.widgets.buttons import button, entry_row
from scorer.widgets.frame import (
    banner,
    menu_card,
    on_felt,
)
from scorer.widgets.layout import Layout
from scorer.widgets.results import Surroundings, results_screen
from scorer.widgets.sharing import copy_button, share_button
from scorer.widgets.text import (
    Controls,
    muted,
)


def results(shell: Shell, play: Play) -> ft.Control:
    around = Surroundings(
        bar=on_felt(game_bar(shell, play, Layout.current().width)),
        actions=_actions(shell, play),
        above_the_standings=_loose_ends(shell, play),
        above_the_money=[_last_deal(shell, play)],
        above_the_chart=[_reopen_button(shell, play)],
        at_the_end=[_exports(shell, play)],
    )
    return results_screen(shell, play.desk.results, around)


def _actions(shell: Shell, play: Play) -> list[ft.Control]:
    """The main one sends the result by the best way that this device has."""
    t = shell.t
    words = game_message(play.desk.results, shell.outgoing.site)
    copied = t("The standings are on the clipboard.")
    send = (
        share_button(shell, words, t("Send to chat"))
        or copy_button(shell, t("Copy as text"), words, copied, primary=True)
        or button(t("Show as text"), shell.link("export"), primary=True)
    )
    return [button(t("Rematch"), shell.gate.tap(play.exits.rematch), ft.Icons.REPLAY), send]


def _reopen_button(shell: Shell, play: Play) -> ft.Control | None:
    desk = play.desk
    if not corrections.was_cut_short(desk.game.sitting):
        return None
    reopen = shell.gate.tap(play.corrections.set_ended, desk.record, ended=False)
    return button(shell.t("Reopen the game"), reopen)


def _exports(shell: Shell, play: Play) -> ft.Control:
    t = shell.t
    save_csv = shell.gate.tap(shell.outgoing.game, play.desk.results, ".csv")
    rows = [
        entry_row(t("Export"), shell.link("export"), ft.Icons.IOS_SHARE),
        entry_row(t("Save as CSV"), save_csv, ft.Icons.GRID_ON),
    ]
    return menu_card(rows)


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
