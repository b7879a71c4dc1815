"""Which names are one person. Pure: joining and renaming rewrite no game."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count

from scorer.formats.errors import Remark
from scorer.formats.people import Link, Listed
from scorer.people.links import Links, last_called, latest, links_in, listed_from
from scorer.rules.errors import Refusal
from scorer.rules.messages import marked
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
    def links(self) -> Links:
        return links_in(self.listed)

    @cached_property
    def _next_counter(self) -> int:
        return max((link.counter for link in self.links.values()), default=0) + 1

    def new_link(self, name: str, counts_as: str, *, is_former: bool = False) -> Link:
        """One that outranks all those of this list."""
        return Link(name, counts_as, self._next_counter, is_former)

    def with_links(self, *links: Link) -> "People":
        return People(listed_from(latest([*self.links.values(), *links])))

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
        """The names that are this one by renaming and not by a join, the latest first."""
        if person_key(name) not in self.links:
            return [name]
        renamed_to = last_called(self.links, person_key(name))
        names = self.person(name).names
        return [each for each in names if last_called(self.links, person_key(each)) == renamed_to]

    def _link_of(self, name: str) -> Link:
        return self.links.get(person_key(name)) or Link(name, name)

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
            raise Refusal(
                marked("{name} is already someone’s name. If they are one person, join the two."),
                code="name_taken",
                name=self.person(new).name,
            )
        if new == person.name:
            return self
        present = self.new_link(new, new)
        if person_key(new) == person_key(person.name):
            return self.with_links(present)
        if person_key(new) in map(person_key, person.also):
            # Choosing among a person's names must not turn one that was joined into a former name.
            last_name = self.with_former_names(new)[0]
            links = {
                person_key(person.name): self.new_link(person.name, new),
                person_key(last_name): self.new_link(last_name, new, is_former=True),
                person_key(new): present,
            }
            return self.with_links(*links.values())
        if person_key(new) not in self.links:
            # With no counter, it gives way to any list in which it has been renamed again.
            present = Link(new, new)
        return self.with_links(present, self.new_link(person.name, new, is_former=True))

    def joined(self, name: str, other: str, tables: Tables) -> "People":
        """The two become one person, under the first one's name."""
        kept = self.person(name)
        added = self.person(other)
        if self.key_of(name) == self.key_of(other):
            return self
        if self.sat_together(name, other, tables):
            raise sat_together(kept.name, added.name)
        return self.with_links(self._link_of(kept.name), self.new_link(added.name, kept.name))

    def parted(self, name: str) -> "People":
        """One of a person's other names becomes a person again, with its own former names."""
        if self.key_of(name) == person_key(name):
            return self
        person = self.person(name)
        own_names = self.with_former_names(person.name)
        leaving = self.with_former_names(name)
        if leaving == own_names:
            leaving = [self._link_of(name).name]
        links = [self.new_link(leaving[0], leaving[0])]
        apart = frozenset([self._link_of(name).name])
        links.append(self._link_of(person.name)._replace(apart=apart))
        for other in set(person.names) - set(leaving):
            # Those who stay must no longer reach the person by way of a name that leaves.
            if person_key(self._link_of(other).counts_as) in map(person_key, leaving):
                links.append(self.new_link(other, person.name, is_former=other in own_names[1:]))
        return self.with_links(*links)

    def kept_apart(self, name: str, other: str) -> "People":
        """Notes that two names which look alike are two people."""
        if self.key_of(name) == self.key_of(other) or self.were_parted(name, other):
            return self
        one = self._link_of(self.person(name).name)
        # The new counter outranks an earlier join of the two on another phone.
        another = self._link_of(other)._replace(counter=self._next_counter)
        return self.with_links(one._replace(apart=frozenset([another.name])), another)

    def can_be_parted(self, name: str, tables: Tables) -> list[str]:
        """Those of a person's other names that were joined to them, and so may be someone else.

        Both sides must be left with a game. A former name qualifies if it sat with them.
        """
        person = self.person(name)
        keys = set(map(person_key, person.names))
        seatings = {frozenset(keys.intersection(map(person_key, players))) for players in tables}
        played = frozenset[str]().union(*seatings)
        found = set()
        joined = keys - set(map(person_key, self.with_former_names(person.name)))
        for key in joined:
            names = self.with_former_names(key)
            joined_keys = set(map(person_key, names))
            if played & joined_keys and played - joined_keys:
                found.add(person_key(names[0]))
        # Two phones may have given one new name to two different people.
        renamed = [self.links[key] for key in keys & self.links.keys() if self.links[key].is_former]
        new_names = Counter(person_key(link.counts_as) for link in renamed)
        for link in renamed:
            if new_names[person_key(link.counts_as)] > 1 and len(played) > 1:
                found |= played & {person_key(link.name)}
        for seated in seatings:
            if len(seated) > 1:
                found |= seated - joined
        return [other for other in person.also if person_key(other) in found]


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


def sat_together(one: str, other: str) -> Remark:
    return Remark(
        marked("{one} and {other} have sat at one table, so they cannot be joined."),
        code="sat_together",
        one=one,
        other=other,
    )
