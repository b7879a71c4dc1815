"""Takes in another phone's list of people, and says what needs saying about it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from scorer.formats.errors import Remark
from scorer.formats.people import Listed
from scorer.people.differences import PeopleChanged, people_changed
from scorer.people.forgetting import without_names
from scorer.people.links import rank
from scorer.people.people import People, Tables, sat_together
from scorer.rules.messages import marked
from scorer.rules.names import person_key


class Merged(NamedTuple):
    people: People
    changed: PeopleChanged
    remarks: list[Remark]


def merge_people(
    ours: People,
    listed: Sequence[Listed],
    tables: Tables,
    was_erased: Callable[[str], bool] = lambda name: False,
) -> Merged:
    theirs = People(tuple(listed))
    tables = list(tables)
    merged = ours.with_links(*theirs.links.values())
    in_use = {*ours.links, *(name for players in tables for name in players)}
    merged = without_names(merged, filter(was_erased, theirs.links), in_use)
    remarks: list[Remark] = []
    for name, other in _newly_joined_at_one_table(ours, merged, tables):
        if merged.key_of(name) != merged.key_of(other):
            continue
        if _has_a_counter(theirs.person(name)) or _has_a_counter(theirs.person(other)):
            remarks.append(_seated_twice(name, other))
        else:
            # This is a change like any other, so the phone that made the join will follow it.
            merged = _separated(merged, name, other)
            remarks.append(sat_together(name, other))
    remarks += _changed_by_both(ours, theirs, merged)
    return Merged(merged, people_changed(ours, merged), remarks)


def remarks_on_players(people: People, players: Sequence[str]) -> list[Remark]:
    """For a game that comes in: names each two of its players who are one person here."""
    return [_seated_twice(listed, apart) for apart, listed in people.seated_twice(players).items()]


def _newly_joined_at_one_table(
    before: People, after: People, tables: Tables
) -> list[tuple[str, str]]:
    pairs = {
        (listed, apart)
        for players in tables
        for apart, listed in after.seated_twice(players).items()
        if before.key_of(listed) != before.key_of(apart)
    }
    return sorted(pairs)


def _separated(people: People, name: str, other: str) -> People:
    """The person keeps their present name, whichever of the two is nearer to it."""
    keys = list(map(person_key, people.person(name).names))
    leaving = max(person_key(name), person_key(other), key=keys.index)
    return people.parted(leaving)


def _changed_by_both(ours: People, theirs: People, merged: People) -> Iterator[Remark]:
    changed_here = _news(ours, to=theirs)
    changed_there = _news(theirs, to=ours)
    for entry in merged.listed:
        if not entry.also or all(ours.key_of(name) == theirs.key_of(name) for name in entry.names):
            continue
        concerned = {
            person_key(other)
            for people in (ours, theirs)
            for name in entry.names
            for other in people.person(name).names
        }
        if concerned & changed_here and concerned & changed_there:
            yield Remark(
                marked(
                    "The names of {name} were changed both here and in this file. Every phone "
                    "settles that the same way; check the result under People."
                ),
                code="both_changed",
                name=entry.name,
            )


def _news(people: People, *, to: People) -> set[str]:
    """The keys of the names about which one list says what the other cannot have seen."""
    found = set()
    for key, link in people.links.items():
        known = to.links.get(key)
        if known is None or link.apart - known.apart:
            is_news = True
        elif rank(link) <= rank(known):
            is_news = False
        elif person_key(link.counts_as) == key:
            is_news = to.key_of(key) != key
        else:
            is_news = to.key_of(key) == key or to.key_of(key) != to.key_of(link.counts_as)
        if is_news:
            found.add(key)
    return found


def _has_a_counter(entry: Listed) -> bool:
    return any(link.counter for link in entry.links)


def _seated_twice(one: str, other: str) -> Remark:
    """Two players of one game are one person in the list of people."""
    return Remark(
        marked(
            "{one} and {other} count as one person, but both play in one game. In that game "
            "their results count apart."
        ),
        code="seated_twice",
        one=one,
        other=other,
    )
