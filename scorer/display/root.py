"""The root component: the window's screen, with any panel over it."""

from collections.abc import Callable
from typing import Any

import flet as ft

from scorer.display.screens import drawer_for, panel_for
from scorer.display.window import Window
from scorer.library.access import Role
from scorer.widgets.interruption import interruption
from scorer.widgets.layout import Layout
from scorer.widgets.text import memo

RULER = 20


@ft.component
def App(
    window: Window, try_again: Callable[[], None] | None, measured: Callable[[Any], None]
) -> ft.Control:
    """`try_again` is given after a drawing has failed; `measured` hears the ruler's height."""
    role, route, panel = window.visitor.role, window.navigator.route, window.messages.panel
    draw, overlay = drawer_for(window), []
    if try_again and role is not Role.STRANGER:
        from scorer.display.dead_ends import crashed

        screen = crashed(window, try_again)
    else:
        screen = draw(window)
        overlay = [panel_for(window, panel)] if panel and role is Role.KEEPER else []
    if news := window.messages.interruption:
        overlay = [interruption(window, news)]
    # Keyed, so that no control is reused by another screen and answers a tap meant for this one.
    key = f"{draw.__name__} {bool(try_again)} {route} {Layout.current().scale}"
    # What lies beneath a panel is disabled as well as unread, so that Tab cannot reach it.
    covered = bool(overlay)
    beneath = ft.Semantics(content=screen, exclude_semantics=covered, disabled=covered, key=key)
    return ft.Stack([_ruler(measured), beneath, *overlay], fit=ft.StackFit.EXPAND, expand=True)


@memo
def _ruler(measured: Callable[[Any], None]) -> ft.Control:
    """A blank line of text. Its height says how much the device enlarges text, as Flet does not."""
    line = ft.Text("\u00a0", size=RULER, style=ft.TextStyle(height=1))
    unread = ft.Semantics(
        content=ft.Container(line, on_size_change=measured), exclude_semantics=True
    )
    return ft.Stack([ft.Container(unread, left=0, top=0)])
