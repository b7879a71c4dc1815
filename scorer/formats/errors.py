"""Why a file, a record or a link is refused."""

from dataclasses import dataclass

from scorer.rules.errors import Refusal


@dataclass(eq=False)
class TooLarge(Refusal):
    megabytes: int


class EmptyFile(Refusal):
    pass


@dataclass(eq=False)
class NotJson(Refusal):
    line: int | None = None


class SheetInsteadOfRecord(Refusal):
    """An export made for people was given where the JSON record is needed."""


class NestedTooDeeply(Refusal):
    pass


class NotARecord(Refusal):
    pass


class BackupInsteadOfRecord(Refusal):
    pass


@dataclass(eq=False)
class NewerVersion(Refusal):
    version: int


@dataclass(eq=False)
class MissingKey(Refusal):
    key: str


@dataclass(eq=False)
class WrongType(Refusal):
    key: str
    expected: type


@dataclass(eq=False)
class BadValue(Refusal):
    key: str


@dataclass(eq=False)
class UnknownHouseRule(Refusal):
    key: str


class NotOneOutcome(Refusal):
    pass


@dataclass(eq=False)
class BadGame(Refusal):
    """Places a refusal in a backup; `position` counts from 1."""

    position: int
    players: tuple[str, ...]
    cause: Refusal


@dataclass(eq=False)
class InFile(Refusal):
    """Names the file that a refusal or a failure belongs to."""

    name: str
    cause: Exception
