"""House rules while they are being edited."""

from dataclasses import replace

from scorer.rules.house import MATURITA, STANDARD, HouseRules
from scorer.shell.inputs import Choice, PointsInput


class RulesForm:
    def __init__(self, rules: HouseRules) -> None:
        self.deals_per_stage = Choice(rules.deals_per_stage)
        self.reset(rules)

    def reset(self, rules: HouseRules = STANDARD) -> None:
        """Sets all but the game's length, which is chosen separately."""
        self.base = rules
        """The rules that the form began with. They say which sub-games and prices it has."""
        self.order = _order_of(rules)
        self.played = set(rules.stages)
        self.defenders_score = Choice(rules.defenders_score)
        self.retake_pass_exempts = Choice(rules.retake_pass_exempts)
        self.points = {key: PointsInput(str(value)) for key, value in rules.points.items()}

    def rebase(self, old: HouseRules, new: HouseRules) -> None:
        """Takes over what someone else has changed, so that applying again cannot revert it."""
        theirs = RulesForm(new)
        same_sub_games = self.base.sub_games_by_key.keys() == new.sub_games_by_key.keys()
        if old.stages != new.stages or not same_sub_games:
            self.order = theirs.order
            self.played = theirs.played
        if old.defenders_score != new.defenders_score:
            self.defenders_score.choose(new.defenders_score)
        if old.retake_pass_exempts != new.retake_pass_exempts:
            self.retake_pass_exempts.choose(new.retake_pass_exempts)
        if old.deals_per_stage != new.deals_per_stage:
            self.deals_per_stage.choose(new.deals_per_stage)
        for key, value in new.points.items():
            if key in self.points and old.points.get(key) == value:
                theirs.points[key] = self.points[key]
        self.points = theirs.points
        self.base = new

    def toggle_stage(self, stage: str) -> None:
        self.played ^= {stage}

    def move_up(self, stage: str) -> None:
        place = self.order.index(stage)
        self.order.remove(stage)
        self.order.insert(max(place - 1, 0), stage)

    def rules(self) -> HouseRules:
        points = {key: typed.value for key, typed in self.points.items()}
        return replace(
            self.base.with_points(points),
            stages=tuple(stage for stage in (*self.order, MATURITA) if stage in self.played),
            defenders_score=self.defenders_score.value,
            retake_pass_exempts=self.retake_pass_exempts.value,
            deals_per_stage=self.deals_per_stage.value,
        )


def _order_of(rules: HouseRules) -> list[str]:
    """The sub-games in the order of play. One that is left out waits in its usual place."""
    order = [stage for stage in rules.stages if stage != MATURITA]
    for place, sub_game in enumerate(rules.sub_games):
        if sub_game.key not in order:
            order.insert(place, sub_game.key)
    return order
