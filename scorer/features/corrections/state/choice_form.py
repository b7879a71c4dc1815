"""Choosing between two copies of a game that contradict each other."""

from scorer.features.corrections.state.forms import GameForm
from scorer.library.games.changes import Choose
from scorer.merging.merge import Side
from scorer.rules.record import Record
from scorer.shell import routes


class ChoiceForm(GameForm):
    def _fill(self) -> None:
        sides = Side if self.seen.rivals else ()
        self.outcomes: dict[Side, Record] = {
            side: Choose(self.seen, side).apply(self.seen) for side in sides
        }
        """The game as each answer would leave it. Empty if there is no question."""

    def _catch_up(self, old: Record) -> None:
        self._fill()

    async def keep(self, side: Side) -> None:
        then = "differences" if self.outcomes[side].rivals else routes.PLAY
        await self._commit(Choose(self.seen, side), then)
