"""What is kept beside the games lately played: their order, undo steps and drafts."""

from scorer.formats.fields import Json, typed
from scorer.library.documents import contents
from scorer.library.documents.document import Document
from storage.shelf import Store, WriteLock

_GAMES_KEPT = 50


class StepsAndDrafts:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._order = Document[list[str]](store, contents.ORDER_OF_PLAY, _keys_in, [])
        self.refresh()

    @property
    def played(self) -> list[str]:
        """Keys of games, the one played last first. No clock has a say in it."""
        return self._order.current

    def refresh(self) -> None:
        self._order.read()

    def steps(self, key: str) -> Document[Json]:
        return Document(self._store, contents.undo_steps(key), _object_in, {})

    def drafts(self, key: str) -> Document[Json]:
        """By the tab that made them, the latest last."""
        return Document(self._store, contents.drafts(key), _object_in, {})

    def note_change(self, lock: WriteLock, key: str, *, played: bool) -> None:
        """A game that was changed by a copy goes second, so that the game in hand stays first."""
        if self.played[:1] != [key]:
            self._put_at(lock, key, place=0 if played else 1)

    def put_first(self, lock: WriteLock, key: str) -> None:
        self._put_at(lock, key, place=0)

    def _put_at(self, lock: WriteLock, key: str, place: int) -> None:
        order = [other for other in self._order.read() if other != key]
        order.insert(place, key)
        self._order.put(lock, order[:_GAMES_KEPT])
        for old in order[_GAMES_KEPT:]:
            self.steps(old).put(lock, {})
            self.drafts(old).put(lock, {})

    async def note_played(self, key: str) -> None:
        async with self._store.writing() as lock:
            self.put_first(lock, key)

    async def forget(self, key: str) -> None:
        await self._order.update_or_fail(lambda order: [other for other in order if other != key])
        await self.steps(key).update_or_fail(lambda _: {})
        await self.drafts(key).update_or_fail(lambda _: {})


def _keys_in(stored: object) -> list[str]:
    return [typed(key, "played[]", str) for key in typed(stored, "played", list)]


def _object_in(stored: object) -> Json:
    return typed(stored, "body", dict)
