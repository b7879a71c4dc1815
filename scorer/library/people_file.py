"""The stored list of people, and the colour that each was given."""

import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from scorer.formats.errors import InFile, Remark
from scorer.formats.people import Listed, people_from, people_to
from scorer.rules.errors import Refusal
from scorer.rules.game import PEOPLE_LIMIT
from scorer.rules.names import person_key
from scorer.seasons.people import People
from scorer.seasons.people_merging import merge_people
from storage.errors import Missing, NewerLayout, StoreError
from storage.shelf import Shelf, Store

COLOUR_COUNT = PEOPLE_LIMIT
_KEY = "people"
_COLOURS_KEY = "colours"


class PeopleFile:
    def __init__(self, store: Store) -> None:
        self._shelf = Shelf(store, "settings")
        self.refresh()

    @property
    def listed(self) -> Sequence[Listed]:
        return self.current.listed

    def refresh(self) -> None:
        self.current = People()
        self._colours = dict[str, int]()
        self.problem: InFile | None = None
        try:
            self.current = People(tuple(people_from(self._shelf.read(_KEY).body.get("people"))))
        except Missing:
            pass
        except (StoreError, Refusal, OSError) as cause:
            self.problem = InFile(self._shelf.file_name(_KEY), cause)
        with suppress(StoreError, OSError):
            stored = self._shelf.read(_COLOURS_KEY).body.items()
            self._colours = {
                key: value % COLOUR_COUNT for key, value in stored if type(value) is int
            }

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
    ) -> tuple[int, list[Remark]]:
        """Takes in another phone's list. Gives the number of names joined, and what to say."""
        self.refresh()
        merged = merge_people(self.current, listed, tables)
        await self.change(lambda _: merged.people)
        return merged.joins, merged.remarks

    async def meet(self, names: Iterable[str]) -> None:
        """Gives each new person the colour that fewest have."""
        known = len(self._colours)
        for name in names:
            if self._given(name) is None:
                used = Counter(self._colours.values())
                self._colours[self.current.key_of(name)] = min(
                    range(COLOUR_COUNT), key=used.__getitem__
                )
        if len(self._colours) > known:
            # No colour is worth an alarm: the next game will try again.
            with suppress(StoreError, OSError):
                await self._shelf.overwrite(_COLOURS_KEY, dict(self._colours))

    async def forget(self, names: Iterable[str], still_playing: Iterable[str]) -> None:
        """For an erased game: drops its names that no other game has, from earlier states too."""
        self.refresh()
        playing = set(map(person_key, still_playing))
        persons = set(map(self.current.key_of, playing))
        gone = set(map(person_key, names)) - playing
        for person in self.listed:
            own = {person_key(name) for name in (person.name, *person.also)}
            if own & gone and not own & playing:
                gone |= own
        # The name that was chosen for someone who still plays is theirs, and stays.
        gone -= persons

        def without_gone(some: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(name for name in some if person_key(name) not in gone)

        def cleared(person: Listed) -> Listed:
            # The changes go together, as a chain with a link missing would replay to another list.
            named = {person_key(n) for each in person.changes for n in (each.name, each.other)}
            return person._replace(
                also=without_gone(person.also),
                parted_from=without_gone(person.parted_from),
                changes=() if named & gone else person.changes,
            )

        listed = tuple(cleared(each) for each in self.listed if person_key(each.name) not in gone)
        if not self.problem:
            await self.change(lambda _: People(listed))
            await self._shelf.erase_previous(_KEY)
        # A colour may also be left from a name that the game had before a rename.
        in_use = playing | persons
        colours = {key: own for key, own in self._colours.items() if key in in_use}
        if colours != self._colours:
            await self._shelf.overwrite(_COLOURS_KEY, colours)
            self._colours = colours
        await self._shelf.erase_previous(_COLOURS_KEY)

    def colours_of(self, names: Sequence[str]) -> tuple[int, ...]:
        """Each person's own, unless someone before them in `names` has it."""
        wanted = [
            zlib.crc32(self.current.key_of(name).encode()) % COLOUR_COUNT if own is None else own
            for name, own in ((name, self._given(name)) for name in names)
        ]
        free = iter([each for each in range(COLOUR_COUNT) if each not in wanted])
        return tuple(
            next(free, own) if own in wanted[:at] else own for at, own in enumerate(wanted)
        )

    def _given(self, name: str) -> int | None:
        person = self.current.person(name)
        keys = map(person_key, (person.name, *person.also))
        return next((self._colours[key] for key in keys if key in self._colours), None)
