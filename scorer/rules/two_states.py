"""Pairs the players and the deals of two states of one game, which may have been renamed."""

from collections import Counter
from typing import NamedTuple

from scorer.rules.game import Game, Spot
from scorer.rules.outcomes import reseated


def same_people(one: Game, other: Game) -> dict[str, str]:
    """For each player of `one`, their name in `other`, or their own if they are not in it."""
    gone = [name for name in one.players if name not in other.players]
    new = [name for name in other.players if name not in one.players]
    renamed = dict(zip(gone, new, strict=True)) if len(gone) == len(new) else {}
    return {name: renamed.get(name, name) for name in one.players}


class MovedTotal(NamedTuple):
    name: str
    old: int
    new: int


def moved_totals(before: Game, after: Game) -> list[MovedTotal]:
    """One for each player whose total differs."""
    old_name = same_people(after, before)
    old_totals = dict(zip(before.players, before.totals, strict=True))
    totals = (
        MovedTotal(name, old_totals.get(old_name[name], new), new)
        for name, new in zip(after.players, after.totals, strict=True)
    )
    return [total for total in totals if total.old != total.new]


class Pair(NamedTuple):
    """One row of the sheet in both states. A spot is None where that state has no deal there."""

    one: Spot | None
    other: Spot | None
    same_result: bool


def paired_deals(one: Game, other: Game) -> list[Pair]:
    ours = _rows(one, same_people(one, other))
    theirs = _rows(other, same_people(other, other))
    pairs = []
    for row in {**ours, **theirs}:
        our_spot, our_result = ours.get(row, (None, None))
        their_spot, their_result = theirs.get(row, (None, None))
        pairs.append(Pair(our_spot, their_spot, same_result=our_result == their_result))
    return pairs


def _rows(game: Game, names: dict[str, str]) -> dict[object, tuple[Spot, object]]:
    """Each deal's spot and result, under a key that a corrected seating does not change.

    An ordinary deal is known by its number in its stage, and an exam by its maturant. Where the
    dealer sits out, a deal is known by that dealer.
    """
    rows: dict[object, tuple[Spot, object]] = {}
    times_played: Counter[object] = Counter()
    for spot, score in game.scores.items():
        sitting = game.sittings[spot.table]
        seated = [names[name] for name in sitting.players]
        slot = spot.slot
        which: str | int = sitting.number_of(slot)
        if slot.is_exam:
            which = seated[slot.leader(sitting.size)]
        elif sitting.rules.dealer_sits_out:
            which = seated[slot.dealer]
        # A stage can be played afresh at a later table.
        times_played[slot.stage, which] += 1
        by_name = sorted(range(sitting.size), key=seated.__getitem__)
        result = sorted(seated), score.deal.choice, reseated(score.deal.outcome, by_name)
        key = slot.stage, which, times_played[slot.stage, which]
        rows[key] = spot, result
    return rows
