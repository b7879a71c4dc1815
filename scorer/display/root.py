"""The root component: the window's screen, with any panel over it."""

from collections.abc import Callable
from typing import Any

import flet as ft

from scorer.display import dead_ends
from scorer.library.documents.access import Role
from scorer.shell.forms.look_alikes import WhoIsMeant
from scorer.shell.messages import Question
from scorer.shell.window import Window
from scorer.widgets.interruption import interruption
from scorer.widgets.layout import Layout, current_zoom
from scorer.widgets.look_alikes import who_is_meant
from scorer.widgets.panel import question
from scorer.widgets.text import column, memo

RULER = 20
"""The height of the ruler on a device that does not enlarge text."""
_CORNER_SHARE = 100_000
"""Shares of a row are whole numbers. With one this large, rounding them moves no pixel."""


@ft.component
def App(
    window: Window, try_again: Callable[[], None] | None, measured: Callable[[Any], None]
) -> ft.Control:
    """`try_again` is given after a drawing has failed; `measured` hears the ruler's height."""
    dead_end = _dead_end(window, try_again)
    screen = dead_end or window.screen.view(window.shell, window.state)
    overlay = _overlay(window, is_dead_end=dead_end is not None)
    # Without a key, Flet would reuse this screen's controls for the next one. A late tap on one of
    # them would then run the next screen's action.
    shown = "dead end" if dead_end else window.screen.name
    key = f"{shown} {bool(try_again)} {window.navigator.route} {Layout.current().scale}"
    # What lies beneath a panel is disabled as well as unread, so that Tab cannot reach it.
    covered = bool(overlay)
    beneath = ft.Semantics(content=screen, exclude_semantics=covered, disabled=covered, key=key)
    app = ft.Stack([_ruler(measured), beneath, *overlay], fit=ft.StackFit.EXPAND, expand=True)
    return _enlarged(app, current_zoom())


def _enlarged(app: ft.Control, zoom: float) -> ft.Control:
    """Lays the app out in the window's top left corner, and scales that corner to fill the window.

    The corner is a share of the room and has no fixed size, so that it still gives way to a
    tablet's on-screen keyboard.
    """
    if zoom == 1:
        return app
    spare = max(1, round(_CORNER_SHARE * (zoom - 1)))
    corner = ft.Container(app, expand=_CORNER_SHARE)
    top = ft.Row(
        [corner, ft.Container(expand=spare)],
        spacing=0,
        vertical_alignment=ft.CrossAxisAlignment.STRETCH,
        expand=_CORNER_SHARE,
    )
    scale = ft.Scale(zoom, alignment=ft.Alignment.TOP_LEFT)
    return column([top, ft.Container(expand=spare)], scale=scale, expand=True)


def _dead_end(window: Window, try_again: Callable[[], None] | None) -> ft.Control | None:
    role = window.visitor.role
    if role is Role.STRANGER:
        return dead_ends.no_key(window.shell, at_a_shared_table=window.access is not None)
    if try_again:
        return dead_ends.crashed(window.shell, try_again)
    if role is Role.KEEPER and window.open_desk and window.open_desk.open_game.deleted:
        return dead_ends.deleted(window.shell)
    return None


def _overlay(window: Window, *, is_dead_end: bool) -> list[ft.Control]:
    shell = window.shell
    panel = window.messages.panel
    if news := window.messages.interruption:
        return [interruption(shell, news)]
    if panel is None or is_dead_end or window.visitor.role is not Role.KEEPER:
        return []
    if isinstance(panel, Question):
        return [question(shell, panel)]
    if isinstance(panel, WhoIsMeant):
        return [who_is_meant(shell, panel)]
    return [window.screen.panels[type(panel)](shell, window.state, panel)]


@memo
def _ruler(measured: Callable[[Any], None]) -> ft.Control:
    """A blank line of text. Its height says how much the device enlarges text, as Flet does not."""
    line = ft.Text("\u00a0", size=RULER, style=ft.TextStyle(height=1))
    unread = ft.Semantics(
        content=ft.Container(line, on_size_change=measured), exclude_semantics=True
    )
    return ft.Stack([ft.Container(unread, left=0, top=0)])
