"""The ids of deleted games that have no file here: erased ones, and those deleted elsewhere."""

from collections.abc import Iterable

from storage.errors import Missing
from storage.shelf import Shelf, Store

_KEY = "deleted"


class DeletedIds:
    def __init__(self, store: Store) -> None:
        self._shelf = Shelf(store, "settings")
        self._ids: frozenset[str] = frozenset()
        self._stamp: tuple[int, ...] | None = None

    def current(self) -> frozenset[str]:
        """The file is read again only when it has changed, since an import asks for each game."""
        stamp = self._shelf.stamps().get(_KEY)
        if stamp != self._stamp:
            self._ids = self._read()
            self._stamp = stamp
        return self._ids

    async def add(self, ids: Iterable[str]) -> None:
        await self._write(self.current().union(ids))

    async def discard(self, ids: Iterable[str]) -> None:
        await self._write(self.current().difference(ids))

    def _read(self) -> frozenset[str]:
        try:
            return frozenset(self._shelf.read(_KEY).body["ids"])
        except Missing:
            return frozenset()

    async def _write(self, ids: frozenset[str]) -> None:
        if ids != self._ids:
            await self._shelf.overwrite(_KEY, {"ids": sorted(ids)})
