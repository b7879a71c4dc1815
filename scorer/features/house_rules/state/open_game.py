"""The rules of an open game."""

from functools import partial

from scorer.features.house_rules.state.editor import Editor
from scorer.features.house_rules.state.rules_form import RulesForm
from scorer.library.errors import ChangedElsewhere
from scorer.library.games.changes import SetRules
from scorer.rules.house import RETAKE
from scorer.shell import routes
from scorer.shell.context import Context
from scorer.shell.forms.inputs import Choice
from scorer.shell.messages import Offer, Question
from scorer.shell.routes import Route


class OpenGameEditor(Editor):
    def __init__(self, context: Context) -> None:
        self._desk = context.desk
        game = self._desk.game
        super().__init__(context, game.rules, game.sitting.size)
        self.length_shown = Choice(False)
        self._look_at_the_game()

    def _look_at_the_game(self) -> None:
        self.seen = self._desk.record
        game = self.seen.game
        self.has_begun = game.was_played
        self.recorded = {deal.sub_game_key for _, deal in game.deals() if deal.was_played}

    @property
    def is_edited(self) -> bool:
        typed = self.form.sound_rules()
        if typed is None:
            return True
        game = self._desk.game
        is_stored = typed.at_table_of(game.sittings[0].size) == game.rules
        return not is_stored and typed != self.seen.game.rules

    def would_hide_changes(self, going_to: Route) -> bool:
        return self.is_edited and not self._desk.open_game.deleted

    def discard(self) -> None:
        self._messages.hush()
        self._look_at_the_game()
        self.form = RulesForm(self.seen.game.rules)

    async def apply(self) -> None:
        change = SetRules(self.seen, self.checked_rules())
        if self._reopens(change):
            t = self._visitor.t
            said = t("This game is over. By these rules it has more deals to play.")
            agreed = Offer(t("Reopen it"), partial(self._commit, change))
            self._messages.show(Question(t("Reopen the game?"), [said], agreed))
        else:
            await self._commit(change)

    def _reopens(self, change: SetRules) -> bool:
        record = self._desk.record
        if not record.game.finished or change.is_stale(record):
            return False
        owed = change.result(record).game.next_spot
        # The desk itself asks about a retake that is now owed.
        return owed is not None and owed.slot.stage != RETAKE

    async def _commit(self, change: SetRules) -> None:
        try:
            await self._desk.commit(change, routes.PLAY)
        except ChangedElsewhere:
            # Applying the same fields again would revert what the other window has changed.
            if change.is_stale(self._desk.record):
                self.discard()
            raise
