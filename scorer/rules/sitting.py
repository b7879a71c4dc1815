"""The play at one table. Building one checks it, so an impossible game cannot exist."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from scorer.rules import errors
from scorer.rules.deal import Deal, Slot
from scorer.rules.errors import Refusal
from scorer.rules.house import MATURITA, RETAKE, STANDARD, HouseRules
from scorer.rules.messages import marked
from scorer.rules.names import check_players
from scorer.rules.pack import TABLE_SIZES, check_seat
from scorer.rules.points import check_points

NOTE_LIMIT = 500
ADJUSTMENT_LIMIT = 200


def check_note(note: str) -> None:
    if len(note) > NOTE_LIMIT:
        raise Refusal(
            marked("A note can have {limit} characters at most."),
            code="note_too_long",
            limit=NOTE_LIMIT,
        )


@dataclass(frozen=True)
class Adjustment:
    player: int
    points: int
    note: str = ""
    from_paper: bool = False
    unknown: Mapping[str, object] = field(default_factory=dict, compare=False, repr=False)
    after_deals: int | None = field(default=None, compare=False)
    """How many deals of its table's schedule came before it; None if that is not known.

    Like a deal's time, it travels with the adjustment and is not play.
    """

    def __post_init__(self) -> None:
        check_points(self.points)
        check_note(self.note)


@lru_cache(256)
def _rota(
    stages: tuple[str, ...], players: int, first_dealer: int, deals_per_stage: int
) -> dict[str, tuple[Slot, ...]]:
    """The deal moves on one seat after every deal, across stages too. Everyone sits Maturita."""
    rota = {}
    turn = first_dealer
    for stage in stages:
        deals = players if stage == MATURITA else deals_per_stage
        rota[stage] = tuple(Slot(stage, (turn + number) % players) for number in range(deals))
        turn += deals
    return rota


@dataclass(frozen=True)
class Sitting:
    players: tuple[str, ...]
    first_dealer: int = 0
    rules: HouseRules = STANDARD
    deals: tuple[Deal, ...] = ()
    """In the order of entry, which scoring ignores."""
    adjustments: tuple[Adjustment, ...] = ()
    ended_early: bool = False

    def __post_init__(self) -> None:
        check_players(self.players)
        if self.rules.in_a_deal(self.size) not in TABLE_SIZES:
            raise Refusal(
                marked("The dealer can sit out only at a table of four to six."),
                code="too_few_to_sit_out",
            )
        check_seat(self.first_dealer, self.size)
        if not 1 <= self.deals_per_stage <= self.size:
            raise Refusal(
                marked(
                    "A sub-game can have 1 to {players} deals (“deals_per_stage”), not {given}."
                ),
                code="bad_deals_per_stage",
                given=self.deals_per_stage,
                players=self.size,
            )
        if len(self.adjustments) > ADJUSTMENT_LIMIT:
            raise errors.too_many_adjustments(ADJUSTMENT_LIMIT)
        for adjustment in self.adjustments:
            check_seat(adjustment.player, self.size)
        self._check_deals()

    @cached_property
    def size(self) -> int:
        return len(self.players)

    @property
    def in_a_deal(self) -> int:
        """How many get cards."""
        return self.rules.in_a_deal(self.size)

    @cached_property
    def recorded(self) -> dict[Slot, Deal]:
        return {deal.slot: deal for deal in self.deals}

    @property
    def deals_per_stage(self) -> int:
        short = self.rules.deals_per_stage
        return self.size if short is None else short

    def slots_of(self, stage: str) -> tuple[Slot, ...]:
        if stage == RETAKE:
            return tuple(Slot.led_by(RETAKE, seat, self.size) for seat in self.retakers)
        rota = _rota(self.rules.stages, self.size, self.first_dealer, self.deals_per_stage)
        return rota.get(stage, ())

    @cached_property
    def schedule(self) -> tuple[Slot, ...]:
        """Every deal known to be owed or played. Retakes join once Maturita is complete."""
        stages = (*self.rules.stages, RETAKE)
        return tuple(slot for stage in stages for slot in self.slots_of(stage))

    @cached_property
    def next_slot(self) -> Slot | None:
        if self.ended_early:
            return None
        return next((slot for slot in self.schedule if slot not in self.recorded), None)

    @property
    def finished(self) -> bool:
        return self.next_slot is None

    @property
    def deals_passed(self) -> int:
        """How many deals of the schedule come before the first that is not recorded."""
        owed = (index for index, slot in enumerate(self.schedule) if slot not in self.recorded)
        return next(owed, len(self.schedule))

    def number_of(self, slot: Slot) -> int:
        """Which deal of its stage this is, from 1."""
        return self.slots_of(slot.stage).index(slot) + 1

    @property
    def exams_have_begun(self) -> bool:
        return any(deal.slot.is_exam for deal in self.deals)

    @property
    def has_paper_totals(self) -> bool:
        return any(adjustment.from_paper for adjustment in self.adjustments)

    def verdict(self, exam: str, seat: int) -> bool | None:
        """Whether the player passed Maturita or the retake; None until they have sat it."""
        deal = self.recorded.get(Slot.led_by(exam, seat, self.size))
        return deal.passed(self.rules, self.size) if deal else None

    @cached_property
    def retakers(self) -> tuple[int, ...]:
        maturants = [slot.leader(self.size) for slot in self.slots_of(MATURITA)]
        verdicts = {seat: self.verdict(MATURITA, seat) for seat in maturants}
        if None in verdicts.values():
            return ()
        return tuple(seat for seat in maturants if not verdicts[seat])

    def exempt(self, slot: Slot) -> frozenset[int]:
        """The seats whose points do not count in this deal, with a dealer who sits out."""
        if not (slot.is_exam or self.rules.dealer_sits_out):
            return frozenset()
        if slot not in self._exempt_by_slot:
            self._exempt_by_slot[slot] = self._work_out_exempt(slot)
        return self._exempt_by_slot[slot]

    @cached_property
    def _exempt_by_slot(self) -> dict[Slot, frozenset[int]]:
        """Filled as it is asked. Every tap on a half-made entry prices the same deal again."""
        return {}

    def _work_out_exempt(self, slot: Slot) -> frozenset[int]:
        exempt = set()
        for seat in range(self.size):
            retakes = slot.stage == RETAKE and seat in self.retakers
            passed_retake = retakes and bool(self.verdict(RETAKE, seat))
            if self.is_exempt(slot, seat, retakes=retakes, passed_retake=passed_retake):
                exempt.add(seat)
        return frozenset(exempt)

    def is_exempt(self, slot: Slot, seat: int, *, retakes: bool, passed_retake: bool) -> bool:
        """Whether a seat with these verdicts, real or assumed, scores nothing in this deal."""
        if seat == slot.sits_out(self.rules):
            return True
        if not slot.is_exam or seat == slot.leader(self.size):
            return False
        if not self.rules.defenders_score:
            return True
        if slot.stage == MATURITA:
            return False
        if not retakes:
            return True
        if not (self.rules.retake_pass_exempts and passed_retake):
            return False
        # The retakes go in the order of Maturita, and a pass exempts only from later ones.
        their_turn = self.number_of(Slot.led_by(MATURITA, seat, self.size))
        return their_turn < self.number_of(Slot(MATURITA, slot.dealer))

    def record(self, deal: Deal) -> "Sitting":
        return replace(self, deals=(*self.deals, deal))

    def _check_deals(self) -> None:
        seen: set[Slot] = set()
        # Retakes go last: whether one is owed can only be asked of sound Maturita deals.
        numbered = sorted(enumerate(self.deals, 1), key=lambda pair: pair[1].slot.stage == RETAKE)
        for position, deal in numbered:
            try:
                self._check_deal(deal, seen)
            except Refusal as cause:
                dealer = dict(enumerate(self.players)).get(deal.slot.dealer)
                stage = self.rules.label_of(deal.slot.stage)
                chosen = self.rules.own_sub_games.get(deal.choice or "")
                own_choice = chosen.name if chosen else None
                raise errors.BadDeal(position, stage, dealer, cause, own_choice) from None
            seen.add(deal.slot)

    def _check_deal(self, deal: Deal, seen: set[Slot]) -> None:
        slot = deal.slot
        if not self.rules.plays(slot.stage):
            raise errors.stage_not_played(slot.stage)
        check_seat(slot.dealer, self.size)
        if slot.stage != RETAKE and slot not in self.slots_of(slot.stage):
            raise Refusal(
                marked("In this short game, {name} does not deal that sub-game."),
                code="not_their_deal",
                name=self.players[slot.dealer],
            )
        if slot in seen:
            raise Refusal(marked("This deal is recorded twice."), code="deal_recorded_twice")
        deal.check(self.rules, self.size)
        if slot.stage == RETAKE and slot.leader(self.size) not in self.retakers:
            raise Refusal(
                marked(
                    "{name} owes no retake: it follows only a fail, once all have sat Maturita."
                ),
                code="retake_not_owed",
                name=self.players[slot.leader(self.size)],
            )
