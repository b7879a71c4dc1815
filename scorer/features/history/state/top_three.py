"""The head of the season's table, which Home fills in after it has been drawn."""

import asyncio
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from scorer.i18n import terms
from scorer.library.library import Library
from scorer.seasons.summary import Summary
from scorer.shell.device import Clock
from scorer.shell.jobs import Jobs

PLACES_SHOWN = 3
_DRAWING_SECONDS = 0.15
"""The season is worked out only after this, when Home has been drawn."""


class Leader(NamedTuple):
    place: int
    name: str
    wins: int


class TopThree:
    def __init__(self, library: Library, jobs: Jobs, clock: Clock) -> None:
        self._library = library
        self._jobs = jobs
        self._clock = clock
        self._asked_about: object = None
        self.year: int | None = None
        """None until the leaders are known."""
        self.group = ""
        """That of the newest game. It is named only where there are several."""
        self.leaders: list[Leader] = []

    def refresh_soon(self) -> None:
        """Works the leaders out in the background, if the games or the people have changed."""
        about = self._library.game_index.edition, self._library.people.current
        if self._library.game_index.is_read_in_full and about != self._asked_about:
            self._asked_about = about
            self._jobs.start(self._refresh)

    async def _refresh(self) -> None:
        await asyncio.sleep(_DRAWING_SECONDS)
        groups = self._library.seasons.groups
        year = self._latest_year(groups[0].games if groups else ())
        season = self._library.seasons.of_year(year, groups[0].name if groups else None)
        if season is None:
            self._asked_about = None
            return
        placed = [standing for standing in season.standings if standing.key in season.places]
        self.year = year
        self.group = terms.group_name(groups[0]) if len(groups) > 1 else ""
        self.leaders = [
            Leader(season.places[standing.key], standing.name, standing.wins)
            for standing in placed[:PLACES_SHOWN]
        ]

    def _latest_year(self, newest_first: Sequence[Summary]) -> int:
        """As in Statistics, last year's table stands until this year has a game."""
        for game in newest_first:
            if game.counts and game.day:
                return date.fromisoformat(game.day).year
        return self._clock.now().year
