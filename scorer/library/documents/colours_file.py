"""The colour that each person was given, as a number below `COLOUR_COUNT`."""

import zlib
from collections import Counter
from collections.abc import Iterable, Sequence, Set
from contextlib import suppress

from scorer.people.people import People
from scorer.rules.game import PEOPLE_LIMIT
from scorer.rules.names import person_key
from storage.errors import StoreError
from storage.shelf import Shelf, Store

COLOUR_COUNT = PEOPLE_LIMIT
_KEY = "colours"


class ColoursFile:
    def __init__(self, store: Store) -> None:
        self._shelf = Shelf(store, "settings")
        self._by_key: dict[str, int] = {}

    def refresh(self) -> None:
        self._by_key = {}
        with suppress(StoreError, OSError):
            for key, colour in self._shelf.read(_KEY).body.items():
                if type(colour) is int:
                    self._by_key[key] = colour % COLOUR_COUNT

    async def give(self, people: People, names: Iterable[str]) -> None:
        """Gives each new person the colour that fewest have."""
        known = len(self._by_key)
        for name in names:
            if self._given(people, name) is None:
                self._by_key[people.key_of(name)] = self._least_used()
        if len(self._by_key) > known:
            # A failure is not reported, because the next game will try again.
            with suppress(StoreError, OSError):
                await self._shelf.overwrite(_KEY, dict(self._by_key))

    async def keep_only(self, keys: Set[str]) -> None:
        """Erases every other name, from the file's previous state too."""
        kept = {key: colour for key, colour in self._by_key.items() if key in keys}
        if kept != self._by_key:
            await self._shelf.overwrite(_KEY, kept)
            self._by_key = kept
        await self._shelf.erase_previous(_KEY)

    def at_table(self, people: People, names: Sequence[str]) -> tuple[int, ...]:
        """Each person's own colour, unless someone before them in `names` has it."""
        wanted = [self._wanted(people, name) for name in names]
        free = [colour for colour in range(COLOUR_COUNT) if colour not in wanted]
        colours = []
        for seat, colour in enumerate(wanted):
            is_taken = colour in wanted[:seat]
            colours.append(free.pop(0) if is_taken and free else colour)
        return tuple(colours)

    def _wanted(self, people: People, name: str) -> int:
        given = self._given(people, name)
        if given is None:
            return zlib.crc32(people.key_of(name).encode()) % COLOUR_COUNT
        return given

    def _given(self, people: People, name: str) -> int | None:
        for key in map(person_key, people.person(name).names):
            if key in self._by_key:
                return self._by_key[key]
        return None

    def _least_used(self) -> int:
        used = Counter(self._by_key.values())
        return min(range(COLOUR_COUNT), key=lambda colour: used[colour])
