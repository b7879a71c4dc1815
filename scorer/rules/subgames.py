"""The eight sub-games. Each says what is possible, what it scores and what passes Maturita."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from scorer.rules import errors
from scorer.rules.outcomes import Counts, Outcome, Queens, Taker
from scorer.rules.pack import PACK_SIZE, SUITS, check_seat, hand_size
from scorer.rules.points import Points, Reason

Shape = TypeVar("Shape", Taker, Queens, Counts)
QUEEN_RULES = tuple(f"queen_{suit}" for suit in SUITS)


@dataclass(frozen=True)
class BaseSubGame(ABC, Generic[Shape]):
    key: str
    name: str
    shape: ClassVar[type]

    def check(self, outcome: Outcome, players: int) -> None:
        self._check(self._shaped(outcome), players)

    def reasons(self, outcome: Outcome, seat: int, points: Points) -> tuple[Reason, ...]:
        return self._reasons(self._shaped(outcome), seat, points)

    def passes(self, outcome: Outcome, seat: int, players: int) -> bool:
        return self._passes(self._shaped(outcome), seat, players)

    def pass_points(self, players: int, points: Points) -> int:
        """What a maturant scores by passing."""
        return 0

    def is_doubtful(self, outcome: Outcome, leader: int, players: int) -> bool:
        return False

    def _shaped(self, outcome: Outcome) -> Shape:
        if not isinstance(outcome, self.shape):
            raise errors.WrongKindOfOutcome(self.key)
        return outcome  # type: ignore[return-value]

    @abstractmethod
    def _check(self, outcome: Shape, players: int) -> None: ...

    @abstractmethod
    def _reasons(self, outcome: Shape, seat: int, points: Points) -> tuple[Reason, ...]: ...

    @abstractmethod
    def _passes(self, outcome: Shape, seat: int, players: int) -> bool: ...


@dataclass(frozen=True)
class TakerGame(BaseSubGame[Taker]):
    """One player takes the one thing that counts."""

    rule: str
    wanted: bool
    shape = Taker

    def _check(self, outcome: Taker, players: int) -> None:
        check_seat(outcome.seat, players)

    def _reasons(self, outcome: Taker, seat: int, points: Points) -> tuple[Reason, ...]:
        return points.award(self.rule) if outcome.seat == seat else ()

    def _passes(self, outcome: Taker, seat: int, players: int) -> bool:
        return (outcome.seat == seat) == self.wanted

    def pass_points(self, players: int, points: Points) -> int:
        return points[self.rule] if self.wanted else 0


@dataclass(frozen=True)
class QueensGame(BaseSubGame[Queens]):
    shape = Queens

    def _check(self, outcome: Queens, players: int) -> None:
        if len(outcome.takers) != len(SUITS):
            raise errors.WrongKindOfOutcome(self.key)
        for suit, seat in zip(SUITS, outcome.takers, strict=True):
            if seat is None:
                raise errors.QueenMissing(suit)
            check_seat(seat, players)

    def _reasons(self, outcome: Queens, seat: int, points: Points) -> tuple[Reason, ...]:
        taken = zip(QUEEN_RULES, outcome.takers, strict=True)
        return sum((points.award(rule) for rule, taker in taken if taker == seat), ())

    def _passes(self, outcome: Queens, seat: int, players: int) -> bool:
        return seat not in outcome.takers


@dataclass(frozen=True)
class CountedGame(BaseSubGame[Counts]):
    """Every seat has a number, priced by `rule`. Unless said otherwise, 0 passes."""

    rule: str
    shape = Counts

    def highest(self, players: int) -> int:
        return hand_size(players)

    def _check(self, outcome: Counts, players: int) -> None:
        if len(outcome.per_seat) != players:
            raise errors.WrongNumberOfCounts(len(outcome.per_seat), players)
        highest = self.highest(players)
        for count in (min(outcome.per_seat), max(outcome.per_seat)):
            if not 0 <= count <= highest:
                raise errors.CountOutOfRange(count, highest)
        self._check_together(outcome.per_seat, players)

    @abstractmethod
    def _check_together(self, counts: tuple[int, ...], players: int) -> None: ...

    def _reasons(self, outcome: Counts, seat: int, points: Points) -> tuple[Reason, ...]:
        return points.award(self.rule, outcome.per_seat[seat])

    def _passes(self, outcome: Counts, seat: int, players: int) -> bool:
        return outcome.per_seat[seat] == 0


@dataclass(frozen=True)
class SharedOutGame(CountedGame):
    """A known number of things is shared out: the tricks, unless `in_pack` says how many."""

    wanted: bool
    in_pack: int | None = None

    def highest(self, players: int) -> int:
        return self.in_pack or hand_size(players)

    def _check_together(self, counts: tuple[int, ...], players: int) -> None:
        if sum(counts) != self.highest(players):
            raise errors.WrongSum(self.rule, sum(counts), self.highest(players))

    def _passes(self, outcome: Counts, seat: int, players: int) -> bool:
        return outcome.per_seat[seat] == self._to_pass(players)

    def pass_points(self, players: int, points: Points) -> int:
        return self._to_pass(players) * points[self.rule]

    def _to_pass(self, players: int) -> int:
        return self.highest(players) if self.wanted else 0


@dataclass(frozen=True)
class PairsGame(CountedGame):
    def highest(self, players: int) -> int:
        return len(SUITS)

    def _check_together(self, counts: tuple[int, ...], players: int) -> None:
        if sum(counts) > self.highest(players):
            raise errors.TooManyPairs(sum(counts), self.highest(players))


@dataclass(frozen=True)
class SheddingGame(CountedGame):
    """The counts are cards left; the one empty hand wins."""

    win_rule: str

    def _check_together(self, counts: tuple[int, ...], players: int) -> None:
        if counts.count(0) != 1:
            raise errors.NotOneWinner(counts.count(0))

    def _reasons(self, outcome: Counts, seat: int, points: Points) -> tuple[Reason, ...]:
        return super()._reasons(outcome, seat, points) or points.award(self.win_rule)

    def pass_points(self, players: int, points: Points) -> int:
        return points[self.win_rule]

    def is_doubtful(self, outcome: Outcome, leader: int, players: int) -> bool:
        """The leader laid the first card, so cannot hold a full hand."""
        return self._shaped(outcome).per_seat[leader] == hand_size(players)


SubGame = TakerGame | QueensGame | SharedOutGame | PairsGame | SheddingGame

_IN_ORDER: tuple[SubGame, ...] = (
    TakerGame("posledni", "Poslední", "last_trick", wanted=True),
    SharedOutGame("durch", "Durch", "durch_trick", wanted=True),
    SharedOutGame("betl", "Betl", "betl_trick", wanted=False),
    QueensGame("filky", "Filky"),
    PairsGame("filky_s_kralem", "Filky s králem", "pair"),
    SharedOutGame("cervene", "Červené", "heart", wanted=False, in_pack=PACK_SIZE // len(SUITS)),
    TakerGame("barnabas", "Barnabáš", "barnabas", wanted=False),
    SheddingGame("lorum", "Lórum", "lorum_card", win_rule="lorum_win"),
)
SUB_GAMES = {sub_game.key: sub_game for sub_game in _IN_ORDER}


def sub_game_of(key: str) -> SubGame:
    if key not in SUB_GAMES:
        raise errors.UnknownSubGame(key)
    return SUB_GAMES[key]
