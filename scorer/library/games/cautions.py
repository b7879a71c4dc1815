"""What a change does beyond what it says, and so must be shown before it is made."""

from dataclasses import dataclass

from scorer.library.games.changes import Change, ClearDeal, MoveDeal, PutDeal, SetRules
from scorer.rules import corrections
from scorer.rules.game import Game, Spot
from scorer.rules.record import Record
from scorer.rules.two_states import paired_deals, same_people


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
    game = before.game
    filled = False
    cleared = False
    full_hand = None
    match change:
        case PutDeal(table=table, deal=deal):
            sitting = game.sittings[table]
            filled = corrections.counts_twice(sitting, deal.slot)
            if deal.is_doubtful(sitting.rules, sitting.size):
                full_hand = sitting.players[deal.slot.leader(sitting.size)]
        case MoveDeal(table=table, target=slot):
            filled = corrections.counts_twice(game.sittings[table], slot)
        case ClearDeal(table=table, slot=slot):
            cleared = corrections.counts_twice(game.sittings[table], slot)
    now_retake: tuple[str, ...] = ()
    now_pass: tuple[str, ...] = ()
    dropped: tuple[Spot, ...] = ()
    sitting = game.sitting
    if sitting.exams_have_begun and isinstance(change, PutDeal | MoveDeal | SetRules):
        effect = corrections.exam_effect(sitting, after.game.sitting)
        now_retake = tuple(sitting.players[seat] for seat in effect.now_retake)
        now_pass = tuple(sitting.players[seat] for seat in effect.now_pass)
        dropped = tuple(Spot(game.table, deal.slot) for deal in effect.dropped)
    return Cautions(
        counts_twice=filled,
        paper_stays=cleared,
        full_hand=full_hand,
        now_retake=now_retake,
        now_pass=now_pass,
        dropped=dropped,
        rescored=_rescored(before, after),
    )


def _rescored(before: Record, after: Record) -> tuple[Spot, ...]:
    old = before.game
    new = after.game
    if _keeps_every_score(old, new):
        return ()
    new_name = same_people(old, new)
    rescored = []
    for old_spot, new_spot, same_result in paired_deals(old, new):
        if same_result and old_spot and new_spot:
            old_points = {new_name[name]: points for name, points in _points(old, old_spot).items()}
            if old_points != _points(new, new_spot):
                rescored.append(old_spot)
    return tuple(rescored)


def _keeps_every_score(old: Game, new: Game) -> bool:
    """True of an ordinary new deal. It is much quicker to tell than pairing the deals is."""
    old_tables = [sitting.players for sitting in old.sittings]
    new_tables = [sitting.players for sitting in new.sittings]
    return old_tables == new_tables and old.scores.items() <= new.scores.items()


def _points(game: Game, spot: Spot) -> dict[str, int]:
    players = game.sittings[spot.table].players
    return dict(zip(players, game.scores[spot].points, strict=True))
