"""Starting a game, or adding a finished one."""

from scorer.features.setup.state.new_game import NewGame
from scorer.features.setup.state.old_game import OldGameForm
from scorer.features.setup.views.new_game import new_game
from scorer.features.setup.views.old_game import old_game
from scorer.shell.routes import Scope
from scorer.shell.screens import Reads, Screen

SCREENS = (
    Screen("new", NewGame.of, new_game, scope=Scope.OUTSIDE_A_GAME, reads=Reads.THE_LATEST),
    Screen(
        "old-game",
        OldGameForm,
        old_game,
        scope=Scope.OUTSIDE_A_GAME,
        reads=Reads.THE_LATEST,
        parent="history",
    ),
)
