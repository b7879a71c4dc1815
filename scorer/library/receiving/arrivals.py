"""What a copy from elsewhere has done, or would do, to the stored games."""

from enum import Enum, auto
from typing import NamedTuple

from scorer.merging.fields import Field, differing, values_of
from scorer.merging.merge import Comparison
from scorer.rules.record import Record
from scorer.rules.two_states import MovedTotal, moved_totals


class Received(Enum):
    ADDED = auto()
    UPDATED = auto()
    KNOWN = auto()
    RESTORED = auto()
    STILL_DELETED = auto()
    CONTRADICTS = auto()
    BOTH_KEPT = auto()
    HAS_MORE_DEALS = auto()
    """It is an earlier copy and has changed nothing, but it holds deals that ours has lost."""


class Update(NamedTuple):
    """Enough to name what a copy has changed. It holds no record, as an import may have many."""

    key: str
    players: tuple[str, ...]
    started: str | None
    fields: list[Field]
    """Empty if the copy has only settled a question, with an answer from another phone."""
    more_deals: int
    totals: list[MovedTotal]

    @classmethod
    def between(cls, key: str, before: Record, after: Record) -> "Update | None":
        if after is before:
            return None
        fields = differing(values_of(before), values_of(after))
        if not fields and len(after.rivals) >= len(before.rivals):
            return None
        game = after.game
        more_deals = game.played_deals - before.game.played_deals
        totals = moved_totals(before.game, game)
        return cls(key, game.players, after.header.started, fields, more_deals, totals)


class Arrival(NamedTuple):
    outcome: Received
    key: str
    update: Update | None = None
    repaired: Record | None = None
    """If our file of the game was damaged, the game as it now stands."""


def outcome_of(before: Record, copy: Record, after: Record) -> Received:
    """What merging `copy` into a game that we hold has done, or would do."""
    if after is before and copy == before:
        return Received.KNOWN
    rivals_before = [values_of(rival) for rival in before.rivals]
    rivals_after = [values_of(rival) for rival in after.rivals]
    if any(rival not in rivals_before for rival in rivals_after):
        return Received.CONTRADICTS
    if values_of(after) != values_of(before) or len(rivals_after) < len(rivals_before):
        return Received.UPDATED
    if Comparison(after, copy).theirs_is_earlier_with_more_deals:
        return Received.HAS_MORE_DEALS
    return Received.KNOWN
