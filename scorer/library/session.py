"""One open game: apply a change, save it, undo, redo, and tell whoever is watching."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple, Protocol
from weakref import WeakSet

from scorer.library.errors import ChangedElsewhere, NoSuchGame
from scorer.library.files import GameFiles
from scorer.rules import corrections
from scorer.rules.deal import Deal
from scorer.rules.game import Game
from scorer.rules.scoring import standings_of


class Kind(Enum):
    ENTER = auto()
    CORRECT = auto()
    CLEAR = auto()
    SKIP = auto()
    MOVE = auto()
    SEATING = auto()
    HOUSE_RULES = auto()
    ADJUST = auto()
    REMOVE_ADJUSTMENT = auto()
    PAPER = auto()
    NOTE = auto()
    END = auto()
    REOPEN = auto()


@dataclass(frozen=True)
class Change:
    kind: Kind
    deal: Deal | None = None


class Step(NamedTuple):
    change: Change
    before: Game
    after: Game


class Watcher(Protocol):
    def game_changed(self) -> None: ...


class Session:
    """`game` only ever holds what is safely stored."""

    def __init__(self, files: GameFiles, key: str) -> None:
        self.key = key
        self.watchers: WeakSet[Watcher] = WeakSet()
        self.deleted = False
        self._files = files
        self._undone: list[Step] = []
        self._done: list[Step] = []
        self._show(*files.load(key))

    @property
    def undo_step(self) -> Step | None:
        if self._done:
            return self._done[-1]
        # After a restart the record itself still tells what was done last.
        game = self.game
        if game.ended_early:
            return Step(Change(Kind.END), replace(game, ended_early=False), game)
        deal = corrections.last_clearable(game)
        if deal is None or corrections.counts_twice(game, deal.slot):
            return None
        return Step(Change(Kind.ENTER, deal), corrections.clear(game, deal.slot), game)

    @property
    def redo_step(self) -> Step | None:
        return self._undone[-1] if self._undone else None

    async def apply(self, change: Change, game: Game, seen: int, by: Watcher | None = None) -> None:
        """Stores `game`, unless the game has moved on from the revision `seen`."""
        step = Step(change, self.game, game)
        await self._save(game, seen)
        self._done.append(step)
        self._undone.clear()
        self._tell(by)

    async def undo(self, by: Watcher | None = None) -> Step | None:
        if step := self.undo_step:
            await self._save(step.before, self.revision)
            del self._done[-1:]
            self._undone.append(step)
            self._tell(by)
        return step

    async def redo(self, by: Watcher | None = None) -> Step | None:
        if step := self.redo_step:
            await self._save(step.after, self.revision)
            self._done.append(self._undone.pop())
            self._tell(by)
        return step

    def catch_up(self) -> None:
        """Takes over whatever another process has stored."""
        try:
            game, revision = self._files.load(self.key)
        except NoSuchGame:
            self.deleted = True
        else:
            if revision == self.revision and not self.deleted:
                return
            self.deleted = False
            self._done.clear()
            self._undone.clear()
            self._show(game, revision)
        self._tell(None)

    async def _save(self, game: Game, seen: int) -> None:
        try:
            revision = await self._files.save(self.key, game, seen)
        except ChangedElsewhere:
            self.catch_up()
            raise
        self._show(game, revision)

    def _show(self, game: Game, revision: int) -> None:
        self.game, self.revision, self.standings = game, revision, standings_of(game)

    def _tell(self, author: Watcher | None) -> None:
        for watcher in list(self.watchers):
            if watcher is not author:
                watcher.game_changed()
