"""What can have happened in a deal. Points are never part of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import assert_never


@dataclass(frozen=True)
class Taker:
    seat: int


@dataclass(frozen=True)
class Queens:
    """Who took each queen, in the order of `SUITS`; None only while it is being entered."""

    takers: tuple[int | None, ...]


@dataclass(frozen=True)
class Counts:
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


Played = Taker | Queens | Counts
Outcome = Played | Skipped | Conceded


def reseated(outcome: Outcome, order: Sequence[int]) -> Outcome:
    """The same outcome after the player from seat `order[i]` has moved to seat `i`."""
    match outcome:
        case Taker(seat):
            return Taker(order.index(seat))
        case Queens(takers):
            return Queens(tuple(None if seat is None else order.index(seat) for seat in takers))
        case Counts(per_seat):
            return Counts(tuple(per_seat[seat] for seat in order))
        case Skipped() | Conceded():
            return outcome
    assert_never(outcome)
