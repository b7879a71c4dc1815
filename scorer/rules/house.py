"""The rules that a table may change."""

from dataclasses import dataclass, field, replace

from scorer.rules import errors
from scorer.rules.points import Points
from scorer.rules.subgames import sub_game_of

MATURITA = "maturita"
RETAKE = "retake"
STANDARD_STAGES = (
    *("posledni", "durch", "betl", "filky", "filky_s_kralem", "cervene", "barnabas", "lorum"),
    MATURITA,
)
"""Spelt out: records that name no stages mean these, whatever sub-games are added."""
PENALTY_RULES = {MATURITA: "maturita_failed", RETAKE: "retake_failed"}


@dataclass(frozen=True)
class HouseRules:
    stages: tuple[str, ...] = STANDARD_STAGES
    defenders_score: bool = True
    retake_pass_exempts: bool = False
    points: Points = field(default_factory=Points)
    deals_per_stage: int | None = None
    """Of a short game. Otherwise everyone deals each ordinary stage once."""

    def __post_init__(self) -> None:
        stages = self.stages
        if not stages or len(set(stages)) < len(stages) or MATURITA in stages[:-1]:
            raise errors.BadStages
        for stage in stages:
            if stage != MATURITA:
                sub_game_of(stage)

    def plays(self, stage: str) -> bool:
        return (MATURITA if stage == RETAKE else stage) in self.stages

    def at_table_of(self, players: int) -> "HouseRules":
        """A stage is never longer than one deal for each player."""
        too_long = self.deals_per_stage is not None and self.deals_per_stage >= players
        return replace(self, deals_per_stage=None) if too_long else self

    def penalty(self, exam: str) -> int:
        return self.points[PENALTY_RULES[exam]]


STANDARD = HouseRules()
