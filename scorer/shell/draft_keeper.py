"""A window's drafts for one game. They are stored a moment after a tap, so as not to slow it."""

import asyncio
from collections.abc import Collection
from dataclasses import replace

from scorer.entry.drafts import Draft, Drafts
from scorer.library.recent import Recent
from scorer.rules.record import Record
from scorer.shell.jobs import Jobs

_PAUSE_SECONDS = 0.01
_TABS_KEPT = 8


class DraftKeeper:
    def __init__(self, recent: Recent, jobs: Jobs, game: str, tab: str) -> None:
        self._recent = recent
        self._jobs = jobs
        self._game = game
        self._tab = tab
        self._waiting = False
        self.current = Drafts()

    def load(self, record: Record, tabs_in_use: Collection[str]) -> None:
        """This tab's own; a new tab takes up those of the last one that has gone."""
        stored = self._recent.drafts_of(self._game)
        gone = [drafts for tab, drafts in stored.items() if tab not in tabs_in_use]
        self.current = Drafts.from_json(stored.get(self._tab, gone[-1] if gone else None), record)

    def put_upcoming(self, draft: Draft) -> None:
        self._set(self.current.with_upcoming(draft))

    def drop_upcoming(self) -> None:
        self._set(replace(self.current, upcoming=()))

    def put_correction(self, draft: Draft | None) -> None:
        self._set(replace(self.current, correction=draft))

    def follow(self, before: Record, after: Record) -> None:
        self._set(self.current.across_a_change(before, after))

    def _set(self, drafts: Drafts) -> None:
        if drafts != self.current:
            self.current = drafts
            if not self._waiting:
                self._waiting = True
                self._jobs.start_quietly(self._store)

    async def _store(self) -> None:
        await asyncio.sleep(_PAUSE_SECONDS)
        self._waiting = False
        stored = self._recent.drafts_of(self._game)
        others = [pair for pair in stored.items() if pair[0] != self._tab][1 - _TABS_KEPT :]
        await self._recent.keep_drafts(
            self._game, {**dict(others), self._tab: self.current.to_json()}
        )
