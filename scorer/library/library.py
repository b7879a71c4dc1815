"""All stored games, as every window of one process shares them."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from weakref import WeakValueDictionary

from scorer.formats.errors import InFile
from scorer.library.errors import NoSuchGame
from scorer.library.files import GameFiles, key_for
from scorer.library.session import Session
from scorer.library.summary import Summary, summary_of
from scorer.rules.game import Game
from scorer.rules.table import person_key
from storage.shelf import Store


class Library:
    def __init__(self, store: Store) -> None:
        self.files = GameFiles(store)
        self._open: WeakValueDictionary[str, Session] = WeakValueDictionary()
        self._known: dict[str, tuple[tuple[int, ...], Summary | InFile]] = {}

    def open(self, key: str) -> Session:
        session = self._open.get(key)
        if session is None:
            session = self._open[key] = Session(self.files, key)
        else:
            session.catch_up()
        if session.deleted:
            raise NoSuchGame
        return session

    async def create(self, game: Game) -> str:
        now = datetime.now().astimezone()
        game_id = f"{now:%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"
        game = replace(game, id=game_id, started=now.isoformat(timespec="seconds"))
        await self.save(key_for(game_id), game, 0)
        return key_for(game_id)

    async def save(self, key: str, game: Game, seen: int, deleted: bool = False) -> None:
        """A write from outside the game's session, which then follows it."""
        await self.files.save(key, game, seen, deleted)
        if session := self._open.get(key):
            session.catch_up()

    async def set_deleted(self, key: str, deleted: bool) -> None:
        game, revision, _ = self.files.read(key)
        await self.save(key, game, revision, deleted)

    def scan(self) -> Iterator[float]:
        """Reads the files that changed, the latest first, giving the share done after each."""
        stamps = self.files.stamps()
        for gone in self._known.keys() - stamps.keys():
            del self._known[gone]
        changed = [key for key, stamp in stamps.items() if self._known.get(key, [0])[0] != stamp]
        changed.sort(key=stamps.__getitem__, reverse=True)
        for done, key in enumerate(changed, 1):
            with suppress(NoSuchGame):
                self._known[key] = (stamps[key], self._summary(key))
            yield done / len(changed)

    def summaries(self, deleted: bool = False) -> list[Summary]:
        """The games scanned so far, newest first."""
        found = [
            (item.started_at, stamp, item)
            for stamp, item in self._known.values()
            if isinstance(item, Summary) and item.deleted == deleted
        ]
        return [item for *_, item in sorted(found, key=lambda entry: entry[:2], reverse=True)]

    def unreadable(self) -> dict[str, InFile]:
        known = self._known.items()
        return {key: item for key, (_, item) in known if isinstance(item, InFile)}

    def to_continue(self) -> Summary | None:
        """The unfinished game that was touched last."""
        unfinished = [summary for summary in self.summaries() if not summary.finished]
        return max(unfinished, key=lambda summary: self._known[summary.key][0], default=None)

    def recent_players(self, limit: int) -> list[str]:
        names: dict[str, str] = {}
        for summary in self.summaries():
            for name in summary.players:
                names.setdefault(person_key(name), name)
            if len(names) >= limit:
                break
        return list(names.values())[:limit]

    def _summary(self, key: str) -> Summary | InFile:
        try:
            game, _, deleted = self.files.read(key)
        except InFile as problem:
            return problem
        return summary_of(key, game, deleted)
