"""The browser's IndexedDB as the medium, for the offline app."""

import errno
import json
from collections.abc import Awaitable, Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import Protocol


class Bridge(Protocol):
    """The JavaScript side, in `database.js`. Only strings cross."""

    def stamps(self, prefix: str) -> str: ...

    def read(self, name: str) -> str | None: ...

    def commit(self, changes: str, durable: bool) -> Awaitable[str]:
        """Applies `{name: text or null}` in one transaction; gives "" or the error's name."""


class BrowserDatabase:
    is_shared = False

    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._unflushed: dict[str, str | None] = {}
        self._durable = False

    def statuses(self, shelf: str) -> dict[str, tuple[int, ...]]:
        statuses = json.loads(self._bridge.stamps(f"{shelf}/"))
        return {name: (status,) for name, status in statuses.items()}

    def read(self, name: str) -> bytes | None:
        text = self._unflushed[name] if name in self._unflushed else self._bridge.read(name)
        return None if text is None else text.encode()

    def write(self, name: str, data: bytes, durable: bool = True) -> None:
        self._unflushed[name] = data.decode()
        self._durable |= durable

    def add_all(self, files: Mapping[str, bytes]) -> None:
        for name, data in files.items():
            self.write(name, data)

    def remove(self, name: str) -> None:
        self._unflushed[name] = None

    def lock(self) -> AbstractContextManager[object]:
        # The page holds a Web Lock, and `database.js` refuses the writes of a tab that lost it.
        return nullcontext()

    async def flush(self) -> None:
        changes = self._unflushed
        self._unflushed = {}
        durable = self._durable
        self._durable = False
        if changes and (failure := await self._bridge.commit(json.dumps(changes), durable)):
            raise OSError(errno.ENOSPC if failure == "QuotaExceededError" else errno.EIO, failure)
