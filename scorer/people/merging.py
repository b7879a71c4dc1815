"""Takes in another phone's list of people, and says what needs saying about it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from scorer.formats.errors import Remark
from scorer.formats.people import Action, Listed, NameChange
from scorer.people.differences import PeopleChanged, people_changed
from scorer.people.errors import BothChanged, SatTogether, SeatedTwice
from scorer.people.name_changes import UNCOUNTED, Replay
from scorer.people.people import People, Tables
from scorer.rules.names import person_key


class Merged(NamedTuple):
    people: People
    changed: PeopleChanged
    remarks: list[Remark]


def merge_people(ours: People, listed: Sequence[Listed], tables: Tables) -> Merged:
    theirs = People(tuple(listed))
    replay = Replay(ours.changes | theirs.changes)
    remarks: list[Remark] = []
    for name, other in _newly_joined_at_one_table(ours, People(replay.listed()), tables):
        if not replay.are_one(name, other):
            continue
        if _has_a_counter(theirs.person(name)) or _has_a_counter(theirs.person(other)):
            remarks.append(SeatedTwice(name, other))
        else:
            # This is a change like any other, so the phone that made the join will follow it.
            replay.add(Action.PART, name, other)
            remarks.append(SatTogether(name, other))
    merged = People(replay.listed())
    remarks += _changed_by_both(ours, theirs, merged)
    return Merged(merged, people_changed(ours, merged), remarks)


def remarks_on_players(people: People, players: Sequence[str]) -> list[Remark]:
    """For a game that comes in: names each two of its players who are one person here."""
    return [SeatedTwice(listed, apart) for apart, listed in people.seated_twice(players).items()]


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


def _changed_by_both(ours: People, theirs: People, merged: People) -> Iterator[Remark]:
    changed_here = _concerned(merged, _unseen(ours, by=theirs))
    changed_there = _concerned(merged, _unseen(theirs, by=ours))
    changed_by_both = changed_here & changed_there
    for entry in merged.listed:
        if person_key(entry.name) not in changed_by_both:
            continue
        if any(ours.key_of(name) != theirs.key_of(name) for name in entry.names):
            yield BothChanged(entry.name)


def _unseen(people: People, *, by: People) -> list[NameChange]:
    return [change for change in people.changes - by.changes if not _shows_traces(by, change)]


def _shows_traces(people: People, change: NameChange) -> bool:
    """With no counter to go by, an entry has seen a change if it holds both of its names."""
    entry = people.person(change.name)
    if change.counter != UNCOUNTED and _has_a_counter(entry):
        return False
    if person_key(change.name) == person_key(change.other):
        return True
    if people.were_parted(change.name, change.other):
        return True
    if change.action is Action.PART:
        return False
    return person_key(change.other) in map(person_key, entry.also)


def _concerned(people: People, changes: Iterable[NameChange]) -> set[str]:
    return {people.key_of(name) for change in changes for name in (change.name, change.other)}


def _has_a_counter(entry: Listed) -> bool:
    return any(change.counter != UNCOUNTED for change in entry.changes)
