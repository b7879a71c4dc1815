"""Games in and out of their files."""

import hashlib
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from scorer.formats.errors import InFile
from scorer.formats.fields import Json
from scorer.formats.record import from_json, to_json
from scorer.library.documents import contents
from scorer.library.errors import NoSuchGame, is_damaged
from scorer.rules.errors import Refusal
from scorer.rules.record import Record
from storage import errors
from storage.shelf import Shelf, Store, Stored, WriteLock, encoded


class StoredGame(NamedTuple):
    record: Record
    mark: str
    deleted: bool
    document: Json | None = None
    """The record as the file spells it, which may be in an earlier version."""


def key_for(game_id: str) -> str:
    """A file name that is safe everywhere; an id that is not plainly so is hashed."""
    if re.fullmatch(r"[0-9][0-9a-z-]{0,39}", game_id):
        return game_id
    return "x" + hashlib.sha256(game_id.encode()).hexdigest()[:32]


class GameFiles:
    def __init__(self, store: Store) -> None:
        self._shelf = Shelf(store, contents.GAMES)
        self.saves = 0
        """How many times this process has saved a game."""

    def statuses(self) -> dict[str, tuple[int, ...]]:
        return self._shelf.statuses()

    def read(self, key: str) -> StoredGame:
        """Deleted games too. An unusable file raises `InFile`, which names it."""
        try:
            return _game_in(self._shelf.read(key))
        except errors.Missing:
            raise NoSuchGame from None
        except (errors.StoreError, Refusal, OSError) as cause:
            raise _in_file(key, cause) from None

    def load(self, key: str) -> Record:
        stored = self.read(key)
        if stored.deleted:
            raise NoSuchGame
        return stored.record

    def is_free(self, key: str) -> bool:
        """Whether there is certainly no such file."""
        with suppress(OSError):
            return not self._shelf.has(key)
        return False

    def has_mark(self, key: str, mark: str) -> bool:
        """Not if the file cannot be read. `read` says why."""
        with suppress(OSError):
            return self._shelf.has_mark(key, mark)
        return False

    def holds(self, key: str, record: Record) -> bool:
        """Whether the file is just what saving this record would make it.

        That is far quicker to tell than what game the file holds.
        """
        with suppress(errors.StoreError, OSError):
            # As bytes, since Python takes `true` for 1 and our reader does not.
            return encoded(self._shelf.read(key).body) == encoded(_body(to_json(record)))
        return False

    async def save(
        self,
        key: str,
        document: Json,
        seen: str,
        deleted: bool = False,
        also: Callable[[WriteLock], None] | None = None,
    ) -> str:
        """Gives the file's new mark, or raises `Stale` if it no longer has the mark `seen`."""
        try:
            mark = await self._shelf.write(key, _body(document, deleted=deleted), seen, also)
        except (errors.Damaged, errors.NewerLayout) as cause:
            raise _in_file(key, cause) from None
        self.saves += 1
        return mark

    async def add_all(self, records: Mapping[str, Record]) -> dict[str, str]:
        """Stores all of them or none, and gives their marks. It is `Stale` if a key is taken."""
        bodies = {key: _body(to_json(record)) for key, record in records.items()}
        marks = await self._shelf.add_all(bodies)
        self.saves += len(marks)
        return marks

    async def erase_if_unchanged(self, records: Mapping[str, Record]) -> list[str]:
        """Removes the files that hold just these records, and gives their keys."""
        return await self._shelf.erase_those(records, lambda key: self.holds(key, records[key]))

    def previous(self, key: str) -> Record | None:
        """The state before the last save, if it is sound."""
        try:
            return _game_in(self._shelf.read_previous(key)).record
        except (errors.StoreError, Refusal, OSError):
            return None

    async def restore(self, key: str) -> str:
        """Moves a damaged file away whole, and puts the previous state in its place, if any."""
        try:
            self.read(key)
        except InFile as problem:
            if not is_damaged(problem):
                raise
        else:
            raise errors.Stale(key)  # Another window has restored it already.
        previous = self._shelf.read_previous(key) if self.previous(key) else None
        return await self._shelf.set_aside(key, previous)

    async def put_away(self, key: str) -> None:
        """For a second file of a game, once it has been merged into the first."""
        await self._shelf.set_aside(key, shelf=contents.MERGED)


def _body(document: Json, *, deleted: bool = False) -> Json:
    return {"game": document, "deleted": deleted}


def _in_file(key: str, cause: Exception) -> InFile:
    return InFile(f"{key}.json".encode(errors="replace").decode(), cause)


def _game_in(stored: Stored) -> StoredGame:
    body = stored.body
    document = body.get("game")
    return StoredGame(from_json(document), stored.mark, body.get("deleted") is True, document)
