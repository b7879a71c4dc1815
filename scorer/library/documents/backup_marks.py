"""Which games a backup is known to hold, and when to remind of the others."""

import zlib
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from scorer.formats.fields import Json, field, list_of, typed
from scorer.library.documents import contents
from scorer.library.documents.document import Document
from scorer.seasons.summary import Summary
from storage.shelf import Store

_GAMES_BETWEEN_REMINDERS = 10
_LONGEST_WITHOUT_A_BACKUP = timedelta(days=30)


class _Marks(NamedTuple):
    held: Json
    """By a game's key, what `_state_of` gave for it when it was backed up."""
    dismissed: frozenset[str]

    @classmethod
    def from_json(cls, stored: object) -> "_Marks":
        body = typed(stored, "backed-up", dict)
        return cls(field(body, "held", dict), frozenset(list_of(body, "dismissed", str)))

    def to_json(self) -> Json:
        return {"held": self.held, "dismissed": sorted(self.dismissed)}


def _state_of(game: Summary) -> list[int]:
    """The totals, and a checksum of all else whose change calls for a new backup."""
    header = (game.started, game.note, game.per_point, game.currency, game.counts, game.rivals)
    play = (*game.players, game.rules, game.ended_early, game.encoded_details)
    text = "\n".join(map(str, (*header, game.group, *play)))
    return [*game.totals, zlib.crc32(text.encode(errors="replace"))]


class BackupMarks:
    def __init__(self, store: Store) -> None:
        nothing = _Marks({}, frozenset())
        self._document = Document(
            store, contents.BACKED_UP, _Marks.from_json, nothing, _Marks.to_json
        )
        self.refresh()

    def refresh(self) -> None:
        self._document.read()

    def has_any_state_of(self, key: str) -> bool:
        return key in self._document.current.held

    def lacking(self, games: Iterable[Summary]) -> list[Summary]:
        return [game for game in games if not self._holds(game)]

    def _holds(self, game: Summary) -> bool:
        held = self._document.current.held.get(game.key)
        # Earlier releases noted only the totals.
        return held is not None and held in (list(game.totals), _state_of(game))

    def reminder_is_due(self, games: Iterable[Summary], now: datetime) -> bool:
        dismissed = self._document.current.dismissed
        unmentioned = [game for game in self.lacking(games) if game.key not in dismissed]
        long_ago = (now - _LONGEST_WITHOUT_A_BACKUP).timestamp()
        has_waited = any(game.finished and game.moment < long_ago for game in unmentioned)
        return has_waited or len(unmentioned) >= _GAMES_BETWEEN_REMINDERS

    async def note(self, games: Iterable[Summary]) -> None:
        states = {game.key: _state_of(game) for game in games}
        await self._document.update(
            lambda marks: _Marks(marks.held | states, marks.dismissed.difference(states))
        )

    async def dismiss_reminder(self, games: Iterable[Summary]) -> None:
        """They still count as having no backup, but only other games bring the reminder back."""
        keys = frozenset(game.key for game in self.lacking(games))
        await self._document.update(lambda marks: marks._replace(dismissed=keys))

    async def forget(self, key: str) -> None:
        def without_it(marks: _Marks) -> _Marks:
            held = {other: state for other, state in marks.held.items() if other != key}
            return _Marks(held, marks.dismissed - {key})

        await self._document.update_or_fail(without_it)
