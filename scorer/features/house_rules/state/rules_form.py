"""House rules while they are being edited."""

from dataclasses import replace

from scorer.features.house_rules.state.sub_game_form import SubGameForm
from scorer.i18n import marked
from scorer.rules.errors import Refusal
from scorer.rules.house import EXAMS, MATURITA, STANDARD, SWITCHES, HouseRules
from scorer.rules.names import name_key, name_problem
from scorer.rules.prices import Price
from scorer.rules.subgames import SubGame
from scorer.shell.forms.inputs import Choice, PointsInput


class RulesForm:
    def __init__(self, rules: HouseRules) -> None:
        self.deals_per_stage = Choice(rules.deals_per_stage)
        self.order = _order_of(rules)
        """Maturita is not in it, since it always comes last."""
        self.played = set(rules.stages)
        self.defenders_score = Choice(rules.defenders_score)
        self.retake_pass_exempts = Choice(rules.retake_pass_exempts)
        self.lowest_wins = Choice(rules.lowest_wins)
        self.dealer_sits_out = Choice(rules.dealer_sits_out)
        self.points = {key: PointsInput(str(rules.points[key])) for key in STANDARD.points}
        """Of the standard sub-games and the exams."""
        self.own = {
            key: SubGameForm(sub_game, lowest_wins=rules.lowest_wins)
            for key, sub_game in rules.own_sub_games.items()
        }

    @property
    def stages(self) -> tuple[str, ...]:
        """With those that are switched off."""
        return (*self.order, MATURITA)

    def turn_round(self) -> None:
        """Switches between the highest and the lowest winning, and turns the sign of each value."""
        self.lowest_wins.choose(not self.lowest_wins.value)
        for points in self.points.values():
            points.turn_round()
        for sub_game in self.own.values():
            sub_game.turn_round()

    def toggle_stage(self, stage: str) -> None:
        self.played ^= {stage}

    def move(self, stage: str, places: int) -> None:
        place = self.order.index(stage)
        self.order.remove(stage)
        self.order.insert(max(place + places, 0), stage)

    def add(self, sub_game: SubGameForm, place: int | None = None, *, played: bool = True) -> None:
        """Without a place it comes last, before Maturita."""
        self.own[sub_game.key] = sub_game
        self.order.insert(len(self.order) if place is None else place, sub_game.key)
        if played:
            self.played.add(sub_game.key)

    def remove(self, key: str) -> None:
        del self.own[key]
        self.order.remove(key)
        self.played.discard(key)

    def name_of(self, key: str) -> str:
        return self.own[key].name.value if key in self.own else STANDARD.sub_game(key).name

    def name_problem(self, key: str) -> Refusal | None:
        """Of two own sub-games with one name, the one that was added later is blamed."""
        own_keys = list(self.own)
        earlier = (*STANDARD.sub_games_by_key, *own_keys[: own_keys.index(key)])
        name = self.name_of(key)
        if problem := name_problem(name, others=()):
            return problem
        if name_key(name) in (*EXAMS, *(name_key(self.name_of(other)) for other in earlier)):
            words = marked("Another stage has this name already.")
            return Refusal(words, code="sub_game_name_taken")
        return None

    def is_sound(self, stage: str) -> bool:
        if stage not in self.own:
            return not any(self.points[price.key].problem for price in standard_prices(stage))
        try:
            self.own[stage].sub_game()
        except Refusal:
            return False
        return self.name_problem(stage) is None

    def sub_game(self, key: str) -> SubGame:
        if key in self.own:
            return self.own[key].sub_game()
        typed = {price.key: self.points[price.key].value for price in standard_prices(key)}
        return STANDARD.sub_game(key).with_points(typed)

    def rules(self) -> HouseRules:
        standard = STANDARD.with_points({key: typed.value for key, typed in self.points.items()})
        return replace(
            standard,
            sub_games=(*standard.sub_games, *map(self.sub_game, self.own)),
            stages=tuple(stage for stage in self.stages if stage in self.played),
            deals_per_stage=self.deals_per_stage.value,
            **{switch.name: getattr(self, switch.name).value for switch in SWITCHES},
        )

    def sound_rules(self) -> HouseRules | None:
        try:
            return self.rules()
        except Refusal:
            return None


def standard_prices(stage: str) -> tuple[Price, ...]:
    if stage == MATURITA:
        return tuple(map(STANDARD.penalty, EXAMS))
    return STANDARD.sub_game(stage).prices


def _order_of(rules: HouseRules) -> list[str]:
    """The sub-games in the order of play. One that is left out waits in its usual place."""
    order = [stage for stage in rules.stages if stage != MATURITA]
    for place, sub_game in enumerate(rules.sub_games):
        if sub_game.key not in order:
            order.insert(place, sub_game.key)
    return order
