"""Long jobs share one thread with the screen, so they run in slices."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable

_SLICE_SECONDS = 0.008
_REPORT_SECONDS = 0.25


async def as_async(steps: Iterable[float]) -> AsyncIterator[float]:
    for done in steps:
        yield done


async def run_in_slices(steps: AsyncIterator[float], report: Callable[[float], None]) -> None:
    sliced = reported = time.monotonic()
    async for done in steps:
        if time.monotonic() - reported > _REPORT_SECONDS:
            report(done)
            reported = time.monotonic()
        if time.monotonic() - sliced > _SLICE_SECONDS:
            # A real pause: a tap needs several turns of the loop to be answered.
            await asyncio.sleep(0.001)
            sliced = time.monotonic()
