"""The screens on which a game is played and looked at."""

from collections.abc import Callable
from functools import partial
from typing import Any

from scorer.features.play.state.actions import Corrections, GameExits, MoveTo
from scorer.features.play.state.keyboard import Keyboard
from scorer.features.play.state.pad import Pad
from scorer.features.play.state.panels import Help, LargeScoreboard, Menu, RunningOrder, Shorten
from scorer.features.play.state.play import Play
from scorer.features.play.state.sheet_view import SheetView
from scorer.features.play.state.undo import Undo
from scorer.features.play.views.chart import chart_screen
from scorer.features.play.views.entry import entry_screen
from scorer.features.play.views.menu import help_panel, menu, shorten
from scorer.features.play.views.results import results
from scorer.features.play.views.running_order import running_order_panel
from scorer.features.play.views.scoreboard import large_scoreboard
from scorer.features.play.views.sheet import move_targets, sheet
from scorer.features.play.views.watch import watch
from scorer.shell import routes
from scorer.shell.context import Context
from scorer.shell.messages import Panel
from scorer.shell.screens import Screen
from scorer.shell.shell import Shell
from scorer.widgets.frame import keyed


def _play(context: Context, *, shows_the_pad: bool = True, correcting: bool = False) -> Play:
    desk = context.desk
    library = context.library
    shell = context.shell
    clock = context.clock
    pad = Pad(desk, library.settings, shell, clock, context.countdown, correcting=correcting)
    return Play(
        desk=desk,
        pad=pad,
        keyboard=Keyboard(pad) if shows_the_pad else None,
        undo=Undo(desk, pad, shell, context.peers),
        corrections=Corrections(desk, shell),
        exits=GameExits(desk, library, shell, context.scanner, clock, context.peers),
        sheet_view=SheetView(),
        is_shared=context.access is not None,
        game_index=library.game_index,
        seasons=library.seasons,
        clock=clock,
    )


def _watched(context: Context) -> Play | None:
    """A watcher whose game has been deleted has no desk, and waits in case it is brought back."""
    return _play(context, shows_the_pad=False) if context.open_desk else None


def _entry_or_results(shell: Shell, play: Play) -> Any:
    if play.pad.draft:
        return entry_screen(shell, play)
    return keyed(results(shell, play), key="results")


def _correction_or_sheet(shell: Shell, play: Play) -> Any:
    """A correction whose deal was changed from elsewhere gives way to the sheet."""
    return entry_screen(shell, play) if play.pad.draft else keyed(sheet(shell, play), key="sheet")


_OVER_AN_ENTRY: dict[type[Panel], Callable[[Shell, Play, Any], Any]] = {
    Help: help_panel,
    RunningOrder: running_order_panel,
    LargeScoreboard: large_scoreboard,
}

SCREENS = (
    Screen(
        routes.PLAY,
        _play,
        _entry_or_results,
        panels={Menu: menu, Shorten: shorten, **_OVER_AN_ENTRY},
    ),
    Screen(
        routes.CORRECTION,
        partial(_play, correcting=True),
        _correction_or_sheet,
        panels={MoveTo: move_targets, **_OVER_AN_ENTRY},
        parent=routes.SHEET,
    ),
    Screen(routes.SHEET, partial(_play, shows_the_pad=False), sheet),
    Screen("chart", lambda context: context.desk, chart_screen),
    Screen(routes.WATCHING, _watched, watch),
)
