"""Stored games as rows of a list, and the files that cannot be opened."""

import flet as ft

from scorer.features.history.state.stored_games import StoredGames
from scorer.i18n import Translator, notices, number, terms
from scorer.i18n.refusals import explain
from scorer.library.errors import is_damaged
from scorer.reports.listing import marks_of, status_of
from scorer.seasons.summary import Summary, Unreadable
from scorer.shell import routes
from scorer.shell.gate import Handler
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import RADIUS, button, entry_row, icon_button, tappable
from scorer.widgets.frame import banner, card
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.text import column, memo, row, text, wrapping

_PROBLEMS_SHOWN = 5
_NOTE_LENGTH = 80
_ICON_WIDTH = 36


def totals_of(game: Summary) -> str:
    order = sorted(range(len(game.players)), key=game.ranks.__getitem__)
    names = game.players
    return " · ".join(f"{names[player]}\u00a0{number(game.totals[player])}" for player in order)


def outcome_of(t: Translator, game: Summary) -> str:
    if not game.was_played:
        return t("No deal played")
    if game.was_given_up:
        return t("The game was given up")
    return terms.lead(t, game.players, game.places, game.finished)


def game_row(
    shell: Shell,
    stored: StoredGames,
    t: Translator,
    game: Summary,
    layout: Layout,
    with_group: bool = False,
) -> ft.Control:
    group = game.group if with_group else ""
    return _game_row(shell, stored, t, stored.with_present_names(game), group, layout)


@memo
def _game_row(
    shell: Shell, stored: StoredGames, t: Translator, game: Summary, group: str, layout: Layout
) -> ft.Control:
    """The language and the layout are arguments so that a change of either draws it again."""
    room = layout.in_card - _ICON_WIDTH
    detail = " · ".join(filter(None, (group, detail_of(t, game))))
    if game.deleted:
        return _deleted_row(shell, stored, game, detail, room - TOUCH)
    icon = ft.Icons.EMOJI_EVENTS_OUTLINED if game.finished else ft.Icons.HOURGLASS_TOP
    return _entry(game, outcome_of(t, game), detail, icon, shell.link(routes.PLAY, game.key), room)


def _deleted_row(
    shell: Shell, stored: StoredGames, game: Summary, detail: str, room: float
) -> ft.Control:
    t = shell.t
    title = t("Bring back: {players}", players=", ".join(game.players))
    bring_back = shell.gate.tap(stored.bring_back, game.key)
    entry = _entry(game, title, detail, ft.Icons.RESTORE, bring_back, room)
    entry.expand = True
    erase = icon_button(
        t("Erase: {game}", game=notices.game_name(t, game.players, game.started)),
        ft.Icons.DELETE_FOREVER_OUTLINED,
        shell.gate.tap(stored.ask_to_erase, game),
        theme.LOSS,
    )
    return row([entry, erase], 0)


def _entry(
    game: Summary, title: str, detail: str, icon: ft.IconData, handler: Handler, room: float
) -> ft.Control:
    totals = totals_of(game)
    lines = [
        wrapping(title, room, 17, bold=True),
        wrapping(totals, room, 15),
        wrapping(detail, room, 14, color=theme.MUTED),
    ]
    return tappable(
        f"{title}, {totals}, {detail}",
        row([ft.Icon(icon, color=theme.ACCENT), column(lines, expand=True)], 12),
        handler,
        padding=ft.Padding.symmetric(horizontal=14, vertical=9),
        border_radius=RADIUS,
        ink=True,
    )


def detail_of(t: Translator, game: Summary) -> str:
    plainly_finished = game.totals_only or (
        game.finished and not (game.ended_early or game.shortened)
    )
    facts = [
        t.date(game.started),
        "" if plainly_finished else status_of(t, game),
        *marks_of(t, game),
        terms.one_line(game.note, _NOTE_LENGTH),
    ]
    return " · ".join(filter(None, facts))


def ways_to_add_games(shell: Shell) -> list[ft.Control]:
    t = shell.t
    sources = t("From a backup, a spreadsheet or a link")
    return [
        entry_row(t("Bring games in"), shell.link("backup"), ft.Icons.SAVE_ALT, sources),
        entry_row(t("Add a finished game"), shell.link("old-game"), ft.Icons.POST_ADD),
    ]


def unreadable_files(shell: Shell, stored: StoredGames) -> list[ft.Control]:
    return [_unreadable(shell, stored, file) for file in stored.unreadable[:_PROBLEMS_SHOWN]]


def previous_people(shell: Shell, stored: StoredGames) -> ft.Control | None:
    if not stored.can_restore_people:
        return None
    words = shell.t("The list of people is damaged. Restore the previous list.")
    return banner(shell, words, shell.gate.tap(stored.restore_people))


def _unreadable(shell: Shell, stored: StoredGames, file: Unreadable) -> ft.Control:
    t = shell.t
    controls: list[ft.Control] = [
        text(t("A game cannot be opened"), bold=True),
        text(explain(t, file.problem)),
    ]
    if is_damaged(file.problem):
        label = t("Put the file aside")
        if file.previous:
            label = t("Restore the previous state")
            players, deals = file.previous
            sound = t(
                "Its previous state is sound: {players}; deals: {deals}.",
                players=", ".join(players),
                deals=deals,
            )
            controls.append(text(sound))
        controls.append(button(label, shell.gate.tap(stored.restore, file.key), primary=True))
    return card(controls, bgcolor=theme.ALERT)
