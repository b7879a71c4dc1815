"""What the cloth says: the deal that is on, the stages, the deal before, and when it should end."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from scorer.i18n import Translator, rulebook, signed, terms
from scorer.rules import pace
from scorer.rules.deal import Slot
from scorer.rules.game import Game, Spot
from scorer.rules.house import RETAKE
from scorer.rules.sitting import Sitting
from scorer.rules.subgames import SUB_GAMES

Paragraph = tuple[str, str]
"""A heading and its text."""
_ROUNDED_TO_MINUTES = 5


class Heading(NamedTuple):
    stage: str
    number: str
    goal: str
    dealer: str
    leader: str
    is_exam: bool

    @classmethod
    def of(cls, t: Translator, sitting: Sitting, slot: Slot, choice: str | None) -> "Heading":
        goal = rulebook.penalty(t, slot.stage, sitting.rules) if slot.is_exam else ""
        if choice:
            goal = " · ".join((SUB_GAMES[choice].name, rulebook.pass_condition(t, choice), goal))
        return cls(
            terms.stage_name(t, slot.stage),
            terms.deal_number(t, sitting, slot),
            goal or rulebook.goal(t, slot.stage, sitting.rules),
            sitting.players[slot.dealer],
            sitting.players[slot.leader(sitting.size)],
            slot.is_exam,
        )

    def announcement(self, t: Translator) -> str:
        return t(
            "{stage}, {number}, {name} deals",
            stage=self.stage,
            number=self.number,
            name=self.dealer,
        )

    def roles(self, t: Translator, dealer: str, leader: str) -> tuple[str, str]:
        """With the names as there is room for them."""
        leads = (
            t("Maturant: {name}", name=leader)
            if self.is_exam
            else t("Leads first: {name}", name=leader)
        )
        return t("Dealer: {name}", name=dealer), leads


class Strip(NamedTuple):
    stages: tuple[str, ...]
    at: int
    upcoming: str

    @classmethod
    def of(cls, t: Translator, game: Game, slot: Slot) -> "Strip":
        stages = (*game.rules.stages, *[RETAKE] * bool(game.sitting.retakers))
        at = stages.index(slot.stage)
        if following := stages[at + 1 :]:
            return cls(stages, at, t("Next: {stage}", stage=terms.stage_name(t, following[0])))
        may_retake = slot.is_exam and slot.stage != RETAKE
        return cls(stages, at, t("Next: retakes, if any") if may_retake else t("Last stage"))


def expected_end(game: Game, usual: pace.Pace, now: datetime) -> str:
    end = now + timedelta(minutes=pace.minutes_to_come(game, usual) + _ROUNDED_TO_MINUTES / 2)
    return f"{end.hour}:{end.minute - end.minute % _ROUNDED_TO_MINUTES:02}"


def last_deal(
    t: Translator, game: Game, spot: Spot, names: Sequence[str], just_saved: bool
) -> Paragraph:
    """Everyone's points, with their reasons. `names` go by seat."""
    sitting = game.sittings[spot.table]
    score = game.scores[spot]
    deal = terms.deal_name(t, sitting, spot.slot)
    heading = t("Saved: {name}", name=deal) if just_saved else t("Last deal: {name}", name=deal)
    if score.passed is not None:
        verdict = terms.exam_verdict(t, spot.slot.stage, score.passed)
        heading = f"{names[spot.slot.leader(sitting.size)]}: {verdict}"
    scored = [
        f"{names[seat]}\u00a0{signed(score.points[seat])} ({terms.reasons(t, reasons)})"
        for seat, reasons in enumerate(score.reasons)
        if reasons
    ]
    return heading, " · ".join(scored) or t("No points")


def retakes(t: Translator, sitting: Sitting, slot: Slot, names: Sequence[str]) -> Paragraph:
    exempt = ", ".join(names[seat] for seat in sorted(sitting.exempt(slot)))
    return (
        t("To retake: {names}", names=", ".join(names[seat] for seat in sitting.retakers)),
        t("Points do not count: {names}", names=exempt) if exempt else "",
    )
