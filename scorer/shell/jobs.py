"""Background jobs, for work that is long or waits for the user.

They share one thread with the taps, so long work pauses after each short slice.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable

from scorer.shell.gate import Gate

_SLICE_SECONDS = 0.008
_PAUSE_SECONDS = 0.001
"""More than 0, because a tap needs several turns of the event loop to be answered."""
_REPORT_SECONDS = 0.25


class Jobs:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self.running: set[asyncio.Task[None]] = set()

    def start(self, job: Callable[[], Awaitable[None]]) -> "asyncio.Task[None]":
        """Its errors are shown, and its end redraws."""

        async def run() -> None:
            with self._gate.reporting():
                await job()

        return self.start_quietly(run)

    def start_quietly(self, job: Callable[[], Awaitable[None]]) -> "asyncio.Task[None]":
        async def run() -> None:
            await job()

        task = asyncio.create_task(run())
        self.running.add(task)
        task.add_done_callback(self.running.discard)
        return task

    def cancel(self) -> None:
        for task in self.running:
            task.cancel()


class LongWork:
    """A screen's one job at a time, with the progress to show for it."""

    def __init__(self, jobs: Jobs, draw: Callable[[], None]) -> None:
        self._jobs = jobs
        self._draw = draw
        self.progress: float | None = None
        """None while there is no work."""

    def start(self, work: Callable[[], Awaitable[None]]) -> bool:
        """Says whether it has begun. It does not while other work is under way."""

        async def job() -> None:
            try:
                await work()
            finally:
                self.progress = None

        if self.progress is not None:
            return False
        self.progress = 0.0
        self._jobs.start(job)
        return True

    async def follow(self, steps: AsyncIterator[float]) -> None:
        """For the work to call. Each step gives the share that is done."""

        def report(done: float) -> None:
            self.progress = done
            self._draw()

        await run_in_slices(steps, report)


async def as_async(steps: Iterable[float]) -> AsyncIterator[float]:
    for done in steps:
        yield done


async def run_in_slices(steps: AsyncIterator[float], report: Callable[[float], None]) -> None:
    """Each step gives the share that is done, which `report` hears now and then."""
    slice_began = time.monotonic()
    reported_at = slice_began
    async for done in steps:
        if time.monotonic() - reported_at > _REPORT_SECONDS:
            report(done)
            reported_at = time.monotonic()
        if time.monotonic() - slice_began > _SLICE_SECONDS:
            await asyncio.sleep(_PAUSE_SECONDS)
            slice_began = time.monotonic()
