"""What earlier games tell of a table: whether it knows the rules, and how quickly it plays."""

from collections import Counter
from collections.abc import Iterable

from scorer.people.people import People
from scorer.rules.pace import Pace
from scorer.seasons.summary import Summary

_GAMES_TO_LEARN = 2
_GAMES_FOR_PACE = 20


def has_a_learner(players: Iterable[str], games: Iterable[Summary], people: People) -> bool:
    """Whether one of the players has finished too few of these games to know the rules."""
    learners = {people.key_of(name) for name in players}
    finished: Counter[str] = Counter()
    for game in games:
        if not game.finished or game.was_given_up:
            continue
        placed = (name for name, place in zip(game.players, game.places, strict=True) if place)
        finished.update(set(map(people.key_of, placed)))
        learners = {person for person in learners if finished[person] < _GAMES_TO_LEARN}
        if not learners:
            return False
    return True


def usual_pace(newest_first: Iterable[Summary]) -> Pace:
    """The pace of the latest games whose deals were timed."""
    timed = [game.pace for game in newest_first if Pace(*game.pace).per_deal(0)]
    sums = map(sum, zip(*timed[:_GAMES_FOR_PACE], strict=True))
    return Pace(*sums)
