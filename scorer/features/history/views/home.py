"""Home: go on with a game or see the last result, start one, or look back."""

import flet as ft

from scorer.features.history.state.home import Home
from scorer.features.history.views import game_list
from scorer.features.history.views.top_three import top_three
from scorer.i18n import notices, terms
from scorer.i18n.refusals import explain
from scorer.reports import TITLE
from scorer.seasons.summary import Summary
from scorer.shell import routes
from scorer.shell.shell import Shell
from scorer.widgets import art, theme
from scorer.widgets.buttons import RADIUS, button, entry_row, icon_button, tappable
from scorer.widgets.frame import banner, card, frame, menu_card, on_felt, scrolling_column
from scorer.widgets.layout import INSET, TOUCH, Layout
from scorer.widgets.text import (
    CENTRED,
    COMPACT,
    SMALL,
    TITLE_SIZE,
    Controls,
    column,
    drawing,
    even_row,
    fitted,
    muted,
    read_separately,
    row,
    text,
    wrapping,
)

_GAP = 10
_UPDATES_SHOWN = 3
_SMALL_EMBLEM = 40
_EMBLEM_WIDTH = 74
_LARGE_EMBLEM = 130
_SMALL_TITLE = 26
_LARGE_TITLE = 36
_TITLE_MARGINS = 36
_TROPHY_SIZE = 40
_TILE_EDGES = 16


def home(shell: Shell, state: Home) -> ft.Control:
    is_first_visit = not state.game_index.size
    body = [
        *game_list.unreadable_files(shell, state.stored),
        game_list.previous_people(shell, state.stored),
        *(_first_steps(shell) if is_first_visit else _overview(shell, state)),
        # These come last, because one that turns up after the games are read must move nothing.
        *_reminders(shell, state),
    ]
    margin = Layout.current().margin
    padded = ft.Container(column(body, _GAP), padding=ft.Padding(margin, _GAP, margin, _GAP))
    top = _welcome(shell, state) if is_first_visit else _masthead(shell, state)
    return frame(shell, None, scrolling_column([top, padded], expand=True))


def _corner_buttons(shell: Shell, state: Home) -> list[ft.Control]:
    t = shell.t
    buttons = [icon_button(t("Settings"), ft.Icons.SETTINGS_OUTLINED, shell.link("settings"))]
    if state.is_shared:
        buttons.insert(0, icon_button(t("Invite the table"), ft.Icons.WIFI, shell.link("invite")))
    return buttons


def _masthead(shell: Shell, state: Home) -> ft.Control:
    layout = Layout.current()
    buttons = _corner_buttons(shell, state)
    room = layout.column - _EMBLEM_WIDTH - TOUCH * len(buttons)
    title = fitted(TITLE, room, _SMALL_TITLE, bold=True, color=theme.ON_FELT)
    emblem = drawing(art.emblem(), height=_SMALL_EMBLEM)
    parts = [
        ft.Container(emblem, width=_EMBLEM_WIDTH, padding=ft.Padding(right=6)),
        read_separately(title, header=True, expand=True),
        *buttons,
    ]
    return on_felt(row(parts, 0), padding=ft.Padding(layout.margin, 4, layout.margin, 4))


def _welcome(shell: Shell, state: Home) -> ft.Control:
    layout = Layout.current()
    room = layout.width - _TITLE_MARGINS
    motto = shell.t("You play the cards. It keeps the score.")
    parts = [
        row(_corner_buttons(shell, state), 0, alignment=ft.MainAxisAlignment.END),
        None if layout.landscape else drawing(art.emblem(), height=_LARGE_EMBLEM),
        fitted(TITLE, room, _LARGE_TITLE, bold=True, color=theme.ON_FELT, text_align=CENTRED),
        text(motto, color=theme.GOLD, text_align=CENTRED),
    ]
    return on_felt(column(parts, 2), padding=ft.Padding(4, 4, 4, 24))


def _new_game(shell: Shell, *, primary: bool) -> ft.Control:
    return button(shell.t("New game"), shell.link("new"), ft.Icons.ADD, primary=primary)


def _first_steps(shell: Shell) -> Controls:
    rules = entry_row(shell.t("How to play"), shell.link("rules"), ft.Icons.MENU_BOOK_OUTLINED)
    ways = menu_card([rules, *game_list.ways_to_add_games(shell)])
    return [_install_first(shell), _new_game(shell, primary=True), ways]


def _install_first(shell: Shell) -> ft.Control | None:
    """Games that are begun in Safari do not follow the app to the home screen or the Dock."""
    abilities = shell.abilities
    if not abilities.site or not abilities.installing_leaves_games_behind:
        return None
    if abilities.in_mac_safari:
        words = shell.t("Add the app to your Dock first. Safari erases games after a week.")
    else:
        words = shell.t("Add the app to your home screen first. Safari erases games after a week.")
    return banner(shell, words, shell.link("install"))


def _overview(shell: Shell, state: Home) -> Controls:
    current = state.game_index.to_continue()
    latest = None
    if current:
        latest = _current(shell, current)
    elif games := state.game_index.summaries():
        latest = _last_result(shell, state.stored.with_present_names(games[0]))
    return [
        latest,
        _new_game(shell, primary=not current),
        top_three(shell, state.top_three),
        _other_screens(shell),
    ]


def _other_screens(shell: Shell) -> ft.Control:
    t = shell.t
    layout = Layout.current()
    ways = [
        (t("History"), shell.link("history"), ft.Icons.HISTORY),
        (t("Statistics"), shell.link("statistics"), ft.Icons.LEADERBOARD_OUTLINED),
        (t("How to play"), shell.link("rules"), ft.Icons.MENU_BOOK_OUTLINED),
    ]
    if layout.large_text:
        return menu_card([entry_row(*way) for way in ways])
    room = layout.column / len(ways) - _TILE_EDGES
    tiles = []
    for title, go, icon in ways:
        words = wrapping(title, room, COMPACT, text_align=CENTRED)
        face = column([ft.Icon(icon, color=theme.ACCENT), words], 2)
        padding = ft.Padding.symmetric(horizontal=4, vertical=8)
        tile = tappable(title, face, go, padding=padding, border_radius=RADIUS, ink=True)
        tiles.append(menu_card([tile]))
    return even_row(tiles)


def _last_result(shell: Shell, game: Summary) -> ft.Control:
    t = shell.t
    room = Layout.current().in_card
    occasion = f"{t('Last game')} · {game_list.detail_of(t, game)}"
    outcome = game_list.outcome_of(t, game)
    totals = game_list.totals_of(game)
    trophy = ft.Icon(ft.Icons.EMOJI_EVENTS, size=_TROPHY_SIZE, color=theme.GOLD_RING)
    winner = wrapping(outcome, room - _TROPHY_SIZE - _GAP, _SMALL_TITLE, bold=True, expand=True)
    lines = [
        wrapping(occasion, room, SMALL, color=theme.MUTED),
        row([trophy, winner]),
        wrapping(totals, room),
    ]
    whole = tappable(
        f"{occasion}, {outcome}, {totals}",
        column(lines, 6),
        shell.link(routes.PLAY, game.key),
        padding=INSET,
        border_radius=RADIUS,
        ink=True,
    )
    return card([whole], padding=0, bgcolor=theme.FIRST)


def _current(shell: Shell, game: Summary) -> ft.Control:
    t = shell.t
    room = Layout.current().in_card
    assert game.upcoming
    stage, dealer = game.upcoming
    lines = [
        wrapping(
            t("Next: {deal}", deal=terms.stage_labelled(t, stage)), room, TITLE_SIZE, bold=True
        ),
        muted(f"{t.date(game.started)} · {t('dealer {name}', name=dealer)}"),
        wrapping(game_list.totals_of(game), room),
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
    for update in state.synced[:_UPDATES_SHOWN]:
        game = shell.link(routes.PLAY, update.key)
        words = notices.update_line(t, update)
        found.append(banner(shell, words, game, tap(state.dismiss_update, update)))
    contested = next((game for game in state.game_index.summaries() if game.rivals), None)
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
