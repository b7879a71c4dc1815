"""What a watcher sees: a scoreboard, or the sheet, with nothing to change."""

import flet as ft

from scorer.features.play.state.briefing import Heading, Strip
from scorer.features.play.state.play import Play
from scorer.features.play.views.scoreboard import scoreboard
from scorer.features.play.views.sheet_grid import grid
from scorer.shell import routes
from scorer.shell.shell import Shell
from scorer.widgets import theme, typeface
from scorer.widgets.buttons import icon_button
from scorer.widgets.chart import game_chart
from scorer.widgets.frame import bar, card, frame, on_felt, scrolling
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.standings import remarks, settling_up
from scorer.widgets.text import column, fitted, names_in, read_separately, row, spoken, text

_EDGE = 12


def watch(shell: Shell, play: Play) -> ft.Control:
    t = shell.t
    desk = play.desk
    layout = Layout.current()
    gate = shell.gate
    if desk.open_game.deleted:
        gone = text(t("There is no such game here; it may have been deleted."))
        return frame(shell, bar(shell, t("Watching"), leave=False), scrolling([gone]))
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
    board = scoreboard(desk.sheet, layout.width - 2 * _EDGE, layout.height - height - 2 * _EDGE)
    beneath = [
        *(settling_up(desk.sheet) if desk.game.finished else ()),
        card([game_chart(desk.sheet, 220)], padding=8),
        *remarks(desk.sheet),
    ]
    body = ft.Container(column([board, *beneath], _EDGE), padding=_EDGE)
    return frame(shell, top, column([body], scroll=ft.ScrollMode.HIDDEN, expand=True))


def _top(shell: Shell, play: Play, layout: Layout) -> tuple[ft.Control, float]:
    t = shell.t
    game = play.desk.game
    sheet = play.desk.sheet
    large = min(max(layout.width / 20, 28), layout.height / 12)
    room = layout.width - 2 * _EDGE
    small = max(large * 0.52, 15)
    title = sheet.headline
    felt = theme.FELT
    lines = [[f"{t('Watching')} · {sheet.status}"]]
    if slot := game.sitting.next_slot:
        now = Heading.of(t, game.sitting, slot, None)
        felt = theme.felt_of(slot.stage, game.rules)
        names = dict(
            zip(sheet.players, names_in(sheet.players, room / 4.2, small, bold=True), strict=True)
        )
        end = t(
            "Ends about {time}",
            time=play.expected_end,
        )
        title = f"{now.stage}, {now.number}"
        lines = [
            [now.goal],
            list(now.roles(t, names[now.dealer], names[now.leader])),
            [t("Watching"), Strip.of(t, game, slot).upcoming, end],
        ]
    sheet_button = icon_button(
        t("Sheet"),
        ft.Icons.TABLE_CHART_OUTLINED,
        shell.gate.look(shell.navigator.go, routes.SHEET),
    )
    name = read_separately(
        fitted(title, room - TOUCH, large, bold=True, color=theme.ON_FELT),
        live_region=True,
        expand=True,
    )
    drawn: list[ft.Control] = [row([name, sheet_button], 0)]
    for at, parts in enumerate(lines):
        words = " · ".join(parts)
        last = at == len(lines) - 1
        line = fitted(words, room, small, at == 1, color=theme.GOLD if last else theme.ON_FELT)
        drawn.append(spoken(words, line, container=True))
    height = max(typeface.line_height(large), TOUCH) + len(lines) * typeface.line_height(small) + 12
    return on_felt(column(drawn), felt, padding=ft.Padding(_EDGE, 4, 4, 8)), height
