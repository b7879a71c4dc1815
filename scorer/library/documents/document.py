"""The one way in which a small file beside the games is read, changed and written."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Generic, TypeVar

from scorer.formats.errors import InFile
from scorer.formats.fields import list_of
from scorer.library.documents.contents import SideFile, Worth
from scorer.library.errors import is_damaged
from scorer.rules.errors import Refusal
from storage.errors import Missing, StoreError
from storage.scratch import Scratch
from storage.shelf import Shelf, Store, WriteLock, file_name

Value = TypeVar("Value")
_FAILURES = (StoreError, Refusal, OSError)

log = logging.getLogger("barnabasky.documents")
log.setLevel(logging.WARNING)
# A command has no log, and its output must not fill with lines that are meant for one.
log.addHandler(logging.NullHandler())


class Document(Generic[Value]):
    """`parse` raises a `Refusal` for what makes no sense, and `encode` is its reverse."""

    def __init__(
        self,
        store: Store,
        file: SideFile,
        parse: Callable[[Any], Value],
        default: Value,
        encode: Callable[[Value], Any] = lambda value: value,
    ) -> None:
        self._store = store
        self._key = file.key
        self._worth = file.worth
        self._shelf = Shelf(store, file.shelf)
        self._scratch = Scratch(store, file.shelf)
        self._parse = parse
        self._encode = encode
        self._default = default
        self._stored = default
        self.name = file_name(file.shelf, file.key)
        self.current = default
        """As of the last `read` or change. A view may ask for it, since that reads no file."""
        self.problem: InFile | None = None
        """Why the file could not be used when it was last read."""
        self.is_from_spare = False

    def read(self) -> Value:
        """It never fails: the spare copy or the default stands in for an unusable file."""
        found = self._read_file_or_stand_in()
        # A change that could not be written holds for as long as the file stays the same.
        if found != self._stored:
            self._stored = found
            self.current = found
        return self.current

    async def update(self, change: Callable[[Value], Value]) -> None:
        """Reads, changes and writes under the lock, so that no other process's change is lost."""
        try:
            await self.update_or_fail(change)
        except OSError as cause:
            if self._worth is not Worth.SAFE_TO_LOSE:
                raise
            self._log("was not written", cause)
            self.current = change(self.current)

    async def update_or_fail(self, change: Callable[[Value], Value]) -> None:
        """Raises a failure even if the file is safe to lose, as erasing from it must."""
        async with self._store.writing() as lock:
            value = change(self.read())
            was_written = self._write(lock, value)
        self._stored = value
        self.current = value
        self.problem = None
        self.is_from_spare = False
        if was_written:
            self._store.on_change(self.name)

    def put(self, lock: WriteLock, value: Value) -> None:
        """Replaces a file that is safe to lose, under a lock that was taken for something else."""
        self.current = value
        with self.failure_logged():
            self._write(lock, value)
            self._stored = value

    async def replace(self, value: Value) -> None:
        """As `put`, with a lock of its own."""
        with self.failure_logged():
            async with self._store.writing() as lock:
                self.put(lock, value)

    @contextmanager
    def failure_logged(self) -> Iterator[None]:
        """For a write that the user did not ask for, and so should not hear about."""
        try:
            yield
        except _FAILURES as cause:
            self._log("was not written", cause)

    def _read_file_or_stand_in(self) -> Value:
        had_a_problem = self.problem is not None
        was_from_spare = self.is_from_spare
        self.problem = None
        self.is_from_spare = False
        try:
            if self._worth is Worth.SAFE_TO_LOSE:
                return self._parse(self._scratch.read(self._key))
            return self._parse(self._shelf.read(self._key).body)
        except Missing:
            pass
        except _FAILURES as cause:
            self.problem = InFile(self.name, cause)
            if not had_a_problem:
                self._log("was not read", cause)
        if self._worth is Worth.PRECIOUS:
            with suppress(*_FAILURES):
                spare = self._parse(self._shelf.read_previous(self._key).body)
                self.is_from_spare = True
                if not was_from_spare:
                    log.warning("%s gave way to its spare copy", self.name)
                return spare
        return self._default

    def _write(self, lock: WriteLock, value: Value) -> bool:
        """Says whether a durable file has changed."""
        if self._worth is Worth.SAFE_TO_LOSE:
            body = None if value == self._default else self._encode(value)
            self._scratch.put(lock, self._key, body)
            return False
        if self.problem:
            if not is_damaged(self.problem):
                raise self.problem
            self._shelf.copy_aside(lock, self._key)
        elif value == self._default == self._stored and not self._shelf.has(self._key):
            return False
        with_spare = self._worth is Worth.PRECIOUS
        return self._shelf.replace(lock, self._key, self._encode(value), with_spare=with_spare)

    def _log(self, what_happened: str, cause: Exception) -> None:
        # A refusal may quote a name, which Erase could not take out of the log.
        reason = cause if isinstance(cause, OSError) else type(cause).__name__
        log.warning("%s %s: %s", self.name, what_happened, reason)


def set_of_texts(store: Store, file: SideFile, field: str) -> Document[frozenset[str]]:
    """A document that is one sorted list, under this field."""
    return Document(
        store,
        file,
        parse=lambda body: frozenset(list_of(body, field, str)),
        default=frozenset(),
        encode=lambda texts: {field: sorted(texts)},
    )
