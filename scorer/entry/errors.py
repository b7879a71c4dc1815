"""Why an entry cannot be saved yet, and why it refuses a tap."""

from dataclasses import dataclass

from scorer.rules.errors import Refusal


class TakerMissing(Refusal):
    pass


class PairsMissing(Refusal):
    pass


@dataclass(eq=False)
class CountMissing(Refusal):
    seat: int


class TapRefused(Refusal):
    """The tap means nothing in this kind of entry."""


class ChooseFirst(TapRefused):
    pass


class IsConceded(TapRefused):
    pass


class NoPlayerInFocus(TapRefused):
    pass


@dataclass(eq=False)
class NumberTooHigh(TapRefused):
    number: int


class AllQueensTaken(TapRefused):
    pass


class AllPairsTaken(TapRefused):
    pass
