"""The stored list of people."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress

from scorer.formats.errors import InFile, Remark
from scorer.formats.fields import list_of
from scorer.formats.people import Listed, people_from, people_to
from scorer.library.documents.colours_file import ColoursFile
from scorer.people.differences import PeopleChanged
from scorer.people.forgetting import without_names
from scorer.people.merging import merge_people
from scorer.people.people import People
from scorer.rules.errors import Refusal
from scorer.rules.names import person_key
from storage.errors import Missing, NewerLayout, StoreError
from storage.shelf import Shelf, Store, Stored

_KEY = "people"
_ERASED = "erased-names"
"""Holds a hash of each erased name, so that an older backup cannot bring the name back."""


def people_in(stored: Stored) -> People:
    return People(tuple(people_from(stored.body.get("people"))))


def _hash_of(name: str) -> str:
    return hashlib.sha256(person_key(name).encode()).hexdigest()


class PeopleFile:
    def __init__(self, store: Store) -> None:
        self._shelf = Shelf(store, "settings")
        self._colours = ColoursFile(store)
        self.refresh()

    @property
    def listed(self) -> Sequence[Listed]:
        return self.current.listed

    def refresh(self) -> None:
        self.current = People()
        self.problem: InFile | None = None
        try:
            self.current = people_in(self._shelf.read(_KEY))
        except Missing:
            pass
        except (StoreError, Refusal, OSError) as cause:
            self.problem = InFile(self._shelf.file_name(_KEY), cause)
        self._colours.refresh()

    async def change(self, changed: Callable[[People], People]) -> None:
        self.refresh()
        if self.problem and isinstance(self.problem.cause, NewerLayout | OSError):
            raise self.problem
        people = changed(self.current)
        if people != self.current:
            if self.problem:
                await self._shelf.set_aside(_KEY)
            await self._shelf.overwrite(_KEY, {"people": people_to(people.listed)})
            self.current = people
            self.problem = None

    async def add(
        self, listed: Sequence[Listed], tables: Sequence[Sequence[str]]
    ) -> tuple[PeopleChanged, list[Remark]]:
        """Takes in another phone's list. Gives whom that changed, and what to say."""
        self.refresh()
        erased = self._erased()
        merged = merge_people(self.current, listed, tables, lambda name: _hash_of(name) in erased)
        await self.change(lambda _: merged.people)
        return merged.changed, merged.remarks

    async def forget(self, names: Iterable[str], still_playing: Collection[str]) -> set[str]:
        """For an erased game: drops its names that no other game has, and gives their keys."""
        self.refresh()
        # A colour may also be left from a name that the game had before a rename.
        in_use = {*map(person_key, still_playing), *map(self.current.key_of, still_playing)}
        keys = set(map(person_key, names))
        staying = without_names(self.current, keys, still_playing)
        gone = (keys - in_use) | (self.current.links.keys() - staying.links.keys())
        if gone:
            hashes = self._erased() | set(map(_hash_of, gone))
            await self._shelf.overwrite(_ERASED, {"hashes": sorted(hashes)})
        if not self.problem:
            await self.change(lambda people: without_names(people, keys, still_playing))
            await self._shelf.erase_previous(_KEY)
        await self._colours.keep_only(in_use)
        return gone

    def _erased(self) -> set[str]:
        with suppress(StoreError, Refusal, OSError):
            return set(list_of(self._shelf.read(_ERASED).body, "hashes", str))
        return set()

    async def meet(self, names: Iterable[str]) -> None:
        """Gives a colour to each of these people who has none."""
        await self._colours.give(self.current, names)

    def colours_of(self, names: Sequence[str]) -> tuple[int, ...]:
        return self._colours.at_table(self.current, names)
