"""Documents that are quick to write and safe to lose: no revisions, no waiting for the disk."""

import json
import zlib
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from storage.errors import Damaged, Missing
from storage.shelf import Store, WriteLock, encoded, file_name


def _head(body: bytes) -> bytes:
    return b'{"check":"%08x","body":' % zlib.crc32(body)


_HEAD_LENGTH = len(_head(b""))


@dataclass(frozen=True)
class Scratch:
    _store: Store
    _name: str

    def read(self, key: str) -> Any:
        name = file_name(self._name, key)
        data = self._store.medium.read(name)
        if data is None:
            raise Missing(name)
        body = data[_HEAD_LENGTH:-1]
        if data.startswith(_head(body)):
            with suppress(ValueError, RecursionError):
                return json.loads(body)
        raise Damaged(name)

    def put(self, lock: WriteLock, key: str, document: object) -> None:
        """None removes the document."""
        lock.check_held()
        name = file_name(self._name, key)
        if document is None:
            self._store.medium.remove(name)
        else:
            body = encoded(document)
            self._store.medium.write(name, _head(body) + body + b"}", durable=False)
