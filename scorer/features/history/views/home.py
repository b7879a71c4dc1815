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
from scorer.widgets.frame import banner, card, frame, menu_card, on_felt, scrolling_column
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
_SMALL_EMBLEM = 64
_LARGE_EMBLEM = 130
_TITLE_SIZE = 36
_LARGEST_TITLE = 47
_TITLE_MARGINS = 36


def home(shell: Shell, state: Home) -> ft.Control:
    t = shell.t
    current = state.catalogue.to_continue()
    body = [
        *unreadable_files(shell, state.stored),
        _current(shell, current) if current else None,
        button(t("New game"), shell.link("new"), ft.Icons.ADD, primary=not current),
        previous_people(shell, state.stored),
        *_reminders(shell, state),
        _other_screens(shell, state),
        *_earlier_games(shell, state, current),
    ]
    margin = Layout.current().margin
    padded = ft.Container(column(body, 12), padding=ft.Padding(margin, 14, margin, 14))
    page = [_masthead(shell, is_first_visit=not state.catalogue.size), padded]
    return frame(shell, None, scrolling_column(page, expand=True))


def _masthead(shell: Shell, *, is_first_visit: bool) -> ft.Control:
    layout = Layout.current()
    parts: list[ft.Control] = []
    if not layout.landscape:
        height = _LARGE_EMBLEM if is_first_visit else _SMALL_EMBLEM
        parts.append(drawing(art.emblem(), height=height))
    room = layout.width - _TITLE_MARGINS
    pixels = min(_TITLE_SIZE * layout.scale, _LARGEST_TITLE)
    parts.append(fitted(TITLE, room, pixels, bold=True, color=theme.ON_FELT, text_align=CENTRED))
    if is_first_visit:
        motto = shell.t("You play the cards. It keeps the score.")
        parts.append(text(motto, color=theme.GOLD, text_align=CENTRED))
    return on_felt(column(parts, 2), padding=14)


def _other_screens(shell: Shell, state: Home) -> ft.Control:
    t = shell.t

    def way_to(screen: str, title: str, icon: ft.IconData) -> ft.Control:
        return entry_row(title, shell.link(screen), icon)

    has_games = state.catalogue.size > 0
    has_site = bool(shell.outgoing.site)
    rows = [
        way_to("invite", t("Invite the table"), ft.Icons.WIFI) if state.is_shared else None,
        way_to("history", t("History"), ft.Icons.HISTORY),
        way_to("statistics", t("Statistics"), ft.Icons.LEADERBOARD_OUTLINED),
        way_to("people", t("People"), ft.Icons.GROUPS_OUTLINED) if has_games else None,
        way_to("rules", t("How to play"), ft.Icons.MENU_BOOK_OUTLINED),
        way_to("backup", t("Backup and import"), ft.Icons.SAVE_ALT),
        way_to("friend", t("Send the app to a friend"), ft.Icons.QR_CODE) if has_site else None,
        way_to("settings", t("Settings"), ft.Icons.SETTINGS_OUTLINED),
    ]
    return menu_card(rows)


def _earlier_games(shell: Shell, state: Home, current: Summary | None) -> Controls:
    latest = state.catalogue.summaries()[: _EARLIER_GAMES + 1]
    others = [game for game in latest if game is not current]
    if not others:
        return []
    layout = Layout.current()
    rows = [
        game_row(shell, state.stored, shell.t, game, layout) for game in others[:_EARLIER_GAMES]
    ]
    return [heading(shell.t("Earlier games")), menu_card(rows)]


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
    contested = next((game for game in state.catalogue.summaries() if game.rivals), None)
    if contested:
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
