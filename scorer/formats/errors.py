"""Those refusals of a file, a record or a link that more than one place needs."""

from dataclasses import dataclass

from scorer.rules.errors import Placed, Refusal
from scorer.rules.messages import marked


class Remark(Refusal):
    """Something the user should know about input that was accepted. It is told, never raised."""


class WrongType(Refusal):
    """A value of another JSON type than its key needs."""


@dataclass(eq=False)
class TooLarge(Refusal):
    megabytes: int
    message = marked("It is larger than the limit of {megabytes} MB.")
    code = "too_large"


class SheetInsteadOfRecord(Refusal):
    def __init__(self) -> None:
        super().__init__(
            marked(
                "This export is for reading and cannot be loaded. Pick the .json file: a game "
                "record or a backup."
            ),
            code="sheet_instead_of_record",
        )


class NotARecord(Refusal):
    def __init__(self) -> None:
        super().__init__(
            marked("This is not a Barnabášky record (see its “format”)."), code="not_a_record"
        )


@dataclass(eq=False)
class NewerVersion(Refusal):
    version: int
    message = marked(
        "It has format version {version}, from a newer Barnabášky. Update the app to open it."
    )
    code = "newer_version"


@dataclass(eq=False)
class BadDate(Refusal):
    text: str
    message = marked("“{text}” is not a date. Write it like 2026-03-31 or 31. 3. 2026.")
    code = "bad_date"


@dataclass(eq=False)
class InFile(Placed):
    """Names the file that a refusal or a failure belongs to."""

    name: str
    cause: Exception
    message = "{name}"
    code = "in_file"


@dataclass(eq=False)
class BadGame(Placed):
    """Places a refusal in a backup; `number` counts from 1."""

    number: int
    players: tuple[str, ...]
    cause: Refusal
    message = marked("Game {number}")
    code = "bad_game"


@dataclass(eq=False)
class BadPeople(Placed):
    """Places a refusal in a backup's list of people; `position` counts from 1."""

    position: int | None
    cause: Refusal
    message = marked("The list of people")
    code = "bad_people"


def not_json(line: int | None) -> Refusal:
    if line is None:
        return Refusal(marked("This is not a JSON file."), code="not_json")
    return Refusal(
        marked("This is not valid JSON (line {line}). The file may be damaged or cut short."),
        code="not_json",
        line=line,
    )


def nested_too_deeply() -> Refusal:
    return Refusal(
        marked("Its data is nested too deeply to be a game record."), code="nested_too_deeply"
    )


def bad_value(key: str) -> Refusal:
    return Refusal(marked("“{key}” has a value that cannot be used."), code="bad_value", key=key)


def key_twice(key: str) -> Refusal:
    return Refusal(marked("“{key}” is given twice."), code="key_twice", key=key)


def too_long(key: str, limit: int) -> Refusal:
    return Refusal(
        marked("“{key}” can have {limit} characters at most."),
        code="too_long",
        key=key,
        limit=limit,
    )


def too_many(key: str, limit: int) -> Refusal:
    return Refusal(
        marked("“{key}” can have {limit} items at most."), code="too_many", key=key, limit=limit
    )


def broken_link() -> Refusal:
    return Refusal(
        marked("The link is cut short or altered. Ask for it again."), code="broken_link"
    )
