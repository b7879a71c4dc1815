"""The game's menu, in groups with the commonest first, and a stage's rules."""

import flet as ft

from scorer.features.play.state.panels import Help, Menu
from scorer.features.play.state.play import Play
from scorer.i18n import notices
from scorer.rules import corrections, table_change
from scorer.rules.counting import Exclusion
from scorer.shell import routes
from scorer.shell.gate import Handler
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import entry_row, tappable
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.panel import padded, panel, panel_width
from scorer.widgets.rule_cards import stage_rules
from scorer.widgets.text import column, read_separately, row, text, wrapping

Item = tuple[str, ft.IconData, Handler] | None


def help_panel(shell: Shell, play: Play, asked: Help) -> ft.Control:
    t = shell.t
    rules = play.desk.game.rules
    stages = filter(None, (asked.choice, asked.stage))
    body = [padded(stage_rules(t, stage, rules, panel_width() - 28)) for stage in stages]
    more = entry_row(t("How to play"), shell.link("rules"), ft.Icons.MENU_BOOK_OUTLINED)
    return panel(shell, t("Rules"), [*body, more])


def menu(shell: Shell, play: Play, _: Menu) -> ft.Control:
    t = shell.t
    desk = play.desk
    body = []
    if label := desk.open_game.to_redo:
        name = notices.change_name(t, label, desk.record)
        body.append(entry_row(t("Redo"), shell.gate.tap(desk.redo), ft.Icons.REDO, name))
    for title, items in _groups(shell, play):
        if any(items):
            body.append(_group(title, items))
    return panel(shell, t("This game"), [*body, ft.Container(height=6)])


def _groups(shell: Shell, play: Play) -> list[tuple[str, list[Item]]]:
    t = shell.t
    tap = shell.gate.tap
    do = play.corrections
    seen = play.desk.record
    game = seen.game
    icons = ft.Icons
    counted = seen.exclusion is None
    sitting = game.sitting
    spot = game.next_spot

    def when(applies: object, item: Item) -> Item:
        return item if applies else None

    skip = spot and (t("Skip this deal"), icons.SKIP_NEXT, tap(do.skip, seen, spot, routes.PLAY))
    at_the_table = [
        when(spot, (t("Adjustments"), icons.PLUS_ONE, shell.link("adjustments"))),
        when(
            table_change.can_change(game),
            (t("Change the table"), icons.GROUP_ADD_OUTLINED, shell.link("table")),
        ),
        when(spot and corrections.can_skip(sitting, spot.slot), skip),
        when(
            corrections.before_maturita(sitting),
            (t("Go to Maturita now"), icons.SCHOOL_OUTLINED, tap(do.go_to_maturita, seen)),
        ),
        when(spot, (t("End the game early"), icons.FLAG_OUTLINED, tap(do.end_early, seen))),
    ]
    sharing = [
        (t("Hand over"), icons.QR_CODE, shell.link("hand-over")),
        (t("Chart"), icons.SHOW_CHART, shell.link("chart")),
        (t("Export"), icons.IOS_SHARE, shell.link("export")),
        when(play.is_shared, (t("Invite the table"), icons.WIFI, shell.link("invite"))),
    ]
    putting_right = [
        when(not spot, (t("Adjustments"), icons.PLUS_ONE, shell.link("adjustments"))),
        (t("Names and seating"), icons.GROUPS_OUTLINED, shell.link("seating")),
        (t("House rules"), icons.TUNE, shell.link("house-rules")),
        when(seen.header.stake, (t("Stake"), icons.PAYMENTS_OUTLINED, shell.link("stake"))),
        when(
            spot and corrections.paper_slots(sitting),
            (t("Take over from paper"), icons.EDIT_NOTE, shell.link("paper")),
        ),
        when(
            game.has_paper_totals,
            (t("Totals from paper"), icons.EDIT_NOTE, shell.link("paper-totals")),
        ),
        (t("Note"), icons.STICKY_NOTE_2_OUTLINED, shell.link("note")),
        (t("Date"), icons.EVENT_OUTLINED, shell.link("date")),
    ]
    counting = t("Leave out of the statistics") if counted else t("Count in the statistics")
    others: list[Item] = [
        (t("Settings"), icons.SETTINGS_OUTLINED, shell.link("settings")),
        when(
            seen.exclusion is not Exclusion.NOT_PLAYED,
            (counting, icons.LEADERBOARD_OUTLINED, tap(do.set_counted, seen, not counted)),
        ),
        (t("Delete the game"), icons.DELETE_OUTLINE, tap(play.exits.delete)),
    ]
    return [
        (t("At the table"), at_the_table),
        (t("Show and send"), sharing),
        (t("Put right"), putting_right),
        (t("More"), others),
    ]


def _group(title: str, items: list[Item]) -> ft.Control:
    across = 1 if Layout.current().large_text else 2
    width = (panel_width() - 12) / across
    cells = [
        tappable(
            label,
            row(
                [
                    ft.Icon(icon, size=22, color=theme.ACCENT),
                    wrapping(label, width - 46, expand=True),
                    ft.Container(height=TOUCH),
                ],
                6,
            ),
            handler,
            width=width,
            padding=ft.Padding(left=8),
            border_radius=12,
            ink=True,
        )
        for label, icon, handler in filter(None, items)
    ]
    name = read_separately(text(title, 14, bold=True, color=theme.MUTED), header=True)
    top = ft.Container(
        name, padding=ft.Padding(8, 5, 8, 0), border=ft.Border(top=ft.BorderSide(1, theme.LINE))
    )
    return column([top, row(cells, 0, wrap=True, run_spacing=0)], margin=ft.Margin(6, 0, 6, 0))
