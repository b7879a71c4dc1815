"""The bar of an open game."""

import flet as ft

from scorer.display.window import Window
from scorer.features.play.state.briefing import expected_end
from scorer.features.play.state.panels import Menu
from scorer.i18n import Translator
from scorer.shell.routes import Screen
from scorer.widgets import theme
from scorer.widgets.buttons import icon_button
from scorer.widgets.frame import back_button
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.text import column, fitted, memo, row, spoken


def game_bar(window: Window, width: float) -> ft.Control:
    t, game, end = window.t, window.desk.game, ""
    if not game.finished:
        at = expected_end(game, window.library.catalogue.usual_pace(), window.clock.now())
        end = t("Ends about {time}", time=at)
    from_home = window.navigator.previous.screen is Screen.HOME
    return _bar(window, t, width, len(game.scores), len(game.schedule), end, from_home)


@memo
def _bar(
    window: Window,
    t: Translator,
    width: float,
    recorded: int,
    deals: int,
    end: str,
    from_home: bool,
) -> ft.Control:
    room, size = width - 4 * TOUCH - 10, min(14 * Layout.current().scale, 18)
    said = t("Deals recorded: {recorded}/{deals}", recorded=recorded, deals=deals)
    lines = [
        fitted(
            f"{recorded} / {deals}",
            room,
            size,
            True,
            color=theme.ON_FELT,
            visible=bool(recorded or end),
        ),
        fitted(end, room, size, color=theme.GOLD) if end else None,
    ]
    progress = spoken(
        f"{said}. {end}".strip() if recorded or end else "",
        column(lines, alignment=ft.MainAxisAlignment.CENTER),
        container=True,
        expand=True,
    )
    controls = [_way_out(window, t, from_home), progress, _actions(window, t)]
    return row(controls, 0, height=TOUCH, margin=ft.Margin.symmetric(horizontal=4))


@memo
def _way_out(window: Window, t: Translator, from_home: bool) -> ft.Control:
    if from_home:
        return icon_button(t("Home"), ft.Icons.HOME_OUTLINED, window.link(Screen.HOME))
    return back_button(window)


@memo
def _actions(window: Window, t: Translator) -> ft.Control:
    gate = window.gate
    buttons = [
        undo_button(window),
        icon_button(t("Sheet"), ft.Icons.TABLE_CHART_OUTLINED, window.link(Screen.SHEET)),
        icon_button(t("Menu"), ft.Icons.MORE_VERT, gate.tap(window.messages.show, Menu())),
    ]
    return row(buttons, 0)


def undo_button(window: Window, colour: ft.ColorValue = theme.ON_FELT) -> ft.Control:
    # A bar can outlast the game that it was drawn for, so the game is looked up at the tap.
    press = window.gate.tap(lambda: window.undo.press())
    return icon_button(window.t("Undo"), ft.Icons.UNDO, press, colour)
