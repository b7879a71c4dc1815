"""The small forms of an open game. Each remembers the game that it was opened on."""

from scorer.formats.fields import clean_text
from scorer.i18n import marked
from scorer.library.errors import ChangedElsewhere
from scorer.library.games import changes
from scorer.reports.scoresheet import Scoresheet
from scorer.rules import corrections
from scorer.rules.errors import Refusal, too_late_for_paper
from scorer.rules.record import Record
from scorer.rules.sitting import Adjustment
from scorer.shell import routes
from scorer.shell.desk import Desk
from scorer.shell.forms.inputs import Choice, PointsInput, TextInput
from scorer.shell.navigator import HoldsChanges
from scorer.shell.routes import Route


class GameForm:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.seen = desk.record
        self.submitted = False
        self._fill()

    @property
    def sheet(self) -> Scoresheet:
        """Of the game as it is now, which may be later than `seen`."""
        return self._desk.sheet

    def _fill(self) -> None:
        """Sets the fields from `seen`."""

    def _catch_up(self, old: Record) -> None:
        """After a refusal. What was typed stays, where it still means the same."""

    async def _commit(self, change: changes.Change, then: str = routes.PLAY) -> None:
        try:
            await self._desk.commit(change, then)
        except ChangedElsewhere:
            old = self.seen
            self.seen = self._desk.record
            if _seats(old) == _seats(self.seen):
                self._catch_up(old)
            else:
                self._refill(old)
            raise

    def _refill(self, old: Record) -> None:
        """After a refusal, when the seats are no longer the same people's."""
        self._fill()


def _seats(record: Record) -> list[tuple[str, ...]]:
    return [sitting.players for sitting in record.game.sittings]


class FormWithFields(GameForm, HoldsChanges):
    """It is not left without a question while its fields differ from how they were filled."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._as_filled = self._entered()

    def _entered(self) -> object:
        """What the fields hold, as a value that can be compared."""
        raise NotImplementedError

    def _fill_afresh(self) -> None:
        self._fill()
        self._as_filled = self._entered()

    def _refill(self, old: Record) -> None:
        self._fill_afresh()

    def would_hide_changes(self, going_to: Route) -> bool:
        return self._entered() != self._as_filled and not self._desk.open_game.deleted

    def discard(self) -> None:
        self.submitted = False
        self._fill_afresh()


class AdjustmentForm(FormWithFields):
    def _fill(self) -> None:
        self.player = Choice[int | None](None)
        """Anyone who has played in this game, at the table or not."""
        # Most adjustments are penalties.
        self.points = PointsInput("" if self.seen.game.rules.lowest_wins else "-")
        self.note = TextInput()

    def _entered(self) -> object:
        """A player alone is no adjustment yet, and nor is a sign."""
        return self.points.text.strip("+- "), self.note.text.strip()

    def _refill(self, old: Record) -> None:
        self.player.choose(None)

    async def apply(self) -> None:
        self.submitted = True
        player = self.player.value
        if player is None:
            raise Refusal(marked("Choose the player."), code="no_player_chosen")
        seated = self.seen.game.seated
        their_last_table = max(table for table, players in enumerate(seated) if player in players)
        seat = seated[their_last_table].index(player)
        added = Adjustment(seat, self.points.value, clean_text(self.note.text).strip())
        await self._commit(changes.Adjust(self.seen, their_last_table, added))

    async def remove(self, seen: Record, table: int, adjustment: Adjustment) -> None:
        await self._commit(changes.RemoveAdjustment(seen, table, adjustment), "adjustments")


class PaperForm(FormWithFields):
    def _fill(self) -> None:
        game = self.seen.game
        self.totals = [PointsInput(str(game.totals[player])) for player in game.seated[-1]]
        self._catch_up(self.seen)

    def _catch_up(self, old: Record) -> None:
        self.slots = corrections.paper_slots(self.seen.game.sitting)
        self.resume_at = Choice(self.slots[0] if self.slots else None)

    def _entered(self) -> object:
        return [typed.text for typed in self.totals], self.resume_at.value

    def choose_stage(self, stage: str) -> None:
        self.resume_at.choose(next(slot for slot in self.slots if slot.stage == stage))

    async def apply(self) -> None:
        self.submitted = True
        game = self.seen.game
        if self.resume_at.value is None:
            raise too_late_for_paper()
        # The paper has the whole game's totals, and this table holds only its own part.
        totals = []
        for seat, player in enumerate(game.seated[-1]):
            from_earlier_tables = game.totals[player] - game.by_table[-1].totals[seat]
            totals.append(self.totals[seat].value - from_earlier_tables)
        await self._commit(changes.TakeOver(self.seen, game.table, totals, self.resume_at.value))
