"""Screens for when the app cannot go on as asked."""

from collections.abc import Callable

import flet as ft

from scorer.reports import TITLE
from scorer.shell import routes
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import button
from scorer.widgets.frame import bar, card, frame, scrolling
from scorer.widgets.text import text


def no_key(shell: Shell, *, at_a_shared_table: bool) -> ft.Control:
    t = shell.t
    if at_a_shared_table:
        title = t("This table needs a code")
        words = t(
            "Your link has no key, or an old one. Ask the score keeper for the QR code. "
            "Theirs is in the terminal where the app was started."
        )
    else:
        title = t("This browser needs the key")
        words = t(
            "Look in the terminal where the app was started, and open the whole address "
            "printed there, with “key=…” at its end. This browser will then remember it."
        )
    return _dead_end(shell, ft.Icons.LOCK_OUTLINE, title, words)


def deleted(shell: Shell) -> ft.Control:
    t = shell.t
    home = button(t("Home"), shell.link(routes.HOME), primary=True)
    words = t("You can bring it back under History.")
    return _dead_end(shell, ft.Icons.DELETE_OUTLINE, t("This game has been deleted"), words, home)


def crashed(shell: Shell, try_again: Callable[[], None]) -> ft.Control:
    t = shell.t

    async def go_home() -> None:
        await shell.navigator.go(routes.HOME)
        try_again()

    return _dead_end(
        shell,
        ft.Icons.ERROR_OUTLINE,
        t("This screen could not be shown"),
        t("The error has been logged. Recorded deals are safe."),
        button(t("Try again"), shell.gate.look(try_again), primary=True),
        button(t("Home"), shell.gate.tap(go_home)),
    )


def _dead_end(
    shell: Shell, icon: ft.IconData, title: str, words: str, *ways_on: ft.Control
) -> ft.Control:
    message = [ft.Icon(icon, size=40, color=theme.ACCENT), text(title, 20, bold=True), text(words)]
    return frame(shell, bar(shell, TITLE, leave=False), scrolling([card(message), *ways_on]))
