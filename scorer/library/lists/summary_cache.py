"""The summaries as they are kept between runs, so that a list reads only the files that changed."""

from collections.abc import Iterable
from typing import NamedTuple

from scorer.seasons import summary
from scorer.seasons.summary import Summary
from storage.scratch import Scratch
from storage.shelf import Store

_DOCUMENT = "summaries"
FileStamp = tuple[int, ...]
"""It changes whenever its file does, and begins with the time of that change."""


class Scanned(NamedTuple):
    stamp: FileStamp
    summary: Summary


class SummaryCache:
    def __init__(self, store: Store) -> None:
        self._scratch = Scratch(store, "cache")

    def read(self) -> list[Scanned]:
        """Nothing, if the cache is missing, damaged or of another format."""
        stored = self._scratch.read(_DOCUMENT)
        try:
            if stored["format"] == summary.FORMAT:
                return [Scanned(tuple(row[0]), Summary._make(row[1:])) for row in stored["rows"]]
        except (TypeError, LookupError):
            pass
        return []

    async def write(self, games: Iterable[Scanned]) -> None:
        rows = [(game.stamp, *game.summary) for game in games]
        await self._scratch.write(_DOCUMENT, {"format": summary.FORMAT, "rows": rows})
