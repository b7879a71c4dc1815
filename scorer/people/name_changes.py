"""Makes the list of people out of every join, parting and renaming.

The list depends only on which changes are known, not on the order in which they arrived. So two
phones that have exchanged their changes have the same list.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from scorer.formats.errors import TooMany
from scorer.formats.people import (
    CHANGES_LIMIT,
    LISTED_LIMIT,
    NAMES_LIMIT,
    Action,
    Listed,
    NameChange,
)
from scorer.rules.names import person_key

UNCOUNTED = 0
Strand = list[str]
"""The keys of names that were renamed one into the next, the latest first."""


def changes_behind(entry: Listed) -> set[NameChange]:
    """What an entry says with no change to explain it counts as the earliest changes of all."""
    found = set(entry.changes)
    explained = {person_key(name) for change in found for name in (change.name, change.other)}
    for action, names in ((Action.JOIN, entry.also), (Action.PART, entry.parted_from)):
        unexplained = (name for name in names if person_key(name) not in explained)
        found.update(NameChange(UNCOUNTED, action, entry.name, name) for name in unexplained)
    # An entry with nothing but a name settles how that is spelt.
    return found or {NameChange(UNCOUNTED, Action.RENAME, entry.name, entry.name)}


@dataclass(eq=False)
class _Person:
    strands: list[Strand]
    """Their present name begins the first. The others were joined to it."""

    @property
    def key(self) -> str:
        return self.strands[0][0]

    @property
    def keys(self) -> list[str]:
        return [key for strand in self.strands for key in strand]

    def strand_of(self, key: str) -> Strand:
        return next(strand for strand in self.strands if key in strand)


class Replay:
    """The people that a set of changes leads to."""

    def __init__(self, changes: Iterable[NameChange]) -> None:
        self._changes: list[NameChange] = []
        self._people: dict[str, _Person] = {}
        self._spellings: dict[str, str] = {}
        for change in sorted(changes):
            self._apply(change)

    def add(self, action: Action, name: str, other: str) -> None:
        """Makes a change that is later than all the others."""
        latest = self._changes[-1].counter if self._changes else UNCOUNTED
        self._apply(NameChange(latest + 1, action, name, other))

    def are_one(self, name: str, other: str) -> bool:
        person = self._people.get(person_key(name))
        return person is not None and person is self._people.get(person_key(other))

    def joined_to(self, name: str) -> list[list[str]]:
        """Each one who was joined to this person, as their name and then their former names."""
        person = self._people.get(person_key(name))
        strands = person.strands[1:] if person else []
        return [[self._spellings[key] for key in strand] for strand in strands]

    def listed(self) -> tuple[Listed, ...]:
        concerning: dict[_Person, list[NameChange]] = defaultdict(list)
        for change in self._changes:
            keys = (person_key(change.name), person_key(change.other))
            for person in {self._people[key] for key in keys if key in self._people}:
                concerning[person].append(change)
        if len(concerning) > LISTED_LIMIT:
            raise TooMany("people", LISTED_LIMIT)
        in_order = sorted(concerning, key=lambda person: person.key)
        return tuple(self._entry(person, concerning[person]) for person in in_order)

    def _entry(self, person: _Person, changes: list[NameChange]) -> Listed:
        name, *also = (self._spellings[key] for key in person.keys)
        about_them = [change for change in changes if self.are_one(name, change.name)]
        parted_from = {
            person_key(change.other): change.other
            for change in about_them
            if change.action is Action.PART and not self.are_one(name, change.other)
        }
        if len(parted_from) > NAMES_LIMIT:
            raise TooMany("not", NAMES_LIMIT)
        if len(changes) > CHANGES_LIMIT:
            raise TooMany("changes", CHANGES_LIMIT)
        entry = Listed(name, tuple(also), tuple(parted_from.values()))
        explains_itself = (
            changes_behind(entry) == set(about_them) and changes[-1].counter == UNCOUNTED
        )
        return entry if explains_itself else entry._replace(changes=tuple(changes))

    def _apply(self, change: NameChange) -> None:
        self._changes.append(change)
        match change.action:
            case Action.JOIN:
                self._join(change.name, change.other)
            case Action.PART:
                self._part(change.name, change.other)
            case Action.RENAME:
                self._rename(change.name, change.other)

    def _join(self, name: str, other: str) -> None:
        kept = self._person(name)
        added = self._person(other)
        if kept is not added:
            self._absorb(kept, added)
        elif kept.key == person_key(other):
            # Whoever lists our present name among someone's other names has seen it, so is later.
            self._call(kept, name)

    def _rename(self, new: str, old: str) -> None:
        person = self._person(old)
        bearer = self._person(new)
        if bearer is not person:
            if len(bearer.keys) > 1:
                # Another phone gave this name to someone else. A join can be parted again.
                self._absorb(bearer, person)
                return
            self._absorb(person, bearer)
        old_strand = person.strand_of(person_key(old))
        new_strand = person.strand_of(person_key(new))
        takes_the_lead = person.key == person_key(old)
        if old_strand is not new_strand:
            takes_the_lead = old_strand is person.strands[0]
            person.strands.remove(old_strand)
            new_strand.extend(old_strand)
        if takes_the_lead:
            self._call(person, new)

    def _part(self, name: str, other: str) -> None:
        person = self._person(name)
        staying = person_key(name)
        leaving = person_key(other)
        if staying == leaving or not self.are_one(name, other):
            return
        if person.keys.index(leaving) < person.keys.index(staying):
            # The person keeps their present name, whichever way round the two were given.
            staying, leaving = leaving, staying
        strand = person.strand_of(leaving)
        if staying in strand:
            strand.remove(leaving)
            strand = [leaving]
        else:
            person.strands.remove(strand)
        self._people.update(dict.fromkeys(strand, _Person([strand])))

    def _person(self, name: str) -> _Person:
        key = person_key(name)
        self._spellings.setdefault(key, name)
        return self._people.setdefault(key, _Person([[key]]))

    def _absorb(self, kept: _Person, added: _Person) -> None:
        kept.strands += added.strands
        if len(kept.keys[1:]) > NAMES_LIMIT:
            raise TooMany("also", NAMES_LIMIT)
        self._people.update(dict.fromkeys(added.keys, kept))

    def _call(self, person: _Person, name: str) -> None:
        """Makes one of a person's names their present one."""
        key = person_key(name)
        self._spellings[key] = name
        strand = person.strand_of(key)
        strand.remove(key)
        strand.insert(0, key)
        person.strands.remove(strand)
        person.strands.insert(0, strand)
