"""Home and the history."""

from scorer.features.history.state.history import HistoryForm
from scorer.features.history.state.home import Home
from scorer.features.history.state.stored_games import StoredGames
from scorer.features.history.state.top_three import TopThree
from scorer.features.history.views.history import history
from scorer.features.history.views.home import home
from scorer.shell import routes
from scorer.shell.context import Context
from scorer.shell.routes import Scope
from scorer.shell.screens import Reads, Screen


def _stored_games(context: Context) -> StoredGames:
    return StoredGames(context.library, context.scanner, context.messages, context.visitor)


def _home(context: Context) -> Home:
    is_shared = context.access is not None
    library = context.library
    top_three = TopThree(library, context.jobs, context.clock)
    return Home(
        _stored_games(context), top_three, is_shared, library, context.device, context.clock
    )


def _history(context: Context) -> HistoryForm:
    return HistoryForm(context.library, _stored_games(context), context.visitor)


SCREENS = (
    Screen(routes.HOME, _home, home, scope=Scope.OUTSIDE_A_GAME, reads=Reads.THE_LATEST),
    Screen("history", _history, history, scope=Scope.OUTSIDE_A_GAME, reads=Reads.ALL),
)
