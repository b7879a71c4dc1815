"""Starts the game that follows a finished one, and remembers which follows which."""

import asyncio
from datetime import datetime, timedelta

from scorer.formats.errors import InFile
from scorer.library.errors import NoSuchGame
from scorer.library.games.open_game import OpenGame
from scorer.library.library import Library
from scorer.rules import pace, table_change
from scorer.rules.record import Header, Record
from storage.scratch import Scratch
from storage.shelf import Store

_DOCUMENT = "rematches"
"""Maps each rematch's key to the key of the game before it, with the newest rematch last.

Deleted rematches stay in it, so that their watchers can still be led back.
"""
_PAIRS_KEPT = 50
_ONE_EVENING = timedelta(hours=6)


class Rematches:
    def __init__(self, library: Library, store: Store) -> None:
        self._library = library
        self._cache = Scratch(store, "cache")
        self._one_at_a_time = asyncio.Lock()

    async def start_or_join(self, finished: OpenGame, now: datetime) -> str:
        """Gives the key of the rematch. If another window has just started one, it is that one."""
        async with self._one_at_a_time:
            pairs = self._pairs()
            started = [rematch for rematch, before in pairs.items() if before == finished.key]
            if started and self._is_under_way(started[-1], now):
                return started[-1]
            record = finished.record
            again = Record(table_change.rematch(record.game), Header(stake=record.header.stake))
            key = await self._library.create(again, now)
            latest = [*pairs.items(), (key, finished.key)][-_PAIRS_KEPT:]
            await self._cache.write(_DOCUMENT, dict(latest))
            return key

    def game_before(self, rematch: str) -> str | None:
        """The key of the game that this one is a rematch of, if that game is still here."""
        before = self._pairs().get(rematch)
        return before if before and self._stored(before) else None

    def game_before_deleted(self, rematch: str) -> str | None:
        """As `game_before`, but only for a rematch that has been deleted."""
        return None if self._stored(rematch) else self.game_before(rematch)

    def _pairs(self) -> dict[str, str]:
        """Read each time, since the other window may belong to another process."""
        return self._cache.read(_DOCUMENT) or {}

    def _is_under_way(self, key: str, now: datetime) -> bool:
        record = self._stored(key)
        if record is None or record.game.finished or record.header.started is None:
            return False
        return now - pace.moment(record.header.started) < _ONE_EVENING

    def _stored(self, key: str) -> Record | None:
        try:
            return self._library.files.load(key)
        except (NoSuchGame, InFile):
            return None


async def forget_rematches_of(store: Store, key: str) -> None:
    cache = Scratch(store, "cache")
    pairs = (cache.read(_DOCUMENT) or {}).items()
    await cache.write(_DOCUMENT, dict(pair for pair in pairs if key not in pair) or None)
