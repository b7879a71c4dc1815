"""Everything that is stored, as the windows of one process share it."""

import secrets
from collections import deque
from contextlib import suppress
from datetime import datetime
from weakref import WeakValueDictionary

from scorer.formats.record import id_of, to_json
from scorer.library.documents.backup_marks import BackupMarks
from scorer.library.documents.deleted_ids import DeletedIds
from scorer.library.documents.people_file import PeopleFile
from scorer.library.documents.settings import SettingsFile
from scorer.library.documents.steps_and_drafts import StepsAndDrafts
from scorer.library.documents.unsent_forms import UnsentForms
from scorer.library.errors import NoSuchGame
from scorer.library.games.files import GameFiles, key_for
from scorer.library.games.open_game import OpenGame
from scorer.library.lists.customs import Customs
from scorer.library.lists.doubles import Doubles
from scorer.library.lists.game_index import GameIndex
from scorer.library.lists.seasons import Seasons
from scorer.library.receiving.arrivals import Arrival, Received, Update
from scorer.library.receiving.reception import Reception
from scorer.rules.errors import Refusal
from scorer.rules.record import Record
from storage.errors import StoreError
from storage.shelf import NEW, Store

_KEPT_OPEN = 4


class Library:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.files = GameFiles(store)
        self.recent = StepsAndDrafts(store)
        self.game_index = GameIndex(store, self.files, self.recent)
        self.settings = SettingsFile(store)
        self.people = PeopleFile(store)
        self.seasons = Seasons(self.game_index, self.people)
        self.customs = Customs(self.files, self.game_index, self.settings)
        self.doubles = Doubles(store, self.game_index, self.people)
        self.unsent_forms = UnsentForms(store)
        self.backup_marks = BackupMarks(store)
        self.deleted_ids = DeletedIds(store)
        self.reception = Reception(self.files, self.game_index, self.deleted_ids, self._opened)
        self._open: WeakValueDictionary[str, OpenGame] = WeakValueDictionary()
        # Each opening is a new writer in the game's ancestry, which makes its link longer.
        self._kept_open: deque[OpenGame] = deque(maxlen=_KEPT_OPEN)
        self.synced: list[Update] = []
        """What a sync tool's files have changed, until the user has seen it."""

    async def open(self, key: str) -> OpenGame:
        open_game = await self._opened(key)
        if open_game.deleted:
            raise NoSuchGame
        if open_game not in self._kept_open:
            self._kept_open.append(open_game)
        return open_game

    async def close(self, key: str) -> None:
        """For a game whose file is gone, so that none of it is merged into a later copy."""
        if open_game := self._open.pop(key, None):
            await open_game.catch_up()
            if open_game in self._kept_open:
                self._kept_open.remove(open_game)

    async def create(self, record: Record, now: datetime) -> str:
        game_id = f"{now:%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"
        started = record.header.started or now.isoformat(timespec="seconds")
        document = to_json(record.with_header(id=game_id, started=started))
        key = key_for(game_id)
        await self.files.save(
            key, document, NEW, also=lambda lock: self.recent.put_first(lock, key)
        )
        return key

    async def relabel(self, key: str, group: str) -> None:
        """Deleted games too."""
        await (await self._opened(key)).relabel(group)

    async def set_deleted(self, key: str, deleted: bool) -> None:
        await (await self._opened(key)).set_deleted(deleted)

    async def receive(self, copy: Record, bring_back: bool = True) -> Arrival:
        self.deleted_ids.refresh()
        arrival = await self.reception.receive(copy, bring_back=bring_back)
        await self.deleted_ids.keep()
        return arrival

    @property
    def games_without_backup(self) -> int:
        return len(self.backup_marks.lacking(self.game_index.summaries()))

    async def tidy(self) -> bool:
        """After a scan: merges each stray file into its game. Says whether there was one."""
        self.backup_marks.refresh()
        self.doubles.refresh()
        tidied = False
        for key in self.game_index.strays():
            # One that cannot be merged now stays as it is, and its game is still listed once.
            with suppress(Refusal, StoreError, OSError):
                tidied |= await self._merge_stray(key)
        return tidied

    async def read_all(self) -> None:
        """Brings the index up to date in one go."""
        self._scan_to_the_end()
        if await self.tidy():
            self._scan_to_the_end()
        await self.game_index.keep()

    def _scan_to_the_end(self) -> None:
        for _ in self.game_index.scan():
            pass

    async def _merge_stray(self, key: str) -> bool:
        """Says whether the file is gone. It never brings a deleted game back."""
        stray = self.files.read(key)
        arrival = await self.receive(stray.record, bring_back=False)
        if arrival.update:
            self.synced.append(arrival.update)
        if arrival.outcome is Received.STILL_DELETED:
            if arrival.key in self.files.statuses():
                # It may hold more deals, so it waits in case its game is brought back.
                return False
            game_id = id_of(stray.record)
            if arrival.key == key_for(game_id):
                # Among the deleted games it can be seen, and erased or brought back.
                document = to_json(stray.record.with_header(id=game_id))
                await self.files.save(arrival.key, document, NEW, deleted=True)
        elif stray.deleted and arrival.outcome in (Received.ADDED, Received.BOTH_KEPT):
            await self.set_deleted(arrival.key, deleted=True)
        await self.files.put_away(key)
        return True

    async def _opened(self, key: str) -> OpenGame:
        if open_game := self._open.get(key):
            await open_game.catch_up()
            return open_game
        open_game = OpenGame(self.files, self.recent, key)
        self._open[key] = open_game
        return open_game
