"""Points, totals and places, all derived from what happened."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from scorer.rules.deal import Deal
from scorer.rules.outcomes import Conceded, Skipped
from scorer.rules.prices import Reason
from scorer.rules.sitting import Sitting


class DealScore(NamedTuple):
    deal: Deal
    points: tuple[int, ...]
    reasons: tuple[tuple[Reason, ...], ...]
    exempt: frozenset[int]
    """Those who played, but whose points do not count."""
    passed: bool | None
    sat_out: int | None


@dataclass(frozen=True)
class Standings:
    deals: tuple[DealScore, ...]
    """The recorded deals, in schedule order."""
    totals: tuple[int, ...]
    ranks: tuple[int, ...]

    @property
    def order(self) -> list[int]:
        """Seats from the first place to the last."""
        return sorted(range(len(self.ranks)), key=self.ranks.__getitem__)


class StageTotal(NamedTuple):
    stage: str
    deals: tuple[int, ...]
    """For each seat, in how many of them it got cards."""
    points: tuple[int, ...]


def score_deal(sitting: Sitting, deal: Deal) -> DealScore:
    """Also prices a half-made entry: a seat's points depend on that seat's share alone."""
    rules = sitting.rules
    size = sitting.size
    exempt = sitting.exempt(deal.slot)
    passed = deal.passed(rules, size)
    reasons: list[tuple[Reason, ...]] = [()] * size
    if not isinstance(deal.outcome, Skipped | Conceded):
        sub_game = deal.sub_game(rules)
        for seat in range(size):
            if seat not in exempt:
                reasons[seat] = sub_game.reasons(deal.outcome, seat)
    if passed is False:
        maturant = deal.slot.leader(size)
        reasons[maturant] += rules.penalty(deal.slot.stage).award()
    points = [0] * size
    for seat, of_seat in enumerate(reasons):
        for reason in of_seat:
            points[seat] += reason.points
    sat_out = deal.slot.sits_out(rules)
    return DealScore(deal, tuple(points), tuple(reasons), exempt - {sat_out}, passed, sat_out)


def add_up(rows: Iterable[Sequence[int]], players: int) -> tuple[int, ...]:
    return tuple(map(sum, zip((0,) * players, *rows, strict=True)))


def adjusted(sitting: Sitting, from_paper: bool | None = None) -> tuple[int, ...]:
    """Each seat's adjustments, summed: all, or only those from paper, or only the others."""
    sums = [0] * sitting.size
    for adjustment in sitting.adjustments:
        if from_paper is None or adjustment.from_paper == from_paper:
            sums[adjustment.player] += adjustment.points
    return tuple(sums)


def ranks_of(results: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """The highest comes first, and equals share a place: 1, 1, 3."""
    best_first = sorted(results, reverse=True)
    return tuple([best_first.index(result) + 1 for result in results])


def standings_of(sitting: Sitting) -> Standings:
    deals = [sitting.recorded[slot] for slot in sitting.schedule if slot in sitting.recorded]
    scores = tuple(score_deal(sitting, deal) for deal in deals)
    totals = add_up([adjusted(sitting), *(score.points for score in scores)], sitting.size)
    return Standings(scores, totals, ranks_of([(sitting.rules.merit(total),) for total in totals]))


def stage_totals(standings: Standings) -> tuple[StageTotal, ...]:
    """The points of each stage in which something was played."""
    played = (score for score in standings.deals if not isinstance(score.deal.outcome, Skipped))
    size = len(standings.totals)
    totals = []
    for stage, scores in groupby(played, key=lambda score: score.deal.slot.stage):
        in_stage = list(scores)
        deals = tuple(sum(score.sat_out != seat for score in in_stage) for seat in range(size))
        points = add_up([score.points for score in in_stage], size)
        totals.append(StageTotal(stage, deals, points))
    return tuple(totals)
