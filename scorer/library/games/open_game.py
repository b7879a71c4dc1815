"""One stored game, open for changes: apply, undo, redo, and tell whoever is following it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, Protocol, TypeVar
from weakref import WeakSet

from scorer.formats import jsonfile
from scorer.formats.fields import Json
from scorer.formats.record import to_json
from scorer.library.documents.steps_and_drafts import StepsAndDrafts
from scorer.library.errors import ChangedElsewhere, NoSuchGame, nothing_to_undo
from scorer.library.games.changes import Change, ChangeKind, Label
from scorer.library.games.files import GameFiles, StoredGame
from scorer.library.games.undo import State, UndoStep, UndoSteps, step_from_record
from scorer.merging.descent import descended
from scorer.merging.fields import values_of
from scorer.merging.merge import Comparison, merge, with_rivals
from scorer.merging.version_vector import new_writer
from scorer.rules.errors import Refusal
from scorer.rules.messages import marked
from scorer.rules.record import Record
from storage.errors import Stale
from storage.shelf import NEW, WriteLock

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
    _steps: UndoSteps

    def __init__(self, files: GameFiles, recent: StepsAndDrafts, key: str) -> None:
        self.key = key
        self.followers: WeakSet[Follower] = WeakSet()
        self._files = files
        self._recent = recent
        self._writer = new_writer()
        self._turn = asyncio.Lock()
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
            self._check(change.seen, stale=change.is_stale(self.record))
            after = change.next_state(self.record, self._writer)
            await self._store_step(after, by, change.label, UndoSteps.after_change)

        await self._on_latest(attempt)

    async def undo(self, seen: Record, by: Follower | None = None) -> Label:
        def find() -> UndoStep:
            if step := self._step_back():
                return step
            raise nothing_to_undo()

        return await self._on_latest(partial(self._take, seen, by, find, UndoSteps.after_undo))

    async def redo(self, seen: Record, by: Follower | None = None) -> Label:
        def find() -> UndoStep:
            if not self._steps.undone:
                raise Refusal(marked("There is nothing to redo."), code="nothing_to_redo")
            return self._steps.undone[-1]

        return await self._on_latest(partial(self._take, seen, by, find, UndoSteps.after_redo))

    async def receive(self, copy: Record) -> None:
        """Merges another copy of this game. What that changes is one step for Undo."""
        await self._on_latest(lambda: self._store_received(merge(self.record, copy)))

    async def add_rival(self, copy: Record) -> None:
        """Puts the question between this game and a copy that would not raise one by itself."""

        async def attempt() -> None:
            rival = copy.with_header(id=self.record.header.id)
            await self._store_received(with_rivals(self.record, [rival, *self.record.rivals]))

        await self._on_latest(attempt)

    async def relabel(self, group: str) -> None:
        """For a group that is renamed. That is no step for Undo."""

        async def attempt() -> None:
            after = self.record.with_header(group=group)
            await self._store(after, to_json(after), self._steps, by=None)

        await self._on_latest(attempt)

    async def set_deleted(self, deleted: bool, by: Follower | None = None) -> None:
        await self._on_latest(partial(self._store_deleted, deleted, by))

    async def delete_if_unchanged(self, seen: Record, by: Follower | None = None) -> None:
        """Refuses if the game differs from `seen`, as when another process has saved a deal."""

        async def attempt() -> None:
            self._check_unchanged(seen)
            await self._store_deleted(deleted=True, by=by)

        await self._on_latest(attempt)

    async def catch_up(self) -> None:
        """Takes in whatever another process, or a sync tool, has put in the game's file."""
        await self._on_latest(self._read_again)

    def _step_back(self) -> UndoStep | None:
        done = self._steps.done
        return done[-1] if done else step_from_record(self.record)

    async def _on_latest(self, attempt: Callable[[], Awaitable[Result]]) -> Result:
        """Optimistic concurrency: if the file has changed, reads it again and tries anew."""
        async with self._turn:
            for attempts_made in range(_ATTEMPTS):
                try:
                    if attempts_made:
                        await self._read_again()
                    return await attempt()
                except Stale:
                    continue
            raise Stale(self.key)

    def _check(self, seen: Record, *, stale: bool) -> None:
        if self.deleted:
            raise NoSuchGame
        if stale:
            raise ChangedElsewhere(seen, self.record)

    def _check_unchanged(self, seen: Record) -> None:
        self._check(seen, stale=values_of(seen) != values_of(self.record))

    async def _take(
        self,
        seen: Record,
        by: Follower | None,
        find: Callable[[], UndoStep],
        noted: Callable[[UndoSteps, UndoStep], UndoSteps],
    ) -> Label:
        self._check_unchanged(seen)
        step = find()
        after = step.taken_from(self._state)
        if step.restores_the_ancestry:
            # Each change is known by its writer's name and a number. Restoring the ancestry turns
            # that number back, so another phone could take our next change for one that it has
            # already, and ignore it. Under a new writer's name, no number is used twice.
            self._writer = new_writer()
        after = descended(self.record, after, self._writer, forgetting=step.restores_the_ancestry)
        if noted is UndoSteps.after_undo:
            after = _with_questions_of(self.record, after)
        await self._store_step(after, by, step.label, noted)
        return step.label

    async def _store_step(
        self,
        after: Record,
        by: Follower | None,
        label: Label,
        noted: Callable[[UndoSteps, UndoStep], UndoSteps],
    ) -> None:
        document = to_json(after)
        state = State.of(document)
        if state.document != self._state.document:
            steps = noted(self._steps, UndoStep.leading(label, state, self._state))
            await self._store(after, document, steps, by)

    async def _store_deleted(self, deleted: bool, by: Follower | None) -> None:
        document = to_json(self.record)
        steps = self._steps.to_json(self._state)
        keep = partial(self._recent.steps(self.key).put, value=steps)
        mark = await self._files.save(self.key, document, self._file.mark, deleted, also=keep)
        # Saved twice, so that a damaged file's previous state is deleted, or not, as it was.
        with suppress(Stale, OSError):
            mark = await self._files.save(self.key, document, mark, deleted)
        self._file = StoredGame(self.record, mark, deleted)
        self._tell(self.record, by)

    async def _store_received(self, after: Record, over: StoredGame | None = None) -> None:
        document = to_json(after)
        state = State.of(document)
        if state == self._state and over is None:
            return
        if after.header.unknown != self.record.header.unknown:
            # The keys of both copies are kept, and must not outgrow what a backup can hold.
            size = len(jsonfile.to_bytes(state.without_rivals))
            jsonfile.check_size(size, jsonfile.RECORD_MEGABYTES)
        steps = self._steps
        ends_a_question = len(after.rivals) < len(self.record.rivals)
        if ends_a_question or state.without_rivals != self._state.without_rivals:
            steps = steps.after_change(
                UndoStep.leading(Label(ChangeKind.UPDATE), state, self._state)
            )
        elif state.document != self._state.document:
            # Only a question has come in. Redoing a choice would drop it unanswered.
            steps = UndoSteps(steps.done)
        await self._store(after, document, steps, by=None, over=over)

    async def _store(
        self,
        after: Record,
        document: Json,
        steps: UndoSteps,
        by: Follower | None,
        over: StoredGame | None = None,
    ) -> None:
        """`over` is the file to replace, if that is not the one that was last read or written."""
        before = self.record
        file = over or self._file
        state = State.of(document)
        is_a_step = steps.done != self._steps.done
        keep = partial(self._keep_steps, steps.to_json(state), is_a_step=is_a_step, played=bool(by))
        mark = await self._files.save(self.key, document, file.mark, file.deleted, also=keep)
        self._file = StoredGame(after, mark, file.deleted)
        self._state = state
        self._steps = steps
        self._tell(before, by)

    def _keep_steps(self, steps: Json, lock: WriteLock, *, is_a_step: bool, played: bool) -> None:
        self._recent.steps(self.key).put(lock, steps)
        if is_a_step:
            self._recent.note_change(lock, self.key, played=played)

    async def _read_again(self) -> None:
        # Checking a game takes long, and mostly the file is as we left it.
        if self._files.has_mark(self.key, self._file.mark):
            return
        before = self.record
        try:
            found = self._files.read(self.key)
        except NoSuchGame:
            self._file = self._file._replace(mark=NEW, deleted=True)
            self._tell(before, None)
            return
        # `has_mark` also says no when the file could not be read for a moment.
        if found.mark == self._file.mark:
            return
        if _lacks_changes_of(before, found.record):
            # A sync tool has put another device's copy in the place of ours.
            await self._store_received(merge(before, found.record), over=found)
            return
        self._file = found
        self._load_steps()
        self._tell(before, None)

    def _load_steps(self) -> None:
        self._state = State.of(to_json(self.record))
        as_stored = State.of(self._file.document) if self._file.document else self._state
        self._steps = UndoSteps.from_json(self._recent.steps(self.key).read(), as_stored)

    def _tell(self, before: Record, author: Follower | None) -> None:
        for follower in list(self.followers):
            follower.game_changed(before, own=follower is author)


def _with_questions_of(now: Record, taken_back: Record) -> Record:
    """A question that has come in since a change is not taken back with it."""
    restored = [values_of(rival) for rival in taken_back.rivals]
    since = [rival for rival in now.rivals if values_of(rival) not in restored]
    return with_rivals(taken_back, [*taken_back.rivals, *since])


def _lacks_changes_of(ours: Record, found: Record) -> bool:
    comparison = Comparison(ours, found)
    has_all_of_ours = comparison.theirs.vector.descends_from(comparison.ours.vector)
    return comparison.is_one_game and not has_all_of_ours
