"""Takes in a game from elsewhere: an import, a link, or a sync tool's second file."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from scorer.formats.errors import InFile
from scorer.formats.record import Record, derived_id, id_of, to_json
from scorer.library import lineage, merging
from scorer.library.changes import Merge
from scorer.library.deleted_ids import DeletedIds
from scorer.library.errors import NoSuchGame
from scorer.library.facts import facts_of
from scorer.library.files import GameFiles, is_damaged, key_for
from scorer.library.open_game import OpenGame
from storage.shelf import NEW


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


class Reception:
    def __init__(
        self,
        files: GameFiles,
        deleted_ids: DeletedIds,
        open_game: Callable[[str], Awaitable[OpenGame]],
    ) -> None:
        """`open_game` opens deleted games too."""
        self._files = files
        self._deleted_ids = deleted_ids
        self._open_game = open_game

    async def receive(self, copy: Record, *, bring_back: bool) -> Arrival:
        game = await self.find(copy)
        if game is None:
            return await self._add(copy, bring_back=bring_back)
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
        same = (facts_of(after), after.rivals) == (facts_of(before), before.rivals)
        return Arrival(Received.KNOWN if same else Received.UPDATED, game.key)

    async def find(self, copy: Record) -> OpenGame | None:
        """Our own copy of this game, deleted or not."""
        for game_id in dict.fromkeys(_ids_for(copy)):
            with suppress(NoSuchGame):
                game = await self._opened_or_restored(key_for(game_id))
                if merging.is_same_game(game.record, copy):
                    return game
        return None

    async def _opened_or_restored(self, key: str) -> OpenGame:
        try:
            game = await self._open_game(key)
        except InFile as problem:
            if not is_damaged(problem):
                raise
            await self._files.restore(key)
            game = await self._open_game(key)
        if game.gone:
            raise NoSuchGame
        return game

    async def _add(self, copy: Record, *, bring_back: bool) -> Arrival:
        own_id, first_id, spare_id = _ids_for(copy)
        try:
            self._files.read(key_for(own_id))
        except NoSuchGame:
            outcome, copy = Received.ADDED, copy.with_header(id=own_id)
        else:
            ancestry = replace(lineage.ancestry_of(copy, facts_of(copy)), first_id=first_id)
            copy = replace(copy, ancestry=ancestry).with_header(id=spare_id)
            outcome, own_id = Received.BOTH_KEPT, spare_id
        was_deleted = own_id in self._deleted_ids.current()
        if was_deleted and not bring_back:
            return Arrival(Received.STILL_DELETED, key_for(own_id))
        await self._files.save(key_for(own_id), to_json(copy), NEW)
        if was_deleted:
            await self._deleted_ids.discard([own_id])
            outcome = Received.RESTORED
        return Arrival(outcome, key_for(own_id))


def _ids_for(copy: Record) -> tuple[str, str, str]:
    """Its id, the one it first had, and the one it gets where another game has taken that."""
    own_id, ancestry = id_of(copy), copy.ancestry
    if ancestry is None:
        return own_id, own_id, derived_id([own_id, copy.header.started, copy.evening.games[0].size])
    first_id = ancestry.first_id or own_id
    return own_id, first_id, derived_id([first_id, ancestry.first_started, ancestry.first_size])
