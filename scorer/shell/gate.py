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
from typing import Any, ParamSpec, Protocol

from scorer.i18n import marked
from scorer.i18n.refusals import EXPECTED, explain
from scorer.library.documents.access import Role
from scorer.rules.errors import Refusal
from scorer.shell.debounce import SLOW_DOUBLE_TAP_SECONDS, Attempt, Debounce, Effect, Touch, Verdict
from scorer.shell.device import Clock, Device
from scorer.shell.messages import Messages
from scorer.shell.visitor import Visitor

log = logging.getLogger("barnabasky")
Arguments = ParamSpec("Arguments")
Action = Callable[[], object]


class HandlerKind(Enum):
    TAP = auto()
    """An ordinary button. A second tap that follows too soon is dropped."""
    KEY = auto()
    """A key of the pad. It may be tapped again at once, for as long as no control has moved.

    A key that cannot be used is drawn as disabled, but keeps its handler. A quick tap can arrive
    before the drawing that enables the key, and Flutter would drop it on a disabled control.
    """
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
        """Tells the keys of the pad apart, although every drawing gives each a new handler."""
        if self.kind is not HandlerKind.KEY:
            return None
        return (self.action.func, self.action.args)

    async def fire(self) -> None:
        await self.gate.admit(self)


class Surface(Protocol):
    """What the gate needs to know of the window that it guards."""

    @property
    def arrangement(self) -> object:
        """A value that changes whenever a control may have moved or been replaced."""

    @property
    def games_saved(self) -> int: ...

    @property
    def shows_the_next_deal(self) -> bool:
        """False if anything else has taken the place of its pad and its tiles."""

    async def after_an_action(self) -> None:
        """It is called before the window is drawn, and before the next action has its turn."""

    def note_missed_key(self) -> None:
        """A key of the pad was dropped, and the user may believe that it counted."""


@dataclass(eq=False)
class Gate:
    _visitor: Visitor
    _messages: Messages
    _device: Device
    _clock: Clock
    _surface: Surface

    def __post_init__(self) -> None:
        self._turn = asyncio.Lock()
        self._debounce = Debounce()
        self._touch: Touch | None = None
        self._saved_itself_at = -math.inf
        self._edition_after_saving_itself = 0
        self.edition = 0
        """Counts the changes to this window's view that no tap in it has made.

        The page sends the edition that it shows with each touch. A touch with an older one was
        aimed at a view that has since been replaced.
        """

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
        """The page reports a touch just before Flet reports the tap that it caused."""
        self._touch = touch

    def note_change_from_outside(self) -> None:
        self.edition += 1

    def note_save_by_itself(self) -> None:
        self.edition += 1
        self._edition_after_saving_itself = self.edition
        self._saved_itself_at = self._clock.seconds()

    async def admit(self, handler: Handler, pressed: str | None = None) -> None:
        """`pressed` names the key, if it was on a keyboard."""
        touch = None if pressed else self._touch
        self._touch = None
        attempt = Attempt(self._clock.seconds(), touch, pressed, handler.pad_key)
        # A tap that is made during a save is meant for the next deal, so it waits for its turn.
        async with self._turn:
            if self._messages.interruption and handler.kind is not HandlerKind.ACKNOWLEDGEMENT:
                return
            if self._was_meant_for_the_deal_that_saved_itself(attempt):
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
                await self._perform(action, keepers_only=keepers_only)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Turns an error in the block into a notice, and then redraws in any case."""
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

    async def _perform(self, action: Action, *, keepers_only: bool) -> None:
        if keepers_only and self._visitor.role is not Role.KEEPER:
            raise Refusal(marked("Only the score keeper can change the game."), code="not_allowed")
        result = action()
        if inspect.isawaitable(result):
            await result
        await self._surface.after_an_action()

    def _was_meant_for_the_deal_that_saved_itself(self, attempt: Attempt) -> bool:
        """Such a tap is no part of the next deal, so the pad does not say that it was missed."""
        if attempt.touch and attempt.touch.edition < self._edition_after_saving_itself:
            return True
        if attempt.arrived_at - self._saved_itself_at >= SLOW_DOUBLE_TAP_SECONDS:
            return False
        # Undo and the rest of the bar stay where they were, and so may be used at once.
        return attempt.pad_key is not None or not self._surface.shows_the_next_deal

    def _judge(self, attempt: Attempt) -> Verdict:
        if attempt.touch and attempt.touch.edition != self.edition:
            return Verdict.TOO_SOON  # It was made on a view that another window has replaced.
        return self._debounce.judge(attempt)

    async def _let_through(self, handler: Handler, attempt: Attempt) -> None:
        """Runs the tap's action, and tells the debounce what it did."""
        arrangement_before = self._surface.arrangement
        games_saved_before = self._surface.games_saved
        keepers_only = handler.kind in (HandlerKind.TAP, HandlerKind.KEY)
        with self.reporting():
            await self._perform(handler.action, keepers_only=keepers_only)

        # Only a key of the pad is trusted to leave the controls where they were.
        is_key = handler.kind is HandlerKind.KEY
        kept_controls = is_key and self._surface.arrangement == arrangement_before
        effect = Effect(
            ended_at=self._clock.seconds(),
            moved_controls=not kept_controls,
            stored_a_game=self._surface.games_saved != games_saved_before,
        )
        self._debounce.note(attempt, effect)
