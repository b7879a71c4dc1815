"""Why an entry cannot be saved yet, and why it refuses a tap."""

from dataclasses import dataclass

from scorer.rules.errors import Refusal
from scorer.rules.subgames import SubGame


class TakerMissing(Refusal):
    pass


@dataclass(eq=False)
class TallyMissing(Refusal):
    sub_game: SubGame


@dataclass(eq=False)
class CountMissing(Refusal):
    seat: int


class TapRefused(Refusal):
    """The tap means nothing in this kind of entry."""


class ChooseFirst(TapRefused):
    pass


class IsConceded(TapRefused):
    pass


class SitsOut(TapRefused):
    pass


class TooLateToConcede(TapRefused):
    pass


class SecondPlayerOut(TapRefused):
    """A 0 straight after a 0 is a slip of the finger more often than a change of mind."""


class NothingToErase(TapRefused):
    pass


class NoPlayerInFocus(TapRefused):
    pass


@dataclass(eq=False)
class NumberTooHigh(TapRefused):
    number: int


@dataclass(eq=False)
class AllTaken(TapRefused):
    sub_game: SubGame
