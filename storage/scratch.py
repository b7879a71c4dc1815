"""Documents that are quick to write and safe to lose: no revisions, no waiting for the disk."""

import json
import zlib
from contextlib import suppress
from typing import Any

from storage.errors import StoreError
from storage.shelf import Store, WriteLock, encoded, file_name


def _head(body: bytes) -> bytes:
    return b'{"check":"%08x","body":' % zlib.crc32(body)


_HEAD_LENGTH = len(_head(b""))


class Scratch:
    """A failure is not raised: a document that cannot be read or written is simply not there."""

    def __init__(self, store: Store, name: str) -> None:
        self._store = store
        self._name = name

    def read(self, key: str) -> Any:
        with suppress(OSError, StoreError, ValueError, RecursionError):
            data = self._store.medium.read(file_name(self._name, key)) or b""
            body = data[_HEAD_LENGTH:-1]
            if data.startswith(_head(body)):
                return json.loads(body)
        return None

    def put(self, lock: WriteLock, key: str, document: object) -> None:
        """Writes along with something else, under the same lock. None removes the document."""
        lock.check_held()
        with suppress(OSError, StoreError):
            name = file_name(self._name, key)
            if document is None:
                self._store.medium.remove(name)
            else:
                body = encoded(document)
                self._store.medium.write(name, _head(body) + body + b"}", durable=False)

    async def write(self, key: str, document: object) -> None:
        with suppress(OSError):
            async with self._store.writing() as lock:
                self.put(lock, key, document)
