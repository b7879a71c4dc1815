"""The one gate that every tap passes.

It checks who asks, drops the second half of a double tap, runs actions in the order they came,
turns an error into a notice, and redraws. No control guards itself.
"""

import asyncio
import inspect
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any, ParamSpec, Protocol

from scorer.i18n.refusals import EXPECTED, explain
from scorer.library.access import Role
from scorer.library.errors import NotAllowed
from scorer.shell.debounce import Attempt, Debounce, Effect, Touch, Verdict
from scorer.shell.device import Clock, Device
from scorer.shell.messages import Messages
from scorer.shell.visitor import Visitor

log = logging.getLogger("barnabasky")
Arguments = ParamSpec("Arguments")
Action = Callable[[], object]


class HandlerKind(Enum):
    TAP = auto()
    KEY = auto()
    """May be tapped again at once, for as long as it leaves the view as it is."""
    LOOK = auto()
    """Changes only this window's view, so a watcher may use it."""
    ACKNOWLEDGEMENT = auto()
    """The only kind that passes while the window is interrupted."""


@dataclass(frozen=True, eq=False)
class Handler:
    """The only thing that a control accepts for its tap."""

    gate: "Gate"
    kind: HandlerKind
    action: partial[Any]

    @property
    def pad_key(self) -> object | None:
        """Equal for the handlers that one key of the pad has had in any drawing."""
        return (self.action.func, self.action.args) if self.kind is HandlerKind.KEY else None

    async def fire(self) -> None:
        await self.gate.admit(self)


class Surface(Protocol):
    """What the gate needs to know of the window that it guards."""

    @property
    def arrangement(self) -> object:
        """A value that changes whenever a control may have moved or been replaced."""

    @property
    def games_saved(self) -> int: ...

    def note_missed_key(self) -> None:
        """A key of the pad was dropped, and the user may believe that it counted."""


class Gate:
    def __init__(
        self, visitor: Visitor, messages: Messages, device: Device, clock: Clock, surface: Surface
    ) -> None:
        self._visitor = visitor
        self._messages = messages
        self._device = device
        self._clock = clock
        self._surface = surface
        self._turn = asyncio.Lock()
        self._debounce = Debounce()
        self._touch: Touch | None = None
        self.edition = 0
        """Counts the changes of the view that this window's own taps did not make."""

    def tap(
        self, action: Callable[Arguments, object], *args: Arguments.args, **more: Arguments.kwargs
    ) -> Handler:
        return Handler(self, HandlerKind.TAP, partial(action, *args, **more))

    def key(
        self, action: Callable[Arguments, object], *args: Arguments.args, **more: Arguments.kwargs
    ) -> Handler:
        return Handler(self, HandlerKind.KEY, partial(action, *args, **more))

    def look(
        self, action: Callable[Arguments, object], *args: Arguments.args, **more: Arguments.kwargs
    ) -> Handler:
        return Handler(self, HandlerKind.LOOK, partial(action, *args, **more))

    @property
    def acknowledgement(self) -> Handler:
        return Handler(self, HandlerKind.ACKNOWLEDGEMENT, partial(self._messages.acknowledge))

    def note_touch(self, touch: Touch) -> None:
        """It comes just before the tap that it belongs to."""
        self._touch = touch

    def note_change_from_outside(self) -> None:
        self.edition += 1

    async def admit(self, handler: Handler, pressed: str | None = None) -> None:
        """`pressed` names the key, if it was on a keyboard."""
        touch = None if pressed else self._touch
        self._touch = None
        attempt = Attempt(self._clock.seconds(), touch, pressed, handler.pad_key)
        # In turn: a tap made while a save is being flushed belongs to the deal after it.
        async with self._turn:
            if self._messages.interruption and handler.kind is not HandlerKind.ACKNOWLEDGEMENT:
                return
            verdict = self._judge(attempt)
            if verdict is Verdict.MEANT:
                await self._let_through(handler, attempt)
            elif verdict is Verdict.TOO_SOON and handler.kind is HandlerKind.KEY:
                with self.reporting():
                    self._surface.note_missed_key()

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

    def _judge(self, attempt: Attempt) -> Verdict:
        if attempt.touch and attempt.touch.edition != self.edition:
            return Verdict.TOO_SOON  # It was made on a view that another window has replaced.
        return self._debounce.judge(attempt)

    async def _let_through(self, handler: Handler, attempt: Attempt) -> None:
        arrangement = self._surface.arrangement
        games_saved = self._surface.games_saved
        with self.reporting():
            await self._perform(
                handler.action, keepers_only=handler.kind in (HandlerKind.TAP, HandlerKind.KEY)
            )
        effect = Effect(
            ended_at=self._clock.seconds(),
            moved_controls=handler.kind is not HandlerKind.KEY
            or arrangement != self._surface.arrangement,
            stored_a_game=games_saved != self._surface.games_saved,
        )
        self._debounce.note(attempt, effect)
