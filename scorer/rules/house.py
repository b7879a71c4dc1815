"""The rules that a table may change."""

from dataclasses import dataclass, field

from scorer.rules import errors
from scorer.rules.points import Points
from scorer.rules.subgames import SUB_GAMES, sub_game_of

MATURITA = "maturita"
RETAKE = "retake"
PENALTY_RULES = {MATURITA: "maturita_failed", RETAKE: "retake_failed"}


@dataclass(frozen=True)
class HouseRules:
    stages: tuple[str, ...] = (*SUB_GAMES, MATURITA)
    defenders_score: bool = True
    retake_pass_exempts: bool = False
    points: Points = field(default_factory=Points)

    def __post_init__(self) -> None:
        stages = self.stages
        if not stages or len(set(stages)) < len(stages) or MATURITA in stages[:-1]:
            raise errors.BadStages
        for stage in stages:
            if stage != MATURITA:
                sub_game_of(stage)

    def plays(self, stage: str) -> bool:
        return (MATURITA if stage == RETAKE else stage) in self.stages

    def penalty(self, exam: str) -> int:
        return self.points[PENALTY_RULES[exam]]


STANDARD = HouseRules()
