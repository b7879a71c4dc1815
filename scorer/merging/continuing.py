"""Whether one play only carries another on, so that taking it loses nothing."""

from collections import Counter
from dataclasses import replace

from scorer.rules.game import Game


def played_deals(game: Game) -> int:
    return sum(deal.was_played for _, deal in game.deals())


def continues(longer: Game, shorter: Game) -> bool:
    """The two plays are known to differ."""
    if _tables(longer) != _tables(shorter):
        return False
    deals = list(longer.deals())
    first_deals = set(shorter.deals())
    if set(deals[: len(first_deals)]) != first_deals:
        return False
    same_deals = len(deals) == len(first_deals)
    if same_deals and _adjustments(longer) == _adjustments(shorter):
        return longer.sitting.ended_early  # Only the early end differs, and it stands.
    if _adjustments(shorter):
        return False
    # An early end gives way to more deals, but not to an adjustment alone.
    loses_its_end = shorter.sitting.ended_early and not longer.sitting.ended_early
    return not (same_deals and loses_its_end)


def _tables(game: Game) -> object:
    """Who sits where, by which rules, and on which starting totals."""
    empty = [
        replace(sitting, deals=(), adjustments=(), ended_early=False) for sitting in game.sittings
    ]
    return empty, game.starts


def _adjustments(game: Game) -> Counter[object]:
    tables = enumerate(game.sittings)
    return Counter(
        (table, adjustment) for table, sitting in tables for adjustment in sitting.adjustments
    )
