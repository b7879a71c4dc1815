"""A window's drafts for one game. They are stored a moment after a tap, so as not to slow it."""

import asyncio
from collections.abc import Collection
from dataclasses import replace

from scorer.entry.drafts import Draft, Drafts
from scorer.formats.fields import Json
from scorer.library.documents.steps_and_drafts import StepsAndDrafts
from scorer.rules.record import Record
from scorer.shell.jobs import Jobs

_PAUSE_SECONDS = 0.01
_TABS_KEPT = 8


class DraftKeeper:
    def __init__(self, recent: StepsAndDrafts, jobs: Jobs, game: str, tab: str) -> None:
        self._document = recent.drafts(game)
        self._jobs = jobs
        self._tab = tab
        self._store_is_due = False
        self.current = Drafts()

    def load(self, record: Record, tabs_in_use: Collection[str]) -> None:
        """Loads this tab's drafts. A new tab takes up those of the last tab that was closed."""
        by_tab = self._document.read()
        abandoned = [drafts for tab, drafts in by_tab.items() if tab not in tabs_in_use]
        last_abandoned = abandoned[-1] if abandoned else None
        self.current = Drafts.from_json(by_tab.get(self._tab, last_abandoned), record)

    def put_upcoming(self, draft: Draft) -> None:
        self._set(self.current.with_upcoming(draft))

    def put_correction(self, draft: Draft | None) -> None:
        self._set(replace(self.current, correction=draft))

    def follow(self, before: Record, after: Record) -> None:
        self._set(self.current.across_a_change(before, after))

    def _set(self, drafts: Drafts) -> None:
        if drafts != self.current:
            self.current = drafts
            if not self._store_is_due:
                self._store_is_due = True
                self._jobs.start_quietly(self._store)

    async def _store(self) -> None:
        await asyncio.sleep(_PAUSE_SECONDS)
        self._store_is_due = False
        await self._document.update(self._with_this_tab)

    def _with_this_tab(self, by_tab: Json) -> Json:
        """The latest tab comes last, and the oldest are dropped."""
        others = [(tab, drafts) for tab, drafts in by_tab.items() if tab != self._tab]
        return dict([*others, (self._tab, self.current.to_json())][-_TABS_KEPT:])
