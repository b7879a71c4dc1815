"""The game's menu, in groups with the commonest first, and a stage's rules."""

import flet as ft

from scorer.display.window import Window
from scorer.features.play.state.panels import Help
from scorer.i18n import notices
from scorer.rules import corrections, table_change
from scorer.rules.counting import Exclusion
from scorer.shell.gate import Handler
from scorer.shell.routes import Screen
from scorer.widgets import theme
from scorer.widgets.buttons import entry_row, tappable
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.panel import padded, panel, panel_width
from scorer.widgets.rule_cards import stage_rules
from scorer.widgets.text import column, read_separately, row, text, wrapping

Item = tuple[str, ft.IconData, Handler] | None


def help_panel(window: Window, asked: Help) -> ft.Control:
    t, rules = window.t, window.desk.game.rules
    stages = filter(None, (asked.choice, asked.stage))
    body = [padded(stage_rules(t, stage, rules, panel_width() - 28)) for stage in stages]
    more = entry_row(t("How to play"), window.link(Screen.RULES), ft.Icons.MENU_BOOK_OUTLINED)
    return panel(window, t("Rules"), [*body, more])


def menu(window: Window) -> ft.Control:
    t, desk, body = window.t, window.desk, []
    if label := desk.open_game.to_redo:
        name = notices.change_name(t, label, desk.record)
        body.append(entry_row(t("Redo"), window.gate.tap(desk.redo), ft.Icons.REDO, name))
    for title, items in _groups(window):
        if any(items):
            body.append(_group(title, items))
    return panel(window, t("This game"), [*body, ft.Container(height=6)])


def _groups(window: Window) -> list[tuple[str, list[Item]]]:
    t, tap, to, do, seen = (
        window.t,
        window.gate.tap,
        window.link,
        window.corrections,
        window.desk.record,
    )
    game, icons, counted = seen.game, ft.Icons, seen.exclusion is None
    sitting, spot = game.sitting, game.next_spot

    def when(applies: object, item: Item) -> Item:
        return item if applies else None

    skip = spot and (t("Skip this deal"), icons.SKIP_NEXT, tap(do.skip, seen, spot, Screen.PLAY))
    at_the_table = [
        when(spot, (t("Adjustments"), icons.PLUS_ONE, to(Screen.ADJUSTMENTS))),
        when(
            table_change.can_change(game),
            (t("Change the table"), icons.GROUP_ADD_OUTLINED, to(Screen.TABLE)),
        ),
        when(spot and corrections.can_skip(sitting, spot.slot), skip),
        when(
            corrections.before_maturita(sitting),
            (t("Go to Maturita now"), icons.SCHOOL_OUTLINED, tap(do.go_to_maturita, seen)),
        ),
        when(spot, (t("End the game early"), icons.FLAG_OUTLINED, tap(do.end_early, seen))),
    ]
    sharing = [
        (t("Hand over"), icons.QR_CODE, to(Screen.HAND_OVER)),
        (t("Chart"), icons.SHOW_CHART, to(Screen.CHART)),
        (t("Export"), icons.IOS_SHARE, to(Screen.EXPORT)),
        when(window.access, (t("Invite the table"), icons.WIFI, to(Screen.INVITE))),
    ]
    putting_right = [
        when(not spot, (t("Adjustments"), icons.PLUS_ONE, to(Screen.ADJUSTMENTS))),
        (t("Names and seating"), icons.GROUPS_OUTLINED, to(Screen.SEATING)),
        (t("House rules"), icons.TUNE, to(Screen.HOUSE_RULES)),
        when(seen.header.stake, (t("Stake"), icons.PAYMENTS_OUTLINED, to(Screen.STAKE))),
        when(
            spot and corrections.paper_slots(sitting),
            (t("Take over from paper"), icons.EDIT_NOTE, to(Screen.PAPER)),
        ),
        when(
            game.has_paper_totals,
            (t("Totals from paper"), icons.EDIT_NOTE, to(Screen.PAPER_TOTALS)),
        ),
        (t("Note"), icons.STICKY_NOTE_2_OUTLINED, to(Screen.NOTE)),
        (t("Date"), icons.EVENT_OUTLINED, to(Screen.DATE)),
    ]
    counting = t("Leave out of the statistics") if counted else t("Count in the statistics")
    others: list[Item] = [
        (t("Settings"), icons.SETTINGS_OUTLINED, to(Screen.SETTINGS)),
        when(
            seen.exclusion is not Exclusion.NOT_PLAYED,
            (counting, icons.LEADERBOARD_OUTLINED, tap(do.set_counted, seen, not counted)),
        ),
        (t("Delete the game"), icons.DELETE_OUTLINE, tap(window.leaving.delete)),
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
    name = read_separately(text(title, 14, True, color=theme.MUTED), header=True)
    top = ft.Container(
        name, padding=ft.Padding(8, 5, 8, 0), border=ft.Border(top=ft.BorderSide(1, theme.LINE))
    )
    return column([top, row(cells, 0, wrap=True, run_spacing=0)], margin=ft.Margin(6, 0, 6, 0))
