"""Who can still win, found by playing every outcome through the real scoring.

Nothing here knows which outcome is best or who is exempt. Each way that the verdicts can go is
played to the end as a real `Sitting`, and each of its deals is then swapped for every other
outcome with the same verdict. A deal's points depend on no other deal except through verdicts.
"""

from functools import cache
from itertools import permutations, product

from scorer.rules.deal import Deal
from scorer.rules.errors import Refusal
from scorer.rules.outcomes import Conceded, Counts, Takers
from scorer.rules.scoring import score_deal


def _candidates(sub_game, size):
    if sub_game.shape is Takers:
        return map(Takers, product(range(size), repeat=len(sub_game.things)))
    return map(Counts, product(range(sub_game.highest(size) + 1), repeat=size))


@cache
def _accepted(sub_game, size):
    outcomes = []
    for outcome in _candidates(sub_game, size):
        try:
            sub_game.check(outcome, size)
        except Refusal:
            continue
        outcomes.append(outcome)
    return outcomes


def _with_idle_seat(outcome, idle):
    if isinstance(outcome, Takers):
        return Takers(tuple(seat + (seat >= idle) for seat in outcome.seats))
    return Counts((*outcome.per_seat[:idle], 0, *outcome.per_seat[idle:]))


@cache
def every_deal(rules, size, slot):
    """Every deal that can be recorded in an exam's slot, by verdict."""
    deals = {True: [], False: []}
    for sub_game in rules.sub_games:
        outcomes = _accepted(sub_game, size - rules.dealer_sits_out)
        if rules.dealer_sits_out:
            outcomes = [_with_idle_seat(outcome, slot.dealer) for outcome in outcomes]
        for outcome in (Conceded(), *outcomes):
            deal = Deal(slot, outcome, sub_game.key)
            deals[deal.passed(rules, size)].append(deal)
    return deals


def _endings(sitting):
    """One finished sitting for each way that the remaining verdicts can go."""
    if sitting.finished:
        yield sitting
        return
    for deals in every_deal(sitting.rules, sitting.size, sitting.next_slot).values():
        yield from _endings(sitting.record(deals[0]))


def _best_differences(rows, size, sign):
    distinct = set(rows)
    pairs = permutations(range(size), 2)
    return {
        (one, other): max(sign * (row[one] - row[other]) for row in distinct)
        for one, other in pairs
    }


def best_final_leads(game):
    """For each ordered pair of seats, the highest lead with which the first can finish."""
    sitting = game.sitting
    size = sitting.size
    sign = -1 if sitting.rules.lowest_wins else 1
    best_of_deal = {}
    best = {}
    for ending in _endings(sitting):
        finished = game.with_sitting(game.table, ending)
        totals = [finished.totals[player] for player in game.seated[-1]]
        leads = _best_differences([tuple(totals)], size, sign)
        for deal in ending.deals[len(sitting.deals) :]:
            played = score_deal(ending, deal)
            situation = (deal.slot, played.passed, played.exempt)
            if situation not in best_of_deal:
                others = every_deal(sitting.rules, size, deal.slot)[played.passed]
                rows = [score_deal(ending, other).points for other in others]
                best_of_deal[situation] = _best_differences(rows, size, sign)
            for (one, other), difference in best_of_deal[situation].items():
                leads[one, other] += difference - sign * (played.points[one] - played.points[other])
        best = {pair: max(lead, best.get(pair, lead)) for pair, lead in leads.items()}
    return best


def every_finish(game):
    """The totals of every way to finish, with no shortcut at all. For tiny games only."""
    sitting = game.sitting
    if sitting.finished:
        return {game.totals}
    by_verdict = every_deal(sitting.rules, sitting.size, sitting.next_slot)
    finishes = set()
    for deal in by_verdict[True] + by_verdict[False]:
        finishes |= every_finish(game.with_sitting(game.table, sitting.record(deal)))
    return finishes
