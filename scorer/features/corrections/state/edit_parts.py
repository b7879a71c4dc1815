"""The parts of Edit the game. Each remembers the game that its fields were filled from."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import datetime

from scorer.formats.dates import on_day
from scorer.formats.fields import clean_text
from scorer.library.documents.people_file import PeopleFile
from scorer.library.games import changes
from scorer.rules import corrections
from scorer.rules.errors import Refusal
from scorer.rules.exclusion import Exclusion, exclusion_of
from scorer.rules.record import Record
from scorer.seasons.groups import Group, group_key
from scorer.shell.device import Clock
from scorer.shell.forms.group_input import GroupInput
from scorer.shell.forms.inputs import Choice, GameDateInput, PointsInput, StakeInput, TextInput
from scorer.shell.forms.names_form import NamesForm


class FormPart(ABC):
    seen: Record

    def fill(self, record: Record) -> None:
        self.seen = record
        self._fill()

    @abstractmethod
    def _fill(self) -> None:
        """Sets the fields from `seen`."""

    @abstractmethod
    def changes(self) -> list[changes.Change]:
        """What the fields ask for. It raises a refusal if one of them cannot be used."""

    @property
    def is_edited(self) -> bool:
        try:
            return bool(self.changes())
        except Refusal:
            return True

    def catch_up(self, record: Record) -> None:
        """After a refusal. What was typed stays, and the next try goes over the other change."""
        if self.is_edited:
            self.seen = record
        else:
            self.fill(record)


class NotePart(FormPart):
    def _fill(self) -> None:
        self.note = TextInput(self.seen.header.note)

    def changes(self) -> list[changes.Change]:
        stored = self.seen.header.note
        note = clean_text(self.note.text).strip()
        if stored in (self.note.text, note):
            return []
        return [changes.SetNote(self.seen, note)]


class DatePart(FormPart):
    def __init__(self, clock: Clock) -> None:
        self._clock = clock

    def _fill(self) -> None:
        self.day = GameDateInput(self._clock.now, self._stored_day)

    @property
    def _stored_day(self) -> str:
        started = self.seen.header.started
        return datetime.fromisoformat(started).date().isoformat() if started else ""

    def changes(self) -> list[changes.Change]:
        # An untouched date is not checked, so that an undated game can still be given a note.
        if self.day.text.strip() == self._stored_day:
            return []
        day = self.day.value
        if day.isoformat() == self._stored_day:
            return []
        return [changes.SetDate(self.seen, on_day(self.seen.header.started, day))]


class StakePart(FormPart):
    def __init__(self, decimal_mark: str) -> None:
        self._decimal_mark = decimal_mark

    def _fill(self) -> None:
        self.stake = StakeInput(self.seen.header.stake, self._decimal_mark)

    def changes(self) -> list[changes.Change]:
        if self.stake.value == self.seen.header.stake:
            return []
        return [changes.SetStake(self.seen, self.stake.value)]


class GroupPart(FormPart):
    def __init__(self, groups: Callable[[], list[Group]]) -> None:
        self._groups = groups
        self.shown = Choice(False)

    def _fill(self) -> None:
        self.choice = GroupInput(self._groups, self.seen.header.group)

    def changes(self) -> list[changes.Change]:
        label = self.choice.value
        is_yet_to_be_named = self.choice.is_typed.value and not label
        if is_yet_to_be_named or group_key(label) == group_key(self.seen.header.group):
            return []
        return [changes.SetGroup(self.seen, label)]


class CountingPart(FormPart):
    def _fill(self) -> None:
        self.left_out = Choice(self._is_left_out)

    @property
    def _is_left_out(self) -> bool:
        return self.seen.exclusion is not None

    @property
    def can_count(self) -> bool:
        return self.seen.exclusion is not Exclusion.NOT_PLAYED

    def changes(self) -> list[changes.Change]:
        if self.left_out.value == self._is_left_out:
            return []
        if self.left_out.value:
            return [changes.SetCounted(self.seen, in_statistics=False)]
        # Letting a game back in must not also decide that it counts if it is later cut short.
        is_too_short = exclusion_of(self.seen.game, None) is Exclusion.TOO_SHORT
        return [changes.SetCounted(self.seen, in_statistics=True if is_too_short else None)]


class _PartBySeat(FormPart):
    def catch_up(self, record: Record) -> None:
        """What was typed for a seat means nothing once that seat is somebody else's."""
        if _seating(record) == _seating(self.seen):
            super().catch_up(record)
        else:
            self.fill(record)


def _seating(record: Record) -> object:
    return [(sitting.players, sitting.first_dealer) for sitting in record.game.sittings]


class PaperTotalsPart(_PartBySeat):
    def _fill(self) -> None:
        self.totals = {
            table: [PointsInput(str(points)) for points in corrections.paper_totals(sitting)]
            for table, sitting in enumerate(self.seen.game.sittings)
            if sitting.has_paper_totals
        }

    def catch_up(self, record: Record) -> None:
        """Applying again must not revert a total that was changed elsewhere."""
        if _paper_totals(record) == _paper_totals(self.seen):
            super().catch_up(record)
        else:
            self.fill(record)

    def changes(self) -> list[changes.Change]:
        found: list[changes.Change] = []
        for table, fields in self.totals.items():
            totals = tuple(typed.value for typed in fields)
            if totals != corrections.paper_totals(self.seen.game.sittings[table]):
                found.append(changes.SetPaperTotals(self.seen, table, totals))
        return found


def _paper_totals(record: Record) -> object:
    return [corrections.paper_totals(sitting) for sitting in record.game.sittings]


class SeatingPart(_PartBySeat):
    def __init__(self, people: PeopleFile) -> None:
        self._people = people

    def _fill(self) -> None:
        game = self.seen.game
        self.table = NamesForm(game.sitting.players, game.sitting.first_dealer)
        self._as_they_sat = tuple(self.table.seats)
        have_left = [game.players[player] for player in game.left]
        self.leavers = {name: TextInput(name) for name in have_left}

    @property
    def problems(self) -> list[Refusal | None]:
        return self.table.problems(self._people.current, self.seen.game.players)

    def check(self) -> None:
        if self.is_edited:
            self.table.check(self._people.current, known=self.seen.game.players)

    def changes(self) -> list[changes.Change]:
        sitting = self.seen.game.sitting
        table = self.table
        typed = dict(zip(sitting.players, self._as_they_sat, strict=True)) | self.leavers
        names = self._new_names(typed)
        order = [self._as_they_sat.index(seat) for seat in table.seats]
        if not names and order == sorted(order) and table.first_dealer == sitting.first_dealer:
            return []
        return [changes.Reseat(self.seen, order, table.first_dealer, names)]

    def _new_names(self, typed: dict[str, TextInput]) -> dict[str, str]:
        """The names that change. One that means another player of the game is spelt as theirs."""
        key_of = self._people.current.key_of
        changed = {name: field.text for name, field in typed.items() if field.text.strip() != name}
        spellings = {key_of(name): name for name in typed if name not in changed}
        return {name: spellings.setdefault(key_of(new), new) for name, new in changed.items()}
