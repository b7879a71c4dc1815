"""House rules while they are being edited."""

from scorer.app.shell.inputs import PointsInput
from scorer.rules.house import MATURITA, STANDARD, HouseRules
from scorer.rules.points import POINT_RULES, Points
from scorer.rules.subgames import SUB_GAMES


class RulesForm:
    def __init__(self, rules: HouseRules) -> None:
        self.reset(rules)

    def reset(self, rules: HouseRules = STANDARD) -> None:
        self.order = [stage for stage in rules.stages if stage != MATURITA]
        # A sub-game that is left out waits in its usual place.
        for place, stage in enumerate(SUB_GAMES):
            if stage not in self.order:
                self.order.insert(place, stage)
        self.played = set(rules.stages)
        self.defenders_score = rules.defenders_score
        self.retake_pass_exempts = rules.retake_pass_exempts
        self.points = {rule: PointsInput(str(rules.points[rule])) for rule in POINT_RULES}

    def toggle_stage(self, stage: str) -> None:
        self.played ^= {stage}

    def move_up(self, stage: str) -> None:
        place = self.order.index(stage)
        self.order.insert(max(place - 1, 0), self.order.pop(place))

    def rules(self) -> HouseRules:
        return HouseRules(
            tuple(stage for stage in (*self.order, MATURITA) if stage in self.played),
            self.defenders_score,
            self.retake_pass_exempts,
            Points(**{rule: typed.value for rule, typed in self.points.items()}),
        )
