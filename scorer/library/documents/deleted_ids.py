"""The ids of deleted games that have no file here: erased ones, and those deleted elsewhere."""

from collections.abc import Iterable, Set

from scorer.library.documents.contents import DELETED_IDS
from scorer.library.documents.document import set_of_texts
from storage.shelf import Store


class DeletedIds:
    """A game's own file outranks this list, so an id that is left here too long does no harm."""

    def __init__(self, store: Store) -> None:
        self._document = set_of_texts(store, DELETED_IDS, "ids")
        self._discarded: set[str] = set()
        self.refresh()

    def current(self) -> Set[str]:
        """As of the last `refresh`. It is held in memory, since an import asks for each game."""
        return self._ids

    def refresh(self) -> None:
        self._ids = set(self._document.read() - self._discarded)

    async def add(self, ids: Iterable[str]) -> None:
        added = set(ids)
        discarded = set(self._discarded)
        await self._document.update(lambda stored: (stored - discarded) | added)
        self._discarded -= discarded
        self.refresh()

    def discard(self, game_id: str) -> None:
        """For a game that has a file again. It is stored by `keep`, once for a whole import."""
        self._ids.discard(game_id)
        self._discarded.add(game_id)

    async def keep(self) -> None:
        if self._discarded:
            with self._document.failure_logged():
                await self.add(())
