"""Which games a backup is known to hold, and when to remind of the others."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta

from scorer.seasons.summary import Summary
from storage.scratch import Scratch
from storage.shelf import Store

Totals = Mapping[str, Sequence[int]]
"""Games by their keys. The totals tell whether one has been played on since."""

_DOCUMENT = "backed-up"
_GAMES_BETWEEN_REMINDERS = 10
_LONGEST_WITHOUT_A_BACKUP = timedelta(days=30)


class BackupMarks:
    """Losing this costs only a needless reminder, so a full storage raises no alarm here."""

    def __init__(self, store: Store) -> None:
        self._scratch = Scratch(store, "cache")
        self._held: dict[str, list[int]] = {}
        self._dismissed: set[str] = set()
        self._last_read: object = None
        self.refresh()

    def refresh(self) -> None:
        """Takes in what another process has stored. What could not be stored here still holds."""
        stored = self._scratch.read(_DOCUMENT)
        if stored != self._last_read:
            self._last_read = stored
            match stored:
                case {"held": dict(held), "dismissed": list(dismissed)}:
                    self._held = dict(held)
                    self._dismissed = set(dismissed)

    def has_any_state_of(self, key: str) -> bool:
        return key in self._held

    def lacking(self, games: Iterable[Summary]) -> list[Summary]:
        return [game for game in games if self._held.get(game.key) != list(game.totals)]

    def reminder_is_due(self, games: Iterable[Summary], now: datetime) -> bool:
        unmentioned = [game for game in self.lacking(games) if game.key not in self._dismissed]
        long_ago = (now - _LONGEST_WITHOUT_A_BACKUP).timestamp()
        has_waited = any(game.finished and game.moment < long_ago for game in unmentioned)
        return has_waited or len(unmentioned) >= _GAMES_BETWEEN_REMINDERS

    async def note(self, games: Totals) -> None:
        self.refresh()
        self._held |= {key: list(totals) for key, totals in games.items()}
        self._dismissed -= games.keys()
        await self._store()

    async def dismiss_reminder(self, games: Iterable[Summary]) -> None:
        """They still count as having no backup, but only other games bring the reminder back."""
        self.refresh()
        self._dismissed = {game.key for game in self.lacking(games)}
        await self._store()

    async def forget(self, key: str) -> None:
        self.refresh()
        self._held.pop(key, None)
        self._dismissed.discard(key)
        await self._store()

    async def _store(self) -> None:
        document = {"held": self._held, "dismissed": sorted(self._dismissed)}
        await self._scratch.write(_DOCUMENT, document)
