"""Everything that is stored, as the windows of one process share it."""

import secrets
from collections import deque
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple
from weakref import WeakValueDictionary

from scorer.formats.errors import InFile
from scorer.formats.record import Record, derived_id, id_of, to_json
from scorer.library import lineage, merging
from scorer.library.catalogue import Catalogue
from scorer.library.changes import Merge
from scorer.library.errors import NoSuchGame
from scorer.library.facts import facts_of
from scorer.library.files import GameFiles, is_damaged, key_for
from scorer.library.open_game import OpenGame
from scorer.library.people_file import PeopleFile
from scorer.library.recent import Recent
from scorer.library.settings import SettingsFile
from scorer.library.unsent_forms import UnsentForms
from scorer.rules.errors import Refusal
from scorer.rules.money import Stake
from storage.errors import StoreError
from storage.shelf import NEW, Store

_KEPT_OPEN = 4


class Received(Enum):
    ADDED = auto()
    UPDATED = auto()
    KNOWN = auto()
    RESTORED = auto()
    STILL_DELETED = auto()
    CONTRADICTS = auto()
    BOTH_KEPT = auto()


class Arrival(NamedTuple):
    outcome: Received
    key: str


class Library:
    def __init__(self, store: Store) -> None:
        self.files, self.recent = GameFiles(store), Recent(store)
        self.catalogue = Catalogue(store, self.files, self.recent)
        self.settings, self.people = SettingsFile(store), PeopleFile(store)
        self.unsent_forms = UnsentForms(store)
        self._open: WeakValueDictionary[str, OpenGame] = WeakValueDictionary()
        # Each opening is a new writer in the game's ancestry, which makes its link longer.
        self._kept_open: deque[OpenGame] = deque(maxlen=_KEPT_OPEN)
        self.latest_stake: Stake | None = None
        """That of the newest game as of the last scan, and so the one that a new game offers."""

    async def open(self, key: str) -> OpenGame:
        game = await self._opened(key)
        if game.deleted:
            raise NoSuchGame
        if game not in self._kept_open:
            self._kept_open.append(game)
        return game

    async def create(self, record: Record, now: datetime) -> str:
        game_id = f"{now:%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"
        started = record.header.started or now.isoformat(timespec="seconds")
        document, key = to_json(record.with_header(id=game_id, started=started)), key_for(game_id)
        await self.files.save(key, document, NEW, also=lambda: self.recent.put_first(key))
        return key

    async def set_deleted(self, key: str, deleted: bool) -> None:
        await (await self._opened(key)).set_deleted(deleted)

    async def find(self, copy: Record) -> OpenGame | None:
        """Our own copy of this game, deleted or not."""
        own_id, first_id, spare_id = _ids_for(copy)
        for game_id in dict.fromkeys((own_id, first_id, spare_id)):
            with suppress(NoSuchGame):
                game = await self._opened_or_restored(key_for(game_id))
                if merging.is_same_game(game.record, copy):
                    return game
        return None

    async def receive(self, copy: Record, bring_back: bool = True) -> Arrival:
        """The one way in for a game from elsewhere: an import, a link, a sync tool's file."""
        game = await self.find(copy)
        if game is None:
            return await self._add(copy)
        was_deleted, before = game.deleted, game.record
        if was_deleted and not bring_back:
            return Arrival(Received.STILL_DELETED, game.key)
        if was_deleted:
            await game.set_deleted(False)
        if to_json(copy) != to_json(before):
            await game.apply(Merge(before, copy))
        after = game.record
        if after.rivals and after.rivals != before.rivals:
            return Arrival(Received.CONTRADICTS, game.key)
        if was_deleted:
            return Arrival(Received.RESTORED, game.key)
        same = after is before or (facts_of(after), after.rivals) == (
            facts_of(before),
            before.rivals,
        )
        return Arrival(Received.KNOWN if same else Received.UPDATED, game.key)

    @property
    def games_without_backup(self) -> int:
        return self.catalogue.size - self.settings.current.games_at_reminder

    async def note_backup(self) -> None:
        await self.settings.change(games_at_reminder=len(self.files.stamps()))

    async def tidy(self) -> bool:
        """After a scan: merges each stray file into its game. Says whether there was one."""
        self.latest_stake = self._read_latest_stake()
        tidied = False
        for key in self.catalogue.strays():
            # One that cannot be merged now stays as it is, and its game is still listed once.
            with suppress(Refusal, StoreError, OSError):
                stray = self.files.read(key)
                arrival = await self.receive(stray.record, bring_back=not stray.deleted)
                if stray.deleted and arrival.outcome in (Received.ADDED, Received.BOTH_KEPT):
                    await self.set_deleted(arrival.key, True)
                await self.files.put_away(key)
                tidied = True
        return tidied

    async def read_all(self) -> None:
        """Brings the catalogue up to date in one go."""
        deque(self.catalogue.scan(), maxlen=0)
        if await self.tidy():
            deque(self.catalogue.scan(), maxlen=0)
        await self.catalogue.keep()

    def _read_latest_stake(self) -> Stake | None:
        # A game that was added from its totals was never asked for a stake.
        newest = next((each for each in self.catalogue.summaries() if not each.totals_only), None)
        if newest and newest.currency is not None:
            with suppress(Refusal, StoreError, OSError):
                return self.files.read(newest.key).record.header.stake
        return None

    async def _opened(self, key: str) -> OpenGame:
        if game := self._open.get(key):
            await game.catch_up()
            return game
        game = self._open[key] = OpenGame(self.files, self.recent, key)
        return game

    async def _opened_or_restored(self, key: str) -> OpenGame:
        try:
            game = await self._opened(key)
        except InFile as problem:
            if not is_damaged(problem):
                raise
            await self.files.restore(key)
            game = await self._opened(key)
        if game.gone:
            raise NoSuchGame
        return game

    async def _add(self, copy: Record) -> Arrival:
        own_id, first_id, spare_id = _ids_for(copy)
        try:
            self.files.read(key_for(own_id))
        except NoSuchGame:
            outcome, copy = Received.ADDED, copy.with_header(id=own_id)
        else:
            ancestry = replace(lineage.ancestry_of(copy, facts_of(copy)), first_id=first_id)
            copy = replace(copy, ancestry=ancestry).with_header(id=spare_id)
            outcome, own_id = Received.BOTH_KEPT, spare_id
        await self.files.save(key_for(own_id), to_json(copy), NEW)
        return Arrival(outcome, key_for(own_id))


def _ids_for(copy: Record) -> tuple[str, str, str]:
    """Its id, the one it first had, and the one it gets where another game has taken that."""
    own_id, ancestry = id_of(copy), copy.ancestry
    if ancestry is None:
        return own_id, own_id, derived_id([own_id, copy.header.started, copy.evening.games[0].size])
    first_id = ancestry.first_id or own_id
    return own_id, first_id, derived_id([first_id, ancestry.first_started, ancestry.first_size])
