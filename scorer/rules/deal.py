"""One deal: its place in the game and what happened in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from scorer.rules import errors
from scorer.rules.errors import Refusal
from scorer.rules.house import EXAMS, HouseRules
from scorer.rules.messages import marked
from scorer.rules.outcomes import Conceded, Outcome, Skipped, without_seat
from scorer.rules.subgames import FreeGame, SubGame


class Slot(NamedTuple):
    """What identifies a deal, played or not."""

    stage: str
    dealer: int

    @classmethod
    def led_by(cls, stage: str, leader: int, players: int) -> "Slot":
        return cls(stage, (leader - 1) % players)

    def leader(self, players: int) -> int:
        """Who plays first; in an exam, the maturant."""
        return (self.dealer + 1) % players

    def sits_out(self, rules: HouseRules) -> int | None:
        """The seat that gets no cards, if there is one."""
        return self.dealer if rules.dealer_sits_out else None

    @property
    def is_exam(self) -> bool:
        return self.stage in EXAMS


@dataclass(frozen=True)
class Deal:
    slot: Slot
    outcome: Outcome
    choice: str | None = None
    """The sub-game that a maturant chose."""
    at: str | None = field(default=None, compare=False)
    """When it was first saved. Like `unknown`, it travels with the deal and is not play."""
    unknown: Mapping[str, object] = field(default_factory=dict, compare=False, repr=False)

    @property
    def was_played(self) -> bool:
        return not isinstance(self.outcome, Skipped)

    @property
    def counts_as_played(self) -> bool:
        """Played in the app or on paper."""
        return not isinstance(self.outcome, Skipped) or self.outcome.on_paper

    @property
    def sub_game_key(self) -> str:
        if not self.slot.is_exam:
            return self.slot.stage
        if self.choice is None:
            raise errors.choice_missing()
        return self.choice

    def sub_game(self, rules: HouseRules) -> SubGame:
        return rules.sub_game(self.sub_game_key)

    def check(self, rules: HouseRules, players: int) -> None:
        if isinstance(self.outcome, Skipped):
            if self.slot.is_exam:
                raise Refusal(
                    marked("Maturita and the retake cannot be skipped."),
                    code="exam_cannot_be_skipped",
                )
            return
        sub_game = self.sub_game(rules)
        if self.slot.is_exam and isinstance(sub_game, FreeGame):
            raise errors.not_for_exams()
        if not isinstance(self.outcome, Conceded):
            outcome: Outcome = self.outcome
            if rules.dealer_sits_out:
                outcome = without_seat(outcome, self.slot.dealer, players)
            sub_game.check(outcome, rules.in_a_deal(players))
        elif not self.slot.is_exam:
            raise Refusal(
                marked("Only Maturita or the retake can be conceded."),
                code="only_exams_are_conceded",
            )

    def is_doubtful(self, rules: HouseRules, players: int) -> bool:
        """Whether it is a possible result that play by the rules cannot give."""
        if isinstance(self.outcome, Skipped | Conceded):
            return False
        leader = self.slot.leader(players)
        return self.sub_game(rules).is_doubtful(self.outcome, leader, rules.in_a_deal(players))

    def passed(self, rules: HouseRules, players: int) -> bool | None:
        """The maturant's verdict; None outside the exams."""
        if not self.slot.is_exam:
            return None
        if isinstance(self.outcome, Conceded):
            return False
        maturant = self.slot.leader(players)
        return self.sub_game(rules).passes(self.outcome, maturant, rules.in_a_deal(players))
