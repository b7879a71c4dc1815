"""The wait of "Save at the last tap", at whose end Save presses itself.

It belongs to the window and not to a view, so it goes on while nothing is being drawn.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NamedTuple

from scorer.entry.drafts import Draft
from scorer.shell.device import Clock
from scorer.shell.gate import Gate
from scorer.shell.messages import Messages

WAIT_SECONDS = 2.5


class CompleteEntry(NamedTuple):
    draft: Draft
    save: Callable[[], Awaitable[None]]


class SavesItself:
    """The state of a screen whose entry needs no tap on Save."""

    @property
    def complete_entry(self) -> CompleteEntry | None:
        raise NotImplementedError


@dataclass(eq=False)
class Countdown:
    """Each complete entry gets one wait. If Save then fails or asks, the keeper takes over."""

    _gate: Gate
    _messages: Messages
    _clock: Clock
    _complete_entry: Callable[[], CompleteEntry | None]
    """Gives the entry on the screen, if it is one that saves itself."""

    def __post_init__(self) -> None:
        self._draft: Draft | None = None
        self._timer: asyncio.Task[None] | None = None
        self.ends_at: float | None = None
        """None while no entry is waiting."""

    @property
    def is_running(self) -> bool:
        return self.ends_at is not None

    def follow(self) -> None:
        """Starts the wait for an entry that has become complete, and stops it for any other."""
        entry = self._complete_entry()
        draft = entry.draft if entry else None
        if draft == self._draft:
            return
        self._draft = draft
        self.ends_at = self._clock.seconds() + WAIT_SECONDS if draft else None
        if draft and (self._timer is None or self._timer.done()):
            self._timer = asyncio.create_task(self._run())

    def start_again(self) -> None:
        """After a tap on the entry, even one that has left it as it was."""
        self._draft = None
        self.stop()
        self.follow()

    def stop(self) -> None:
        """Until the next tap on the entry."""
        self.ends_at = None

    async def save_now(self) -> bool:
        """Cuts the wait short. False if the entry is still not saved, because Save has asked."""
        self.follow()
        entry = self._complete_entry()
        if entry is None or not self.is_running:
            return True
        self.stop()
        await entry.save()
        self.follow()
        return self._draft != entry.draft

    async def after_an_action(self) -> None:
        """An entry must not wait unseen beneath a panel that the action has opened."""
        self.follow()
        panel = self._messages.panel
        if panel and self.is_running and await self.save_now():
            self._messages.show(panel)  # Saving has closed it.

    async def _run(self) -> None:
        # The task is never cancelled, since that could cut a save in two. It ends by itself.
        while self.ends_at is not None:
            seconds_left = self.ends_at - self._clock.seconds()
            if seconds_left > 0:
                await self._clock.sleep(seconds_left)
            else:
                await self._gate.run(self._save_if_due, keepers_only=False)

    async def _save_if_due(self) -> None:
        # A tap may have had its turn at the gate first, or another window may have saved.
        self.follow()
        if self.ends_at is None or self._clock.seconds() < self.ends_at:
            return
        await self.save_now()
        self._gate.note_save_by_itself()
