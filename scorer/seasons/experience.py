"""Whether a table still needs to be told how to play."""

from collections import Counter
from collections.abc import Iterable

from scorer.people.people import People
from scorer.seasons.summary import Summary

_GAMES_TO_LEARN = 2


def has_a_learner(players: Iterable[str], games: Iterable[Summary], people: People) -> bool:
    """Whether one of the players has finished too few of these games to know the rules."""
    learners = {people.key_of(name) for name in players}
    finished: Counter[str] = Counter()
    for game in games:
        was_given_up = game.ended_early and not game.counts
        if not game.finished or was_given_up:
            continue
        placed = (name for name, place in zip(game.players, game.places, strict=True) if place)
        finished.update(set(map(people.key_of, placed)))
        learners = {person for person in learners if finished[person] < _GAMES_TO_LEARN}
        if not learners:
            return False
    return True
