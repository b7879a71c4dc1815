"""The stored list of people."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Sequence

from scorer.formats.errors import InFile, Remark
from scorer.formats.fields import Json
from scorer.formats.people import Listed, people_from, people_to
from scorer.library.documents import contents
from scorer.library.documents.colours_file import ColoursFile
from scorer.library.documents.document import Document, set_of_texts
from scorer.library.errors import is_damaged
from scorer.people.differences import PeopleChanged
from scorer.people.forgetting import without_names
from scorer.people.merging import merge_people
from scorer.people.people import People
from scorer.rules.names import person_key
from storage.shelf import Store


def _people_in(body: Json) -> People:
    return People(tuple(people_from(body.get("people"))))


def _body_of(people: People) -> Json:
    return {"people": people_to(people.listed)}


def _hash_of(name: str) -> str:
    return hashlib.sha256(person_key(name).encode()).hexdigest()


class PeopleFile:
    def __init__(self, store: Store) -> None:
        self._document = Document(store, contents.PEOPLE, _people_in, People(), _body_of)
        self._erased = set_of_texts(store, contents.ERASED_NAMES, "hashes")
        """A hash of each erased name, so that an older backup cannot bring the name back."""
        self._colours = ColoursFile(store)
        self.refresh()

    @property
    def current(self) -> People:
        return self._document.current

    @property
    def listed(self) -> Sequence[Listed]:
        return self.current.listed

    @property
    def problem(self) -> InFile | None:
        return self._document.problem

    @property
    def can_be_restored(self) -> bool:
        """Whether the file is damaged, and `current` comes from its spare copy."""
        return bool(self.problem and is_damaged(self.problem) and self._document.is_from_spare)

    def refresh(self) -> None:
        self._document.read()
        self._colours.refresh()

    async def change(self, changed: Callable[[People], People]) -> None:
        await self._document.update(changed)

    async def restore(self) -> None:
        await self.change(lambda people: people)

    async def add(
        self, listed: Sequence[Listed], tables: Sequence[Sequence[str]]
    ) -> tuple[PeopleChanged, list[Remark]]:
        """Takes in another phone's list. Gives whom that changed, and what to say."""
        erased = self._erased.read()
        outcomes = []

        def merged_into(ours: People) -> People:
            merged = merge_people(ours, listed, tables, lambda name: _hash_of(name) in erased)
            outcomes.append((merged.changed, merged.remarks))
            return merged.people

        await self.change(merged_into)
        return outcomes[0]

    async def forget(self, names: Iterable[str], still_playing: Collection[str]) -> set[str]:
        """For an erased game: drops its names that no other game has, and gives their keys."""
        self.refresh()
        # A colour may also be left from a name that the game had before a rename.
        in_use = {*map(person_key, still_playing), *map(self.current.key_of, still_playing)}
        keys = set(map(person_key, names))
        staying = without_names(self.current, keys, still_playing)
        gone = (keys - in_use) | (self.current.links.keys() - staying.links.keys())
        await self._erased.update(lambda hashes: hashes.union(map(_hash_of, gone)))
        await self.change(lambda people: without_names(people, keys, still_playing))
        await self._colours.keep_only(in_use)
        return gone

    async def meet(self, names: Iterable[str]) -> None:
        """Gives a colour to each of these people who has none."""
        await self._colours.give(self.current, names)

    def colours_of(self, names: Sequence[str]) -> tuple[int, ...]:
        return self._colours.at_table(self.current, names)
