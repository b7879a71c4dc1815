"""What the windows of one process have in common."""

import asyncio
import contextvars
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from scorer.features import screen_named
from scorer.i18n.refusals import EXPECTED
from scorer.library.documents.access import Access, Role
from scorer.library.library import Library
from scorer.library.rematches import Rematches
from scorer.shell.device import Clock, Device, DeviceClock
from scorer.shell.window import Window
from storage.shelf import Store

_GAME_FILES = "games/"
_FILES_BEHIND_LISTS = (_GAME_FILES, "settings/people")
_SECONDS_BETWEEN_LOOKS = 3


class Windows:
    def __init__(
        self,
        store: Store,
        access: Access | None = None,
        on_new_keys: Callable[[], None] = lambda: None,
        clock: Clock | None = None,
    ) -> None:
        self.library = Library(store)
        self.access = access
        self._clock = clock or Clock()
        self.rematches = Rematches(self.library, store)
        self._on_new_keys = on_new_keys
        self._open: dict[Window, Device] = {}
        self._following: asyncio.Task[None] | None = None
        store.on_change = self._file_changed

    def open(self, device: Device, tab: str) -> Window:
        """`tab` names the browser's tab, through reloads; its drafts are kept under that name."""
        clock = DeviceClock(self._clock, device)
        window = Window(
            self.library, self.access, self, device, clock, tab=tab, screen_named=screen_named
        )
        self._open[window] = device
        if self.library.store.medium.is_shared and self._following is None:
            # The task must not keep this page in memory, as it would through the present context.
            self._following = asyncio.create_task(self._follow(), context=contextvars.Context())
        return window

    def close(self, window: Window) -> None:
        del self._open[window]
        window.close()
        if self._following and not self._open:
            self._following.cancel()
            self._following = None

    def tabs_in_use(self) -> set[str]:
        return {window.tab for window, device in self._open.items() if device.is_connected}

    def draw_all(self) -> None:
        for device in list(self._open.values()):
            device.draw()

    def announce_rematch_called_off(self, rematch: str, game: str) -> None:
        for window in self._open:
            # Not awaited: two windows that each waited for the other's gate would wait for good.
            window.jobs.start_quietly(partial(window.leave_rematch, rematch, game))

    def announce_reload(self, tab: str, game: str) -> None:
        """A reloaded tab gets a new window, and the one that it left must not save its entry."""
        for window in self._open:
            desk = window.open_desk
            if tab and window.tab == tab and desk and desk.open_game.key == game:
                window.countdown.stop()

    def announce_new_keys(self) -> None:
        self._on_new_keys()
        self.draw_all()

    async def _follow(self) -> None:
        """Takes in what another process saves to a game that is on show here, and its rematches."""
        while True:
            await self._clock.sleep(_SECONDS_BETWEEN_LOOKS)
            self._lead_watchers_on()
            desks = (
                window.open_desk for window, device in self._open.items() if device.is_connected
            )
            for open_game in {desk.open_game for desk in desks if desk}:
                # If the file cannot be used, the next change to the game will say why.
                with suppress(*EXPECTED):
                    if not open_game.gone:
                        await open_game.catch_up()

    def _file_changed(self, name: str) -> None:
        if name.startswith(_GAME_FILES):
            self._lead_watchers_on()
        if name.startswith(_FILES_BEHIND_LISTS):
            self._refresh_lists()

    def _lead_watchers_on(self) -> None:
        """One who is not connected catches up on coming back."""
        for window, device in self._open.items():
            if device.is_connected and window.visitor.role is Role.WATCHER:
                window.jobs.start_quietly(window.follow_the_table)

    def _refresh_lists(self) -> None:
        for window, device in self._open.items():
            if device.is_connected and window.shows_a_list:
                window.scanner.start_soon()
