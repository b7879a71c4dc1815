"""Documents with revisions, each in a TinyDB file of its own, with its previous state beside."""

import asyncio
import hashlib
import json
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from contextlib import asynccontextmanager
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from tinydb import Storage, TinyDB

from storage.errors import Damaged, Missing, NewerLayout, Stale
from storage.medium import Medium

LAYOUT = 1
_SUFFIX = ".json"
_ONLY_DOCUMENT = 1

Tables = dict[str, dict[str, Any]]


class Stored(NamedTuple):
    body: dict[str, Any]
    revision: int
    mark: str
    """Tells this file from any other, even from another device's of the same revision."""


NEW = ""
"""The mark of a document that does not exist yet."""


def encoded(document: object) -> bytes:
    text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
    # Half a surrogate pair cannot be UTF-8; this spells it as JSON does.
    return text.encode(errors="backslashreplace")


def file_name(shelf: str, key: str) -> str:
    if not key or key.startswith(".") or any(mark in key for mark in "/\\:\0"):
        raise Missing(key)
    return f"{shelf}/{key}{_SUFFIX}"


def _mark(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class _MediumStorage(Storage):
    """One file for TinyDB, parsed once. Unlike the stock storage it takes empty for damaged."""

    def __init__(self, data: bytes | None, write: Callable[[bytes], None]) -> None:
        self._write = write
        self.mark = NEW if data is None else _mark(data)
        self._tables: Tables | None = None if data is None else json.loads(data.decode("utf-8-sig"))

    def read(self) -> Tables | None:
        return self._tables

    def write(self, data: Tables) -> None:
        written = encoded(data)
        self._write(written)
        self.mark = _mark(written)


class WriteLock:
    """Shows that its holder is inside `Store.writing`. Whatever needs the lock asks for this."""

    def __init__(self) -> None:
        self._is_held = True

    def release(self) -> None:
        self._is_held = False

    def check_held(self) -> None:
        if not self._is_held:
            raise RuntimeError("the write lock has been released")


class Store:
    def __init__(self, medium: Medium) -> None:
        self.medium = medium
        self._one_writer = asyncio.Lock()
        self.on_change: Callable[[str], None] = lambda name: None
        """Is told the file name of each document that has been safely replaced."""

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[WriteLock]:
        async with self._one_writer:
            with self.medium.lock():
                lock = WriteLock()
                try:
                    yield lock
                finally:
                    lock.release()
            await self.medium.flush()


class Shelf:
    def __init__(self, store: Store, name: str) -> None:
        self._store = store
        self._medium = store.medium
        self._name = name

    def statuses(self) -> dict[str, tuple[int, ...]]:
        return {
            file.removesuffix(_SUFFIX): status
            for file, status in self._medium.statuses(self._name).items()
            if file.endswith(_SUFFIX) and not file.startswith(".")
        }

    def file_name(self, key: str) -> str:
        return file_name(self._name, key)

    def read(self, key: str) -> Stored:
        return self._read(self.file_name(key))

    def has(self, key: str) -> bool:
        return self._medium.read(self.file_name(key)) is not None

    def has_mark(self, key: str, mark: str) -> bool:
        """Whether the file is still the one that a write gave this mark."""
        data = self._medium.read(self.file_name(key))
        return data is not None and _mark(data) == mark

    def read_previous(self, key: str) -> Stored:
        return self._read(self._previous_name(key))

    async def write(
        self,
        key: str,
        body: dict[str, Any],
        seen: str,
        also: Callable[[WriteLock], None] | None = None,
    ) -> str:
        """Replaces the document whose mark was `seen`, and gives the new mark.

        What `also` writes goes under the same lock, and in a browser in the same transaction.
        """
        name = self.file_name(key)
        async with self._store.writing() as lock:
            # Opened afresh under the lock, or another process's write would go unseen.
            data = self._medium.read(name)
            database, current = self._open(name, data)
            if current.mark != seen:
                raise Stale(name)
            if data is not None:
                # Only the document itself must be on the disk before the save is reported.
                self._medium.write(self._previous_name(key), data, durable=False)
            mark = self._put(database, body, current.revision + 1)
            if also:
                also(lock)
        self._store.on_change(name)
        return mark

    async def add_all(self, bodies: Mapping[str, dict[str, Any]]) -> dict[str, str]:
        """Adds all of these new documents or none, and gives the mark of each key.

        They share one lock, and in a browser one transaction, which is far quicker than one each.
        """
        files = {self.file_name(key): self._file_of(body, 1) for key, body in bodies.items()}
        marks = {key: _mark(files[self.file_name(key)]) for key in bodies}
        async with self._store.writing():
            for key in bodies:
                if self.has(key):
                    raise Stale(self.file_name(key))
            self._medium.add_all(files)
        for name in files:
            self._store.on_change(name)
        return marks

    def replace(self, lock: WriteLock, key: str, body: dict[str, Any], *, with_spare: bool) -> bool:
        """Writes over whatever is there, and says whether that differed.

        No earlier state is kept. With a spare, a copy of the new state takes its place.
        """
        lock.check_held()
        name = self.file_name(key)
        old = self._medium.read(name)
        try:
            stored = self._open(name, old)[1]
        except Damaged:
            stored = Stored({}, 0, NEW)
        if old and stored.mark != NEW and encoded(stored.body) == encoded(body):
            new = old
        else:
            new = self._file_of(body, stored.revision + 1)
        spare = self._previous_name(key)
        if not with_spare:
            self._medium.remove(spare)
        elif self._medium.read(spare) != new:
            self._medium.write(spare, new)
        if new != old:
            self._medium.write(name, new)
        return new != old

    def copy_aside(self, lock: WriteLock, key: str, shelf: str = "damaged") -> str:
        """Keeps a file's bytes under a new name, which it gives."""
        lock.check_held()
        data = self._medium.read(self.file_name(key))
        if data is None:
            raise Missing(self.file_name(key))
        names = (f"{shelf}/{key}.{number}{_SUFFIX}" for number in count(1))
        aside = next(free for free in names if self._medium.read(free) is None)
        self._medium.write(aside, data)
        return aside

    async def set_aside(
        self, key: str, replacement: Stored | None = None, shelf: str = "damaged"
    ) -> str:
        """Keeps a file's bytes under a new name, which it gives, and frees the key."""
        name = self.file_name(key)
        async with self._store.writing() as lock:
            aside = self.copy_aside(lock, key, shelf)
            if replacement is None:
                self._medium.remove(name)
            else:
                # Past the lost revision, so that a window still holding it is refused.
                database, _ = self._open(name, None)
                self._put(database, replacement.body, replacement.revision + 2)
        return aside

    async def erase(self, key: str) -> None:
        """Removes a document for good, with its previous state."""
        await self.erase_those([key], lambda _: True)

    async def erase_those(self, keys: Iterable[str], is_meant: Callable[[str], bool]) -> list[str]:
        """Gives the keys that went. `is_meant` is asked under the lock, so its answer holds."""
        async with self._store.writing():
            erased = list(filter(is_meant, keys))
            for key in erased:
                self._medium.remove(self._previous_name(key))
                self._medium.remove(self.file_name(key))
        for key in erased:
            self._store.on_change(self.file_name(key))
        return erased

    def _file_of(self, body: dict[str, Any], revision: int) -> bytes:
        written: list[bytes] = []
        self._put(TinyDB(None, written.append, storage=_MediumStorage), body, revision)
        return written[-1]

    def _previous_name(self, key: str) -> str:
        return f"previous-{self.file_name(key)}"

    def _read(self, name: str) -> Stored:
        data = self._medium.read(name)
        if data is None:
            raise Missing(name)
        return self._open(name, data)[1]

    def _open(self, name: str, data: bytes | None) -> tuple[TinyDB, Stored]:
        try:
            database = TinyDB(data, partial(self._medium.write, name), storage=_MediumStorage)
            if data is None:
                return database, Stored({}, 0, NEW)
            document = database.get(doc_id=_ONLY_DOCUMENT)
        except (ValueError, TypeError, AttributeError, LookupError, RecursionError) as error:
            raise Damaged(name) from error
        match document:
            case {"layout": int(layout)} if layout > LAYOUT:
                raise NewerLayout(name)
            case {"layout": int(), "revision": int(revision), "body": dict(body)} if revision > 0:
                return database, Stored(body, revision, _mark(data))
        raise Damaged(name)

    @staticmethod
    def _put(database: TinyDB, body: dict[str, Any], revision: int) -> str:
        document = {"layout": LAYOUT, "revision": revision, "body": body}
        # Not `upsert`: on a new file it first writes an empty table, which a crash would leave.
        if database.contains(doc_id=_ONLY_DOCUMENT):
            database.update(document, doc_ids=[_ONLY_DOCUMENT])
        else:
            database.insert(document)
        assert isinstance(database.storage, _MediumStorage)
        return database.storage.mark
