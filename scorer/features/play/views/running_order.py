"""Every stage with its goal, and where the game is."""

import flet as ft

from scorer.features.play.state.panels import Help, LargeScoreboard, RunningOrder
from scorer.features.play.state.play import Play
from scorer.features.play.state.running_order import Stage, running_order
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import entry_row
from scorer.widgets.panel import panel


def running_order_panel(shell: Shell, play: Play, _: RunningOrder) -> ft.Control:
    t = shell.t
    stages = [_stage(shell, stage) for stage in running_order(t, play.desk.game)]
    scoreboard = entry_row(
        t("Large scoreboard"),
        shell.gate.tap(shell.messages.show, LargeScoreboard()),
        ft.Icons.FULLSCREEN,
        t("A tap on the cloth shows it too"),
    )
    return panel(shell, t("Running order"), [*stages, scoreboard])


def _stage(shell: Shell, stage: Stage) -> ft.Control:
    """A tap leads to the stage's rules."""
    t = shell.t
    show_rules = shell.gate.tap(shell.messages.show, Help(stage.key))
    if stage.now:
        title = f"{stage.name}, {stage.now}"
        return entry_row(
            title, show_rules, ft.Icons.PLAY_ARROW, stage.goal, bgcolor=theme.CHOSEN, selected=True
        )
    if stage.is_done:
        return entry_row(
            t("{stage}, done", stage=stage.name), show_rules, ft.Icons.CHECK, stage.goal
        )
    return entry_row(stage.name, show_rules, ft.Icons.RADIO_BUTTON_UNCHECKED, stage.goal)
