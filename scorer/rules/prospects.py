"""Who can still win, once only Maturita and its retakes are left.

A player cannot win if one rival finishes strictly ahead however the remaining deals go. So the
question is asked of each pair: can the chaser at least draw level with the rival? The verdicts of
those two decide in which deals their points count. With these fixed, the best case of every other
maturant's deals can be found on its own.
"""

from itertools import product
from typing import NamedTuple

from scorer.rules.best_case import Swings, best_swings
from scorer.rules.deal import Slot
from scorer.rules.game import Game
from scorer.rules.house import MATURITA, RETAKE
from scorer.rules.remembering import once_per_game
from scorer.rules.sitting import Sitting


def can_win(game: Game) -> tuple[bool, ...] | None:
    """An answer for each player, or None unless the next deal is Maturita or a retake."""
    slot = game.sitting.next_slot
    if slot is None or not slot.is_exam:
        return None
    return _work_out(game)


def sure_winner(game: Game) -> int | None:
    """The player who cannot be caught, if there is one yet."""
    prospects = can_win(game) or ()
    return prospects.index(True) if prospects.count(True) == 1 else None


def _lead(game: Game, player: int, rival: int) -> int:
    return game.rules.merit(game.totals[player] - game.totals[rival])


@once_per_game  # The screen asks at every tap.
def _work_out(game: Game) -> tuple[bool, ...]:
    exams = _Exams(game)
    seated = game.seated[-1]
    answers = [False] * len(game.players)
    for seat, player in enumerate(seated):
        answers[player] = all(
            exams.can_draw_level(seat, rival_seat, _lead(game, player, rival))
            for rival_seat, rival in enumerate(seated)
            if rival != player
        )
    return tuple(answers)


class _Verdicts(NamedTuple):
    """One way that a player's exams can go."""

    maturita: bool
    retake: bool | None
    """None if no retake is owed."""


_FROM_BEST_TO_WORST = (_Verdicts(True, None), _Verdicts(False, True), _Verdicts(False, False))


class _Side(NamedTuple):
    """One of the two players who are compared, with the verdicts that are assumed for them."""

    seat: int
    weight: int
    verdicts: _Verdicts


def _possible_verdicts(sitting: Sitting, seat: int) -> list[_Verdicts]:
    maturita = sitting.verdict(MATURITA, seat)
    retake = sitting.verdict(RETAKE, seat)
    return [
        verdicts
        for verdicts in _FROM_BEST_TO_WORST
        if maturita in (None, verdicts.maturita) and retake in (None, verdicts.retake)
    ]


class _Exams:
    """The exams of the table that is sitting, played and still to come. All go by seat."""

    def __init__(self, game: Game) -> None:
        sitting = game.sitting
        self._rules = sitting.rules
        self._sitting = sitting
        self._maturants = [slot.leader(sitting.size) for slot in sitting.slots_of(MATURITA)]
        self._verdicts = {seat: _possible_verdicts(sitting, seat) for seat in self._maturants}
        self._recorded_points = {
            (score.deal.slot.stage, score.deal.slot.leader(sitting.size)): score.points
            for score in game.by_table[-1].deals
            if score.deal.slot.is_exam
        }
        self._known_swings: dict[tuple[int, ...], Swings] = {}

    def can_draw_level(self, chaser: int, rival: int, lead_now: int) -> bool:
        # A pass for the chaser and fails for the rival come first. That settles most pairs.
        assumptions = product(self._verdicts[chaser], reversed(self._verdicts[rival]))
        weight = self._rules.merit(1)
        for of_chaser, of_rival in assumptions:
            pair = (_Side(chaser, weight, of_chaser), _Side(rival, -weight, of_rival))
            gain = sum(self._best_gain(maturant, pair) for maturant in self._maturants)
            if lead_now + gain >= 0:
                return True
        return False

    def _best_gain(self, maturant: int, pair: tuple[_Side, _Side]) -> int:
        """The most that one maturant's Maturita and retake can add to the chaser's lead."""
        assumed = [side.verdicts for side in pair if side.seat == maturant]
        in_maturita = self._swings(MATURITA, maturant, pair)
        in_retake = self._swings(RETAKE, maturant, pair)
        gains = []
        for verdicts in assumed or self._verdicts[maturant]:
            if verdicts.maturita:
                gains.append(in_maturita.passing)
            elif verdicts.retake:
                gains.append(in_maturita.failing + in_retake.passing)
            else:
                gains.append(in_maturita.failing + in_retake.failing)
        return max(gains)

    def _swings(self, exam: str, maturant: int, pair: tuple[_Side, _Side]) -> Swings:
        """The most that one deal can still add to the chaser's lead, penalty included."""
        maturant_weight = 0
        defender_weights = []
        exempt = []
        for side in pair:
            if side.seat == maturant:
                maturant_weight = side.weight
            elif self._is_exempt(side, exam, maturant):
                exempt.append(side)
            else:
                defender_weights.append(side.weight)
        points = self._recorded_points.get((exam, maturant))
        if points is not None:
            # A retake that was recorded out of turn stops counting for someone who then passes.
            taken_back = -sum(side.weight * points[side.seat] for side in exempt)
            return Swings(taken_back, taken_back)
        passing, failing = self._in_any_sub_game((maturant_weight, *defender_weights))
        return Swings(passing, failing + maturant_weight * self._rules.penalty(exam).points)

    def _is_exempt(self, side: _Side, exam: str, maturant: int) -> bool:
        slot = Slot.led_by(exam, maturant, self._sitting.size)
        retakes = not side.verdicts.maturita
        passed_retake = bool(side.verdicts.retake)
        return self._sitting.is_exempt(
            slot, side.seat, retakes=retakes, passed_retake=passed_retake
        )

    def _in_any_sub_game(self, weights: tuple[int, ...]) -> Swings:
        """`weights` are the maturant's, and then those of the defenders who matter."""
        if weights not in self._known_swings:
            bystanders = (0,) * (self._sitting.in_a_deal - len(weights))
            self._known_swings[weights] = best_swings(self._rules.sub_games, weights + bystanders)
        return self._known_swings[weights]
