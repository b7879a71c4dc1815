"""How quickly the group usually plays."""

from collections.abc import Iterable

from scorer.rules.pace import Pace
from scorer.seasons.summary import Summary

_GAMES_FOR_PACE = 20


def usual_pace(newest_first: Iterable[Summary]) -> Pace:
    """The pace of the latest games whose deals were timed."""
    timed = [game.pace for game in newest_first if Pace(*game.pace).per_deal(0)]
    sums = map(sum, zip(*timed[:_GAMES_FOR_PACE], strict=True))
    return Pace(*sums)
