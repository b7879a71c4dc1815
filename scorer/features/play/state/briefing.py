"""What the cloth says: the deal that is on, the stages and the deal before."""

from collections.abc import Sequence
from typing import NamedTuple

from scorer.i18n import Translator, rulebook, signed, terms
from scorer.i18n.wording import wording_of
from scorer.rules.deal import Slot
from scorer.rules.game import Game, Spot
from scorer.rules.house import MATURITA, RETAKE, HouseRules
from scorer.rules.sitting import Sitting

Paragraph = tuple[str, str]
"""A heading and its text."""


class Heading(NamedTuple):
    stage: str
    number: str
    goal: str
    dealer: str
    leader: str
    is_exam: bool

    @classmethod
    def of(cls, t: Translator, sitting: Sitting, slot: Slot, choice: str | None) -> "Heading":
        return cls(
            stage=terms.stage_name(t, slot.stage, sitting.rules),
            number=terms.deal_number(t, sitting, slot),
            goal=_goal(t, sitting.rules, slot, choice),
            dealer=sitting.players[slot.dealer],
            leader=sitting.players[slot.leader(sitting.size)],
            is_exam=slot.is_exam,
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
        deals = t("Dealer: {name}", name=dealer)
        if self.is_exam:
            return deals, t("Maturant: {name}", name=leader)
        return deals, t("Leads first: {name}", name=leader)


def _goal(t: Translator, rules: HouseRules, slot: Slot, choice: str | None) -> str:
    if not slot.is_exam:
        return wording_of(t, rules.sub_game(slot.stage)).goal
    penalty = rulebook.penalty(t, slot.stage, rules)
    if choice is None:
        return penalty
    chosen = rules.sub_game(choice)
    return " · ".join((chosen.name, rulebook.pass_condition(t, chosen), penalty))


class Strip(NamedTuple):
    stages: tuple[str, ...]
    """Their names, in the order of play."""
    at: int
    upcoming: str

    @classmethod
    def of(cls, t: Translator, game: Game, slot: Slot) -> "Strip":
        stages = game.rules.stages
        if game.sitting.retakers:
            stages += (RETAKE,)
        names = tuple(terms.stage_name(t, stage, game.rules) for stage in stages)
        at = stages.index(slot.stage)
        if at + 1 < len(stages):
            upcoming = t("Next: {stage}", stage=names[at + 1])
        elif slot.stage == MATURITA:
            upcoming = t("Next: retakes, if any")
        else:
            upcoming = t("Last stage")
        return cls(names, at, upcoming)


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
