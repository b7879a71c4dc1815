"""What rises over a screen: the game's menu, a question, a stage's rules, rows to move to."""

import flet as ft

from scorer.app.corrections import editing
from scorer.app.play.table import Table
from scorer.app.shell.messages import Help, Menu, MoveTo, Panel, Question
from scorer.app.shell.routes import Screen
from scorer.app.window import Window
from scorer.i18n import reports, terms
from scorer.rules import corrections
from scorer.rules.deal import Slot
from scorer.ui import theme
from scorer.ui.layout import Layout
from scorer.ui.setup.rules import stage_rules
from scorer.ui.widgets.buttons import button, entry_row, icon_button
from scorer.ui.widgets.frame import Controls, above_system_bar
from scorer.ui.widgets.text import BOLD, apart, even_row, row, stack

_WIDEST = 520


def panel(window: Window, shown: Panel) -> ft.Control:
    t, table, close = window.t, window.table, window.on(window.show, None)
    title, footer = "", None
    body: Controls = ()
    match shown:
        case Question(title, lines, yes):
            body = [_padded([apart(ft.Text(text, size=15)) for text in lines])]
            agree = button(
                yes.label, window.on_purpose(window.take, yes), primary=True, expand=True
            )
            footer = _padded([even_row([button(t("Keep as it is"), close, expand=True), agree])])
        case Menu() if table:
            title, body = t("This game"), _menu(table)
        case Help(stage, choice) if table:
            stages = filter(None, (choice, stage))
            title = t("Rules")
            body = [_padded(stage_rules(t, each, table.game.rules)) for each in stages]
            body = [
                *body,
                entry_row(
                    t("How to play"),
                    window.on(window.go, Screen.RULES),
                    ft.Icons.MENU_BOOK_OUTLINED,
                ),
            ]
        case MoveTo(source) if table:
            title, body = t("Move to which deal?"), _targets(table, source)
    name = apart(
        ft.Text(title, size=18, weight=BOLD),
        header=True,
        live_region=True,
        expand=True,
    )
    top = row(
        [name, icon_button(t("Close"), ft.Icons.CLOSE, close, theme.MUTED)],
        margin=ft.Margin(14, 6, 4, 0),
    )
    sheet = ft.Container(
        above_system_bar(stack([top, *body, footer])),
        bgcolor=theme.CARD,
        border_radius=ft.BorderRadius(20, 20, 0, 0),
    )
    side = max(0, (Layout.current().width - _WIDEST) / 2)
    # A tap on the sheet itself must not reach the scrim, which closes it.
    solid = ft.GestureDetector(sheet, on_tap=lambda: None, exclude_from_semantics=True)
    placed = ft.Container(solid, padding=ft.Padding(side, 40, side, 0))
    risen = stack([placed], scroll=ft.ScrollMode.HIDDEN, alignment=ft.MainAxisAlignment.END)
    scrim = ft.Container(risen, bgcolor="#99000000")
    return ft.GestureDetector(scrim, on_tap=close, exclude_from_semantics=True)


def _padded(controls: Controls) -> ft.Control:
    return ft.Container(stack(controls, 8), padding=ft.Padding(14, 4, 14, 12))


def _menu(table: Table) -> Controls:
    window, t, game = table.window, table.window.t, table.game
    slot, redo = game.next_slot, table.session.redo_step

    def to(title: str, icon: ft.IconData, screen: Screen) -> ft.Control:
        return entry_row(title, window.on(window.go, screen), icon)

    return [
        redo
        and entry_row(
            t("Redo"), window.on_purpose(table.redo), ft.Icons.REDO, reports.step_name(t, redo)
        ),
        entry_row(
            t("Skip this deal"),
            window.on_purpose(editing.skip, table, slot, Screen.PLAY),
            ft.Icons.SKIP_NEXT,
        )
        if slot and corrections.can_skip(game, slot)
        else None,
        to(t("Chart"), ft.Icons.SHOW_CHART, Screen.CHART),
        to(t("Export"), ft.Icons.IOS_SHARE, Screen.EXPORT),
        to(t("Invite the table"), ft.Icons.QR_CODE, Screen.INVITE) if window.shared.keys else None,
        to(t("Names and seating"), ft.Icons.GROUPS_OUTLINED, Screen.SEATING),
        to(t("Adjustments"), ft.Icons.PLUS_ONE, Screen.ADJUSTMENTS),
        to(t("Take over from paper"), ft.Icons.EDIT_NOTE, Screen.PAPER)
        if corrections.paper_slots(game)
        else None,
        to(t("House rules"), ft.Icons.TUNE, Screen.HOUSE_RULES),
        to(t("Note"), ft.Icons.STICKY_NOTE_2_OUTLINED, Screen.NOTE),
        to(t("Settings"), ft.Icons.SETTINGS_OUTLINED, Screen.SETTINGS),
        entry_row(
            t("End the game early"),
            window.on_purpose(editing.set_ended, table, True),
            ft.Icons.FLAG_OUTLINED,
        )
        if slot
        else None,
        entry_row(
            t("Delete the game"), window.on_purpose(editing.delete, table), ft.Icons.DELETE_OUTLINE
        ),
    ]


def _targets(table: Table, source: Slot) -> Controls:
    window, t, game = table.window, table.window.t, table.game
    rows = []
    for target in corrections.move_targets(game, source):
        detail = t("dealer {name}", name=game.players[target.dealer])
        if corrections.is_played(game, target):
            detail += f" · {t('recorded; the two change places')}"
        move = window.on_purpose(editing.move, table, source, target)
        rows.append(entry_row(terms.deal_name(t, game, target), move, detail=detail))
    return rows or [_padded([ft.Text(t("This result fits no other deal."))])]
