"""The root component: picks the screen for the window's state."""

from collections.abc import Callable
from importlib import import_module

import flet as ft

from scorer.app.shell.routes import Screen
from scorer.app.window import Window
from scorer.library.access import Role

# Imported when first shown: in the offline app, every module read at the start is felt.
_SCREENS = {
    Screen.HOME: "history.home.home",
    Screen.NEW_GAME: "setup.seating.new_game",
    Screen.HISTORY: "history.history.history",
    Screen.STATISTICS: "history.statistics.statistics",
    Screen.BACKUP: "transfer.backup.backup",
    Screen.RULES: "setup.rules.rules",
    Screen.SETTINGS: "setup.settings.settings",
    Screen.INVITE: "sharing.invite.invite",
}
_GAME_SCREENS = {
    Screen.PLAY: "play.play.play",
    Screen.CORRECTION: "play.play.correction",
    Screen.SHEET: "corrections.sheet.sheet",
    Screen.CHART: "play.results.chart_screen",
    Screen.EXPORT: "transfer.export.export",
    Screen.PICTURE: "transfer.export.picture",
    Screen.SEATING: "setup.seating.seating",
    Screen.ADJUSTMENTS: "corrections.game_forms.adjustments",
    Screen.PAPER: "corrections.game_forms.paper",
    Screen.HOUSE_RULES: "corrections.game_forms.house_rules",
    Screen.NOTE: "corrections.game_forms.note",
}


@ft.component
def App(window: Window, try_again: Callable[[], None] | None) -> ft.Control:
    """`try_again` is given after a drawing has failed."""
    name, arguments = _screen_for(window, try_again)
    module, function = name.rsplit(".", 1)
    screen = getattr(import_module(f"scorer.ui.{module}"), function)(*arguments)
    overlay = []
    if window.panel and window.role is Role.KEEPER and not try_again:
        from scorer.ui.panels import panel

        overlay = [panel(window, window.panel)]
    # Keyed, so that no control is reused by another screen and answers a tap meant for this one.
    beneath = ft.Semantics(
        content=screen, exclude_semantics=bool(overlay), key=f"{name} {window.route.game}"
    )
    return ft.Stack([beneath, *overlay], fit=ft.StackFit.EXPAND, expand=True)


def _screen_for(window: Window, try_again: object) -> tuple[str, tuple[object, ...]]:
    role, screen = window.role, window.route.screen
    if role is Role.STRANGER:
        return "dead_ends.no_key", (window,)
    if try_again:
        return "dead_ends.crashed", (window, try_again)
    if role is Role.WATCHER:
        return "play.watch.watch", (window.table,)
    if screen in _GAME_SCREENS:
        return _GAME_SCREENS[screen], (window.table,)
    return _SCREENS[screen], (window,)
