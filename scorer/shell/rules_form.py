"""House rules while they are being edited."""

from dataclasses import replace

from scorer.formats.errors import bad_value
from scorer.formats.fields import Json, list_of
from scorer.formats.fields import field as json_field
from scorer.rules.errors import Refusal
from scorer.rules.house import MATURITA, STANDARD, SWITCHES, HouseRules
from scorer.rules.sitting import Sitting
from scorer.rules.standard import STANDARD_KEYS
from scorer.shell.forms.inputs import Choice, PointsInput
from scorer.shell.sub_game_form import SubGameForm

_SWITCHES = tuple(switch.name for switch in SWITCHES)


class RulesForm:
    def __init__(self, rules: HouseRules) -> None:
        self.deals_per_stage = Choice(rules.deals_per_stage)
        self.order = _order_of(rules)
        self.played = set(rules.stages)
        self.defenders_score = Choice(rules.defenders_score)
        self.retake_pass_exempts = Choice(rules.retake_pass_exempts)
        self.lowest_wins = Choice(rules.lowest_wins)
        self.dealer_sits_out = Choice(rules.dealer_sits_out)
        self.points = {key: PointsInput(str(rules.points[key])) for key in STANDARD.points}
        """Of the standard sub-games and the exams."""
        self.own = {
            key: SubGameForm.of(sub_game, turned=rules.lowest_wins)
            for key, sub_game in rules.own_sub_games.items()
        }

    def rebase(self, old: HouseRules, new: HouseRules) -> None:
        """Takes over what someone else has changed, so that applying again cannot revert it."""
        theirs = RulesForm(new)
        if old.lowest_wins != new.lowest_wins and self.lowest_wins.value != new.lowest_wins:
            self.turn_round()
        for name in (*_SWITCHES, "deals_per_stage"):
            if getattr(old, name) != getattr(new, name):
                getattr(self, name).choose(getattr(new, name))
        if self.lowest_wins.value != new.lowest_wins:
            theirs.turn_round()
        if old.lowest_wins != new.lowest_wins:
            # Turning the signs alone changes no value that was typed here.
            old = old.turned_round()
        for key in self.points:
            if old.points[key] != new.points[key]:
                self.points[key] = theirs.points[key]
        for key in (*old.own_sub_games, *new.own_sub_games):
            if key not in new.own_sub_games:
                self.own.pop(key, None)
            elif old.own_sub_games.get(key) != new.own_sub_games[key]:
                self.own[key] = theirs.own[key]
        self._rebase_order(theirs, stages_changed=old.stages != new.stages)

    def _rebase_order(self, theirs: "RulesForm", *, stages_changed: bool) -> None:
        first, second = (theirs, self) if stages_changed else (self, theirs)
        known = {*STANDARD_KEYS, *self.own, MATURITA}
        only_in_second = [key for key in second.order if key not in first.order]
        played = first.played | second.played.intersection(only_in_second)
        self.order = [key for key in (*first.order, *only_in_second) if key in known]
        self.played = played & known

    def turn_round(self) -> None:
        """Switches between the highest and the lowest winning, and turns the sign of each value."""
        self.lowest_wins.choose(not self.lowest_wins.value)
        for points in self.points.values():
            points.turn_round()
        for sub_game in self.own.values():
            sub_game.turn_round()

    def toggle_stage(self, stage: str) -> None:
        self.played ^= {stage}

    def move_up(self, stage: str) -> None:
        place = self.order.index(stage)
        self.order.remove(stage)
        self.order.insert(max(place - 1, 0), stage)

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
        return self.own[key].title if key in self.own else STANDARD.sub_game(key).name

    @property
    def switched(self) -> HouseRules:
        """The standard rules with these switches. No typed value needs to be sound for them."""
        return replace(STANDARD, **self._switches)

    def table_problem(self, players: int) -> Refusal | None:
        """Why so many cannot play with these switches."""
        stand_ins = tuple(str(seat) for seat in range(players))
        try:
            Sitting(stand_ins, rules=self.switched)
        except Refusal as refusal:
            return refusal
        return None

    def in_a_deal(self, players: int) -> int:
        """How many get cards: everyone, at a table that is too small for anyone to sit out."""
        if self.table_problem(players):
            return players
        return self.switched.in_a_deal(players)

    def standard_part(self) -> HouseRules:
        """The standard sub-games and the exams, with the values that are typed."""
        return STANDARD.with_points({key: typed.value for key, typed in self.points.items()})

    def rules(self) -> HouseRules:
        standard = self.standard_part()
        own = [form.sub_game() for form in self.own.values()]
        return replace(
            standard,
            sub_games=(*standard.sub_games, *own),
            stages=tuple(stage for stage in (*self.order, MATURITA) if stage in self.played),
            deals_per_stage=self.deals_per_stage.value,
            **self._switches,
        )

    @property
    def _switches(self) -> Json:
        return {name: getattr(self, name).value for name in _SWITCHES}

    def to_json(self) -> Json:
        """The fields as they are typed, without the game's length, which is chosen separately."""
        return {
            "order": list(self.order),
            "played": sorted(self.played),
            "points": {key: typed.text for key, typed in self.points.items()},
            "own": [form.to_json() for form in self.own.values()],
            **self._switches,
        }

    def fill(self, source: Json) -> None:
        """The reverse of `to_json`."""
        own = [SubGameForm.from_json(form) for form in list_of(source, "own", dict)]
        self.own = {form.key: form for form in own}
        self.order = list_of(source, "order", str)
        if sorted(self.order) != sorted({*STANDARD_KEYS, *self.own}):
            raise bad_value("order")
        self.played = set(list_of(source, "played", str))
        points = json_field(source, "points", dict)
        self.points = {key: PointsInput(json_field(points, key, str)) for key in STANDARD.points}
        for name in _SWITCHES:
            getattr(self, name).choose(json_field(source, name, bool))


def _order_of(rules: HouseRules) -> list[str]:
    """The sub-games in the order of play. One that is left out waits in its usual place."""
    order = [stage for stage in rules.stages if stage != MATURITA]
    for place, sub_game in enumerate(rules.sub_games):
        if sub_game.key not in order:
            order.insert(place, sub_game.key)
    return order
