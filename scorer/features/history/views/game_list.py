"""Stored games as rows of a list, and the files that cannot be opened."""

import flet as ft

from scorer.display.window import Window
from scorer.i18n import Translator, notices, number, terms
from scorer.i18n.refusals import explain
from scorer.library.catalogue import Unreadable
from scorer.library.files import is_damaged
from scorer.library.summary import Summary
from scorer.reports.listing import marks_of, status_of, with_present_names
from scorer.shell.routes import Screen
from scorer.widgets import theme
from scorer.widgets.buttons import RADIUS, button, icon_button, tappable
from scorer.widgets.frame import banner, card, progress
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.text import NAME_IN_A_SENTENCE, column, memo, names_in, row, text, wrapping

_PROBLEMS_SHOWN = 5


def totals_of(game: Summary) -> str:
    order = sorted(range(len(game.players)), key=game.ranks.__getitem__)
    names = names_in(tuple(game.players), *NAME_IN_A_SENTENCE)
    return " · ".join(f"{names[at]}\u00a0{number(game.totals[at])}" for at in order)


def game_row(window: Window, t: Translator, game: Summary, layout: Layout) -> ft.Control:
    return _game_row(window, t, with_present_names(game, window.library.people.current), layout)


@memo
def _game_row(window: Window, t: Translator, game: Summary, layout: Layout) -> ft.Control:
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
    detail, totals, room = " · ".join(filter(None, facts)), totals_of(game), layout.column - 66
    handler = window.link(Screen.PLAY, game.key)
    icon = ft.Icons.EMOJI_EVENTS_OUTLINED if game.finished else ft.Icons.HOURGLASS_TOP
    if game.deleted:
        title, icon = t("Bring back: {players}", players=", ".join(game.players)), ft.Icons.RESTORE
        handler = window.gate.tap(window.upkeep.bring_back, game.key)
        room -= TOUCH
    lines = [
        wrapping(title, room, 17, True),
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
        window.gate.tap(window.upkeep.ask_to_erase, game),
        theme.LOSS,
    )
    return row([entry, erase], 0)


def reading(window: Window) -> ft.Control:
    return progress(window.t("Reading the games"), window.scanner.done)


def unreadable_files(window: Window) -> list[ft.Control]:
    return [
        _unreadable(window, each)
        for each in window.library.catalogue.unreadable()[:_PROBLEMS_SHOWN]
    ]


def previous_people(window: Window) -> ft.Control | None:
    if window.library.previous_people.on_offer is None:
        return None
    words = window.t("The list of people is damaged. Restore the previous list.")
    return banner(window, words, window.gate.tap(window.upkeep.restore_people))


def _unreadable(window: Window, file: Unreadable) -> ft.Control:
    t = window.t
    controls: list[ft.Control] = [
        text(t("A game cannot be opened"), bold=True),
        text(explain(t, file.problem)),
    ]
    if is_damaged(file.problem):
        label = t("Put the file aside")
        if file.previous:
            label, players = t("Restore the previous state"), ", ".join(file.previous[0])
            sound = t(
                "Its previous state is sound: {players}; deals: {deals}.",
                players=players,
                deals=file.previous[1],
            )
            controls.append(text(sound))
        controls.append(
            button(label, window.gate.tap(window.upkeep.restore, file.key), primary=True)
        )
    return card(controls, bgcolor=theme.ALERT)
