"""Every stored game, searchable by player."""

import flet as ft

from scorer.app.history.browsing import HistoryForm
from scorer.app.window import Window
from scorer.ui.history.game_list import game_row, unreadable_files
from scorer.ui.widgets.buttons import button, chip, chips
from scorer.ui.widgets.fields import field
from scorer.ui.widgets.frame import menu_card, progress, screen
from scorer.ui.widgets.text import muted


def history(window: Window) -> ft.Control:
    t, form = window.t, window.form(HistoryForm)
    games = form.games
    shelves = [
        chip(label, window.on(setattr, form, "deleted", deleted), deleted == form.deleted)
        for label, deleted in ((t("Games"), False), (t("Deleted games"), True))
    ]
    count = muted(t.plural("{n} game", "{n} games", len(games)))
    rows = [game_row(window, t, game) for game in games[: form.limit]]
    body = [
        field(window, t("Search by player"), form.search, prefix_icon=ft.Icons.SEARCH),
        chips(shelves),
        progress(t("Reading the games"), window.scanned) if window.scanned < 1 else count,
        menu_card(rows) if rows else None,
        button(t("Show more"), window.on(form.show_more)) if len(games) > form.limit else None,
        *unreadable_files(window),
    ]
    return screen(window, t("History"), body)
