"""One stored game, open for changes: apply, undo, redo, and tell whoever is following it."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Protocol, TypeVar
from weakref import WeakSet

from scorer.formats.record import Record, to_json
from scorer.library import lineage, merging
from scorer.library.changes import Change, Kind, Label
from scorer.library.errors import ChangedElsewhere, NoSuchGame, NothingToRedo, NothingToUndo
from scorer.library.facts import facts_of
from scorer.library.files import GameFiles, StoredGame
from scorer.library.recent import Recent
from scorer.library.undo import State, Step, Steps, step_from_record
from storage.errors import Stale
from storage.shelf import NEW

Result = TypeVar("Result")
_ATTEMPTS = 5


class Follower(Protocol):
    def game_changed(self, before: Record, own: bool) -> None: ...


class LastChange(NamedTuple):
    label: Label
    taken_back: Record
    """The game as it would be without that change."""


class OpenGame:
    """`record` only ever holds what is safely stored."""

    _state: State
    _steps: Steps

    def __init__(self, files: GameFiles, recent: Recent, key: str) -> None:
        self.key = key
        self.followers: WeakSet[Follower] = WeakSet()
        self._files, self._recent = files, recent
        self._writer, self._turn = lineage.new_writer(), asyncio.Lock()
        self._file = files.read(key)
        self._load_steps()

    @property
    def record(self) -> Record:
        return self._file.record

    @property
    def deleted(self) -> bool:
        return self._file.deleted

    @property
    def gone(self) -> bool:
        """Its file has been removed."""
        return self._file.mark == NEW

    @property
    def to_redo(self) -> Label | None:
        return self._steps.undone[-1].label if self._steps.undone else None

    @property
    def to_undo(self) -> LastChange | None:
        step = self._step_back()
        return LastChange(step.label, step.taken_from(self._state)) if step else None

    async def apply(self, change: Change, by: Follower | None = None) -> None:
        async def attempt() -> None:
            self._check(change.seen, change.is_stale(self.record))
            after = change.next_state(self.record, self._writer)
            await self._store(after, by, change.label, Steps.after_change)

        await self._on_latest(attempt)

    async def undo(self, seen: Record, by: Follower | None = None) -> Label:
        def find() -> Step:
            if step := self._step_back():
                return step
            raise NothingToUndo

        return await self._on_latest(partial(self._take, seen, by, find, Steps.after_undo))

    async def redo(self, seen: Record, by: Follower | None = None) -> Label:
        def find() -> Step:
            if not self._steps.undone:
                raise NothingToRedo
            return self._steps.undone[-1]

        return await self._on_latest(partial(self._take, seen, by, find, Steps.after_redo))

    async def set_deleted(self, deleted: bool, by: Follower | None = None) -> None:
        async def attempt() -> None:
            document = to_json(self.record)
            mark = await self._files.save(self.key, document, self._file.mark, deleted)
            self._file = StoredGame(self.record, mark, deleted)
            self._tell(self.record, by)

        await self._on_latest(attempt)

    async def catch_up(self) -> None:
        """Takes in whatever another process, or a sync tool, has put in the game's file."""
        await self._on_latest(self._read_again)

    def _step_back(self) -> Step | None:
        done = self._steps.done
        return done[-1] if done else step_from_record(self.record)

    async def _on_latest(self, attempt: Callable[[], Awaitable[Result]]) -> Result:
        async with self._turn:
            for again in range(_ATTEMPTS):
                try:
                    if again:
                        await self._read_again()
                    return await attempt()
                except Stale:
                    continue
            raise Stale(self.key)

    def _check(self, seen: Record, stale: bool) -> None:
        if self.deleted:
            raise NoSuchGame
        if stale:
            raise ChangedElsewhere(seen, self.record)

    async def _take(
        self,
        seen: Record,
        by: Follower | None,
        find: Callable[[], Step],
        noted: Callable[[Steps, Step], Steps],
    ) -> Label:
        self._check(seen, facts_of(seen) != facts_of(self.record))
        step = find()
        after = lineage.descended(self.record, step.taken_from(self._state), self._writer)
        await self._store(after, by, step.label, noted)
        return step.label

    async def _store(
        self,
        after: Record,
        by: Follower | None,
        label: Label,
        noted: Callable[[Steps, Step], Steps],
        over: StoredGame | None = None,
    ) -> None:
        before, document, steps = self.record, to_json(after), self._steps
        state = State.of(after, document)
        if state != self._state:
            steps = noted(steps, Step.leading(label, state, self._state))
        elif not over and (label.kind is not Kind.MERGE or after.ancestry == before.ancestry):
            return  # Only a merge has anything to store when no fact has changed.
        keep = partial(self._recent.keep_steps, self.key, steps.to_json(state), played=bool(by))
        file = over or self._file
        mark = await self._files.save(self.key, document, *file[1:], also=keep)
        self._file, self._state, self._steps = file._replace(record=after, mark=mark), state, steps
        self._tell(before, by)

    async def _read_again(self) -> None:
        before = self.record
        try:
            found = self._files.read(self.key)
        except NoSuchGame:
            self._file = self._file._replace(mark=NEW, deleted=True)
            self._tell(before, None)
            return
        if found.mark == self._file.mark:
            return
        merged = found.record
        if merging.is_same_game(before, found.record):
            # The file may be another device's copy, which lacks what was saved here.
            merged = merging.merge(before, found.record)
        else:
            self._writer = lineage.new_writer()
        if facts_of(merged) != facts_of(found.record) or merged.rivals != found.record.rivals:
            await self._store(merged, None, Label(Kind.MERGE), Steps.after_change, over=found)
            return
        record = replace(found.record, ancestry=merged.ancestry, renamed=merged.renamed)
        self._file = found._replace(record=record)
        self._load_steps()
        self._tell(before, None)

    def _load_steps(self) -> None:
        self._state = State.of(self.record)
        self._steps = Steps.from_json(self._recent.steps_of(self.key), self._state)

    def _tell(self, before: Record, author: Follower | None) -> None:
        for follower in list(self.followers):
            follower.game_changed(before, own=follower is author)
