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


@dataclass(eq=False)
class UnknownKey(Refusal):
    key: str
    known: str


@dataclass(eq=False)
class NotOneOf(Refusal):
    key: str
    value: str
    known: str


@dataclass(eq=False)
class NotItsOutcome(Refusal):
    """A deal of an own sub-game lacks the key that its kind has, or has another as well."""

    key: str


@dataclass(eq=False)
class WrongNumberOfTakers(Refusal):
    given: int
    things: int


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


@dataclass(eq=False)
class KeyTwice(Refusal):
    key: str


@dataclass(eq=False)
class BadByte(Refusal):
    line: int
    encoding: str


@dataclass(eq=False)
class TooLong(Refusal):
    key: str
    limit: int


@dataclass(eq=False)
class TooMany(Refusal):
    key: str
    limit: int


class NoDate(Refusal):
    pass


@dataclass(eq=False)
class BadDate(Refusal):
    text: str


class BadTables(Refusal):
    pass


@dataclass(eq=False)
class BadPeople(Refusal):
    """Places a refusal in a backup's list of people; `position` counts from 1."""

    position: int | None
    cause: Refusal


@dataclass(eq=False)
class TooManyGames(Refusal):
    limit: int


class NotALink(Refusal):
    pass


class BrokenLink(Refusal):
    pass


class NewerLink(Refusal):
    pass


class BadSite(Refusal):
    pass


class Remark(Refusal):
    """Something the user should know about input that was accepted. It is told, never raised."""


class EncodingAssumed(Remark):
    pass


@dataclass(eq=False)
class KeyNotUnderstood(Remark):
    key: str
