"""One of a table's own sub-games while it is being edited."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from scorer.formats.fields import clean_text
from scorer.i18n import marked
from scorer.rules import own
from scorer.rules.errors import Refusal
from scorer.rules.names import name_key, name_problem
from scorer.rules.points import merit
from scorer.rules.prices import Price
from scorer.rules.subgames import TRICKS, Aim, CountGame, LeftGame, SubGame, ThingsGame
from scorer.shell.forms.inputs import Choice, PointsInput, TextInput, WholeNumberInput


class Kind(Enum):
    THINGS = auto()
    COUNT = auto()
    LEFT = auto()
    FREE = auto()


class NameInput(TextInput):
    @property
    def value(self) -> str:
        return " ".join(clean_text(self.text).split())


@dataclass(eq=False)
class ThingFields:
    name: NameInput
    points: PointsInput


class SubGameForm:
    """It has the fields of every kind, so that trying another kind loses nothing."""

    def __init__(
        self,
        sub_game: SubGame,
        *,
        lowest_wins: bool,
        name_of: Callable[[Price], str] = lambda price: price.name,
    ) -> None:
        self.key = sub_game.key
        self.name = NameInput(sub_game.name)
        self._lowest_wins = lowest_wins
        a_loss = str(merit(-1, lowest_wins=lowest_wins))
        self.kind = Choice(Kind.FREE)
        self.kinds_shown = Choice(False)
        self.chosen_aim = Choice(Aim.AVOID)
        """It counts only where the values imply none."""
        self.things = [ThingFields(NameInput(), PointsInput(a_loss))]
        self.unit = NameInput()
        self.each = PointsInput(a_loss)
        """The points for each one counted, or for each card left."""
        self.one_a_trick = Choice(True)
        self.total = WholeNumberInput("4")
        self.at_most = Choice(False)
        self.winner = PointsInput(str(merit(10, lowest_wins=lowest_wins)))
        self.submitted = False
        """Until then, a field that has only just appeared is not blamed for being empty."""
        self._fill(sub_game, name_of)
        # A stored aim may go against the values. Merely opening the rules must not change it.
        by_values = self._aim_of_the_values()
        self._overruled = None if by_values is self.chosen_aim.value else by_values

    def _fill(self, sub_game: SubGame, name_of: Callable[[Price], str]) -> None:
        match sub_game:
            case ThingsGame():
                self.kind.choose(Kind.THINGS)
                self.chosen_aim.choose(sub_game.aim)
                self.things = [
                    ThingFields(NameInput(name_of(thing)), PointsInput(str(thing.points)))
                    for thing in sub_game.things
                ]
            case CountGame():
                self.kind.choose(Kind.COUNT)
                self.chosen_aim.choose(sub_game.aim)
                self.unit.type(name_of(sub_game.unit))
                self.each.type(str(sub_game.unit.points))
                self.at_most.choose(sub_game.at_most)
                if sub_game.total is not TRICKS:
                    self.one_a_trick.choose(False)
                    self.total.type(str(sub_game.total))
            case LeftGame():
                self.kind.choose(Kind.LEFT)
                self.each.type(str(sub_game.unit.points))
                self.winner.type(str(sub_game.winner.points))

    def turn_round(self) -> None:
        self._lowest_wins = not self._lowest_wins
        for points in (self.each, self.winner, *(thing.points for thing in self.things)):
            points.turn_round()

    def add_thing(self) -> None:
        self.submitted = False
        like_the_last = PointsInput(self.things[-1].points.text)
        self.things.append(ThingFields(NameInput(), like_the_last))

    @property
    def asks_for_the_aim(self) -> bool:
        is_being_typed = any(points.problem for points in self._aimed_at)
        return not is_being_typed and self._implied_aim is None

    @property
    def _implied_aim(self) -> Aim | None:
        aim = self._aim_of_the_values()
        return None if aim is self._overruled else aim

    @property
    def _aimed_at(self) -> list[PointsInput]:
        if self.kind.value is Kind.THINGS:
            return [thing.points for thing in self.things]
        return [self.each] if self.kind.value is Kind.COUNT else []

    def _aim_of_the_values(self) -> Aim | None:
        values = [points.value for points in self._aimed_at if not points.problem]
        merits = [merit(value, lowest_wins=self._lowest_wins) for value in values]
        if merits and min(merits) > 0:
            return Aim.TAKE
        if merits and max(merits) < 0:
            return Aim.AVOID
        return None

    def sub_game(self) -> SubGame:
        name = self.name.value
        aim = self._implied_aim or self.chosen_aim.value
        match self.kind.value:
            case Kind.THINGS:
                things = [(thing.name.value, thing.points.value) for thing in self.things]
                return own.things_game(self.key, name, things, aim)
            case Kind.COUNT:
                total = TRICKS if self.one_a_trick.value else self.total.value
                return own.count_game(
                    self.key, name, self.unit.value, self.each.value, total, self.at_most.value, aim
                )
            case Kind.LEFT:
                return own.left_game(self.key, name, self.each.value, self.winner.value)
            case Kind.FREE:
                return own.free_game(self.key, name)

    def word_problem(self, typed: NameInput) -> Refusal | None:
        return name_problem(typed.value, others=()) if typed.text or self.submitted else None

    def thing_problem(self, thing: ThingFields) -> Refusal | None:
        earlier = self.things[: self.things.index(thing)]
        name = name_key(thing.name.value)
        if name and any(name_key(other.name.value) == name for other in earlier):
            words = marked("Another card or trick has this name already.")
            return Refusal(words, code="thing_named_twice")
        return self.word_problem(thing.name)

    def total_problem(self) -> Refusal | None:
        if self.total.problem or not 1 <= self.total.value <= own.TOTAL_LIMIT:
            words = marked("Enter a whole number from 1 to {limit}.")
            return Refusal(words, code="bad_total", limit=own.TOTAL_LIMIT)
        return None
