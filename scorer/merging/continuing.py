"""Whether one play only carries another on, so that taking it loses nothing."""

from collections import Counter
from dataclasses import replace

from scorer.rules.evening import Evening


def played_deals(evening: Evening) -> int:
    return sum(deal.was_played for _, deal in evening.deals())


def continues(longer: Evening, shorter: Evening) -> bool:
    """The two plays are known to differ."""
    if _tables(longer) != _tables(shorter):
        return False
    deals = list(longer.deals())
    first_deals = set(shorter.deals())
    if set(deals[: len(first_deals)]) != first_deals:
        return False
    same_deals = len(deals) == len(first_deals)
    if same_deals and _adjustments(longer) == _adjustments(shorter):
        return longer.game.ended_early  # Only the early end differs, and it stands.
    if _adjustments(shorter):
        return False
    # An early end gives way to more deals, but not to an adjustment alone.
    loses_its_end = shorter.game.ended_early and not longer.game.ended_early
    return not (same_deals and loses_its_end)


def _tables(evening: Evening) -> object:
    """Who sits where, by which rules, and on which starting totals."""
    empty = [replace(game, deals=(), adjustments=(), ended_early=False) for game in evening.games]
    return empty, evening.starts


def _adjustments(evening: Evening) -> Counter[object]:
    tables = enumerate(evening.games)
    return Counter((table, each) for table, game in tables for each in game.adjustments)
