"""How long deals take, and so when a game should end."""

from datetime import UTC, datetime
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from scorer.rules.game import Game
from scorer.rules.house import MATURITA, RETAKE
from scorer.rules.sitting import Sitting

USUAL_MINUTES = 2.5
"""For one deal, until a group has a pace of its own."""
_ENOUGH_DEALS = 3
_SHARE_FAILING = 0.5
_BREAK_TIMES_THE_MEDIAN = 3
# These are in minutes.
_SHORTEST_DEAL = 0.25
_LOWEST_MEDIAN = 2
_LONGEST_DEAL = 20
_LONGEST_BREAK = 120


class Pace(NamedTuple):
    """So many deals took so many minutes."""

    deals: int = 0
    minutes: float = 0

    def per_deal(self, otherwise: float) -> float:
        # Deals typed in from paper take no time at all, and say nothing about play.
        known = self.deals >= _ENOUGH_DEALS and self.minutes >= self.deals * _SHORTEST_DEAL
        return self.minutes / self.deals if known else otherwise


def moment(text: str) -> datetime:
    parsed = datetime.fromisoformat(text)
    return parsed if parsed.tzinfo else parsed.replace(tzinfo=UTC)


def _gaps(game: Game, started: str | None) -> list[float]:
    """Minutes from each saved deal to the next. A clock that goes back loses just that gap."""
    times = [deal.at for _, deal in game.deals() if deal.at and deal.was_played]
    moments = map(moment, filter(None, (started, *times)))
    gaps = ((later - earlier).total_seconds() / 60 for earlier, later in pairwise(moments))
    return [gap for gap in gaps if gap >= 0]


def pace_of(game: Game) -> Pace:
    """Breaks are left out."""
    gaps = [gap for gap in _gaps(game, started=None) if gap <= _LONGEST_DEAL]
    if not gaps:
        return Pace()
    longest = _BREAK_TIMES_THE_MEDIAN * max(median(gaps), _LOWEST_MEDIAN)
    played = [gap for gap in gaps if gap <= longest]
    return Pace(len(played), sum(played))


def duration(game: Game, started: str | None) -> int:
    """In minutes, with the breaks of an evening but not the night before it is carried on."""
    return round(sum(gap for gap in _gaps(game, started) if gap <= _LONGEST_BREAK))


def deals_to_come(sitting: Sitting) -> float:
    """Those that are owed, and the retakes that can be expected."""
    if sitting.finished:
        return 0
    owed = sum(slot not in sitting.recorded for slot in sitting.schedule)
    if not sitting.rules.plays(MATURITA) or sitting.slots_of(RETAKE):
        return owed
    verdicts = [sitting.verdict(MATURITA, seat) for seat in range(sitting.size)]
    return owed + verdicts.count(False) + _SHARE_FAILING * verdicts.count(None)


def minutes_to_come(game: Game, usual: Pace) -> float:
    per_deal = pace_of(game).per_deal(otherwise=usual.per_deal(USUAL_MINUTES))
    return deals_to_come(game.sitting) * per_deal
