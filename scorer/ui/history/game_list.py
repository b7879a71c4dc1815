"""Stored games as rows of a list, and the files that cannot be opened."""

import flet as ft

from scorer.app.corrections import editing
from scorer.app.shell.routes import Screen
from scorer.app.window import Window
from scorer.formats.errors import InFile
from scorer.i18n import Translator, terms
from scorer.i18n.refusals import explain
from scorer.library.files import is_damaged
from scorer.library.summary import Summary
from scorer.ui import theme
from scorer.ui.widgets.buttons import button, entry_row
from scorer.ui.widgets.frame import card
from scorer.ui.widgets.text import BOLD, memo

_PROBLEMS_SHOWN = 5


@memo
def game_row(window: Window, t: Translator, game: Summary) -> ft.Control:
    facts = [t.date(game.started), terms.lead(t, game.players, game.ranks, game.finished)]
    if game.ended_early or not game.finished:
        facts.append(terms.status(t, game.finished, game.ended_early))
    detail = " · ".join(filter(None, (*facts, terms.one_line(game.note, 80))))
    players = ", ".join(game.players)
    if game.deleted:
        restore = window.on_purpose(editing.bring_back, window, game.key)
        return entry_row(
            t("Bring back: {players}", players=players), restore, ft.Icons.RESTORE, detail
        )
    icon = ft.Icons.EMOJI_EVENTS_OUTLINED if game.finished else ft.Icons.HOURGLASS_TOP
    return entry_row(players, window.on(window.go, Screen.PLAY, game.key), icon, detail)


def unreadable_files(window: Window) -> list[ft.Control]:
    problems = list(window.library.unreadable().items())
    return [_unreadable(window, key, problem) for key, problem in problems[:_PROBLEMS_SHOWN]]


def _unreadable(window: Window, key: str, problem: InFile) -> ft.Control:
    t = window.t
    controls: list[ft.Control] = [
        ft.Text(t("A game cannot be opened"), weight=BOLD),
        ft.Text(explain(t, problem)),
    ]
    if is_damaged(problem):
        label = t("Put the file aside")
        if previous := window.library.files.previous(key):
            label = t("Restore the previous state")
            players, deals = ", ".join(previous.players), len(previous.deals)
            controls.append(
                ft.Text(
                    t(
                        "Its previous state is sound: {players}; deals: {deals}.",
                        players=players,
                        deals=deals,
                    )
                )
            )
        controls.append(
            button(label, window.on_purpose(editing.set_aside, window, key), primary=True)
        )
    return card(controls, bgcolor=theme.ALERT)
