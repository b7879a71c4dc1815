"""The bar of an open game."""

import flet as ft

from scorer.features.play.state.panels import Menu, RunningOrder
from scorer.features.play.state.play import Play
from scorer.features.play.state.running_order import Progress
from scorer.i18n import Translator
from scorer.shell import routes
from scorer.shell.shell import Shell
from scorer.widgets import theme, typeface
from scorer.widgets.buttons import RADIUS, icon_button, tappable
from scorer.widgets.frame import back_button
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.text import box, memo, one_line, row, unchanged

_BUTTONS = 4
_EDGE = 4
_STRIP_PADDING = 4
_PIXELS = 14
_LARGEST_PIXELS = 17
_WIDEST_STRIP = 260
_SEGMENT_HEIGHT = 6
_BENEATH_SEGMENTS = 4
_SEGMENT_TO_COME = "#4DFFFFFF"


def game_bar(shell: Shell, play: Play, width: float) -> ft.Control:
    t = shell.t
    game = play.desk.game
    end = "" if game.finished else play.expected_end
    room = min(width - _BUTTONS * TOUCH - 2 * _EDGE, _WIDEST_STRIP)
    strip = _strip(
        shell,
        t,
        Progress.of(game),
        len(game.scores),
        len(game.schedule),
        end,
        room,
        has_keyboard=shell.abilities.keyboard,
    )
    from_home = shell.navigator.previous.screen == routes.HOME
    controls = [
        _way_out(shell, t, from_home),
        strip,
        _actions(shell, play, t),
    ]
    return row(controls, 0, height=TOUCH, margin=ft.Margin.symmetric(horizontal=_EDGE))


@memo
def _strip(
    shell: Shell,
    t: Translator,
    progress: Progress,
    recorded: int,
    deals: int,
    end: str,
    width: float,
    *,
    has_keyboard: bool,
) -> ft.Control:
    """How far the game has come. A tap opens the running order."""
    shown = f"{recorded}/{deals}"
    said = [
        t("Running order"),
        t("Deals recorded: {recorded}/{deals}", recorded=recorded, deals=deals),
    ]
    if end:
        shown += " · " + t("ends {time}", time=end)
        said.append(t("Ends about {time}", time=end))
    pixels = min(_PIXELS * Layout.current().scale, _LARGEST_PIXELS)
    words = one_line(shown, width - 2 * _STRIP_PADDING, pixels, color=theme.ON_FELT)
    beneath_segments = _SEGMENT_HEIGHT + _BENEATH_SEGMENTS
    top = (TOUCH + _STRIP_PADDING - beneath_segments - typeface.line_height(pixels)) / 2
    button = tappable(
        ". ".join(said),
        words,
        shell.gate.tap(shell.messages.show, RunningOrder()),
        width=width,
        height=TOUCH,
        padding=ft.Padding(left=_STRIP_PADDING, top=top + beneath_segments, right=_STRIP_PADDING),
        border_radius=RADIUS,
        # Only a control with ink can take the focus.
        ink=has_keyboard,
    )
    # Inside the button, the segments would be built again whenever its name changes.
    return ft.Stack([unchanged(_segments, progress, top), button])


def _segments(progress: Progress, top: float) -> ft.Control:
    segments = []
    for stage in range(progress.stages):
        colour = theme.ON_FELT if stage < progress.stage else _SEGMENT_TO_COME
        if stage == progress.stage:
            colour = theme.GOLD_RING
        segments.append(box(bgcolor=colour, height=_SEGMENT_HEIGHT, border_radius=3, expand=True))
    return row(segments, 2, left=_STRIP_PADDING, top=top, right=_STRIP_PADDING)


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
    return row(buttons, 0, alignment=ft.MainAxisAlignment.END, expand=True)


def undo_button(shell: Shell, play: Play, colour: ft.ColorValue = theme.ON_FELT) -> ft.Control:
    press = shell.gate.tap(play.undo.press)
    return icon_button(shell.t("Undo"), ft.Icons.UNDO, press, colour)
