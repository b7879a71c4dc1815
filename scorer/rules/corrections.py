"""What real tables do besides playing the next deal. Each takes a game and gives a new one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from scorer.rules import errors
from scorer.rules.deal import Deal, Slot
from scorer.rules.errors import Refusal, StageLabel
from scorer.rules.game import Game
from scorer.rules.house import MATURITA, RETAKE, STANDARD, HouseRules
from scorer.rules.messages import marked
from scorer.rules.names import clean_name
from scorer.rules.outcomes import Conceded, Skipped, reseated
from scorer.rules.pack import check_seat
from scorer.rules.scoring import adjusted, standings_of
from scorer.rules.sitting import Adjustment, Sitting
from scorer.rules.standard_originals import shape_of


def put(sitting: Sitting, deal: Deal, *, drop_retakes: bool = False) -> Sitting:
    """Records a deal or replaces it. A retake no longer owed goes only with `drop_retakes`."""
    old = sitting.recorded.get(deal.slot)
    if old:
        deal = replace(deal, at=old.at if old.was_played else deal.at, unknown=old.unknown)
    return _rewrite(sitting, {deal.slot: deal}, drop_retakes=drop_retakes)


def clear(sitting: Sitting, slot: Slot) -> Sitting:
    _recorded(sitting, slot)
    return _rewrite(sitting, {slot: None}, drop_retakes=False)


def move(sitting: Sitting, source: Slot, target: Slot, *, drop_retakes: bool = False) -> Sitting:
    """Moves a deal to another row. If that row was played too, the two change places."""
    moved = _recorded(sitting, source)
    swapped = _in_slot(sitting.recorded[target], source) if is_played(sitting, target) else None
    _check_new_dealer(sitting, moved, target.dealer)
    if swapped:
        _check_new_dealer(sitting, sitting.recorded[target], source.dealer)
    changes = {source: swapped, target: _in_slot(moved, target)}
    return _rewrite(sitting, changes, drop_retakes=drop_retakes)


def move_targets(sitting: Sitting, source: Slot) -> list[Slot]:
    def possible(target: Slot) -> bool:
        try:
            move(sitting, source, target, drop_retakes=True)
        except Refusal:
            return False
        return True

    return [slot for slot in sitting.schedule if slot != source and possible(slot)]


def last_clearable(sitting: Sitting) -> Deal | None:
    """The deal entered last that can be taken back by itself."""
    return next((deal for deal in reversed(sitting.deals) if can_clear(sitting, deal.slot)), None)


def can_clear(sitting: Sitting, slot: Slot) -> bool:
    retakes = any(deal.slot.stage == RETAKE for deal in sitting.deals)
    return slot in sitting.recorded and not (slot.stage == MATURITA and retakes)


def is_played(sitting: Sitting, slot: Slot) -> bool:
    return slot in sitting.recorded and sitting.recorded[slot].was_played


def can_skip(sitting: Sitting, slot: Slot) -> bool:
    return slot not in sitting.recorded and not slot.is_exam


def counts_twice(sitting: Sitting, slot: Slot) -> bool:
    """Whether filling this deal in would repeat points that came over from paper."""
    return is_on_paper(sitting, slot) and any(paper_totals(sitting))


def is_on_paper(sitting: Sitting, slot: Slot) -> bool:
    deal = sitting.recorded.get(slot)
    return deal is not None and isinstance(deal.outcome, Skipped) and deal.outcome.on_paper


def reseat(
    sitting: Sitting, order: Sequence[int], first_dealer: int, names: Sequence[str]
) -> Sitting:
    """Puts the player from seat `order[i]` on seat `i`, under the name `names[i]`."""
    size = sitting.size
    if sorted(order) != list(range(size)) or len(names) != size:
        raise errors.bad_seating()
    check_seat(first_dealer, size)
    reseated_sitting = Sitting(tuple(map(clean_name, names)), first_dealer, sitting.rules)

    slots = _slots_after_reseating(sitting, reseated_sitting, order)
    deals = [
        replace(deal, slot=slots[deal.slot], outcome=reseated(deal.outcome, order))
        for deal in sitting.deals
    ]
    adjustments = [
        replace(adjustment, player=order.index(adjustment.player))
        for adjustment in sitting.adjustments
    ]
    return replace(
        sitting,
        players=reseated_sitting.players,
        first_dealer=first_dealer,
        deals=tuple(deals),
        adjustments=tuple(adjustments),
    )


def _slots_after_reseating(old: Sitting, new: Sitting, order: Sequence[int]) -> dict[Slot, Slot]:
    """An exam stays with its maturant, and a deal with whoever sat it out.

    Any other deal keeps its number, or else takes the first of its stage that is free.
    """
    slots = {}
    for deal in old.deals:
        slot = deal.slot
        if slot.is_exam:
            slots[slot] = Slot.led_by(slot.stage, order.index(slot.leader(old.size)), old.size)
        if old.rules.dealer_sits_out and not isinstance(deal.outcome, Skipped | Conceded):
            same_dealer = Slot(slot.stage, order.index(slot.dealer))
            possible = [slots[slot]] if slot.is_exam else new.slots_of(slot.stage)
            if same_dealer not in possible:
                raise _would_not_sit_out(old, slot)
            slots[slot] = same_dealer
    others = [slot for slot in old.recorded if slot not in slots]
    for slot in others:
        same_number = new.slots_of(slot.stage)[old.number_of(slot) - 1]
        if same_number not in slots.values():
            slots[slot] = same_number
    for slot in others:
        if slot not in slots:
            free = [place for place in new.slots_of(slot.stage) if place not in slots.values()]
            slots[slot] = free[0]
    return slots


def _would_not_sit_out(sitting: Sitting, slot: Slot) -> Refusal:
    return Refusal(
        marked(
            "{name} sat out {stage} {number}, but would not deal it with these seats. "
            "Clear that deal on the sheet first."
        ),
        code="would_not_sit_out",
        name=sitting.players[slot.dealer],
        stage=StageLabel(sitting.rules.label_of(slot.stage)),
        number=sitting.number_of(slot),
    )


def with_rules(sitting: Sitting, rules: HouseRules) -> Sitting:
    """A new aim can turn a fail into a pass. The retake that is then no longer owed goes."""
    _check_played_sub_games_stay(sitting, rules)
    empty = Sitting(sitting.players, sitting.first_dealer, rules)
    for slot in sitting.recorded:
        if not rules.plays(slot.stage):
            raise Refusal(
                marked("{name} has recorded deals. Clear them on the sheet first."),
                code="stage_has_deals",
                name=StageLabel(sitting.rules.label_of(slot.stage)),
            )
        numbered = enumerate(empty.slots_of(slot.stage), 1)
        if slot.stage != RETAKE and (sitting.number_of(slot), slot) not in numbered:
            raise Refusal(
                marked("That would give a recorded deal of {name} another place or dealer."),
                code="deal_would_move",
                name=StageLabel(sitting.rules.label_of(slot.stage)),
            )
    before_retakes = tuple(deal for deal in sitting.deals if deal.slot.stage != RETAKE)
    still_owed = replace(sitting, rules=rules, deals=before_retakes).schedule
    deals = tuple(deal for deal in sitting.deals if deal.slot in still_owed)
    return replace(sitting, rules=rules, deals=deals)


def _check_played_sub_games_stay(sitting: Sitting, rules: HouseRules) -> None:
    """A recorded deal must go on meaning what it meant when it was entered."""
    for deal in sitting.deals:
        if not deal.was_played:
            continue
        played = deal.sub_game(sitting.rules)
        if played.key not in rules.sub_games_by_key:
            raise errors.BadSubGame(
                played.name,
                Refusal(
                    marked(
                        "It has a recorded deal, so it cannot be removed. Clear its deals on "
                        "the sheet "
                        "first."
                    ),
                    code="sub_game_has_deals",
                ),
            )
        if shape_of(rules.sub_game(played.key)) != shape_of(played):
            raise errors.BadSubGame(
                played.name,
                Refusal(
                    marked(
                        "It has a recorded deal, so its kind, total and number of things "
                        "cannot change. "
                        "Its names and points can."
                    ),
                    code="shape_is_fixed",
                ),
            )


def before_maturita(sitting: Sitting) -> list[Slot]:
    """The deals that going to Maturita now would leave out."""
    if sitting.finished or not sitting.rules.plays(MATURITA):
        return []
    return [slot for slot in sitting.schedule if can_skip(sitting, slot)]


def go_to_maturita(sitting: Sitting) -> Sitting:
    left_out = before_maturita(sitting)
    if not left_out:
        raise Refusal(
            marked("There is no deal left to skip before Maturita."), code="no_maturita_ahead"
        )
    skipped = [Deal(slot, Skipped(meant=True)) for slot in left_out]
    return replace(sitting, deals=(*sitting.deals, *skipped))


def adjust(sitting: Sitting, adjustment: Adjustment) -> Sitting:
    return replace(sitting, adjustments=(*sitting.adjustments, adjustment))


def remove_adjustment(sitting: Sitting, adjustment: Adjustment) -> Sitting:
    """Of two equal adjustments, the one goes that was made at the same point of the game."""
    kept = list(sitting.adjustments)
    equal = [index for index, made in enumerate(kept) if made == adjustment]
    exact = [index for index in equal if kept[index].after_deals == adjustment.after_deals]
    if equal:
        del kept[(exact or equal)[0]]
    return replace(sitting, adjustments=tuple(kept))


def paper_slots(sitting: Sitting) -> list[Slot]:
    """The deals that a game kept on paper can go on from."""
    ordinary = [slot for slot in sitting.schedule if not slot.is_exam]
    first_exam = [slot for slot in sitting.schedule if slot.is_exam][:1]
    return [slot for slot in ordinary + first_exam if slot not in sitting.recorded]


def take_over(sitting: Sitting, totals: Sequence[int], resume_at: Slot) -> Sitting:
    """Brings the totals to those on paper, and marks the unplayed deals before `resume_at`."""
    if resume_at not in paper_slots(sitting):
        raise errors.too_late_for_paper()
    if len(totals) != sitting.size:
        raise errors.wrong_number_of_counts(len(totals), sitting.size)
    earlier = sitting.schedule[: sitting.schedule.index(resume_at)]
    on_paper = {
        slot: Deal(slot, Skipped(on_paper=True)) for slot in earlier if not is_played(sitting, slot)
    }
    deals = sitting.recorded | on_paper
    marked = replace(sitting, deals=tuple(deals.values()))
    # The new totals from paper replace any earlier ones, and make up what the app has not scored.
    figures = zip(totals, standings_of(sitting).totals, paper_totals(sitting), strict=True)
    carried = [wanted - (present - from_paper) for wanted, present, from_paper in figures]
    return with_paper_totals(marked, carried)


def paper_totals(sitting: Sitting) -> tuple[int, ...]:
    return adjusted(sitting, from_paper=True)


def with_paper_totals(sitting: Sitting, points: Sequence[int]) -> Sitting:
    if len(points) != sitting.size:
        raise errors.wrong_number_of_counts(len(points), sitting.size)
    others = [adjustment for adjustment in sitting.adjustments if not adjustment.from_paper]
    # A total of 0 is stored too, to show that the totals are from paper even if all are level.
    carried = [Adjustment(seat, total, from_paper=True) for seat, total in enumerate(points)]
    return replace(sitting, adjustments=(*others, *carried))


def totals_only(
    players: Sequence[str], totals: Sequence[int], *, lowest_wins: bool = False
) -> Sitting:
    """A finished game of which nothing else is known."""
    rules = STANDARD.turned_round() if lowest_wins else STANDARD
    sitting = Sitting(tuple(map(clean_name, players)), rules=rules, ended_early=True)
    return with_paper_totals(sitting, totals)


def has_totals_only(sitting: Sitting) -> bool:
    return Game.of(sitting).has_totals_only


def was_cut_short(sitting: Sitting) -> bool:
    """Ended early, and so can be reopened. A game with totals only is stored as ended too."""
    return sitting.ended_early and not has_totals_only(sitting)


@dataclass(frozen=True)
class ExamEffect:
    """What a correction does beyond its own row; all but `dropped` are seats."""

    now_retake: tuple[int, ...]
    now_pass: tuple[int, ...]
    dropped: tuple[Deal, ...]

    def __bool__(self) -> bool:
        return bool(self.now_retake or self.now_pass or self.dropped)


def exam_effect(before: Sitting, after: Sitting) -> ExamEffect:
    now_retake = []
    now_pass = []
    for seat in range(before.size):
        match before.verdict(MATURITA, seat), after.verdict(MATURITA, seat):
            case True, False:
                now_retake.append(seat)
            case False, True:
                now_pass.append(seat)
    retakes = [deal for deal in before.deals if deal.slot.stage == RETAKE]
    dropped = [deal for deal in retakes if deal.slot not in after.schedule]
    return ExamEffect(tuple(now_retake), tuple(now_pass), tuple(dropped))


def _recorded(sitting: Sitting, slot: Slot) -> Deal:
    if slot not in sitting.recorded:
        raise errors.deal_not_recorded()
    return sitting.recorded[slot]


def _check_new_dealer(sitting: Sitting, deal: Deal, dealer: int) -> None:
    """Where the dealer sits out, a deal can pass only to a dealer who has no result in it."""
    if not sitting.rules.dealer_sits_out or dealer == deal.slot.dealer:
        return
    if isinstance(deal.outcome, Skipped | Conceded):
        return
    sub_game = deal.sub_game(sitting.rules)
    if sub_game.reasons(deal.outcome, dealer):
        raise Refusal(
            marked(
                "{name} would deal, and so sit out, a deal of {sub_game} in which they have a "
                "result. Correct or clear that deal first."
            ),
            code="played_in_that_deal",
            name=sitting.players[dealer],
            sub_game=sub_game.name,
        )


def _in_slot(deal: Deal, slot: Slot) -> Deal:
    return replace(deal, slot=slot, choice=deal.sub_game_key if slot.is_exam else None)


def _rewrite(
    sitting: Sitting, changes: Mapping[Slot, Deal | None], *, drop_retakes: bool
) -> Sitting:
    """`changes` has the new deal for each slot that changes, or None to clear it."""
    if any(deal is None and not can_clear(sitting, slot) for slot, deal in changes.items()):
        raise Refusal(
            marked("Retakes are recorded, so this Maturita can be changed but not cleared."),
            code="retakes_depend_on_it",
        )
    # A replaced deal keeps its place in the order of entry.
    by_slot = {**sitting.recorded, **changes}
    deals = [deal for deal in by_slot.values() if deal]
    if drop_retakes and any(slot.stage == MATURITA for slot in changes):
        before_retakes = tuple(deal for deal in deals if deal.slot.stage != RETAKE)
        still_owed = replace(sitting, deals=before_retakes).schedule
        deals = [deal for deal in deals if deal.slot in still_owed or deal.slot in changes]
    return replace(sitting, deals=tuple(deals))
