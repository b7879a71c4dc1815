"""What real tables do besides playing the next deal. Each takes a game and gives a new one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from scorer.rules import errors
from scorer.rules.deal import Deal, Slot
from scorer.rules.evening import Evening
from scorer.rules.game import Adjustment, Game
from scorer.rules.house import MATURITA, RETAKE, HouseRules
from scorer.rules.outcomes import Skipped, reseated
from scorer.rules.scoring import adjusted, standings_of
from scorer.rules.table import check_seat, clean_name


def put(game: Game, deal: Deal, *, drop_retakes: bool = False) -> Game:
    """Records a deal or replaces it. A retake no longer owed goes only with `drop_retakes`."""
    if old := game.recorded.get(deal.slot):
        deal = replace(deal, at=old.at if old.was_played else deal.at, unknown=old.unknown)
    return _rewrite(game, {deal.slot: deal}, drop_retakes)


def clear(game: Game, slot: Slot) -> Game:
    _recorded(game, slot)
    return _rewrite(game, {slot: None}, drop_retakes=False)


def move(game: Game, source: Slot, target: Slot, *, drop_retakes: bool = False) -> Game:
    """Moves a deal to another row. If that row was played too, the two change places."""
    moved = _recorded(game, source)
    swapped = _in_slot(game.recorded[target], source) if is_played(game, target) else None
    return _rewrite(game, {source: swapped, target: _in_slot(moved, target)}, drop_retakes)


def move_targets(game: Game, source: Slot) -> list[Slot]:
    def possible(target: Slot) -> bool:
        try:
            move(game, source, target, drop_retakes=True)
        except errors.Refusal:
            return False
        return True

    return [slot for slot in game.schedule if slot != source and possible(slot)]


def last_clearable(game: Game) -> Deal | None:
    """The deal entered last that can be taken back by itself."""
    return next((deal for deal in reversed(game.deals) if can_clear(game, deal.slot)), None)


def can_clear(game: Game, slot: Slot) -> bool:
    retakes = any(deal.slot.stage == RETAKE for deal in game.deals)
    return slot in game.recorded and not (slot.stage == MATURITA and retakes)


def is_played(game: Game, slot: Slot) -> bool:
    return slot in game.recorded and game.recorded[slot].was_played


def can_skip(game: Game, slot: Slot) -> bool:
    return slot not in game.recorded and not slot.is_exam


def counts_twice(game: Game, slot: Slot) -> bool:
    """Whether filling this deal in would repeat points that came over from paper."""
    return is_on_paper(game, slot) and any(paper_totals(game))


def is_on_paper(game: Game, slot: Slot) -> bool:
    deal = game.recorded.get(slot)
    return deal is not None and isinstance(deal.outcome, Skipped) and deal.outcome.on_paper


def reseat(game: Game, order: Sequence[int], first_dealer: int, names: Sequence[str]) -> Game:
    """Puts the player from seat `order[i]` on seat `i`, under the name `names[i]`."""
    size = game.size
    if sorted(order) != list(range(size)) or len(names) != size:
        raise errors.BadSeating
    check_seat(first_dealer, size)
    reseated_game = Game(tuple(map(clean_name, names)), first_dealer, game.rules)

    def new_slot(slot: Slot) -> Slot:
        if slot.is_exam:
            return Slot.led_by(slot.stage, order.index(slot.leader(size)), size)
        return reseated_game.slots_of(slot.stage)[game.number_of(slot) - 1]

    return replace(
        game,
        players=reseated_game.players,
        first_dealer=first_dealer,
        deals=tuple(
            replace(deal, slot=new_slot(deal.slot), outcome=reseated(deal.outcome, order))
            for deal in game.deals
        ),
        adjustments=tuple(
            replace(each, player=order.index(each.player)) for each in game.adjustments
        ),
    )


def with_rules(game: Game, rules: HouseRules) -> Game:
    empty = Game(game.players, game.first_dealer, rules)
    for slot in game.recorded:
        if not rules.plays(slot.stage):
            raise errors.StageHasDeals(slot.stage)
        numbered = enumerate(empty.slots_of(slot.stage), 1)
        if slot.stage != RETAKE and (game.number_of(slot), slot) not in numbered:
            raise errors.DealWouldMove(slot.stage)
    return replace(game, rules=rules)


def before_maturita(game: Game) -> list[Slot]:
    """The deals that going to Maturita now would leave out."""
    if game.finished or not game.rules.plays(MATURITA):
        return []
    return [slot for slot in game.schedule if can_skip(game, slot)]


def go_to_maturita(game: Game) -> Game:
    if not (left := before_maturita(game)):
        raise errors.NoMaturitaAhead
    return replace(game, deals=(*game.deals, *(Deal(slot, Skipped(meant=True)) for slot in left)))


def adjust(game: Game, adjustment: Adjustment) -> Game:
    return replace(game, adjustments=(*game.adjustments, adjustment))


def remove_adjustment(game: Game, adjustment: Adjustment) -> Game:
    kept = list(game.adjustments)
    if adjustment in kept:
        kept.remove(adjustment)
    return replace(game, adjustments=tuple(kept))


def paper_slots(game: Game) -> list[Slot]:
    """The deals that a game kept on paper can go on from."""
    ordinary = [slot for slot in game.schedule if not slot.is_exam]
    first_exam = [slot for slot in game.schedule if slot.is_exam][:1]
    return [slot for slot in ordinary + first_exam if slot not in game.recorded]


def take_over(game: Game, totals: Sequence[int], resume_at: Slot) -> Game:
    """Brings the totals to those on paper, and marks the unplayed deals before `resume_at`."""
    if resume_at not in paper_slots(game):
        raise errors.TooLateForPaper
    if len(totals) != game.size:
        raise errors.WrongNumberOfCounts(len(totals), game.size)
    earlier = game.schedule[: game.schedule.index(resume_at)]
    on_paper = {
        slot: Deal(slot, Skipped(on_paper=True)) for slot in earlier if not is_played(game, slot)
    }
    marked = replace(game, deals=tuple({**game.recorded, **on_paper}.values()))
    counted = zip(totals, standings_of(game).totals, paper_totals(game), strict=True)
    return with_paper_totals(marked, [total - now + paper for total, now, paper in counted])


def paper_totals(game: Game) -> tuple[int, ...]:
    return adjusted(game, from_paper=True)


def with_paper_totals(game: Game, points: Sequence[int]) -> Game:
    if len(points) != game.size:
        raise errors.WrongNumberOfCounts(len(points), game.size)
    others = (each for each in game.adjustments if not each.from_paper)
    # Noughts too: they show that the totals are from paper, even if all are level.
    carried = (Adjustment(seat, own, from_paper=True) for seat, own in enumerate(points))
    return replace(game, adjustments=(*others, *carried))


def totals_only(players: Sequence[str], totals: Sequence[int]) -> Game:
    """A finished game of which nothing else is known."""
    return with_paper_totals(Game(tuple(map(clean_name, players)), ended_early=True), totals)


def has_totals_only(game: Game) -> bool:
    return Evening.of(game).has_totals_only


def was_cut_short(game: Game) -> bool:
    """Ended early, and so can be reopened. A game with totals only is stored as ended too."""
    return game.ended_early and not has_totals_only(game)


@dataclass(frozen=True)
class ExamEffect:
    """What a correction does beyond its own row; all but `dropped` are seats."""

    now_retake: tuple[int, ...]
    now_pass: tuple[int, ...]
    dropped: tuple[Deal, ...]

    def __bool__(self) -> bool:
        return bool(self.now_retake or self.now_pass or self.dropped)


def exam_effect(before: Game, after: Game) -> ExamEffect:
    def turned(to: bool) -> tuple[int, ...]:
        return tuple(
            seat
            for seat in range(before.size)
            if (before.verdict(MATURITA, seat), after.verdict(MATURITA, seat)) == (not to, to)
        )

    retakes = (deal for deal in before.deals if deal.slot.stage == RETAKE)
    dropped = tuple(deal for deal in retakes if deal.slot not in after.schedule)
    return ExamEffect(turned(False), turned(True), dropped)


def _recorded(game: Game, slot: Slot) -> Deal:
    if slot not in game.recorded:
        raise errors.DealNotRecorded
    return game.recorded[slot]


def _in_slot(deal: Deal, slot: Slot) -> Deal:
    return replace(deal, slot=slot, choice=deal.sub_game.key if slot.is_exam else None)


def _rewrite(game: Game, changes: Mapping[Slot, Deal | None], drop_retakes: bool) -> Game:
    if any(deal is None and not can_clear(game, slot) for slot, deal in changes.items()):
        raise errors.RetakesDependOnIt
    # A replaced deal keeps its place in the order of entry.
    deals = tuple(deal for deal in {**game.recorded, **changes}.values() if deal)
    if drop_retakes and any(slot.stage == MATURITA for slot in changes):
        first_series = replace(game, deals=tuple(d for d in deals if d.slot.stage != RETAKE))
        deals = tuple(d for d in deals if d.slot in first_series.schedule or changes.get(d.slot))
    return replace(game, deals=deals)
