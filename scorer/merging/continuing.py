"""Whether one play only carries another on, so that taking it loses nothing."""

from collections import Counter
from dataclasses import replace

from scorer.rules.game import Game


def continues(longer: Game, shorter: Game) -> bool:
    """For two plays that differ, and have no ancestry to tell which was changed."""
    if _tables(longer) != _tables(shorter) or _adjustments(longer) != _adjustments(shorter):
        return False
    deals = list(longer.deals())
    first_deals = set(shorter.deals())
    if set(deals[: len(first_deals)]) != first_deals:
        return False
    if len(deals) == len(first_deals):
        return longer.sitting.ended_early  # Only the early end differs, and it stands.
    return not _adjustments(shorter)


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
