"""The bar of an open game."""

import flet as ft

from scorer.features.play.state.panels import Menu
from scorer.features.play.state.play import Play
from scorer.i18n import Translator
from scorer.shell import routes
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import icon_button
from scorer.widgets.frame import back_button
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.text import column, fitted, memo, row, spoken

_BUTTONS = 4
_EDGE = 4
_ROOM_TO_SPARE = 2
_PIXELS = 14
_LARGEST_PIXELS = 18


def game_bar(shell: Shell, play: Play, width: float) -> ft.Control:
    t = shell.t
    game = play.desk.game
    end = "" if game.finished else t("Ends about {time}", time=play.expected_end)
    from_home = shell.navigator.previous.screen == routes.HOME
    return _bar(shell, play, t, width, len(game.scores), len(game.schedule), end, from_home)


@memo
def _bar(
    shell: Shell,
    play: Play,
    t: Translator,
    width: float,
    recorded: int,
    deals: int,
    end: str,
    from_home: bool,
) -> ft.Control:
    room = width - _BUTTONS * TOUCH - 2 * _EDGE - _ROOM_TO_SPARE
    size = min(_PIXELS * Layout.current().scale, _LARGEST_PIXELS)
    said = t("Deals recorded: {recorded}/{deals}", recorded=recorded, deals=deals)
    lines = [
        fitted(
            f"{recorded} / {deals}",
            room,
            size,
            bold=True,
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
    controls = [_way_out(shell, t, from_home), progress, _actions(shell, play, t)]
    return row(controls, 0, height=TOUCH, margin=ft.Margin.symmetric(horizontal=_EDGE))


@memo
def _way_out(shell: Shell, t: Translator, from_home: bool) -> ft.Control:
    if from_home:
        return icon_button(t("Home"), ft.Icons.HOME_OUTLINED, shell.link(routes.HOME))
    return back_button(shell)


@memo
def _actions(shell: Shell, play: Play, t: Translator) -> ft.Control:
    gate = shell.gate
    buttons = [
        undo_button(shell, play),
        icon_button(t("Sheet"), ft.Icons.TABLE_CHART_OUTLINED, shell.link(routes.SHEET)),
        icon_button(t("Menu"), ft.Icons.MORE_VERT, gate.tap(shell.messages.show, Menu())),
    ]
    return row(buttons, 0)


def undo_button(shell: Shell, play: Play, colour: ft.ColorValue = theme.ON_FELT) -> ft.Control:
    press = shell.gate.tap(play.undo.press)
    return icon_button(shell.t("Undo"), ft.Icons.UNDO, press, colour)
