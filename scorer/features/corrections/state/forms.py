"""The small forms of an open game. Each remembers the game that it was opened on."""

from datetime import datetime
from typing import TypeVar

from scorer.formats.dates import on_day
from scorer.formats.fields import clean_text
from scorer.i18n import Translator
from scorer.i18n.errors import NoPlayerChosen
from scorer.library import changes
from scorer.library.errors import ChangedElsewhere
from scorer.library.people_file import PeopleFile
from scorer.reports.scoresheet import Scoresheet
from scorer.rules import corrections
from scorer.rules.errors import Refusal, TooLateForPaper
from scorer.rules.record import Record
from scorer.rules.sitting import Adjustment
from scorer.shell import routes
from scorer.shell.desk import Desk
from scorer.shell.device import Clock
from scorer.shell.inputs import Choice, GameDateInput, PointsInput, StakeInput, TextInput
from scorer.shell.names_form import NamesForm
from scorer.shell.rules_form import RulesForm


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
                self._refill()
            raise

    def _refill(self) -> None:
        """After a refusal, when the seats are no longer the same people's."""
        self._fill()


def _seats(record: Record) -> list[tuple[str, ...]]:
    return [sitting.players for sitting in record.game.sittings]


Form = TypeVar("Form", bound=GameForm)


class AdjustmentForm(GameForm):
    def _fill(self) -> None:
        self.seat = Choice[int | None](None)
        self.points = PointsInput("-")
        self.note = TextInput()

    def _refill(self) -> None:
        self.seat.choose(None)

    async def add(self) -> None:
        self.submitted = True
        if self.seat.value is None:
            raise NoPlayerChosen
        added = Adjustment(self.seat.value, self.points.value, clean_text(self.note.text).strip())
        await self._commit(changes.Adjust(self.seen, self.seen.game.table, added))

    async def remove(self, seen: Record, table: int, adjustment: Adjustment) -> None:
        await self._commit(changes.RemoveAdjustment(seen, table, adjustment), "adjustments")


class PaperForm(GameForm):
    def _fill(self) -> None:
        game = self.seen.game
        self.totals = [PointsInput(str(game.totals[player])) for player in game.seated[-1]]
        self._catch_up(self.seen)

    def _catch_up(self, old: Record) -> None:
        self.slots = corrections.paper_slots(self.seen.game.sitting)
        self.resume_at = Choice(self.slots[0] if self.slots else None)

    def choose_stage(self, stage: str) -> None:
        self.resume_at.choose(next(slot for slot in self.slots if slot.stage == stage))

    async def take_over(self) -> None:
        self.submitted = True
        game = self.seen.game
        if self.resume_at.value is None:
            raise TooLateForPaper
        # The paper has the whole game's totals, and this table holds only its own part.
        totals = []
        for seat, player in enumerate(game.seated[-1]):
            from_earlier_tables = game.totals[player] - game.by_table[-1].totals[seat]
            totals.append(self.totals[seat].value - from_earlier_tables)
        await self._commit(changes.TakeOver(self.seen, game.table, totals, self.resume_at.value))


class PaperTotalsForm(GameForm):
    def _fill(self) -> None:
        self.totals = {
            table: [PointsInput(str(points)) for points in corrections.paper_totals(sitting)]
            for table, sitting in enumerate(self.seen.game.sittings)
            if sitting.has_paper_totals
        }

    def _catch_up(self, old: Record) -> None:
        self._fill()

    async def save(self, table: int) -> None:
        totals = [typed.value for typed in self.totals[table]]
        await self._commit(changes.SetPaperTotals(self.seen, table, totals))


class NoteForm(GameForm):
    def _fill(self) -> None:
        self.note = TextInput(self.seen.header.note)

    def _refill(self) -> None:
        """A note does not depend on the seats, so what was typed stays."""

    async def save(self) -> None:
        await self._commit(changes.SetNote(self.seen, clean_text(self.note.text).strip()))


class DateForm(GameForm):
    def __init__(self, desk: Desk, clock: Clock) -> None:
        super().__init__(desk)
        started = self.seen.header.started
        day = datetime.fromisoformat(started).date().isoformat() if started else ""
        self.day = GameDateInput(clock.now, day)

    async def save(self) -> None:
        self.submitted = True
        started = on_day(self.seen.header.started, self.day.value)
        await self._commit(changes.SetDate(self.seen, started))


class StakeForm(GameForm):
    def __init__(self, desk: Desk, t: Translator) -> None:
        super().__init__(desk)
        self.stake = StakeInput(self.seen.header.stake, t.decimal_mark)

    async def save(self, opened_from: "HouseRulesForm | None") -> None:
        """Leads back to the house rules if changes are waiting there to be applied."""
        stake = self.stake.value
        then = "house-rules" if opened_from and opened_from.is_edited else routes.PLAY
        await self._commit(changes.SetStake(self.seen, stake), then)


class HouseRulesForm(GameForm):
    def _fill(self) -> None:
        self.house = RulesForm(self.seen.game.rules)

    def _catch_up(self, old: Record) -> None:
        self.house.rebase(old.game.rules, self.seen.game.rules)

    @property
    def is_edited(self) -> bool:
        try:
            return self.house.rules() != self.seen.game.rules
        except Refusal:
            return True

    async def save(self) -> None:
        await self._commit(changes.SetRules(self.seen, self.house.rules()))


class SeatingForm(GameForm):
    def __init__(self, desk: Desk, people: PeopleFile) -> None:
        self._people = people
        super().__init__(desk)

    def _fill(self) -> None:
        game = self.seen.game
        self.table = NamesForm(game.sitting.players, game.sitting.first_dealer)
        self._as_they_sat = tuple(self.table.seats)
        have_left = [game.players[player] for player in game.left]
        self.leavers = {name: TextInput(name) for name in have_left}

    def _catch_up(self, old: Record) -> None:
        self._fill()

    @property
    def problems(self) -> list[Refusal | None]:
        return self.table.problems(self._people.current, self.seen.game.players)

    async def save(self) -> None:
        game = self.seen.game
        table = self.table
        table.check(self._people.current, known=game.players)
        typed = dict(zip(game.sitting.players, self._as_they_sat, strict=True)) | self.leavers
        order = [self._as_they_sat.index(seat) for seat in table.seats]
        names = self._new_names(typed)
        await self._commit(changes.Reseat(self.seen, order, table.first_dealer, names))

    def _new_names(self, typed: dict[str, TextInput]) -> dict[str, str]:
        """The names that change. One that means another player of the game is spelt as theirs."""
        key_of = self._people.current.key_of
        changed = {name: field.text for name, field in typed.items() if field.text != name}
        spellings = {key_of(name): name for name in typed if name not in changed}
        return {name: spellings.setdefault(key_of(new), new) for name, new in changed.items()}
