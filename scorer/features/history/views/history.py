"""Every stored game, by month, with a search."""

import flet as ft

from scorer.features.history.state.history import HistoryForm, by_month
from scorer.features.history.views.game_list import game_row, unreadable_files, ways_to_add_games
from scorer.i18n import terms
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import button, choice_chips, entry_row
from scorer.widgets.fields import field
from scorer.widgets.frame import menu_card, reading, screen
from scorer.widgets.group_filter import group_filter
from scorer.widgets.layout import Layout
from scorer.widgets.text import CENTRED, Controls, heading, muted, read_separately, text


def history(shell: Shell, form: HistoryForm) -> ft.Control:
    t = shell.t
    if form.is_empty:
        return screen(shell, t("History"), _nothing_yet(shell, form))
    gate = shell.gate
    games = form.games
    layout = Layout.current()
    count = read_separately(muted(t.plural("{n} game", "{n} games", len(games))), live_region=True)
    body: list[ft.Control | None] = [
        field(
            shell,
            t("Search"),
            form.search,
            prefix_icon=ft.Icons.SEARCH,
            hint_text=t("name, note or date"),
        ),
        choice_chips(gate, form.deleted, {False: t("Games"), True: t("Deleted games")}),
        None if form.deleted.value else group_filter(shell, form.group),
        menu_card([entry_row(t("Add a finished game"), shell.link("old-game"), ft.Icons.POST_ADD)]),
        reading(shell, form.stored.share_read) if form.stored.share_read < 1 else count,
    ]
    for month in by_month(games[: form.limit]):
        body.append(heading(terms.month(t, month[0].day)))
        rows = [game_row(shell, form.stored, t, game, layout, form.mixes_groups) for game in month]
        body.append(menu_card(rows))
    if len(games) > form.limit:
        body.append(button(t("Show more"), gate.tap(form.show_more)))
    return screen(shell, t("History"), [*body, *unreadable_files(shell, form.stored)])


def _nothing_yet(shell: Shell, form: HistoryForm) -> Controls:
    t = shell.t
    rows = ways_to_add_games(shell)
    if form.has_deleted_games:
        show = shell.gate.tap(form.deleted.choose, value=True)
        rows.append(entry_row(t("Deleted games"), show, ft.Icons.RESTORE))
    advice = t("No games yet. Start one, or bring in those that you have played.")
    return [
        ft.Icon(ft.Icons.HISTORY, size=56, color=theme.ACCENT, margin=ft.Margin(top=16)),
        read_separately(text(advice, text_align=CENTRED)),
        button(t("New game"), shell.link("new"), ft.Icons.ADD, primary=True),
        menu_card(rows),
        *unreadable_files(shell, form.stored),
    ]
