"""What can have happened in a deal. Only in a free sub-game are points part of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import assert_never

from scorer.rules import errors
from scorer.rules.pack import check_seat


@dataclass(frozen=True)
class Takers:
    seats: tuple[int | None, ...]
    """Who took each thing of the sub-game. A seat is None only while the deal is being entered."""


@dataclass(frozen=True)
class Counts:
    per_seat: tuple[int, ...]


@dataclass(frozen=True)
class Typed:
    """The points of a free sub-game, of which the app knows nothing else."""

    per_seat: tuple[int, ...]


@dataclass(frozen=True)
class Skipped:
    on_paper: bool = False
    """Its points are already inside the totals carried over from paper."""
    meant: bool = False
    """It was left out to save time, not forgotten."""


@dataclass(frozen=True)
class Conceded:
    pass


Outcome = Takers | Counts | Typed | Skipped | Conceded


def reseated(outcome: Outcome, order: Sequence[int]) -> Outcome:
    """The same outcome after the player from seat `order[i]` has moved to seat `i`."""
    match outcome:
        case Takers(seats):
            return Takers(tuple(None if seat is None else order.index(seat) for seat in seats))
        case Counts(per_seat):
            return Counts(tuple(per_seat[seat] for seat in order))
        case Typed(per_seat):
            return Typed(tuple(per_seat[seat] for seat in order))
        case Skipped() | Conceded():
            return outcome
    assert_never(outcome)


def without_seat(outcome: Outcome, dealer: int, players: int) -> Outcome:
    """The outcome among the others, when the dealer sits out. The dealer must have nothing."""
    match outcome:
        case Takers(seats):
            for seat in seats:
                check_seat(seat or 0, players)
            if dealer in seats:
                raise errors.dealer_takes_nothing()
        case Counts(per_seat) | Typed(per_seat):
            if len(per_seat) != players:
                raise errors.wrong_number_of_counts(len(per_seat), players)
            if per_seat[dealer]:
                raise errors.dealer_takes_nothing()
    return reseated(outcome, [seat for seat in range(players) if seat != dealer])
