"""The ids of deleted games that have no file here: erased ones, and those deleted elsewhere."""

from collections.abc import Callable, Iterable, Set
from contextlib import suppress

from scorer.formats.fields import list_of
from scorer.rules.errors import Refusal
from storage.errors import Damaged, Missing, Stale, StoreError
from storage.shelf import NEW, Shelf, Store, Stored

_KEY = "deleted"
_ATTEMPTS = 5


class DeletedIds:
    """A game's own file outranks this list, so an id that is left here too long does no harm."""

    def __init__(self, store: Store) -> None:
        self._shelf = Shelf(store, "settings")
        self._ids: set[str] | None = None
        self._discarded: set[str] = set()

    def current(self) -> Set[str]:
        """As of the last `refresh`. It is held in memory, since an import asks for each game."""
        return self._loaded()

    def refresh(self) -> None:
        """The next question reads the file again, which another process may have changed."""
        self._ids = None

    async def add(self, ids: Iterable[str]) -> None:
        added = set(ids)
        self._discarded -= added
        await self._store(added)

    async def discard(self, ids: Iterable[str]) -> None:
        """For games that have a file again. It is stored by `keep`, once for a whole import."""
        discarded = set(ids)
        self._loaded().difference_update(discarded)
        self._discarded |= discarded

    async def keep(self) -> None:
        if self._discarded:
            # The games are safely stored, so a failure here is worth no alarm.
            with suppress(StoreError, OSError):
                await self._store(set())

    def _loaded(self) -> set[str]:
        if self._ids is None:
            self._ids = self._read_either_copy() - self._discarded
        return self._ids

    def _read_either_copy(self) -> set[str]:
        readers: tuple[Callable[[str], Stored], ...] = (self._shelf.read, self._shelf.read_previous)
        for read in readers:
            try:
                return _ids_in(read(_KEY))
            except Missing:
                break
            except (StoreError, Refusal, OSError):
                continue
        return set()

    async def _store(self, added: set[str]) -> None:
        for _ in range(_ATTEMPTS):
            with suppress(Stale):
                await self._store_on_latest(added)
                return
        raise Stale(self._shelf.file_name(_KEY))

    async def _store_on_latest(self, added: set[str]) -> None:
        stored, mark = await self._read_for_writing()
        discarded = set(self._discarded)
        ids = (stored - discarded) | added
        if ids != stored or (ids and mark == NEW):
            body = {"ids": sorted(ids)}
            mark = await self._shelf.write(_KEY, body, mark)
            # Written twice, so that the previous state is a whole spare copy.
            await self._shelf.write(_KEY, body, mark)
        self._discarded -= discarded
        self.refresh()

    async def _read_for_writing(self) -> tuple[set[str], str]:
        """The ids and the file's mark. A damaged file is set aside, and its spare copy is used."""
        try:
            stored = self._shelf.read(_KEY)
            return _ids_in(stored), stored.mark
        except Missing:
            return set(), NEW
        except (Damaged, Refusal):
            spare = self._read_either_copy()
            await self._shelf.set_aside(_KEY)
            return spare, NEW


def _ids_in(stored: Stored) -> set[str]:
    return set(list_of(stored.body, "ids", str))
