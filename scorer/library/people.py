"""Which names are one person. Pure: joining and renaming rewrite no game."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from scorer.formats.errors import TooMany
from scorer.formats.people import NAMES_LIMIT, PEOPLE_LIMIT, Listed
from scorer.library.errors import NameTaken, SatTogether
from scorer.rules.table import clean_name, name_problem, person_key, without_stray_marks

Tables = Iterable[Sequence[str]]
"""The players of each stored game."""

# Letters that Unicode does not take apart into a plain one and a mark.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
_CZECH_ALPHABET = (*"abcčdefgh", "ch", *"ijklmnopqrřsštuvwxyzž")
_PLACES = {letter: place for place, letter in enumerate(_CZECH_ALPHABET)}


def without_accents(text: str) -> str:
    """For searching, so that "rehor" finds Řehoř."""
    decomposed = unicodedata.normalize("NFD", person_key(text))
    return "".join(each for each in decomposed if not unicodedata.combining(each)).translate(_PLAIN)


@lru_cache(4096)
def czech_order(name: str) -> tuple[list[tuple[int, int]], str]:
    """Č, Ř, Š, Ž and Ch are letters of their own; other accents only break ties."""
    key = person_key(name)
    plain = "".join(each if each in _PLACES else without_accents(each) or each for each in key)
    letters = re.findall("ch|.", plain)
    return [
        (1, _PLACES[each]) if each in _PLACES else (2 * each.isalpha(), ord(each))
        for each in letters
    ], key


@dataclass(frozen=True)
class People:
    listed: tuple[Listed, ...] = ()

    @cached_property
    def _by_key(self) -> dict[str, Listed]:
        return {person_key(n): each for each in self.listed[::-1] for n in (each.name, *each.also)}

    def person(self, name: str) -> Listed:
        return self._by_key.get(person_key(name)) or Listed(without_stray_marks(name))

    def key_of(self, name: str) -> str:
        """Equal for all the names of one person."""
        key = person_key(name)
        return person_key(self._by_key[key].name) if key in self._by_key else key

    def were_parted(self, one: str, other: str) -> bool:
        return any(
            self.key_of(name) == self.key_of(b)
            for a, b in ((one, other), (other, one))
            for name in self.person(a).parted_from
        )

    def sat_together(self, one: str, other: str, tables: Tables) -> bool:
        both = {self.key_of(one), self.key_of(other)}
        return any(both <= set(map(self.key_of, players)) for players in tables)

    def renamed(self, name: str, new: str, tables: Tables) -> "People":
        if problem := name_problem(new, ()):
            raise problem
        person, new = self.person(name), clean_name(new)
        others = {self.key_of(each) for players in tables for each in players}
        others |= {person_key(each.name) for each in self.listed if each.also}
        if self.key_of(new) in others - {self.key_of(name)}:
            raise NameTaken(self.person(new).name)
        also = _distinct((person.name, *person.also), apart_from=[new])
        return self._with([name, new], Listed(new, also, person.parted_from))

    def joined(self, name: str, other: str, tables: Tables) -> "People":
        """The two become one person, under the first one's name."""
        kept, added = self.person(name), self.person(other)
        if self.key_of(name) == self.key_of(other):
            return self
        if self.sat_together(name, other, tables):
            raise SatTogether(kept.name, added.name)
        also = (*kept.also, added.name, *added.also)
        parted = _distinct(kept.parted_from + added.parted_from, apart_from=[kept.name, *also])
        return self._with([name, other], Listed(kept.name, also, parted))

    def parted(self, name: str) -> "People":
        """One of a person's other names becomes a person again."""
        person = self.person(name)
        rest = Listed(
            person.name, _distinct(person.also, [name]), _distinct((*person.parted_from, name), [])
        )
        if rest.also == person.also:
            return self
        return self._with([name], rest, Listed(name, (), (rest.name, *rest.also)))

    def kept_apart(self, name: str, other: str) -> "People":
        """Notes that two names which look alike are two people."""
        person = self.person(name)
        parted = _distinct((*person.parted_from, other), apart_from=[person.name, *person.also])
        return self._with([name], person._replace(parted_from=parted))

    def with_list(
        self, listed: Sequence[Listed], tables: Sequence[Sequence[str]]
    ) -> tuple["People", int, list[SatTogether]]:
        """Adds another device's list; also gives the number of joins, and those left out."""
        people, joins, skipped = self, 0, []
        for name, also, _ in listed:
            # A name that was chosen here stays.
            first = next((n for n in (name, *also) if people.person(n).also), name)
            for other in (name, *also):
                if people.key_of(other) != people.key_of(first) and not people.were_parted(
                    first, other
                ):
                    try:
                        people, joins = people.joined(first, other, tables), joins + 1
                    except SatTogether as remark:
                        skipped.append(remark)
        for name, also, parted_from in listed:
            person = people.person(name)
            parted = _distinct(person.parted_from + parted_from, [person.name, *person.also])
            if parted != person.parted_from or not (also or person_key(name) in people._by_key):
                people = people._with([name], person._replace(parted_from=parted))
        return people, joins, skipped

    def _with(self, gone: Sequence[str], *added: Listed) -> "People":
        keys = set(map(self.key_of, gone))
        listed = (*(each for each in self.listed if person_key(each.name) not in keys), *added)
        if len(listed) > PEOPLE_LIMIT:
            raise TooMany("people", PEOPLE_LIMIT)
        if any(max(len(each.also), len(each.parted_from)) > NAMES_LIMIT for each in added):
            raise TooMany("also", NAMES_LIMIT)
        return People(listed)


def _distinct(names: Iterable[str], apart_from: Iterable[str]) -> tuple[str, ...]:
    unwanted = set(map(person_key, apart_from))
    return tuple({person_key(n): n for n in names if person_key(n) not in unwanted}.values())


def everyone(people: People, tables: Tables) -> list[str]:
    """Each person once, in the order met; pass the newest game first for the latest spelling."""
    names: dict[str, str] = {}
    for name in dict.fromkeys(name for players in tables for name in players):
        names.setdefault(people.key_of(name), people.person(name).name)
    return list(names.values())


def look_alikes(people: People, names: Iterable[str]) -> list[tuple[str, str]]:
    """Pairs that differ only in accents, and have not been parted."""
    first: dict[str, str] = {}
    pairs = [(first.setdefault(without_accents(name), name), name) for name in names]
    return [(a, b) for a, b in pairs if a != b and not people.were_parted(a, b)]


def look_alikes_of(people: People, name: str, known: Sequence[str]) -> list[str]:
    """For a name that is new, the names of known people that differ from it only in accents."""
    if people.key_of(name) in map(people.key_of, known):
        return []
    names = (each for person in known for each in (person, *people.person(person).also))
    alike = (each for each in names if without_accents(each) == without_accents(name))
    return [each for each in alike if not people.were_parted(name, each)]
