"""The list of people: which names are one person, and who was parted from whom."""

from collections.abc import Sequence
from typing import NamedTuple

from scorer.formats import errors
from scorer.formats.fields import Json, field, list_of, typed
from scorer.rules.errors import Refusal
from scorer.rules.table import clean_name, name_problem

PEOPLE_LIMIT = 2000
NAMES_LIMIT = 100


class Listed(NamedTuple):
    name: str
    also: tuple[str, ...] = ()
    parted_from: tuple[str, ...] = ()


def people_from(value: object) -> list[Listed]:
    try:
        sources = typed(value, "people", list)
        if len(sources) > PEOPLE_LIMIT:
            raise errors.TooMany("people", PEOPLE_LIMIT)
    except Refusal as cause:
        raise errors.BadPeople(None, cause) from None
    return [_listed(position, source) for position, source in enumerate(sources, 1)]


def people_to(people: Sequence[Listed]) -> list[Json]:
    return [
        {"name": name, "also": list(also), **({"not": list(parted)} if parted else {})}
        for name, also, parted in people
    ]


def _listed(position: int, value: object) -> Listed:
    try:
        source = typed(value, "people[]", dict)
        return Listed(
            _name(field(source, "name", str)), _names(source, "also"), _names(source, "not")
        )
    except Refusal as cause:
        raise errors.BadPeople(position, cause) from None


def _names(source: Json, key: str) -> tuple[str, ...]:
    names = list_of(source, key, str, [])
    if len(names) > NAMES_LIMIT:
        raise errors.TooMany(key, NAMES_LIMIT)
    return tuple(map(_name, names))


def _name(text: str) -> str:
    if problem := name_problem(text, ()):
        raise problem
    return clean_name(text)
