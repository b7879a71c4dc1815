"""Starts the game that follows a finished one, and remembers which follows which."""

import asyncio
from datetime import datetime, timedelta

from scorer.formats.errors import InFile
from scorer.formats.fields import typed
from scorer.library.documents import contents
from scorer.library.documents.document import Document
from scorer.library.errors import NoSuchGame
from scorer.library.games.open_game import OpenGame
from scorer.library.library import Library
from scorer.rules import pace, table_change
from scorer.rules.record import Header, Record
from storage.shelf import Store

_PAIRS_KEPT = 50
_ONE_EVENING = timedelta(hours=6)


class Rematches:
    def __init__(self, library: Library, store: Store) -> None:
        self._library = library
        self._pairs = _pairs_in(store)
        self._one_at_a_time = asyncio.Lock()

    async def start_or_join(self, finished: OpenGame, now: datetime) -> str:
        """Gives the key of the rematch. If another window has just started one, it is that one."""
        async with self._one_at_a_time:
            pairs = self._pairs.read()
            started = [rematch for rematch, before in pairs.items() if before == finished.key]
            if started and self._is_under_way(started[-1], now):
                return started[-1]
            record = finished.record
            header = Header(stake=record.header.stake, group=record.header.group)
            again = Record(table_change.rematch(record.game), header)
            key = await self._library.create(again, now)
            pair = (key, finished.key)
            await self._pairs.update(lambda pairs: dict([*pairs.items(), pair][-_PAIRS_KEPT:]))
            return key

    def game_before(self, rematch: str) -> str | None:
        """The key of the game that this one is a rematch of, if that game is still here."""
        before = self._pairs.read().get(rematch)
        return before if before and self._stored(before) else None

    async def latest_since(self, game: str) -> str | None:
        """The newest that is still here of this game, its rematches, and their rematches."""
        # A rematch that is being started is stored a moment before its pair is.
        async with self._one_at_a_time:
            pairs = self._pairs.read()
        family = [game]
        for rematch, before in pairs.items():
            if before in family:
                family.append(rematch)
        return next(filter(self._stored, reversed(family)), None)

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
    await _pairs_in(store).update_or_fail(
        lambda pairs: dict(pair for pair in pairs.items() if key not in pair)
    )


def _pairs_in(store: Store) -> Document[dict[str, str]]:
    """Maps each rematch's key to the key of the game before it, with the newest rematch last.

    Deleted rematches stay in it, since they may be brought back or have rematches of their own.
    """
    return Document(store, contents.REMATCHES, lambda stored: typed(stored, "body", dict), {})
