"""Starting a game, or adding a finished one."""

from scorer.features.setup.state.new_game import SetupForm
from scorer.features.setup.state.old_game import OldGameForm
from scorer.features.setup.views.new_game import new_game
from scorer.features.setup.views.old_game import old_game
from scorer.shell.context import Context
from scorer.shell.routes import Scope
from scorer.shell.screens import Reads, Screen


def _setup_form(context: Context) -> SetupForm:
    """It outlasts its screen, so that going back loses no name."""
    return context.lasting(
        SetupForm, lambda: SetupForm(context), still_good=lambda form: form.is_current
    )


SCREENS = (
    Screen(
        "new",
        _setup_form,
        new_game,
        scope=Scope.OUTSIDE_A_GAME,
        reads=Reads.THE_LATEST,
        state_is_live=True,
    ),
    Screen(
        "old-game",
        OldGameForm,
        old_game,
        scope=Scope.OUTSIDE_A_GAME,
        reads=Reads.THE_LATEST,
        parent="history",
    ),
)
