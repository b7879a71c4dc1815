"""Why the stored games refuse something."""

from dataclasses import dataclass
from datetime import date

from scorer.formats.errors import Remark
from scorer.rules.errors import Refusal
from scorer.rules.record import Record


class NoSuchGame(Refusal):
    pass


class NeitherFileNorGame(Refusal):
    pass


@dataclass(eq=False)
class ChangedElsewhere(Refusal):
    seen: Record
    now: Record


class NothingToUndo(Refusal):
    pass


class NothingToRedo(Refusal):
    pass


class NotAllowed(Refusal):
    pass


@dataclass(eq=False)
class TooManyBadGames(Refusal):
    limit: int


@dataclass(eq=False)
class SatTogether(Remark):
    one: str
    other: str


@dataclass(eq=False)
class SeatedTwice(Remark):
    """Two players of one game are one person in the list of people."""

    one: str
    other: str


@dataclass(eq=False)
class BothChanged(Remark):
    """Two lists of people changed one person, and neither knew of the other's change."""

    name: str


@dataclass(eq=False)
class OnePersonTwice(Refusal):
    one: str
    other: str


@dataclass(eq=False)
class NameTaken(Refusal):
    name: str


@dataclass(eq=False)
class BadRange(Refusal):
    first: date
    last: date
