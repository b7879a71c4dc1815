"""Which games count in the seasons, and which of them can hold a record of points."""

from enum import StrEnum, auto

from scorer.rules.game import Game


class Exclusion(StrEnum):
    """Why a game stays out of the seasons. Programs read these values."""

    LEFT_OUT = auto()
    NOT_PLAYED = auto()
    TOO_SHORT = auto()


def exclusion_of(game: Game, in_statistics: bool | None) -> Exclusion | None:
    """The players' choice goes before the rule, which waits for the end of the game."""
    if in_statistics is False:
        return Exclusion.LEFT_OUT
    if not game.finished:
        return None
    if not game.was_played:
        return Exclusion.NOT_PLAYED
    if in_statistics is None and _deals_owed(game) > _deals_played(game):
        return Exclusion.TOO_SHORT
    return None


def is_whole(game: Game) -> bool:
    """Played to its end with no deal skipped, or taken to be, as a game with totals only is."""
    none_skipped = all(deal.counts_as_played for _, deal in game.deals())
    return none_skipped and _deals_owed(game) == 0


def _deals_played(game: Game) -> int:
    return sum(deal.counts_as_played for _, deal in game.deals())


def _deals_owed(game: Game) -> int:
    """A skipped deal is neither owed nor played. A table that has broken up is owed nothing."""
    if game.has_totals_only:
        return 0
    return sum(slot not in game.sitting.recorded for slot in game.sitting.schedule)
