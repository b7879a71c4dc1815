"""Every way in which a stored game can be changed, each as a value."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import ClassVar, NamedTuple

from scorer.merging.descent import descended
from scorer.merging.fields import values_of
from scorer.merging.merge import Side, choose
from scorer.merging.version_vector import new_writer
from scorer.rules import corrections, table_change
from scorer.rules.deal import Deal, Slot
from scorer.rules.game import Spot
from scorer.rules.house import HouseRules
from scorer.rules.money import Stake
from scorer.rules.record import Record
from scorer.rules.sitting import Adjustment, Sitting


class ChangeKind(StrEnum):
    ENTER = auto()
    CORRECT = auto()
    CLEAR = auto()
    SKIP = auto()
    MOVE = auto()
    SEATING = auto()
    TABLE = auto()
    HOUSE_RULES = auto()
    ADJUST = auto()
    REMOVE_ADJUSTMENT = auto()
    PAPER = auto()
    PAPER_TOTALS = auto()
    TO_MATURITA = auto()
    NOTE = auto()
    DATE = auto()
    STAKE = auto()
    GROUP = auto()
    STATISTICS = auto()
    EDITS = auto()
    END = auto()
    REOPEN = auto()
    CHOICE = auto()
    UPDATE = auto()
    """By another copy of the game."""


class Label(NamedTuple):
    """What a change was, for Undo to name it by."""

    kind: ChangeKind
    spot: Spot | None = None


@dataclass(frozen=True)
class Change(ABC):
    seen: Record
    """The game as its maker saw it."""
    kind: ClassVar[ChangeKind]

    @abstractmethod
    def apply(self, record: Record) -> Record: ...

    @property
    def label(self) -> Label:
        return Label(self.kind)

    def rests_on(self, record: Record) -> object:
        """The part of a record that must still be as it was seen. Most changes rest on it all."""
        return values_of(record)

    def is_stale(self, record: Record) -> bool:
        return record is not self.seen and self.rests_on(record) != self.rests_on(self.seen)

    def result(self, record: Record) -> Record:
        """`apply`, worked out only once for the state that was seen."""
        return self._result_as_seen if record is self.seen else self.apply(record)

    def next_state(self, record: Record, writer: str) -> Record:
        return descended(record, self.result(record), writer)

    @cached_property
    def _result_as_seen(self) -> Record:
        return self.apply(self.seen)


@dataclass(frozen=True)
class Confirmed(Change):
    """A change that the user agreed to on seeing its effect on the whole game."""

    change: Change

    def apply(self, record: Record) -> Record:
        return self.change.apply(record)

    @property
    def label(self) -> Label:
        return self.change.label

    def next_state(self, record: Record, writer: str) -> Record:
        return self.change.next_state(record, writer)


@dataclass(frozen=True)
class _AtTable(Change):
    table: int

    @abstractmethod
    def apply_to(self, sitting: Sitting) -> Sitting: ...

    def apply(self, record: Record) -> Record:
        sitting = self.apply_to(record.game.sittings[self.table])
        return replace(record, game=record.game.with_sitting(self.table, sitting))


@dataclass(frozen=True)
class PutDeal(_AtTable):
    deal: Deal

    def apply_to(self, sitting: Sitting) -> Sitting:
        return corrections.put(sitting, self.deal, drop_retakes=True)

    @property
    def label(self) -> Label:
        spot = Spot(self.table, self.deal.slot)
        if not self.deal.was_played:
            return Label(ChangeKind.SKIP, spot)
        return Label(ChangeKind.CORRECT if self.seen.game.deal_at(spot) else ChangeKind.ENTER, spot)


@dataclass(frozen=True)
class ClearDeal(_AtTable):
    slot: Slot

    def apply_to(self, sitting: Sitting) -> Sitting:
        return corrections.clear(sitting, self.slot)

    @property
    def label(self) -> Label:
        return Label(ChangeKind.CLEAR, Spot(self.table, self.slot))


@dataclass(frozen=True)
class MoveDeal(_AtTable):
    source: Slot
    target: Slot

    def apply_to(self, sitting: Sitting) -> Sitting:
        return corrections.move(sitting, self.source, self.target, drop_retakes=True)

    @property
    def label(self) -> Label:
        return Label(ChangeKind.MOVE, Spot(self.table, self.source))


@dataclass(frozen=True)
class Adjust(_AtTable):
    adjustment: Adjustment
    kind = ChangeKind.ADJUST

    def rests_on(self, record: Record) -> object:
        return _seating(record), _adjustments(record)

    def apply_to(self, sitting: Sitting) -> Sitting:
        placed = replace(self.adjustment, after_deals=sitting.deals_passed)
        return corrections.adjust(sitting, placed)


@dataclass(frozen=True)
class RemoveAdjustment(Adjust):
    kind = ChangeKind.REMOVE_ADJUSTMENT

    def apply_to(self, sitting: Sitting) -> Sitting:
        return corrections.remove_adjustment(sitting, self.adjustment)


@dataclass(frozen=True)
class TakeOver(_AtTable):
    totals: Sequence[int]
    resume_at: Slot
    kind = ChangeKind.PAPER

    def apply_to(self, sitting: Sitting) -> Sitting:
        return corrections.take_over(sitting, self.totals, self.resume_at)


@dataclass(frozen=True)
class SetPaperTotals(_AtTable):
    totals: Sequence[int]
    kind = ChangeKind.PAPER_TOTALS

    def rests_on(self, record: Record) -> object:
        return _seating(record), _adjustments(record)

    def apply_to(self, sitting: Sitting) -> Sitting:
        return corrections.with_paper_totals(sitting, self.totals)


@dataclass(frozen=True)
class GoToMaturita(_AtTable):
    kind = ChangeKind.TO_MATURITA

    def apply_to(self, sitting: Sitting) -> Sitting:
        return corrections.go_to_maturita(sitting)


@dataclass(frozen=True)
class SetEnded(_AtTable):
    ended: bool

    def apply_to(self, sitting: Sitting) -> Sitting:
        return replace(sitting, ended_early=self.ended)

    def apply(self, record: Record) -> Record:
        changed = super().apply(record)
        # The choice to count a short game was about that ending, so the next one asks again.
        if not self.ended and record.header.in_statistics:
            return changed.with_header(in_statistics=None)
        return changed

    @property
    def label(self) -> Label:
        return Label(ChangeKind.END if self.ended else ChangeKind.REOPEN)


@dataclass(frozen=True)
class Reseat(Change):
    order: Sequence[int]
    first_dealer: int
    names: Mapping[str, str]
    kind = ChangeKind.SEATING

    def rests_on(self, record: Record) -> object:
        return _seating(record)

    def apply(self, record: Record) -> Record:
        game = table_change.reseat(record.game, self.order, self.first_dealer, self.names)
        return replace(record, game=game)


@dataclass(frozen=True)
class ChangeTable(Change):
    players: Sequence[str]
    stage: str
    starts: Mapping[str, int]
    kind = ChangeKind.TABLE

    def apply(self, record: Record) -> Record:
        game = table_change.change_table(record.game, self.players, self.stage, self.starts)
        return replace(record, game=game)


@dataclass(frozen=True)
class CorrectTable(Change):
    table: int
    order: Sequence[int]
    first_dealer: int
    starts: Mapping[str, int]
    kind = ChangeKind.TABLE

    def rests_on(self, record: Record) -> object:
        return _seating(record)

    def apply(self, record: Record) -> Record:
        game = table_change.correct_table(
            record.game, self.table, self.order, self.first_dealer, self.starts
        )
        return replace(record, game=game)


@dataclass(frozen=True)
class SetRules(Change):
    rules: HouseRules
    kind = ChangeKind.HOUSE_RULES

    def rests_on(self, record: Record) -> object:
        return record.game.rules

    def apply(self, record: Record) -> Record:
        return replace(record, game=table_change.with_rules(record.game, self.rules))


@dataclass(frozen=True)
class SetNote(Change):
    note: str
    kind = ChangeKind.NOTE

    def rests_on(self, record: Record) -> object:
        return record.header.note

    def apply(self, record: Record) -> Record:
        return record.with_header(note=self.note)


@dataclass(frozen=True)
class SetGroup(Change):
    group: str
    kind = ChangeKind.GROUP

    def rests_on(self, record: Record) -> object:
        return record.header.group

    def apply(self, record: Record) -> Record:
        return record.with_header(group=self.group)


@dataclass(frozen=True)
class SetDate(Change):
    started: str
    kind = ChangeKind.DATE

    def rests_on(self, record: Record) -> object:
        return record.header.started

    def apply(self, record: Record) -> Record:
        return record.with_header(started=self.started)


@dataclass(frozen=True)
class SetStake(Change):
    stake: Stake | None
    kind = ChangeKind.STAKE

    def rests_on(self, record: Record) -> object:
        return record.header.stake

    def apply(self, record: Record) -> Record:
        return record.with_header(stake=self.stake)


@dataclass(frozen=True)
class SetCounted(Change):
    in_statistics: bool | None
    """None leaves it to the rule about games that are too short."""
    kind = ChangeKind.STATISTICS

    def rests_on(self, record: Record) -> object:
        return record.header.in_statistics

    def apply(self, record: Record) -> Record:
        return record.with_header(in_statistics=self.in_statistics)


@dataclass(frozen=True)
class Choose(Change):
    """Settles the question between the game and its first rival."""

    side: Side
    kind = ChangeKind.CHOICE

    def apply(self, record: Record) -> Record:
        return choose(record, self.side, new_writer())

    def rests_on(self, record: Record) -> object:
        return values_of(record), record.rivals[:1]

    def next_state(self, record: Record, writer: str) -> Record:
        return choose(record, self.side, writer)


def _seating(record: Record) -> object:
    game = record.game
    tables = [(sitting.players, sitting.first_dealer) for sitting in game.sittings]
    return tables, game.starts


def _adjustments(record: Record) -> object:
    return [sitting.adjustments for sitting in record.game.sittings]


@dataclass(frozen=True)
class EndAndCount(Change):
    """Ends a game that is too short to count, and counts it. One Undo takes back both."""

    kind = ChangeKind.END

    def apply(self, record: Record) -> Record:
        ended = SetEnded(record, record.game.table, ended=True).apply(record)
        return ended.with_header(in_statistics=True)


@dataclass(frozen=True)
class Edits(Change):
    """Several changes that are stored together or not at all, and are one step for Undo."""

    parts: Sequence[Change]

    @property
    def label(self) -> Label:
        if len(self.parts) == 1:
            return self.parts[0].label
        return Label(ChangeKind.EDITS)

    def is_stale(self, record: Record) -> bool:
        return any(part.is_stale(record) for part in self.parts)

    def apply(self, record: Record) -> Record:
        for part in self.parts:
            record = part.apply(record)
        return record
