"""Which names are one person. Pure: joining and renaming rewrite no game."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count

from scorer.formats.people import Action, Listed, NameChange
from scorer.people.errors import NameTaken, SatTogether
from scorer.people.name_changes import Replay, changes_behind
from scorer.rules.names import (
    NAME_LIMIT,
    clean_name,
    name_key,
    name_problem,
    person_key,
    without_stray_marks,
)

Tables = Iterable[Sequence[str]]
"""The players of each stored game."""

# Letters that Unicode does not take apart into a plain one and a mark.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
_CZECH_ALPHABET = (*"abcčdefgh", "ch", *"ijklmnopqrřsštuvwxyzž")
_PLACES = {letter: place for place, letter in enumerate(_CZECH_ALPHABET)}
# The groups of characters, in the order in which they sort.
_DIGITS_AND_SIGNS = 0
_CZECH_LETTERS = 1
_OTHER_LETTERS = 2


def without_accents(text: str) -> str:
    """For searching, so that "rehor" finds Řehoř."""
    decomposed = unicodedata.normalize("NFD", person_key(text))
    letters = [letter for letter in decomposed if not unicodedata.combining(letter)]
    return "".join(letters).translate(_PLAIN)


@lru_cache(4096)
def czech_order(name: str) -> tuple[list[tuple[int, int]], str]:
    """Č, Ř, Š, Ž and Ch are letters of their own; other accents only break ties."""
    key = person_key(name)
    plain = "".join(map(_as_czech_letter, key))
    return [_sort_place(letter) for letter in re.findall("ch|.", plain)], key


def _as_czech_letter(letter: str) -> str:
    if letter in _PLACES:
        return letter
    return without_accents(letter) or letter


def _sort_place(letter: str) -> tuple[int, int]:
    if letter in _PLACES:
        return _CZECH_LETTERS, _PLACES[letter]
    group = _OTHER_LETTERS if letter.isalpha() else _DIGITS_AND_SIGNS
    return group, ord(letter)


@dataclass(frozen=True)
class People:
    listed: tuple[Listed, ...] = ()

    @cached_property
    def _by_key(self) -> dict[str, Listed]:
        found: dict[str, Listed] = {}
        for person in self.listed:
            for name in person.names:
                found.setdefault(person_key(name), person)
        return found

    @cached_property
    def changes(self) -> frozenset[NameChange]:
        """All that led to this list."""
        return frozenset(change for entry in self.listed for change in changes_behind(entry))

    @cached_property
    def _replay(self) -> Replay:
        return Replay(self.changes)

    def person(self, name: str) -> Listed:
        return self._by_key.get(person_key(name)) or Listed(without_stray_marks(name))

    def key_of(self, name: str) -> str:
        """Equal for all the names of one person."""
        key = person_key(name)
        return person_key(self._by_key[key].name) if key in self._by_key else key

    def counts_as(self, name: str) -> str | None:
        """The present name of the person, if this is one of their other names."""
        return None if self.key_of(name) == person_key(name) else self.person(name).name

    def with_former_names(self, name: str) -> list[str]:
        """A person's names, without those of anyone who was joined to them."""
        joined = {other for names in self._replay.joined_to(name) for other in names}
        return [other for other in self.person(name).names if other not in joined]

    def seated_twice(self, players: Sequence[str]) -> dict[str, str]:
        """Two players of one game are two people there, whatever the list says.

        Gives each player who stands apart in this game, with the player who is the listed person.
        That is the one who plays under the person's present name, or else the first.
        """
        by_person: dict[str, list[str]] = {}
        for name in players:
            by_person.setdefault(self.key_of(name), []).append(name)
        apart = {}
        for names in by_person.values():
            if len(names) > 1:
                listed = min(names, key=self._distance_from_present_name)
                apart.update({name: listed for name in names if name != listed})
        return apart

    def _distance_from_present_name(self, name: str) -> tuple[bool, bool]:
        """For sorting: the very name first, then another spelling of it, then other names."""
        present = self.person(name).name
        return name_key(name) != name_key(present), person_key(name) != person_key(present)

    def present_names(self, players: Sequence[str]) -> tuple[str, ...]:
        """What the players of one game are called now. No two get the same name."""
        apart = self.seated_twice(players)
        return tuple(name if name in apart else self.person(name).name for name in players)

    def were_parted(self, one: str, other: str) -> bool:
        return self._notes_parting(one, other) or self._notes_parting(other, one)

    def _notes_parting(self, name: str, other: str) -> bool:
        return self.key_of(other) in map(self.key_of, self.person(name).parted_from)

    def sat_together(self, one: str, other: str, tables: Tables) -> bool:
        both = {self.key_of(one), self.key_of(other)}
        return any(both <= set(map(self.key_of, players)) for players in tables)

    def renamed(self, name: str, new: str, tables: Tables) -> "People":
        if problem := name_problem(new, ()):
            raise problem
        person = self.person(name)
        new = clean_name(new)
        others = {self.key_of(player) for players in tables for player in players}
        others |= {person_key(entry.name) for entry in self.listed if entry.also}
        if self.key_of(new) in others - {self.key_of(name)}:
            raise NameTaken(self.person(new).name)
        if new == person.name:
            return self
        is_another_of_theirs = person_key(new) in map(person_key, person.also)
        # Choosing among a person's names must not turn one that was joined into a former name.
        action = Action.JOIN if is_another_of_theirs else Action.RENAME
        return self._after(action, new, person.name)

    def joined(self, name: str, other: str, tables: Tables) -> "People":
        """The two become one person, under the first one's name."""
        kept = self.person(name)
        added = self.person(other)
        if self.key_of(name) == self.key_of(other):
            return self
        if self.sat_together(name, other, tables):
            raise SatTogether(kept.name, added.name)
        return self._after(Action.JOIN, kept.name, added.name)

    def parted(self, name: str) -> "People":
        """One of a person's other names becomes a person again, with its own former names."""
        if self.key_of(name) == person_key(name):
            return self
        return self._after(Action.PART, self.person(name).name, name)

    def kept_apart(self, name: str, other: str) -> "People":
        """Notes that two names which look alike are two people."""
        if self.key_of(name) == self.key_of(other) or self.were_parted(name, other):
            return self
        return self._after(Action.PART, self.person(name).name, other)

    def can_be_parted(self, name: str, tables: Tables) -> list[str]:
        """Those of a person's other names that were joined to them, and so may be someone else.

        Both sides must be left with a game. A former name qualifies only if it sat with them.
        """
        person = self.person(name)
        keys = set(map(person_key, person.names))
        seatings = {frozenset(keys.intersection(map(person_key, players))) for players in tables}
        played = frozenset[str]().union(*seatings)
        found = set()
        joined = set()
        for names in self._replay.joined_to(name):
            joined_keys = set(map(person_key, names))
            joined |= joined_keys
            if played & joined_keys and played - joined_keys:
                found.add(person_key(names[0]))
        for seated in seatings:
            if len(seated) > 1:
                found |= seated - joined
        return [other for other in person.also if person_key(other) in found]

    def _after(self, action: Action, name: str, other: str) -> "People":
        replay = Replay(self.changes)
        replay.add(action, name, other)
        return People(replay.listed())


def everyone(people: People, tables: Tables) -> list[str]:
    """Each person once, in the order met; pass the newest game first for the latest spelling."""
    names: dict[str, str] = {}
    for name in dict.fromkeys(name for players in tables for name in players):
        names.setdefault(people.key_of(name), people.person(name).name)
    return list(names.values())


def unused_name(people: People, name: str, taken: Iterable[str]) -> str:
    """For a namesake. A game holds only names, so two people need two names."""
    keys = set(map(people.key_of, taken))
    for number in count(2):
        ending = f" {number}"
        numbered = clean_name(name)[: NAME_LIMIT - len(ending)].rstrip() + ending
        if people.key_of(numbered) not in keys and not people.counts_as(numbered):
            break
    return numbered


def look_alikes(people: People, names: Iterable[str]) -> list[tuple[str, str]]:
    """Pairs that differ only in accents, and have not been parted."""
    first_spellings: dict[str, str] = {}
    pairs = []
    for name in names:
        first = first_spellings.setdefault(without_accents(name), name)
        if first != name and not people.were_parted(first, name):
            pairs.append((first, name))
    return pairs


def look_alikes_of(people: People, name: str, known: Sequence[str]) -> list[str]:
    """For a name that is new, the names of known people that differ from it only in accents."""
    if people.key_of(name) in map(people.key_of, known):
        return []
    names = (other for person in known for other in (person, *people.person(person).also))
    alike = (other for other in names if without_accents(other) == without_accents(name))
    return [other for other in alike if not people.were_parted(name, other)]
