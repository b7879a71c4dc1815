"""The kinds of sub-game. Each says what is possible, what it scores and what passes Maturita."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import ClassVar, Generic, Self, TypeVar

from scorer.rules import errors
from scorer.rules.errors import Refusal
from scorer.rules.messages import marked
from scorer.rules.outcomes import Counts, Outcome, Takers, Typed
from scorer.rules.pack import check_seat, hand_size
from scorer.rules.points import check_points
from scorer.rules.prices import Price, Reason

Shape = TypeVar("Shape", Takers, Counts, Typed)
TRICKS = None
"""The `total` of a sub-game that counts tricks, whose number depends on the size of the table."""


class Aim(StrEnum):
    """What a maturant must do to pass. The points never decide that."""

    AVOID = auto()
    TAKE = auto()


@dataclass(frozen=True)
class BaseSubGame(ABC, Generic[Shape]):
    key: str
    name: str
    shape: ClassVar[type]
    """The class of outcome that its deals have."""

    def __post_init__(self) -> None:
        for price in self.prices:
            check_points(price.points)

    @property
    @abstractmethod
    def prices(self) -> tuple[Price, ...]: ...

    @abstractmethod
    def with_points(self, points: Mapping[str, int]) -> Self: ...

    @abstractmethod
    def pass_points(self, players: int) -> int:
        """What a maturant is sure to score by passing."""

    def check(self, outcome: Outcome, players: int) -> None:
        self._check(self._shaped(outcome), players)

    def reasons(self, outcome: Outcome, seat: int) -> tuple[Reason, ...]:
        return self._reasons(self._shaped(outcome), seat)

    def passes(self, outcome: Outcome, seat: int, players: int) -> bool:
        return self._passes(self._shaped(outcome), seat, players)

    def is_doubtful(self, outcome: Outcome, leader: int, players: int) -> bool:
        return False

    def _shaped(self, outcome: Outcome) -> Shape:
        if not isinstance(outcome, self.shape):
            raise errors.wrong_kind_of_outcome(self.name)
        return outcome  # type: ignore[return-value]

    @abstractmethod
    def _check(self, outcome: Shape, players: int) -> None: ...

    @abstractmethod
    def _reasons(self, outcome: Shape, seat: int) -> tuple[Reason, ...]: ...

    @abstractmethod
    def _passes(self, outcome: Shape, seat: int, players: int) -> bool: ...


@dataclass(frozen=True)
class ThingsGame(BaseSubGame[Takers]):
    """Each of a few named things is taken by one player."""

    things: tuple[Price, ...]
    aim: Aim = Aim.AVOID
    shape = Takers

    @property
    def prices(self) -> tuple[Price, ...]:
        return self.things

    @property
    def has_one_thing(self) -> bool:
        return len(self.things) == 1

    def with_points(self, points: Mapping[str, int]) -> Self:
        return replace(self, things=tuple(thing.with_points(points) for thing in self.things))

    def pass_points(self, players: int) -> int:
        return sum(thing.points for thing in self.things) if self.aim is Aim.TAKE else 0

    def _check(self, outcome: Takers, players: int) -> None:
        if len(outcome.seats) != len(self.things):
            raise errors.wrong_kind_of_outcome(self.name)
        for thing, seat in zip(self.things, outcome.seats, strict=True):
            if seat is None:
                raise errors.ThingMissing(thing)
            check_seat(seat, players)

    def _reasons(self, outcome: Takers, seat: int) -> tuple[Reason, ...]:
        if seat not in outcome.seats:
            return ()
        taken = zip(self.things, outcome.seats, strict=True)
        return tuple([Reason(thing, 1) for thing, taker in taken if taker == seat])

    def _passes(self, outcome: Takers, seat: int, players: int) -> bool:
        if self.aim is Aim.AVOID:
            return seat not in outcome.seats
        return set(outcome.seats) == {seat}


@dataclass(frozen=True)
class CountGame(BaseSubGame[Counts]):
    """A number of like things is shared out, and each is worth the same."""

    unit: Price
    total: int | None = TRICKS
    at_most: bool = False
    """Whether the counts may add up to less than the total."""
    aim: Aim = Aim.AVOID
    shape = Counts

    @property
    def prices(self) -> tuple[Price, ...]:
        return (self.unit,)

    def with_points(self, points: Mapping[str, int]) -> Self:
        return replace(self, unit=self.unit.with_points(points))

    def highest(self, players: int) -> int:
        return self.total or hand_size(players)

    def pass_points(self, players: int) -> int:
        if self.aim is Aim.AVOID:
            return 0
        fewest_to_pass = 1 if self.at_most else self.highest(players)
        return fewest_to_pass * self.unit.points

    def _check(self, outcome: Counts, players: int) -> None:
        total = self.highest(players)
        _check_each_count(outcome, players, total)
        taken = sum(outcome.per_seat)
        if self.at_most and taken > total:
            raise errors.SumTooHigh(self.unit, taken, total)
        if not self.at_most and taken != total:
            raise errors.WrongSum(self.unit, taken, total)

    def _reasons(self, outcome: Counts, seat: int) -> tuple[Reason, ...]:
        return self.unit.award(outcome.per_seat[seat])

    def _passes(self, outcome: Counts, seat: int, players: int) -> bool:
        count = outcome.per_seat[seat]
        if self.aim is Aim.AVOID:
            return count == 0
        if self.at_most:
            return 0 < count == sum(outcome.per_seat)
        return count == self.highest(players)


@dataclass(frozen=True)
class LeftGame(BaseSubGame[Counts]):
    """One player goes out first. The others count the cards that they have left."""

    unit: Price
    """Of each card left."""
    winner: Price
    shape = Counts

    @property
    def prices(self) -> tuple[Price, ...]:
        return self.winner, self.unit

    def with_points(self, points: Mapping[str, int]) -> Self:
        unit = self.unit.with_points(points)
        winner = self.winner.with_points(points)
        return replace(self, unit=unit, winner=winner)

    def highest(self, players: int) -> int:
        return hand_size(players)

    def pass_points(self, players: int) -> int:
        return self.winner.points

    def is_doubtful(self, outcome: Outcome, leader: int, players: int) -> bool:
        """The leader laid the first card, so cannot hold a full hand."""
        return self._shaped(outcome).per_seat[leader] == hand_size(players)

    def _check(self, outcome: Counts, players: int) -> None:
        _check_each_count(outcome, players, self.highest(players))
        winners = outcome.per_seat.count(0)
        if winners == 0:
            raise Refusal(
                marked("Nobody is out. Whoever went out has 0 cards."), code="not_one_winner"
            )
        if winners > 1:
            raise Refusal(
                marked("Exactly one player must be out, with 0 cards, not {winners}."),
                code="not_one_winner",
                winners=winners,
            )

    def _reasons(self, outcome: Counts, seat: int) -> tuple[Reason, ...]:
        cards_left = outcome.per_seat[seat]
        return self.unit.award(cards_left) if cards_left else self.winner.award()

    def _passes(self, outcome: Counts, seat: int, players: int) -> bool:
        return outcome.per_seat[seat] == 0


@dataclass(frozen=True)
class FreeGame(BaseSubGame[Typed]):
    """Anything else that a table plays. Each seat's points are typed, and nobody can pass."""

    point: Price
    """Worth one, so that typed points have a reason like any others. It is not a house rule."""
    shape = Typed

    @property
    def prices(self) -> tuple[Price, ...]:
        return ()

    def with_points(self, points: Mapping[str, int]) -> Self:
        return self

    def pass_points(self, players: int) -> int:
        return 0

    def _check(self, outcome: Typed, players: int) -> None:
        if len(outcome.per_seat) != players:
            raise errors.wrong_number_of_counts(len(outcome.per_seat), players)
        for points in outcome.per_seat:
            check_points(points)

    def _reasons(self, outcome: Typed, seat: int) -> tuple[Reason, ...]:
        return self.point.award(outcome.per_seat[seat])

    def _passes(self, outcome: Typed, seat: int, players: int) -> bool:
        return False


SubGame = ThingsGame | CountGame | LeftGame | FreeGame


def _check_each_count(outcome: Counts, players: int, highest: int) -> None:
    if len(outcome.per_seat) != players:
        raise errors.wrong_number_of_counts(len(outcome.per_seat), players)
    for count in (min(outcome.per_seat), max(outcome.per_seat)):
        if not 0 <= count <= highest:
            raise Refusal(
                marked("The count {count} is impossible; it must be 0 to {highest}."),
                code="count_out_of_range",
                count=count,
                highest=highest,
            )
