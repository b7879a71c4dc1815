"""Why a change to the list of people is refused or remarked on."""

from dataclasses import dataclass

from scorer.formats.errors import Remark
from scorer.rules.errors import Refusal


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
