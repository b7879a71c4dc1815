"""Brings the index up to date for a screen that lists games."""

import asyncio
from collections.abc import Iterator
from functools import partial
from itertools import islice

from scorer.library.library import Library
from scorer.people.people import everyone
from scorer.shell.device import Device
from scorer.shell.jobs import Jobs, as_async, run_in_slices

_GAMES_READ_AT_ONCE = 6
_QUIET_SECONDS = 0.1
_START_SECONDS = 1
"""A scan that is in no hurry waits this long, so as not to slow the start of the app."""
_DRAWING_SECONDS = 0.3
"""Work that the screen does not wait for begins only after this, when it has been drawn."""
_NEARLY_DONE = 0.99


class Scanner:
    def __init__(self, library: Library, jobs: Jobs, device: Device) -> None:
        self._library = library
        self._jobs = jobs
        self._device = device
        self._job: asyncio.Task[None] | None = None
        self._waiting: asyncio.Task[None] | None = None
        self.done = 1.0
        """The share of the stored games that the lists already show."""

    async def start(self, in_a_hurry: bool = True) -> None:
        """Reads the latest games now and the rest in the background."""
        self.stop()
        self._library.people.refresh()
        steps = self._library.game_index.scan()
        self.done = max(islice(steps, _GAMES_READ_AT_ONCE), default=1.0)
        if self.done < 1:
            self._job = self._jobs.start(partial(self._read_rest, steps, in_a_hurry))
        else:
            await self._finish()

    def start_soon(self) -> None:
        """After a write. It waits for a quiet moment, so that a long import costs one scan."""

        async def wait_and_start() -> None:
            await asyncio.sleep(_QUIET_SECONDS)
            self._waiting = None
            self._jobs.start(self.start)

        if self._waiting:
            self._waiting.cancel()
        self._waiting = self._jobs.start_quietly(wait_and_start)

    def stop(self) -> None:
        for job in (self._job, self._waiting):
            if job:
                job.cancel()

    async def _read_rest(self, steps: Iterator[float], in_a_hurry: bool) -> None:
        def report(done: float) -> None:
            self.done = min(done, _NEARLY_DONE)
            if in_a_hurry:
                self._device.draw()

        await asyncio.sleep(0 if in_a_hurry else _START_SECONDS)
        await run_in_slices(as_async(steps), report)
        await self._finish()

    async def _finish(self) -> None:
        library = self._library
        if await library.tidy():
            await run_in_slices(as_async(library.game_index.scan()), lambda _: None)
        self.done = 1.0
        await library.people.meet(everyone(library.people.current, library.game_index.tables()))
        self._jobs.start_quietly(self._keep)

    async def _keep(self) -> None:
        await asyncio.sleep(_DRAWING_SECONDS)
        await self._library.game_index.keep()
