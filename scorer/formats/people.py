"""The list of people: which names are one person, and who was parted from whom."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from scorer.formats import errors
from scorer.formats.fields import Json, field, list_of, typed
from scorer.rules.errors import Refusal
from scorer.rules.names import clean_name, name_problem

LISTED_LIMIT = 2000
NAMES_LIMIT = 100
CHANGES_LIMIT = 1000


class Action(StrEnum):
    JOIN = auto()
    """`other` counts as `name`."""
    PART = auto()
    """`other` is not `name`."""
    RENAME = auto()
    """`other` is now called `name`."""


class NameChange(NamedTuple):
    """Changes sort into one order on every phone: by counter, and then by what they say."""

    counter: int
    """One more than any that its maker had seen; 0 if it came from a list with no counters."""
    action: Action
    name: str
    other: str


class Listed(NamedTuple):
    name: str
    also: tuple[str, ...] = ()
    parted_from: tuple[str, ...] = ()
    changes: tuple[NameChange, ...] = ()
    """How the entry came about."""

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.also)


def people_from(value: object) -> list[Listed]:
    try:
        sources = typed(value, "people", list)
        if len(sources) > LISTED_LIMIT:
            raise errors.TooMany("people", LISTED_LIMIT)
    except Refusal as cause:
        raise errors.BadPeople(None, cause) from None
    return [_listed(position, source) for position, source in enumerate(sources, 1)]


def people_to(people: Sequence[Listed]) -> list[Json]:
    return [_entry_to(entry) for entry in people]


def _entry_to(entry: Listed) -> Json:
    written: Json = {"name": entry.name, "also": list(entry.also)}
    if entry.parted_from:
        written["not"] = list(entry.parted_from)
    if entry.changes:
        written["changes"] = [
            {**change._asdict(), "action": change.action.value} for change in entry.changes
        ]
    return written


def _listed(position: int, value: object) -> Listed:
    try:
        source = typed(value, "people[]", dict)
        name = _name(field(source, "name", str))
        return Listed(name, _names(source, "also"), _names(source, "not"), _changes(source))
    except Refusal as cause:
        raise errors.BadPeople(position, cause) from None


def _changes(source: Json) -> tuple[NameChange, ...]:
    changes = list_of(source, "changes", dict, [])
    if len(changes) > CHANGES_LIMIT:
        raise errors.TooMany("changes", CHANGES_LIMIT)
    return tuple(map(_change, changes))


def _change(source: Json) -> NameChange:
    counter = field(source, "counter", int)
    if counter < 0:
        raise errors.BadValue("counter")
    try:
        action = Action(field(source, "action", str))
    except ValueError:
        raise errors.BadValue("action") from None
    name = _name(field(source, "name", str))
    return NameChange(counter, action, name, _name(field(source, "other", str)))


def _names(source: Json, key: str) -> tuple[str, ...]:
    names = list_of(source, key, str, [])
    if len(names) > NAMES_LIMIT:
        raise errors.TooMany(key, NAMES_LIMIT)
    return tuple(map(_name, names))


def _name(text: str) -> str:
    if problem := name_problem(text, ()):
        raise problem
    return clean_name(text)
