"""The one gate that every tap passes.

It checks who asks, drops the second half of a double tap, runs actions in the order they came,
turns an error into a notice, and redraws. No control guards itself.
"""

import asyncio
import inspect
import logging
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, ParamSpec

from scorer.app.shell.device import Clock, Device
from scorer.app.shell.messages import Messages
from scorer.app.shell.visitor import Visitor
from scorer.i18n.refusals import EXPECTED, explain
from scorer.library.access import Role
from scorer.library.errors import NotAllowed

log = logging.getLogger("barnabasky")
Arguments = ParamSpec("Arguments")
Action = Callable[[], object]

DOUBLE_TAP_SECONDS = 0.4
_RUN_OF_TAPS_SECONDS = 1.0
_FINGERTIP = 36


class Touch(NamedTuple):
    """What a browser tells of a tap: where, when by its own clock, and on which edition."""

    x: float
    y: float
    at: float
    edition: int


class Kind(Enum):
    TAP = auto()
    KEY = auto()
    """May be tapped again at once, for as long as it leaves the view as it is."""
    LOOK = auto()
    """Changes only this window's view, so a watcher may use it."""


@dataclass(frozen=True, eq=False)
class Handler:
    """The only thing that a control accepts for its tap."""

    gate: "Gate"
    kind: Kind
    action: Action

    async def fire(self) -> None:
        await self.gate.admit(self)


class _Passed(NamedTuple):
    touch: Touch | None
    pressed: str | None
    ended: float
    moved_things: bool
    edition: int


class Gate:
    def __init__(
        self,
        visitor: Visitor,
        messages: Messages,
        device: Device,
        clock: Clock,
        view: Callable[[], object],
    ) -> None:
        """`view` gives a value that changes whenever a control may have moved or been replaced."""
        self._visitor, self._messages, self._device = visitor, messages, device
        self._clock, self._view = clock, view
        self._turn = asyncio.Lock()
        self._touch: Touch | None = None
        self._last = _Passed(None, None, -math.inf, False, 0)
        self.edition = 0
        """Counts the changes of the view that this window's own taps did not make."""

    def tap(
        self, action: Callable[Arguments, object], *args: Arguments.args, **more: Arguments.kwargs
    ) -> Handler:
        return Handler(self, Kind.TAP, partial(action, *args, **more))

    def key(
        self, action: Callable[Arguments, object], *args: Arguments.args, **more: Arguments.kwargs
    ) -> Handler:
        return Handler(self, Kind.KEY, partial(action, *args, **more))

    def look(
        self, action: Callable[Arguments, object], *args: Arguments.args, **more: Arguments.kwargs
    ) -> Handler:
        return Handler(self, Kind.LOOK, partial(action, *args, **more))

    def note_touch(self, touch: Touch) -> None:
        """It comes just before the tap that it belongs to."""
        self._touch = touch

    def note_change_from_outside(self) -> None:
        self.edition += 1

    async def admit(self, handler: Handler, pressed: str | None = None) -> None:
        """`pressed` names the key, if it was on a keyboard."""
        touch, self._touch, came = None if pressed else self._touch, None, self._clock.seconds()
        # In turn: a tap made while a save is being flushed belongs to the deal after it.
        async with self._turn:
            if self._is_out_of_date(touch, came) or self._is_second(touch, pressed, came):
                return
            view, edition = self._view(), self.edition
            with self.reporting():
                await self._perform(handler.action, keepers_only=handler.kind is not Kind.LOOK)
            moved = handler.kind is not Kind.KEY or view != self._view()
            self._last = _Passed(touch, pressed, self._clock.seconds(), moved, edition)

    async def run(self, action: Action, keepers_only: bool = True) -> None:
        """For what is not a tap: typing, a picked file, a new address."""
        async with self._turn:
            with self.reporting():
                await self._perform(action, keepers_only)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except EXPECTED as error:
            t = self._visitor.t
            text = explain(t, error)
            if isinstance(error, OSError):
                text = t("That was not saved. {cause} You can try again.", cause=text)
            self._messages.warn(text)
        except Exception:
            log.exception("An action failed")
            t = self._visitor.t
            self._messages.warn(
                t("Something went wrong. Recorded deals are safe; please try again.")
            )
        self._device.draw()

    async def _perform(self, action: Action, keepers_only: bool) -> None:
        if keepers_only and self._visitor.role is not Role.KEEPER:
            raise NotAllowed
        if inspect.isawaitable(result := action()):
            await result

    def _is_out_of_date(self, touch: Touch | None, came: float) -> bool:
        """Made on a view that someone else has replaced, or too soon after to have seen the new."""
        amid_a_run = came - self._last.ended < _RUN_OF_TAPS_SECONDS and not self._last.moved_things
        if amid_a_run and self._last.edition != self.edition:
            return True
        return touch is not None and touch.edition != self.edition

    def _is_second(self, touch: Touch | None, pressed: str | None, came: float) -> bool:
        last = self._last
        if not last.moved_things or pressed != last.pressed:
            return False
        soon = came - last.ended < DOUBLE_TAP_SECONDS
        if touch is None or last.touch is None:
            return soon
        # The browser's clock too: the network can hold the second tap back.
        soon |= 0 <= touch.at - last.touch.at < DOUBLE_TAP_SECONDS
        return soon and math.dist(touch[:2], last.touch[:2]) < _FINGERTIP
