"""The sheet: every deal, and the way to correct any of them."""

from functools import partial

import flet as ft

from scorer.app.play.table import Table
from scorer.app.shell.routes import Screen
from scorer.ui import theme
from scorer.ui.layout import PLAY_WIDTH, Layout
from scorer.ui.widgets.buttons import chip, icon_button
from scorer.ui.widgets.frame import bar, frame
from scorer.ui.widgets.sheet_grid import grid
from scorer.ui.widgets.text import muted, row, stack

_WIDEST = 760


def sheet(table: Table) -> ft.Control:
    window, t = table.window, table.window.t
    actions = [
        icon_button(t("Undo"), ft.Icons.UNDO, window.on_purpose(table.undo)),
        icon_button(t("Redo"), ft.Icons.REDO, window.on_purpose(table.redo)),
        icon_button(t("Chart"), ft.Icons.SHOW_CHART, window.on(window.go, Screen.CHART)),
    ]
    return frame(window, bar(window, t("Sheet"), actions), centred_sheet(table, editable=True))


def centred_sheet(table: Table, editable: bool) -> ft.Control:
    width = Layout.current().width
    margin = ft.Padding.symmetric(horizontal=max(0, (width - _WIDEST) / 2))
    return ft.Container(_body(table, min(width, _WIDEST), editable), padding=margin, expand=True)


def sheet_beside(table: Table) -> ft.Control:
    body = ft.SafeArea(_body(table, Layout.current().width - PLAY_WIDTH, editable=True))
    return ft.Container(body, expand=True, border=ft.Border(left=ft.BorderSide(1, theme.LINE)))


def _body(table: Table, width: float, editable: bool) -> ft.Control:
    window, t, model = table.window, table.window.t, table.sheet
    modes = [
        chip(
            label,
            window.on_look(partial(setattr, table, "running_totals", running)),
            running == table.running_totals,
        )
        for label, running in ((t("Points"), False), (t("Running totals"), True))
    ]
    notes = [
        t("Tap a deal to correct it.") if editable else "",
        f"× {t('points do not count')}." if any(each.exempt for each in model.rows) else "",
        f"{t('House rules')}: {model.house_rules}" if model.house_rules else "",
    ]
    said = muted(" ".join(filter(None, notes)), 12, max_lines=5, overflow=ft.TextOverflow.ELLIPSIS)
    if Layout.current().landscape:
        said.expand, said.max_lines = True, 3
        top: ft.Control = row([*modes, said], 6)
    else:
        top = stack([row(modes, 6, wrap=True), said if any(notes) else None], 6)
    return stack([ft.Container(top, padding=ft.Padding(8, 6, 8, 2)), grid(table, width, editable)])
