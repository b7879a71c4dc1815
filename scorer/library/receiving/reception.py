"""Takes in a game from elsewhere: an import, a link, or a sync tool's second file."""

from collections.abc import Awaitable, Callable, Container, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from scorer.formats.errors import InFile
from scorer.formats.record import derived_id, from_json, id_of, to_json
from scorer.library.documents.deleted_ids import DeletedIds
from scorer.library.errors import NoSuchGame, is_damaged
from scorer.library.games.files import GameFiles, StoredGame, key_for
from scorer.library.games.open_game import OpenGame
from scorer.library.lists.game_index import GameIndex
from scorer.library.receiving.arrivals import Arrival, Received, Update, outcome_of
from scorer.merging.descent import History
from scorer.merging.merge import Comparison, merge
from scorer.rules.record import Record
from scorer.seasons.summary import Summary
from storage.errors import Stale
from storage.shelf import NEW


class Forecast(NamedTuple):
    outcome: Received
    before: Record | None = None
    after: Record | None = None
    """Our own copy as it is and as it would be, if we hold one."""


@dataclass(frozen=True)
class Reception:
    _files: GameFiles
    _game_index: GameIndex
    _deleted_ids: DeletedIds
    _open_game: Callable[[str], Awaitable[OpenGame]]
    """It opens deleted games too."""

    async def receive(self, copy: Record, *, bring_back: bool) -> Arrival:
        if copy.header.unknown:
            # A key that has to make way for one of ours gets the name that it is stored under.
            copy = from_json(to_json(copy.with_header(id=id_of(copy))))
        key = key_for(id_of(copy))
        if self._files.holds(key, copy):
            return Arrival(Received.KNOWN, key)
        try:
            return await self._take_in(copy, bring_back=bring_back)
        except InFile as problem:
            if not is_damaged(problem):
                raise
        await self._restore_damaged_files_of(copy)
        arrival = await self._take_in(copy, bring_back=bring_back)
        stored = self.ours(copy)
        return arrival._replace(repaired=stored.record if stored else copy)

    async def _take_in(self, copy: Record, *, bring_back: bool) -> Arrival:
        open_game = await self.find(copy)
        if open_game is None:
            return await self._add(copy, bring_back=bring_back)
        if open_game.deleted and not bring_back:
            return Arrival(Received.STILL_DELETED, open_game.key)
        was_deleted = open_game.deleted
        before = open_game.record
        if was_deleted:
            await open_game.set_deleted(deleted=False)
        if to_json(copy) != to_json(before):
            await open_game.receive(copy)
        outcome = outcome_of(before, copy, open_game.record)
        if was_deleted and outcome in (Received.KNOWN, Received.UPDATED):
            outcome = Received.RESTORED
        update = Update.between(open_game.key, before, open_game.record)
        return Arrival(outcome, open_game.key, update)

    def key_if_new(self, copy: Record, taken: Container[str]) -> str | None:
        """The key to add a game under, if it has nothing to do with any game that we know of.

        `taken` has the keys of games that are about to be added. With None, `receive` must decide.
        """
        ids = _ids_for(copy)
        own_id = ids[0]
        if copy.header.unknown or own_id in self._deleted_ids.current():
            return None
        keys = {key_for(game_id) for game_id in ids}
        is_new = all(key not in taken and self._files.is_free(key) for key in keys)
        return key_for(own_id) if is_new else None

    async def add_all(self, copies: Mapping[str, Record]) -> list[Summary]:
        """Stores all of these games or none, under the keys that `key_if_new` gave them."""
        records = {key: copy.with_header(id=id_of(copy)) for key, copy in copies.items()}
        marks = await self._files.add_all(records)
        return [self._game_index.foresee(key, marks[key], records[key]) for key in records]

    async def compare(self, copy: Record) -> str:
        """Lets the user choose between our game and an earlier copy. Gives the game's key."""
        open_game = await self.find(copy)
        if open_game is None or open_game.deleted:
            raise NoSuchGame
        await open_game.add_rival(copy)
        return open_game.key

    def forecast(self, copy: Record) -> Forecast:
        """What `receive` would do. It only looks: nothing is opened, restored or stored."""
        stored = self.ours(copy)
        if stored is None:
            return Forecast(Received.ADDED)
        if stored.deleted:
            return Forecast(Received.STILL_DELETED)
        before = stored.record
        after = merge(before, copy)
        return Forecast(outcome_of(before, copy, after), before, after)

    def ours(self, copy: Record) -> StoredGame | None:
        """Like `find`, but it only looks."""
        for game_id in _ids_for(copy):
            with suppress(NoSuchGame, InFile):
                stored = self._files.read(key_for(game_id))
                if _is_one_game(stored.record, copy):
                    return stored
        return None

    async def find(self, copy: Record) -> OpenGame | None:
        """Our own copy of this game, deleted or not."""
        for game_id in dict.fromkeys(_ids_for(copy)):
            with suppress(NoSuchGame):
                open_game = await self._open_game(key_for(game_id))
                if not open_game.gone and _is_one_game(open_game.record, copy):
                    return open_game
        return None

    async def _restore_damaged_files_of(self, copy: Record) -> None:
        """Each gives way to its state before the last save, if that is sound."""
        for game_id in dict.fromkeys(_ids_for(copy)):
            # A file that is missing or sound is refused in these ways, and stays as it is.
            with suppress(NoSuchGame, Stale):
                await self._files.restore(key_for(game_id))

    async def _add(self, copy: Record, *, bring_back: bool) -> Arrival:
        own_id, first_id, spare_id = _ids_for(copy)
        try:
            self._files.read(key_for(own_id))
        except NoSuchGame:
            outcome = Received.ADDED
            copy = copy.with_header(id=own_id)
        else:
            history = History.of(copy)
            origin = history.origin._replace(id=first_id)
            copy = replace(history, origin=origin).written().with_header(id=spare_id)
            outcome = Received.BOTH_KEPT
            own_id = spare_id
        was_deleted = own_id in self._deleted_ids.current()
        key = key_for(own_id)
        if was_deleted and not bring_back:
            return Arrival(Received.STILL_DELETED, key)
        mark = await self._files.save(key, to_json(copy), NEW)
        self._game_index.foresee(key, mark, copy)
        if was_deleted:
            self._deleted_ids.discard(own_id)
            outcome = Received.RESTORED
        return Arrival(outcome, key)


def _is_one_game(ours: Record, copy: Record) -> bool:
    """The first test spares most games of a large backup the cost of a comparison."""
    return ours == copy or Comparison(ours, copy).is_one_game


def _ids_for(copy: Record) -> tuple[str, str, str]:
    """Its id, the one it first had, and the one it gets where another game has taken that."""
    own_id = id_of(copy)
    if copy.ancestry:
        started, players, first_id = copy.ancestry.origin
    else:
        started = copy.header.started
        players = copy.game.sittings[0].size
        first_id = None
    first_id = first_id or own_id
    return own_id, first_id, derived_id([first_id, started, players])
