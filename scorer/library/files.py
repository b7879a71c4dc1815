"""Games in and out of their files."""

import hashlib
import re
from typing import NamedTuple

from scorer.formats.errors import InFile, NewerVersion
from scorer.formats.record import from_record, to_record
from scorer.library.errors import ChangedElsewhere, NoSuchGame
from scorer.rules.errors import Refusal
from scorer.rules.game import Game
from storage import errors
from storage.shelf import Shelf, Store, Stored


class StoredGame(NamedTuple):
    game: Game
    revision: int
    deleted: bool


def key_for(game_id: str) -> str:
    """A file name that is safe everywhere; an id that is not plainly so is hashed."""
    if re.fullmatch(r"[0-9][0-9a-z-]{0,39}", game_id):
        return game_id
    return "x" + hashlib.sha256(game_id.encode()).hexdigest()[:32]


def is_damaged(problem: InFile) -> bool:
    """Not so a file from a newer release, or one that merely cannot be read just now."""
    return not isinstance(problem.cause, errors.NewerLayout | NewerVersion | OSError)


class GameFiles:
    def __init__(self, store: Store) -> None:
        self._shelf = Shelf(store, "games")

    def stamps(self) -> dict[str, tuple[int, ...]]:
        return self._shelf.stamps()

    def read(self, key: str) -> StoredGame:
        """Deleted games too. An unusable file raises `InFile`, which names it."""
        try:
            return _game_in(self._shelf.read(key))
        except errors.Missing:
            raise NoSuchGame from None
        except (errors.StoreError, Refusal, OSError) as cause:
            raise InFile(f"{key}.json", cause) from None

    def load(self, key: str) -> tuple[Game, int]:
        game, revision, deleted = self.read(key)
        if deleted:
            raise NoSuchGame
        return game, revision

    async def save(self, key: str, game: Game, seen: int, deleted: bool = False) -> int:
        try:
            return await self._shelf.write(key, {"game": to_record(game), "deleted": deleted}, seen)
        except errors.Stale:
            raise ChangedElsewhere from None
        except errors.StoreError as cause:
            raise InFile(f"{key}.json", cause) from None

    def previous(self, key: str) -> Game | None:
        """The state before the last save, if it is sound."""
        try:
            return _game_in(self._shelf.read_previous(key)).game
        except (errors.StoreError, Refusal, OSError):
            return None

    async def set_aside(self, key: str) -> str:
        """Moves a damaged file away whole, and puts the previous state in its place, if any."""
        try:
            self.read(key)
        except InFile as problem:
            if not is_damaged(problem):
                raise
        else:
            raise ChangedElsewhere  # Another window has restored it already.
        previous = self._shelf.read_previous(key) if self.previous(key) else None
        return await self._shelf.set_aside(key, previous)


def _game_in(stored: Stored) -> StoredGame:
    game = from_record(stored.body.get("game"))
    return StoredGame(game, stored.revision, stored.body.get("deleted") is True)
