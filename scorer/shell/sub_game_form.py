"""One of a table's own sub-games while it is being edited."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import TypeVar

from scorer.formats.errors import bad_value
from scorer.formats.fields import Json, clean_text, list_of
from scorer.formats.fields import field as json_field
from scorer.rules import own
from scorer.rules.errors import Refusal
from scorer.rules.house import STANDARD
from scorer.rules.names import name_key
from scorer.rules.prices import Price
from scorer.rules.subgames import TRICKS, Aim, CountGame, LeftGame, SubGame, ThingsGame
from scorer.shell.forms.inputs import Choice, ParsedInput, PointsInput, TextInput, WholeNumberInput

Option = TypeVar("Option", bound=StrEnum)
_SOUND_NAME = "?"
"""Stands in for the other names while one field is checked."""


class Kind(StrEnum):
    THINGS = auto()
    COUNT = auto()
    LEFT = auto()
    FREE = auto()


@dataclass(eq=False)
class ThingFields:
    name: TextInput
    points: PointsInput


class SubGameForm:
    """It has the fields of every kind, so that trying another kind loses nothing."""

    def __init__(self, key: str, name: str = "") -> None:
        self.key = key
        self.name = TextInput(name)
        self.kind = Choice(Kind.FREE)
        self.aim = Choice(Aim.AVOID)
        self.things = [ThingFields(TextInput(), PointsInput("-1"))]
        self.unit = TextInput()
        self.each = PointsInput("-1")
        """The points for each one counted, or for each card left."""
        self.one_a_trick = Choice(True)
        self.total = WholeNumberInput("4")
        self.at_most = Choice(False)
        self.winner = PointsInput("10")
        self.submitted = False
        """Until then, a field that has only just appeared is not blamed for being empty."""

    @classmethod
    def of(
        cls,
        sub_game: SubGame,
        *,
        turned: bool = False,
        name_of: Callable[[Price], str] = lambda price: price.name,
    ) -> "SubGameForm":
        """`turned` gives the fields of the other kinds values for a game that the lowest wins."""
        form = cls(sub_game.key, sub_game.name)
        if turned:
            form.turn_round()
        match sub_game:
            case ThingsGame():
                form.kind.choose(Kind.THINGS)
                form.aim.choose(sub_game.aim)
                form.things = [
                    ThingFields(TextInput(name_of(thing)), PointsInput(str(thing.points)))
                    for thing in sub_game.things
                ]
            case CountGame():
                form.kind.choose(Kind.COUNT)
                form.aim.choose(sub_game.aim)
                form.unit.type(name_of(sub_game.unit))
                form.each.type(str(sub_game.unit.points))
                form.at_most.choose(sub_game.at_most)
                if sub_game.total is not TRICKS:
                    form.one_a_trick.choose(False)
                    form.total.type(str(sub_game.total))
            case LeftGame():
                form.kind.choose(Kind.LEFT)
                form.each.type(str(sub_game.unit.points))
                form.winner.type(str(sub_game.winner.points))
        return form

    @property
    def title(self) -> str:
        """What messages and lists call it, even while it has no name."""
        return _text_of(self.name) or _SOUND_NAME

    def turn_round(self) -> None:
        for points in (self.each, self.winner, *(thing.points for thing in self.things)):
            points.turn_round()

    def add_thing(self) -> None:
        self.submitted = False
        like_the_last = PointsInput(self.things[-1].points.text)
        self.things.append(ThingFields(TextInput(), like_the_last))

    def sub_game(self) -> SubGame:
        name = _text_of(self.name)
        aim = self.aim.value
        match self.kind.value:
            case Kind.THINGS:
                return own.things_game(self.key, name, self._priced(self.things), aim=aim)
            case Kind.COUNT:
                return own.count_game(
                    self.key,
                    name,
                    unit=_text_of(self.unit),
                    points=self._number(self.each),
                    total=self._total(),
                    at_most=self.at_most.value,
                    aim=aim,
                )
            case Kind.LEFT:
                each = self._number(self.each)
                return own.left_game(self.key, name, points=each, winner=self._number(self.winner))
            case Kind.FREE:
                return own.free_game(self.key, name)

    # The rules judge one field at a time, in a sub-game that is otherwise sound.

    def name_problem(self, others: Iterable["SubGameForm"]) -> Refusal | None:
        name = _text_of(self.name)
        namesakes = [other for other in others if name_key(other.title) == name_key(name)]

        def check() -> None:
            named = [own.free_game(form.key, name) for form in (self, *namesakes)]
            replace(STANDARD, sub_games=(*STANDARD.sub_games, *named))

        return _refusal_of(check)

    def thing_problem(self, thing: ThingFields) -> Refusal | None:
        name = _text_of(thing.name)
        if not (name or self.submitted):
            return None
        things = []
        for place, earlier in enumerate(self.things[: self.things.index(thing)]):
            is_namesake = bool(name) and name_key(_text_of(earlier.name)) == name_key(name)
            things.append((name if is_namesake else f"{_SOUND_NAME}{place}", 0))
        things.append((name, 0))
        return _refusal_of(lambda: own.things_game(self.key, self._sound_title, things))

    def unit_problem(self) -> Refusal | None:
        if not (self.unit.text or self.submitted):
            return None
        return _refusal_of(lambda: self._counting(_text_of(self.unit), TRICKS))

    def total_problem(self) -> Refusal | None:
        return _refusal_of(lambda: self._counting(_SOUND_NAME, self._total()))

    def points_problem(self, points: PointsInput) -> Refusal | None:
        return _refusal_of(lambda: self._number(points))

    @property
    def _sound_title(self) -> str:
        return _SOUND_NAME if self.name_problem(others=()) else self.title

    def _counting(self, unit: str, total: int | None) -> SubGame:
        return own.count_game(self.key, self._sound_title, unit=unit, points=0, total=total)

    def _priced(self, things: list[ThingFields]) -> list[tuple[str, int]]:
        return [(_text_of(thing.name), self._number(thing.points)) for thing in things]

    def _total(self) -> int | None:
        return TRICKS if self.one_a_trick.value else self._number(self.total)

    def _number(self, typed: ParsedInput[int]) -> int:
        with own.naming(self.title, self.key):
            return typed.value

    def to_json(self) -> Json:
        """The fields as they are typed, sound or not."""
        things = [{"name": thing.name.text, "points": thing.points.text} for thing in self.things]
        return {
            "key": self.key,
            "kind": self.kind.value.value,
            "aim": self.aim.value.value,
            "things": things,
            "one_a_trick": self.one_a_trick.value,
            "at_most": self.at_most.value,
            **{key: typed.text for key, typed in self._texts.items()},
        }

    @classmethod
    def from_json(cls, source: Json) -> "SubGameForm":
        form = cls(json_field(source, "key", str))
        form.kind.choose(_option(source, "kind", Kind))
        form.aim.choose(_option(source, "aim", Aim))
        form.one_a_trick.choose(json_field(source, "one_a_trick", bool))
        form.at_most.choose(json_field(source, "at_most", bool))
        for key, typed in form._texts.items():
            typed.type(json_field(source, key, str))
        form.things = []
        for thing in list_of(source, "things", dict):
            name = TextInput(json_field(thing, "name", str))
            form.things.append(ThingFields(name, PointsInput(json_field(thing, "points", str))))
        if not form.things:
            raise bad_value("things")
        return form

    @property
    def _texts(self) -> dict[str, TextInput]:
        return {
            "name": self.name,
            "unit": self.unit,
            "each": self.each,
            "total": self.total,
            "winner": self.winner,
        }


def _text_of(typed: TextInput) -> str:
    return " ".join(clean_text(typed.text).split())


def _option(source: Json, key: str, options: type[Option]) -> Option:
    try:
        return options(json_field(source, key, str))
    except ValueError as error:
        raise bad_value(key) from error


def _refusal_of(attempt: Callable[[], object]) -> Refusal | None:
    try:
        attempt()
    except Refusal as refusal:
        return refusal
    return None
