"""Where a copy of a game comes from: who changed which fact, counted and never timed.

A writer is one run of the app, named at random, so that a copied data folder cannot give two
devices one name. A game with no ancestry has one writer, named after its content.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from scorer.formats import errors
from scorer.formats.fields import Json, field, list_of, typed

_MOST_CHANGES = 1_000_000


class Stamp(NamedTuple):
    """One change: the writer's `number`th."""

    writer: str
    number: int


class Former(NamedTuple):
    """A value that a fact once had."""

    digest: str
    stamps: frozenset[Stamp]


@dataclass(frozen=True)
class Ancestry:
    changes: Mapping[str, int]
    """How many of each writer's changes this copy has taken in."""
    stamps: Mapping[str, frozenset[Stamp]]
    """For each fact, the changes that gave it its value or cleared it."""
    former: Mapping[str, tuple[Former, ...]]
    seal: str
    """A digest of the facts. A copy edited by something else no longer matches it."""
    first_started: str | None
    first_size: int
    first_id: str | None = None
    """The id that it had before it met another game under that id."""

    def has_seen(self, stamp: Stamp) -> bool:
        return self.changes.get(stamp.writer, 0) >= stamp.number

    def covers(self, other: "Ancestry") -> bool:
        return all(self.has_seen(Stamp(*last)) for last in other.changes.items())

    def is_related_to(self, other: "Ancestry") -> bool:
        return not self.changes.keys().isdisjoint(other.changes)


def ancestry_to(ancestry: Ancestry, renamed: Mapping[str, str]) -> Json:
    facts_by_change: dict[Stamp, list[str]] = {}
    for fact, stamps in sorted(ancestry.stamps.items()):
        for stamp in stamps:
            facts_by_change.setdefault(stamp, []).append(fact)
    # Each writer's changes in order: the facts that one still holds, or a number to skip.
    writers: dict[str, list[object]] = {writer: [] for writer in sorted(ancestry.changes)}
    listed = dict.fromkeys(writers, 0)
    for (writer, number), facts in sorted(facts_by_change.items()):
        writers[writer] += filter(
            None, (number - 1 - listed[writer], facts if facts[1:] else facts[0])
        )
        listed[writer] = number
    for writer, changes in writers.items():
        changes += filter(None, [ancestry.changes[writer] - listed[writer]])
    former = {
        fact: [[each.digest, *(f"{w}.{n}" for w, n in sorted(each.stamps))] for each in values]
        for fact, values in sorted(ancestry.former.items())
    }
    optional = {"former": former, "names": dict(renamed), "id": ancestry.first_id}
    return {
        "writers": writers,
        **{key: value for key, value in optional.items() if value},
        "started": ancestry.first_started,
        "players": ancestry.first_size,
        "seal": ancestry.seal,
    }


def ancestry_from(value: object) -> tuple[Ancestry, dict[str, str]]:
    """Also gives the first name of each player who has been renamed."""
    source = typed(value, "ancestry", dict)
    changes: dict[str, int] = {}
    stamps: dict[str, frozenset[Stamp]] = {}
    for writer, listed in field(source, "writers", dict).items():
        number = 0
        for item in typed(listed, "writers", list):
            number += item if type(item) is int and item > 0 else 1
            for fact in _facts_in(item):
                stamps[fact] = stamps.get(fact, frozenset()) | {Stamp(writer, number)}
        if not (re.fullmatch(r"\w{1,32}", writer, re.ASCII) and 0 < number <= _MOST_CHANGES):
            raise errors.BadValue("writers")
        changes[writer] = number
    former = field(source, "former", dict, {})
    ancestry = Ancestry(
        changes,
        stamps,
        {fact: tuple(map(_former, list_of(former, fact, list))) for fact in former},
        field(source, "seal", str),
        field(source, "started", str, "") or None,
        field(source, "players", int),
        field(source, "id", str, "") or None,
    )
    names = field(source, "names", dict, {})
    renamed = {name: field(names, name, str) for name in names}
    if not (changes and (ancestry.first_id or "").isprintable()):
        raise errors.BadValue("ancestry")
    return ancestry, renamed


def _facts_in(item: Any) -> list[str]:
    if type(item) is int and item > 0:
        return []
    facts = [typed(fact, "writers", str) for fact in (item if type(item) is list else [item])]
    if not all(facts):
        raise errors.BadValue("writers")
    return facts


def _former(source: list[Any]) -> Former:
    texts = [typed(each, "former", str) for each in source]
    found = [re.fullmatch(r"(\w+)\.([0-9]{1,7})", text) for text in texts[1:]]
    if not (texts and all(found)):
        raise errors.BadValue("former")
    return Former(texts[0], frozenset(Stamp(each[1], int(each[2])) for each in found if each))
