"""The bar of an open game."""

import flet as ft

from scorer.app.play.table import Table
from scorer.app.shell.messages import Menu
from scorer.app.shell.routes import Screen
from scorer.i18n import Translator
from scorer.ui import theme
from scorer.ui.widgets.buttons import icon_button
from scorer.ui.widgets.text import memo, row, spoken, stack


def game_bar(table: Table) -> ft.Control:
    t, game = table.window.t, table.game
    done = _progress(t, len(game.deals), len(game.schedule))
    return row(
        [_home(table, t), done, _actions(table, t)], 2, margin=ft.Margin.symmetric(horizontal=4)
    )


@memo
def _home(table: Table, t: Translator) -> ft.Control:
    window = table.window
    return icon_button(t("Home"), ft.Icons.HOME_OUTLINED, window.on(window.go, Screen.HOME))


@memo
def _actions(table: Table, t: Translator) -> ft.Control:
    window = table.window
    buttons = [
        icon_button(t("Undo"), ft.Icons.UNDO, window.on_purpose(table.undo)),
        icon_button(t("Sheet"), ft.Icons.TABLE_CHART_OUTLINED, window.on(window.go, Screen.SHEET)),
        icon_button(t("Menu"), ft.Icons.MORE_VERT, window.on(window.show, Menu())),
    ]
    return row(buttons, 0)


@memo
def _progress(t: Translator, recorded: int, deals: int) -> ft.Control:
    parts = [
        ft.Container(expand=recorded, bgcolor=theme.GOLD) if recorded else None,
        ft.Container(expand=deals - recorded, bgcolor="#55FFFFFF") if recorded < deals else None,
    ]
    stripe = row(parts, 0, height=4, vertical_alignment=ft.CrossAxisAlignment.STRETCH)
    count = ft.Text(f"{recorded} / {deals}", size=12, color=theme.ON_FELT)
    label = t("Deals recorded: {recorded}/{deals}", recorded=recorded, deals=deals)
    return spoken(label, stack([count, stripe], 3), container=True, expand=True)
