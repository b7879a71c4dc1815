"""The rules that New game will start with."""

from scorer.features.house_rules.state.editor import Editor
from scorer.features.house_rules.state.rules_form import RulesForm
from scorer.shell.context import Context
from scorer.shell.forms.next_rules import NextRules
from scorer.shell.routes import Route


class NextGameEditor(Editor):
    def __init__(self, context: Context) -> None:
        self._next = context.lasting(NextRules, NextRules)
        self._navigator = context.navigator
        super().__init__(context, self._next.rules, self._next.players)

    def would_hide_changes(self, going_to: Route) -> bool:
        """Sound rules are handed over here, with no question, as no game is changed by them."""
        rules = self.form.sound_rules()
        if rules:
            self._next.rules = rules
        return rules is None

    async def apply(self) -> None:
        self._next.rules = self.checked_rules()

    def discard(self) -> None:
        self.form = RulesForm(self._next.rules)

    async def finish(self) -> None:
        await self.apply()
        await self._navigator.go_instead("new")
