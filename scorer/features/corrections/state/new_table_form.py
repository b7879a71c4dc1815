"""Correcting how one table sat down, in a game whose table has changed."""

from scorer.features.corrections.state.forms import FormWithFields
from scorer.library.games.changes import CorrectTable
from scorer.rules import table_change
from scorer.rules.record import Record
from scorer.shell.desk import Desk
from scorer.shell.forms.inputs import PointsInput
from scorer.shell.forms.names_form import NamesForm
from scorer.shell.navigator import Navigator


class NewTableForm(FormWithFields):
    def __init__(self, desk: Desk, navigator: Navigator) -> None:
        self._navigator = navigator
        # It comes from the address, so it may name no table.
        self._number = navigator.route.subject
        super().__init__(desk)

    @property
    def exists(self) -> bool:
        return self._number in map(str, range(len(self.seen.game.sittings)))

    def _fill(self) -> None:
        if not self.exists:
            return
        self._table = int(self._number)
        sitting = self.seen.game.sittings[self._table]
        self.seating = NamesForm(sitting.players, sitting.first_dealer)
        newcomers = table_change.newcomers_at(self.seen.game, self._table)
        self.starts = {name: PointsInput(str(total)) for name, total in newcomers.items()}

    def _entered(self) -> object:
        if not self.exists:
            return None
        starts = [typed.text for typed in self.starts.values()]
        return self.seating.names, self.seating.first_dealer, starts

    def _catch_up(self, old: Record) -> None:
        self._fill_afresh()

    async def apply(self) -> None:
        as_they_sat = self.seen.game.sittings[self._table].players
        order = [as_they_sat.index(seat.text) for seat in self.seating.seats]
        starts = {name: typed.value for name, typed in self.starts.items()}
        change = CorrectTable(self.seen, self._table, order, self.seating.first_dealer, starts)
        await self._commit(change, self._navigator.way_back())
