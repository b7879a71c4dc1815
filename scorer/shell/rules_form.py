"""House rules while they are being edited."""

from scorer.rules.house import MATURITA, STANDARD, HouseRules
from scorer.rules.points import POINT_RULES, Points
from scorer.rules.subgames import SUB_GAMES
from scorer.shell.inputs import Choice, PointsInput


class RulesForm:
    def __init__(self, rules: HouseRules) -> None:
        self.deals_per_stage = Choice(rules.deals_per_stage)
        self.reset(rules)

    def reset(self, rules: HouseRules = STANDARD) -> None:
        """All but the game's length, which is chosen apart."""
        self.order = [stage for stage in rules.stages if stage != MATURITA]
        # A sub-game that is left out waits in its usual place.
        for place, stage in enumerate(SUB_GAMES):
            if stage not in self.order:
                self.order.insert(place, stage)
        self.played = set(rules.stages)
        self.defenders_score = Choice(rules.defenders_score)
        self.retake_pass_exempts = Choice(rules.retake_pass_exempts)
        self.points = {rule: PointsInput(str(rules.points[rule])) for rule in POINT_RULES}

    def rebase(self, old: HouseRules, new: HouseRules) -> None:
        """Takes over what someone else has changed, so that applying again cannot revert it."""
        base = RulesForm(old)
        theirs = RulesForm(new)
        if old.stages != new.stages:
            self.order = theirs.order
            self.played = theirs.played
        for name in ("defenders_score", "retake_pass_exempts", "deals_per_stage"):
            if getattr(base, name).value != getattr(theirs, name).value:
                getattr(self, name).choose(getattr(theirs, name).value)
        for rule in POINT_RULES:
            if old.points[rule] != new.points[rule]:
                self.points[rule] = theirs.points[rule]

    def toggle_stage(self, stage: str) -> None:
        self.played ^= {stage}

    def move_up(self, stage: str) -> None:
        place = self.order.index(stage)
        self.order.insert(max(place - 1, 0), self.order.pop(place))

    def rules(self) -> HouseRules:
        return HouseRules(
            tuple(stage for stage in (*self.order, MATURITA) if stage in self.played),
            self.defenders_score.value,
            self.retake_pass_exempts.value,
            Points(**{rule: typed.value for rule, typed in self.points.items()}),
            self.deals_per_stage.value,
        )
