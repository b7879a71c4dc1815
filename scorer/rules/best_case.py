"""The best that one exam deal can go for one player against another.

The two are told apart by weights, one for each seat that plays, the maturant's first. A deal's
swing is the sum of each seat's points times its weight, so a weight of 0 leaves a seat out.
The swing is linear in what each seat takes. Its highest value therefore lies at one of a few
extreme outcomes, and only those are scored.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple, assert_never

from scorer.rules.outcomes import Counts, Outcome, Takers
from scorer.rules.subgames import CountGame, FreeGame, LeftGame, SubGame, ThingsGame

Weights = tuple[int, ...]
_MATURANT = 0
_CONCEDED_SWING = 0


class Swings(NamedTuple):
    """The highest swing for each verdict, without the penalty for a fail."""

    passing: int
    failing: int


@lru_cache(256)
def best_swings(sub_games: tuple[SubGame, ...], weights: Weights) -> Swings:
    """The maturant may choose any of the sub-games, and may also concede."""
    passing = []
    failing = [_CONCEDED_SWING]
    for sub_game in sub_games:
        for outcome in _extremes(sub_game, weights):
            swing = _swing(sub_game, outcome, weights)
            if sub_game.passes(outcome, _MATURANT, len(weights)):
                passing.append(swing)
            else:
                failing.append(swing)
    return Swings(max(passing), max(failing))


def _swing(sub_game: SubGame, outcome: Outcome, weights: Weights) -> int:
    swing = 0
    for seat, weight in enumerate(weights):
        if weight:
            swing += weight * sum(reason.points for reason in sub_game.reasons(outcome, seat))
    return swing


def _extremes(sub_game: SubGame, weights: Weights) -> Iterator[Outcome]:
    """Possible outcomes, among which are the best pass and the best fail."""
    match sub_game:
        case ThingsGame():
            return _extremes_of_things(sub_game, weights)
        case CountGame():
            return _extremes_of_count(sub_game, weights)
        case LeftGame():
            return _extremes_of_left(sub_game, weights)
        case FreeGame():
            # A maturant cannot choose it.
            return iter(())
    assert_never(sub_game)


def _extremes_of_things(sub_game: ThingsGame, weights: Weights) -> Iterator[Takers]:
    """Each thing goes where it helps most, except as far as the verdict forbids it."""
    everyone = range(len(weights))
    defenders = everyone[1:]
    best = [_best_taker(thing.points, everyone, weights) for thing in sub_game.things]
    best_defenders = [_best_taker(thing.points, defenders, weights) for thing in sub_game.things]
    # A pass gives the maturant all of the things or none.
    yield Takers((_MATURANT,) * len(best))
    yield Takers(tuple(best_defenders))
    # One thing in the wrong hands is enough for a fail.
    for index, defender in enumerate(best_defenders):
        for taker in (_MATURANT, defender):
            yield Takers((*best[:index], taker, *best[index + 1 :]))


def _best_taker(points: int, seats: range, weights: Weights) -> int:
    return max(seats, key=lambda seat: weights[seat] * points)


def _extremes_of_count(sub_game: CountGame, weights: Weights) -> Iterator[Counts]:
    """One unit can decide the verdict. The rest all go to one seat, or to nobody if they may."""
    players = len(weights)
    best_defender = _best_taker(sub_game.unit.points, range(1, players), weights)
    takers = (_MATURANT, best_defender)
    all_but_one = sub_game.highest(players) - 1
    rests = (all_but_one, 0) if sub_game.at_most else (all_but_one,)
    for taker_of_one, taker_of_rest, rest in product(takers, takers, rests):
        counts = [0] * players
        counts[taker_of_one] += 1
        counts[taker_of_rest] += rest
        yield Counts(tuple(counts))
    if sub_game.at_most:
        yield Counts((0,) * players)


def _extremes_of_left(sub_game: LeftGame, weights: Weights) -> Iterator[Counts]:
    """Anyone may go out. Each of the others is left with one card or with a full hand."""
    full_hand = sub_game.highest(len(weights))
    cards = [full_hand if weight * sub_game.unit.points > 0 else 1 for weight in weights]
    for winner in range(len(weights)):
        yield Counts((*cards[:winner], 0, *cards[winner + 1 :]))
