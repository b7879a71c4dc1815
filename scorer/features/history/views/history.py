"""Every stored game, by month, with a search."""

import flet as ft

from scorer.display.window import Window
from scorer.features.history.state.history import by_month
from scorer.features.history.views.game_list import game_row, reading, unreadable_files
from scorer.i18n import terms
from scorer.shell.routes import Screen
from scorer.widgets.buttons import button, choice_chips, entry_row
from scorer.widgets.fields import field
from scorer.widgets.frame import menu_card, screen
from scorer.widgets.layout import Layout
from scorer.widgets.text import heading, muted, read_separately


def history(window: Window) -> ft.Control:
    t, gate, form = window.t, window.gate, window.history_form
    games, layout = form.games, Layout.current()
    count = read_separately(muted(t.plural("{n} game", "{n} games", len(games))), live_region=True)
    body: list[ft.Control | None] = [
        field(
            window,
            t("Search"),
            form.search,
            prefix_icon=ft.Icons.SEARCH,
            hint_text=t("name, note or year"),
        ),
        choice_chips(gate, form.deleted, {False: t("Games"), True: t("Deleted games")}),
        menu_card(
            [entry_row(t("Add a finished game"), window.link(Screen.OLD_GAME), ft.Icons.POST_ADD)]
        ),
        reading(window) if window.scanner.done < 1 else count,
    ]
    for day, own in by_month(games[: form.limit]):
        body += [
            heading(terms.month(t, day)),
            menu_card([game_row(window, t, game, layout) for game in own]),
        ]
    body.append(
        button(t("Show more"), gate.tap(form.show_more)) if len(games) > form.limit else None
    )
    return screen(window, t("History"), [*body, *unreadable_files(window)])
