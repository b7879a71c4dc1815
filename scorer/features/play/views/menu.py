"""The game's menu, the ways to shorten a game, and a stage's rules."""

import flet as ft

from scorer.features.play.state.panels import Help, Menu, Shorten
from scorer.features.play.state.play import Play
from scorer.i18n import notices
from scorer.rules import corrections, table_change
from scorer.shell import routes
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import entry_row
from scorer.widgets.panel import padded, panel, panel_width
from scorer.widgets.rule_cards import stage_rules
from scorer.widgets.text import muted, read_separately


def help_panel(shell: Shell, play: Play, asked: Help) -> ft.Control:
    t = shell.t
    rules = play.desk.game.rules
    stages = filter(None, (asked.choice, asked.stage))
    body = [padded(stage_rules(t, stage, rules, panel_width() - 28)) for stage in stages]
    more = entry_row(t("How to play"), shell.link("rules"), ft.Icons.MENU_BOOK_OUTLINED)
    return panel(shell, t("Rules"), [*body, more])


def menu(shell: Shell, play: Play, _: Menu) -> ft.Control:
    t = shell.t
    tap = shell.gate.tap
    icons = ft.Icons
    editable = t("Names, date, note, stake, group, paper")
    invite = entry_row(t("Invite the table"), shell.link("invite"), icons.WIFI)
    rows = [
        *_at_the_table(shell, play),
        entry_row(t("Edit the game"), shell.link("edit"), icons.EDIT_OUTLINED, editable),
        entry_row(t("House rules"), shell.link("house-rules"), icons.TUNE),
        _divider(),
        entry_row(t("Hand over"), shell.link("hand-over"), icons.QR_CODE),
        entry_row(t("Export"), shell.link("export"), icons.IOS_SHARE),
        invite if play.is_shared else None,
        _divider(),
        entry_row(t("Settings"), shell.link("settings"), icons.SETTINGS_OUTLINED),
        entry_row(t("Delete the game"), tap(play.exits.delete), icons.DELETE_OUTLINE),
    ]
    return panel(shell, t("This game"), [*rows, ft.Container(height=6)])


def _at_the_table(shell: Shell, play: Play) -> list[ft.Control]:
    t = shell.t
    tap = shell.gate.tap
    desk = play.desk
    icons = ft.Icons
    rows = []
    if label := desk.open_game.to_redo:
        name = notices.change_name(t, label, desk.record)
        rows.append(entry_row(t("Redo"), tap(desk.redo), icons.REDO, name))
    rows.append(entry_row(t("Adjustments"), shell.link("adjustments"), icons.PLUS_ONE))
    if table_change.can_change(desk.game):
        rows.append(entry_row(t("Change the table"), shell.link("table"), icons.GROUP_ADD_OUTLINED))
    if desk.game.next_spot:
        ways = t("Skip a deal, go to Maturita, or end")
        show = tap(shell.messages.show, Shorten())
        rows.append(entry_row(t("Shorten"), show, icons.FAST_FORWARD_OUTLINED, ways))
    return rows


def _divider() -> ft.Control:
    return ft.Divider(height=1, thickness=1, color=theme.LINE)


def shorten(shell: Shell, play: Play, _: Shorten) -> ft.Control:
    t = shell.t
    tap = shell.gate.tap
    do = play.corrections
    seen = play.desk.record
    sitting = seen.game.sitting
    spot = seen.game.next_spot
    icons = ft.Icons
    rows = []
    if spot and corrections.can_skip(sitting, spot.slot):
        skip = tap(do.skip, seen, spot, routes.PLAY)
        rows.append(entry_row(t("Skip this deal"), skip, icons.SKIP_NEXT))
    if corrections.before_maturita(sitting):
        to_maturita = tap(do.go_to_maturita, seen)
        rows.append(entry_row(t("Go to Maturita now"), to_maturita, icons.SCHOOL_OUTLINED))
    rows.append(entry_row(t("End the game early"), tap(do.end_early, seen), icons.FLAG_OUTLINED))
    reassurance = padded([read_separately(muted(t("You can take any of these back with Undo.")))])
    return panel(shell, t("Shorten"), [*rows, reassurance])
