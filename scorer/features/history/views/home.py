"""Home: go on with a game, start one, or look back."""

import flet as ft

from scorer.features.history.state.home import Home
from scorer.features.history.views.game_list import (
    game_row,
    previous_people,
    totals_of,
    unreadable_files,
)
from scorer.i18n import terms
from scorer.i18n.refusals import explain
from scorer.reports import TITLE
from scorer.seasons.summary import Summary
from scorer.shell import routes
from scorer.shell.shell import Shell
from scorer.widgets import art, theme
from scorer.widgets.buttons import button, entry_row
from scorer.widgets.frame import banner, card, frame, menu_card, on_felt
from scorer.widgets.layout import Layout
from scorer.widgets.text import (
    CENTRED,
    Controls,
    column,
    drawing,
    fitted,
    heading,
    muted,
    text,
    wrapping,
)

_EARLIER_GAMES = 3


def home(shell: Shell, state: Home) -> ft.Control:
    t = shell.t
    layout = Layout.current()
    catalogue = state.catalogue
    current = catalogue.to_continue()
    earlier = [game for game in catalogue.summaries()[: _EARLIER_GAMES + 1] if game is not current][
        :_EARLIER_GAMES
    ]
    places = [
        (state.is_shared, t("Invite the table"), ft.Icons.WIFI, "invite"),
        (True, t("History"), ft.Icons.HISTORY, "history"),
        (True, t("Statistics"), ft.Icons.LEADERBOARD_OUTLINED, "statistics"),
        (catalogue.size, t("People"), ft.Icons.GROUPS_OUTLINED, "people"),
        (True, t("How to play"), ft.Icons.MENU_BOOK_OUTLINED, "rules"),
        (True, t("Backup and import"), ft.Icons.SAVE_ALT, "backup"),
        (shell.outgoing.site, t("Send the app to a friend"), ft.Icons.QR_CODE, "friend"),
        (True, t("Settings"), ft.Icons.SETTINGS_OUTLINED, "settings"),
    ]
    body = [
        *unreadable_files(shell, state.stored),
        _current(shell, current) if current else None,
        button(t("New game"), shell.link("new"), ft.Icons.ADD, primary=not current),
        previous_people(shell, state.stored),
        *_reminders(shell, state),
        menu_card(
            [entry_row(title, shell.link(to), icon) for shown, title, icon, to in places if shown]
        ),
        heading(t("Earlier games")) if earlier else None,
        menu_card([game_row(shell, state.stored, t, game, layout) for game in earlier])
        if earlier
        else None,
    ]
    top = [
        None if layout.landscape else drawing(art.emblem(), height=64 if catalogue.size else 130),
        fitted(
            TITLE,
            layout.width - 36,
            36 * min(layout.scale, 1.3),
            bold=True,
            color=theme.ON_FELT,
            text_align=CENTRED,
        ),
        None
        if catalogue.size
        else text(
            t("You play the cards. It keeps the score."), color=theme.GOLD, text_align=CENTRED
        ),
    ]
    padded = ft.Container(
        column(body, 12), padding=ft.Padding(layout.margin, 14, layout.margin, 14)
    )
    page = [on_felt(column(top, 2), padding=14), padded]
    return frame(shell, None, column(page, scroll=ft.ScrollMode.AUTO, expand=True))


def _current(shell: Shell, game: Summary) -> ft.Control:
    t = shell.t
    room = Layout.current().in_card
    assert game.upcoming
    stage, dealer = game.upcoming
    lines = [
        wrapping(t("Next: {deal}", deal=terms.stage_name(t, stage)), room, 20, bold=True),
        muted(f"{t.date(game.started)} · {t('dealer {name}', name=dealer)}"),
        wrapping(totals_of(game), room),
    ]
    go_on = button(
        t("Continue"), shell.link(routes.PLAY, game.key), ft.Icons.PLAY_ARROW, primary=True
    )
    return card([column(lines, 2), go_on], spacing=10)


def _reminders(shell: Shell, state: Home) -> Controls:
    t = shell.t
    tap = shell.gate.tap
    found = []
    if problem := state.settings_problem:
        words = t("Some settings are back at their defaults. {cause}", cause=explain(t, problem))
        found.append(banner(shell, words, shell.link("settings"), tap(state.accept_settings)))
    if contested := next((game for game in state.catalogue.summaries() if game.rivals), None):
        words = t(
            "Two copies of the game of {date} contradict each other.",
            date=t.date(contested.started),
        )
        found.append(banner(shell, words, shell.link("differences", contested.key)))
    if state.storage_is_at_risk:
        words = t("This browser may erase your games. See how to keep them.")
        found.append(
            banner(shell, words, shell.link("install"), tap(state.dismiss_storage_warning))
        )
    if state.backup_is_due:
        words = t.plural(
            "{n} game has no backup yet.",
            "{n} games have no backup yet.",
            state.games_without_backup,
        )
        found.append(banner(shell, words, shell.link("backup"), tap(state.dismiss_backup_reminder)))
    return found
