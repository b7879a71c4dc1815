"""Stored games as rows of a list, and the files that cannot be opened."""

import flet as ft

from scorer.features.history.state.stored_games import StoredGames
from scorer.i18n import Translator, notices, number, terms
from scorer.i18n.refusals import explain
from scorer.library.files import is_damaged
from scorer.reports.listing import marks_of, status_of
from scorer.seasons.summary import Summary, Unreadable
from scorer.shell import routes
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import RADIUS, button, icon_button, tappable
from scorer.widgets.frame import banner, card
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.text import NAME_IN_A_SENTENCE, column, memo, names_in, row, text, wrapping

_PROBLEMS_SHOWN = 5


def totals_of(game: Summary) -> str:
    order = sorted(range(len(game.players)), key=game.ranks.__getitem__)
    names = names_in(tuple(game.players), *NAME_IN_A_SENTENCE)
    return " · ".join(f"{names[at]}\u00a0{number(game.totals[at])}" for at in order)


def game_row(
    shell: Shell, stored: StoredGames, t: Translator, game: Summary, layout: Layout
) -> ft.Control:
    return _game_row(shell, stored, t, stored.with_present_names(game), layout)


@memo
def _game_row(
    shell: Shell, stored: StoredGames, t: Translator, game: Summary, layout: Layout
) -> ft.Control:
    plainly_finished = game.totals_only or (game.finished and not game.ended_early)
    facts = [
        t.date(game.started),
        "" if plainly_finished else status_of(t, game),
        *marks_of(t, game),
        terms.one_line(game.note, 80),
    ]
    title = (
        terms.lead(t, game.players, game.places, game.finished)
        if game.was_played
        else t("No deal played")
    )
    detail = " · ".join(filter(None, facts))
    totals = totals_of(game)
    room = layout.column - 66
    handler = shell.link(routes.PLAY, game.key)
    icon = ft.Icons.EMOJI_EVENTS_OUTLINED if game.finished else ft.Icons.HOURGLASS_TOP
    if game.deleted:
        title = t("Bring back: {players}", players=", ".join(game.players))
        icon = ft.Icons.RESTORE
        handler = shell.gate.tap(stored.bring_back, game.key)
        room -= TOUCH
    lines = [
        wrapping(title, room, 17, bold=True),
        wrapping(totals, room, 15),
        wrapping(detail, room, 14, color=theme.MUTED),
    ]
    entry = tappable(
        f"{title}, {totals}, {detail}",
        row([ft.Icon(icon, color=theme.ACCENT), column(lines, expand=True)], 12),
        handler,
        padding=ft.Padding.symmetric(horizontal=14, vertical=9),
        border_radius=RADIUS,
        ink=True,
        expand=game.deleted,
    )
    if not game.deleted:
        return entry
    erase = icon_button(
        t("Erase: {game}", game=notices.game_name(t, game.players, game.started)),
        ft.Icons.DELETE_FOREVER_OUTLINED,
        shell.gate.tap(stored.ask_to_erase, game),
        theme.LOSS,
    )
    return row([entry, erase], 0)


def unreadable_files(shell: Shell, stored: StoredGames) -> list[ft.Control]:
    return [_unreadable(shell, stored, each) for each in stored.unreadable[:_PROBLEMS_SHOWN]]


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
            players = ", ".join(file.previous[0])
            sound = t(
                "Its previous state is sound: {players}; deals: {deals}.",
                players=players,
                deals=file.previous[1],
            )
            controls.append(text(sound))
        controls.append(button(label, shell.gate.tap(stored.restore, file.key), primary=True))
    return card(controls, bgcolor=theme.ALERT)
