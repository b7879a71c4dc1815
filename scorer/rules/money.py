"""A stake, and settling up. Nothing here is ever a binary float."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from scorer.rules import errors
from scorer.rules.errors import Refusal
from scorer.rules.game import Game
from scorer.rules.messages import is_control, marked

STAKE_LIMIT = 1000
CURRENCY_LIMIT = 8
_HUNDREDTH = Decimal("0.01")


@dataclass(frozen=True)
class Stake:
    per_point: Decimal
    currency: str = ""

    def __post_init__(self) -> None:
        rate = self.per_point
        in_range = rate.is_finite() and 0 < rate <= STAKE_LIMIT
        if not in_range or rate != rate.quantize(_HUNDREDTH):
            raise errors.bad_stake(STAKE_LIMIT)
        if len(self.currency) > CURRENCY_LIMIT or any(map(is_control, self.currency)):
            raise Refusal(
                marked("The currency must be plain text of {limit} characters at most."),
                code="bad_currency",
                limit=CURRENCY_LIMIT,
            )

    @property
    def unit(self) -> Decimal:
        """What balances are rounded to."""
        return _HUNDREDTH if self.per_point % 1 else Decimal(1)


class Payment(NamedTuple):
    payer: int
    payee: int
    amount: Decimal


def balances(game: Game, stake: Stake) -> tuple[Decimal, ...]:
    """Each table settles the points won at it; the sum is rounded once, to add up to 0."""
    units = [Fraction(0)] * len(game.players)
    rate = Fraction(stake.per_point) / Fraction(stake.unit)
    for seated, standings in zip(game.seated, game.by_table, strict=True):
        merits = [game.rules.merit(total) for total in standings.totals]
        mean = Fraction(sum(merits), len(seated))
        for player, merit in zip(seated, merits, strict=True):
            units[player] += (merit - mean) * rate
    return tuple(whole * stake.unit for whole in _rounded(units))


def _rounded(exact: Sequence[Fraction]) -> list[int]:
    """The largest remainder method: rounds down, then hands out the units that are left."""
    rounded = [math.floor(balance) for balance in exact]
    remainders = [balance % 1 for balance in exact]
    for remainder in sorted(set(remainders), reverse=True):
        tied = [player for player in range(len(exact)) if remainders[player] == remainder]
        units_left = -sum(rounded)
        for player in _favoured(tied, min(units_left, len(tied)), exact):
            rounded[player] += 1
    return rounded


def _favoured(tied: list[int], units: int, exact: Sequence[Fraction]) -> Sequence[int]:
    """Which of the tied players get a unit: the first by seat, keeping equal balances equal.

    If no choice keeps them equal, simply the first by seat.
    """
    for chosen in combinations(tied, units):
        others = {exact[player] for player in tied if player not in chosen}
        if others.isdisjoint(exact[player] for player in chosen):
            return chosen
    return tied[:units]


def payments(owed: Sequence[Decimal]) -> list[Payment]:
    """Each payment settles at least one player, so there are fewer than players."""
    if sum(owed) != 0:
        raise ValueError(f"Balances that do not add up to 0 cannot be settled: {owed}")
    left = list(owed)
    made = []
    for _ in owed:
        if not any(left):
            break
        payer, payee = _next_to_settle(left)
        amount = min(-left[payer], left[payee])
        left[payer] += amount
        left[payee] -= amount
        made.append(Payment(payer, payee, amount))
    return made


def _next_to_settle(left: list[Decimal]) -> tuple[int, int]:
    """A payer and a payee whom one payment settles both, or else the lowest and the highest."""
    for payer, balance in enumerate(left):
        if balance < 0 and -balance in left:
            return payer, left.index(-balance)
    return left.index(min(left)), left.index(max(left))
