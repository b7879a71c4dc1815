"""Calls to the client that it may be unable to answer."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

from scorer.shell.gate import log

Result = TypeVar("Result")
_ANSWER_SECONDS = 5


async def optional(
    call: Awaitable[Result], timeout: float | None = _ANSWER_SECONDS
) -> Result | None:
    try:
        return await asyncio.wait_for(call, timeout)
    except Exception as error:
        log.debug("A service is not available: %r", error)
        return None
