"""The settings, and the page of rules."""

from scorer.features.settings.state.preferences import Preferences
from scorer.features.settings.views.rules import rules
from scorer.features.settings.views.settings import settings
from scorer.rules.house import HouseRules
from scorer.shell.context import Context
from scorer.shell.forms.next_rules import NextRules
from scorer.shell.routes import Scope
from scorer.shell.screens import Screen


def _rules_in_force(context: Context) -> HouseRules:
    if context.open_desk:
        return context.open_desk.game.rules
    if context.navigator.previous.screen == "new":
        return context.lasting(NextRules, NextRules).rules
    newest = next(iter(context.library.seasons.groups), None)
    return context.library.customs.of(newest).rules


SCREENS = (
    Screen("rules", _rules_in_force, rules, scope=Scope.ANYWHERE),
    Screen(
        "settings",
        lambda context: Preferences(context.library.settings, context.peers),
        settings,
        scope=Scope.ANYWHERE,
    ),
)
