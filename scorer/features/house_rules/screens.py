"""House rules."""

from scorer.features.house_rules.state.editor import Editor
from scorer.features.house_rules.state.next_game import NextGameEditor
from scorer.features.house_rules.state.open_game import OpenGameEditor
from scorer.features.house_rules.views.house_rules import house_rules
from scorer.shell.context import Context
from scorer.shell.routes import Scope
from scorer.shell.screens import Screen


def _editor(context: Context) -> Editor:
    return OpenGameEditor(context) if context.open_desk else NextGameEditor(context)


SCREENS = (Screen("house-rules", _editor, house_rules, scope=Scope.ANYWHERE),)
