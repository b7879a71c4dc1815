"""The colour that each person was given, as a number below `COLOUR_COUNT`."""

import zlib
from collections import Counter
from collections.abc import Iterable, Sequence, Set

from scorer.formats.fields import Json
from scorer.library.documents import contents
from scorer.library.documents.document import Document
from scorer.people.people import People
from scorer.rules.game import PEOPLE_LIMIT
from scorer.rules.names import person_key
from storage.shelf import Store

COLOUR_COUNT = PEOPLE_LIMIT
Colours = dict[str, int]
"""By the key of a person's name."""


class ColoursFile:
    def __init__(self, store: Store) -> None:
        self._document = Document[Colours](store, contents.COLOURS, _colours_in, {})

    def refresh(self) -> None:
        self._document.read()

    async def give(self, people: People, names: Iterable[str]) -> None:
        """Gives each new person the colour that fewest have."""
        new = [name for name in names if _given(self._document.current, people, name) is None]
        if new:
            with self._document.failure_logged():
                await self._document.update(lambda colours: _with_those_of(new, colours, people))

    async def keep_only(self, keys: Set[str]) -> None:
        await self._document.update(
            lambda colours: {key: colour for key, colour in colours.items() if key in keys}
        )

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
        given = _given(self._document.current, people, name)
        if given is None:
            return zlib.crc32(people.key_of(name).encode()) % COLOUR_COUNT
        return given


def _colours_in(body: Json) -> Colours:
    return {key: colour % COLOUR_COUNT for key, colour in body.items() if type(colour) is int}


def _given(colours: Colours, people: People, name: str) -> int | None:
    keys = map(person_key, people.person(name).names)
    return next((colours[key] for key in keys if key in colours), None)


def _with_those_of(names: Iterable[str], before: Colours, people: People) -> Colours:
    colours = dict(before)
    for name in names:
        if _given(colours, people, name) is None:
            used = Counter(colours.values())
            colours[people.key_of(name)] = min(range(COLOUR_COUNT), key=lambda each: used[each])
    return colours
