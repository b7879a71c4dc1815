"""Works out, in the background, what a finished game changed in its season."""

import asyncio
from dataclasses import dataclass
from functools import partial

from scorer.library.library import Library
from scorer.rules.record import Record
from scorer.seasons.story.facts import SeasonFact
from scorer.seasons.story.of_season import facts_of_season
from scorer.seasons.summary import summary_of
from scorer.shell.jobs import Jobs, as_async, run_in_slices

_DRAWING_SECONDS = 0.1
"""The work begins only after this, when the results have been drawn."""


@dataclass(eq=False)
class SeasonNews:
    """For one game in one window. It does nothing while the game is under way."""

    _library: Library
    _jobs: Jobs
    _key: str

    def __post_init__(self) -> None:
        self._job: asyncio.Task[None] | None = None
        self.facts: tuple[SeasonFact, ...] = ()
        """Of the record last given to `follow`; empty until they are ready."""

    def follow(self, record: Record) -> None:
        self.stop()
        self.facts = ()
        if record.counts:
            self._job = self._jobs.start(partial(self._find, record))

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    async def _find(self, record: Record) -> None:
        game_index = self._library.game_index
        await asyncio.sleep(_DRAWING_SECONDS)
        await run_in_slices(as_async(game_index.scan()), lambda _: None)
        game = summary_of(self._key, record)
        people = self._library.people.current
        self.facts = tuple(facts_of_season(game, game_index.summaries(), people))
