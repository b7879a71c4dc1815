"""Correcting a change of table after it was made."""

from scorer.features.corrections.state.forms import GameForm
from scorer.library.games.changes import CorrectTable
from scorer.rules import table_change
from scorer.rules.record import Record
from scorer.shell.desk import Desk
from scorer.shell.forms.inputs import PointsInput
from scorer.shell.forms.names_form import NamesForm


class NewTableForm(GameForm):
    def __init__(self, desk: Desk, number: str) -> None:
        """`number` comes from the address, so it may name no table."""
        self._number = number
        super().__init__(desk)

    @property
    def exists(self) -> bool:
        return self._number in map(str, range(1, len(self.seen.game.sittings)))

    def _fill(self) -> None:
        if not self.exists:
            return
        self._table = int(self._number)
        sitting = self.seen.game.sittings[self._table]
        self.seating = NamesForm(sitting.players, sitting.first_dealer)
        newcomers = table_change.newcomers_at(self.seen.game, self._table)
        self.starts = {name: PointsInput(str(total)) for name, total in newcomers.items()}

    def _catch_up(self, old: Record) -> None:
        self._fill()

    async def save(self, then: str) -> None:
        as_they_sat = self.seen.game.sittings[self._table].players
        order = [as_they_sat.index(seat.text) for seat in self.seating.seats]
        starts = {name: typed.value for name, typed in self.starts.items()}
        change = CorrectTable(self.seen, self._table, order, self.seating.first_dealer, starts)
        await self._commit(change, then)
