"""What a watcher sees: a scoreboard, or the sheet, with nothing to change."""

from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from scorer.features.play.state.briefing import Heading
from scorer.features.play.state.play import Play
from scorer.features.play.state.running_order import what_follows
from scorer.features.play.views.scoreboard import caption_in_play
from scorer.features.play.views.sheet_grid import grid
from scorer.rules.deal import Slot
from scorer.shell import routes
from scorer.shell.shell import Shell
from scorer.widgets import theme, typeface
from scorer.widgets.buttons import icon_button
from scorer.widgets.chart import game_chart
from scorer.widgets.frame import bar, card, frame, on_felt, scrolling, scrolling_column
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.scoreboard import scoreboard
from scorer.widgets.standings import remarks, settling_up
from scorer.widgets.text import column, names_in, one_line, read_separately, row, spoken, text

_EDGE = 12
_CHART_HEIGHT = 220
_ABOVE_THE_TITLE = 4
_BENEATH_THE_LINES = 8
_SMALLEST_TITLE = 28
_SMALLEST_LINE = 15
_LINE_TO_TITLE = 0.52
# So many of each would fit into the screen's width and its height.
_TITLE_LETTERS_ACROSS = 20
_TITLES_DOWN = 12


class _Line(NamedTuple):
    parts: Sequence[str]
    bold: bool = False
    colour: str = theme.ON_FELT


def watch(shell: Shell, play: Play | None) -> ft.Control:
    t = shell.t
    layout = Layout.current()
    gate = shell.gate
    if play is None or play.desk.open_game.deleted:
        gone = text(t("There is no such game here; it may have been deleted."))
        return frame(shell, bar(shell, t("Watching"), leave=False), scrolling([gone]))
    desk = play.desk
    if shell.navigator.route.screen == routes.SHEET:
        back = icon_button(
            t("Standings"),
            ft.Icons.LEADERBOARD_OUTLINED,
            gate.look(shell.navigator.go, routes.PLAY),
        )
        return frame(
            shell,
            bar(shell, t("Watching"), [back], leave=False),
            grid(shell, play, layout.width, editable=False),
        )
    top, height = _top(shell, play, layout)
    room = layout.height - height - 2 * _EDGE
    board = scoreboard(desk.sheet, layout.width - 2 * _EDGE, room, shell.abilities, caption_in_play)
    beneath = [
        *(settling_up(desk.sheet) if desk.game.finished else ()),
        card([game_chart(desk.sheet, _CHART_HEIGHT)], padding=8),
        *remarks(desk.sheet),
    ]
    body = ft.Container(column([board, *beneath], _EDGE), padding=_EDGE)
    return frame(shell, top, scrolling_column([body], expand=True))


def _top(shell: Shell, play: Play, layout: Layout) -> tuple[ft.Control, float]:
    t = shell.t
    game = play.desk.game
    sheet = play.desk.sheet
    large = max(layout.width / _TITLE_LETTERS_ACROSS, _SMALLEST_TITLE)
    large = min(large, layout.height / _TITLES_DOWN)
    small = max(large * _LINE_TO_TITLE, _SMALLEST_LINE)
    room = layout.width - 2 * _EDGE
    slot = game.sitting.next_slot
    if slot:
        felt = theme.felt_of(slot.stage, game.rules)
        title, lines = _about_the_deal(shell, play, slot, room, small)
    else:
        felt = theme.FELT
        title = sheet.headline
        lines = [_Line([t("Watching"), sheet.status], colour=theme.GOLD)]
    sheet_button = icon_button(
        t("Sheet"),
        ft.Icons.TABLE_CHART_OUTLINED,
        shell.gate.look(shell.navigator.go, routes.SHEET),
    )
    name = read_separately(
        one_line(title, room - TOUCH, large, bold=True, color=theme.ON_FELT),
        live_region=True,
        expand=True,
    )
    drawn: list[ft.Control] = [row([name, sheet_button], 0)]
    for line in lines:
        words = " · ".join(line.parts)
        shown = one_line(words, room, small, bold=line.bold, color=line.colour)
        drawn.append(spoken(words, shown, container=True))
    title_height = max(typeface.line_height(large), TOUCH)
    lines_height = len(lines) * typeface.line_height(small)
    height = _ABOVE_THE_TITLE + title_height + lines_height + _BENEATH_THE_LINES
    padding = ft.Padding(left=_EDGE, top=_ABOVE_THE_TITLE, right=4, bottom=_BENEATH_THE_LINES)
    return on_felt(column(drawn), felt, padding=padding), height


def _about_the_deal(
    shell: Shell, play: Play, slot: Slot, room: float, pixels: float
) -> tuple[str, list[_Line]]:
    """The title, and the lines beneath it."""
    t = shell.t
    game = play.desk.game
    unnamed = Heading.of(t, game.sitting, slot, choice=None, names=[""] * game.sitting.size)
    words = typeface.width_of(f"{unnamed.dealer} · {unnamed.leader}", pixels, bold=True)
    names = names_in(game.sitting.players, (room - words) / 2, pixels, bold=True)
    heading = Heading.of(t, game.sitting, slot, choice=None, names=names)
    end = t("Ends about {time}", time=play.expected_end)
    lines = [
        _Line([heading.goal]),
        _Line([heading.dealer, heading.leader], bold=True),
        _Line([t("Watching"), what_follows(t, game), end], colour=theme.GOLD),
    ]
    return heading.title, lines
