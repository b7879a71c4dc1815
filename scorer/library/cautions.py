"""What a change does beyond what it says, and so must be shown before it is made."""

from dataclasses import dataclass

from scorer.formats.record import Record
from scorer.library.changes import Change, ClearDeal, MoveDeal, PutDeal
from scorer.library.facts import deal_keys, facts_of
from scorer.rules import corrections
from scorer.rules.evening import Spot


@dataclass(frozen=True)
class Cautions:
    counts_twice: bool
    paper_stays: bool
    full_hand: str | None
    """A leader who is said to have laid no card."""
    now_retake: tuple[str, ...]
    now_pass: tuple[str, ...]
    dropped: tuple[Spot, ...]
    rescored: tuple[Spot, ...]
    """Deals that stay as they were entered, and score differently."""

    def __bool__(self) -> bool:
        return any(vars(self).values())


def cautions_for(change: Change, before: Record, after: Record) -> Cautions:
    evening, filled, cleared, full_hand = before.evening, False, False, None
    match change:
        case PutDeal(table=table, deal=deal):
            game = evening.games[table]
            filled = corrections.counts_twice(game, deal.slot)
            if deal.is_doubtful(game.size):
                full_hand = game.players[deal.slot.leader(game.size)]
        case MoveDeal(table=table, target=slot):
            filled = corrections.counts_twice(evening.games[table], slot)
        case ClearDeal(table=table, slot=slot):
            cleared = corrections.counts_twice(evening.games[table], slot)
    now_retake, now_pass, dropped = list[str](), list[str](), list[Spot]()
    game = evening.game
    if game.exams_have_begun and isinstance(change, PutDeal | MoveDeal):
        effect = corrections.exam_effect(game, after.evening.game)
        now_retake += (game.players[seat] for seat in effect.now_retake)
        now_pass += (game.players[seat] for seat in effect.now_pass)
        dropped += (Spot(evening.table, deal.slot) for deal in effect.dropped)
    turned = tuple(now_retake), tuple(now_pass), tuple(dropped)
    return Cautions(filled, cleared, full_hand, *turned, _rescored(before, after))


def _rescored(before: Record, after: Record) -> tuple[Spot, ...]:
    old, new = _points(before), _points(after)
    moved = [key for key, (_, points) in old.items() if key in new and _moved(points, new[key][1])]
    if not moved:
        return ()
    old_facts, new_facts = facts_of(before), facts_of(after)
    return tuple(old[key][0] for key in moved if old_facts[key] == new_facts[key])


def _moved(before: dict[str, int], after: dict[str, int]) -> bool:
    """A rename can make two players one, so only those who are in both states are compared."""
    return any(after.get(who, points) != points for who, points in before.items())


def _points(record: Record) -> dict[str, tuple[Spot, dict[str, int]]]:
    evening = record.evening
    seated = [[record.identities[name] for name in game.players] for game in evening.games]
    return {
        key: (spot, dict(zip(seated[spot.table], evening.scores[spot].points, strict=True)))
        for spot, key in deal_keys(record).items()
    }
