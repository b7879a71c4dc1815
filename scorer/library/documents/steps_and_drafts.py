"""What is kept beside the games lately played: their order, undo steps and drafts."""

from typing import Any

from storage.scratch import Scratch
from storage.shelf import Store, WriteLock

_GAMES_KEPT = 50
_PLAYED = "played"


class StepsAndDrafts:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._order = Scratch(store, "cache")
        self._steps = Scratch(store, "undo")
        self._drafts = Scratch(store, "drafts")
        self.played = self._read_order()
        """Keys of games, the one played last first. No clock has a say in it."""

    def refresh(self) -> None:
        self.played = self._read_order()

    def steps_of(self, key: str) -> Any:
        return self._steps.read(key)

    def keep_steps(self, lock: WriteLock, key: str, steps: object) -> None:
        self._steps.put(lock, key, steps)

    def note_change(self, lock: WriteLock, key: str, *, played: bool) -> None:
        """A game that was changed by a copy goes second, so that the game in hand stays first."""
        if self.played[:1] != [key]:
            self._put_at(lock, key, place=0 if played else 1)

    def put_first(self, lock: WriteLock, key: str) -> None:
        self._put_at(lock, key, place=0)

    def _put_at(self, lock: WriteLock, key: str, place: int) -> None:
        order = [other for other in self._read_order() if other != key]
        order.insert(place, key)
        self.played = order[:_GAMES_KEPT]
        self._order.put(lock, _PLAYED, self.played)
        for old in order[_GAMES_KEPT:]:
            self._steps.put(lock, old, None)
            self._drafts.put(lock, old, None)

    async def note_played(self, key: str) -> None:
        async with self._store.writing() as lock:
            self.put_first(lock, key)

    async def forget(self, key: str) -> None:
        async with self._store.writing() as lock:
            self.played = [other for other in self._read_order() if other != key]
            self._order.put(lock, _PLAYED, self.played)
            self._steps.put(lock, key, None)
            self._drafts.put(lock, key, None)

    def drafts_of(self, key: str) -> dict[str, Any]:
        """By the tab that made them, the latest last."""
        stored = self._drafts.read(key)
        return stored if isinstance(stored, dict) else {}

    async def keep_drafts(self, key: str, by_tab: dict[str, Any]) -> None:
        await self._drafts.write(key, by_tab)

    def _read_order(self) -> list[str]:
        stored = self._order.read(_PLAYED)
        return [key for key in stored if isinstance(key, str)] if isinstance(stored, list) else []
