"""One window: where it is, who is looking, and the single gate that every action passes."""

import asyncio
import inspect
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import Any, ParamSpec, TypeVar
from weakref import WeakSet

from scorer.app.play.table import DOUBLE_TAP_SECONDS, Table
from scorer.app.shell.device import Device
from scorer.app.shell.messages import Notice, Offer, Panel
from scorer.app.shell.pacing import as_async, run_in_slices
from scorer.app.shell.routes import LISTING_SCREENS, Route, Screen
from scorer.i18n import LANGUAGES, Translator, best_language, translator
from scorer.i18n.refusals import EXPECTED, explain
from scorer.library.access import Role, TableKeys
from scorer.library.errors import NotAllowed
from scorer.library.library import Library
from scorer.library.settings import SettingsFile
from storage.shelf import Store

log = logging.getLogger("barnabasky")
Arguments = ParamSpec("Arguments")
Form = TypeVar("Form")
Handler = Callable[[], Awaitable[None]]
_GAMES_READ_AT_ONCE = 6


class Shared:
    """What the windows of one process have in common."""

    def __init__(self, store: Store, keys: TableKeys | None = None) -> None:
        self.library, self.settings, self.keys = Library(store), SettingsFile(store), keys
        self.windows: WeakSet[Window] = WeakSet()

    def draw_all(self) -> None:
        for window in list(self.windows):
            window.device.draw()


class Window:
    def __init__(self, shared: Shared, device: Device) -> None:
        self.shared, self.library, self.device = shared, shared.library, device
        self.route = Route()
        self.table: Table | None = None
        self.notice: Notice | None = None
        self.panel: Panel | None = None
        self.scanned = 1.0
        """The share of the stored games that the lists already show."""
        self._forms: dict[object, Any] = {}
        self._turn = asyncio.Lock()
        self._settled_at = float("-inf")
        self._jobs: set[asyncio.Task[None]] = set()
        self._scan: asyncio.Task[None] | None = None
        shared.windows.add(self)

    @property
    def role(self) -> Role:
        """Asked afresh each time, so renewed keys shut out windows that are already open."""
        return self._role_at(self.route)

    @property
    def t(self) -> Translator:
        chosen = self.shared.settings.current.language
        if chosen in LANGUAGES and self.role is Role.KEEPER:
            return translator(chosen)
        return translator(best_language(self.device.languages))

    def on(
        self,
        action: Callable[Arguments, object],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Handler:
        """A handler for a control that only keepers may use."""

        async def handler() -> None:
            view = self.route, self.panel
            await self.act(partial(action, *args, **kwargs))
            turned = view != (self.route, self.panel)
            self._settled_at = time.monotonic() + (DOUBLE_TAP_SECONDS if turned else 0)

        return handler

    def on_purpose(
        self,
        action: Callable[Arguments, object],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Handler:
        """Like `on`, for what changes a game: not by the second half of a double tap whose first
        half has just put this control under the finger."""
        act = self.on(action, *args, **kwargs)

        async def handler() -> None:
            if time.monotonic() >= self._settled_at:
                await act()

        return handler

    def on_look(self, action: Callable[[], object]) -> Handler:
        """A handler for a control that changes nothing but this window's view."""

        async def handler() -> None:
            await self.act(action, keepers_only=False)

        return handler

    async def act(self, action: Callable[[], object], keepers_only: bool = True) -> None:
        # In turn: a tap made while a save is being flushed belongs to the deal after it.
        async with self._turn:
            with self._reporting():
                if keepers_only and self.role is not Role.KEEPER:
                    raise NotAllowed
                if inspect.isawaitable(result := action()):
                    await result

    def start_job(self, job: Callable[[], Coroutine[None, None, None]]) -> "asyncio.Task[None]":
        """Runs something long, or something that waits for the user, beside the taps."""

        async def run() -> None:
            with self._reporting():
                await job()

        task = asyncio.create_task(run())
        self._jobs.add(task)
        task.add_done_callback(self._jobs.discard)
        return task

    def go(self, screen: Screen, game: str | None = None) -> None:
        self._arrive(self.route.to(screen, game))

    def back(self) -> None:
        if self.panel:
            self.panel = None
        else:
            self._arrive(self.route.parent)

    def follow(self, address: str) -> None:
        """Goes where the browser has gone: a link, a reload or its back button."""
        route = Route.parse(address)
        if self.panel and route == self.route.parent:
            self.panel = None
            return
        try:
            self._arrive(route)
        except EXPECTED:
            self._arrive(route.to(Screen.HOME))
            raise

    def catch_up(self) -> None:
        if self.table and self.route.game:
            self.table.session.catch_up()

    def form(self, make: Callable[["Window"], Form]) -> Form:
        """This screen's half-filled state, which lasts until the screen is left."""
        if make not in self._forms:
            self._forms[make] = make(self)
        form: Form = self._forms[make]
        return form

    def say(self, text: str | None, offer: Offer | None = None) -> None:
        self.notice = Notice(text, offer=offer) if text else None

    def show(self, panel: Panel | None) -> None:
        self.panel = panel

    def take(self, offer: Offer) -> object:
        """Accepts what a notice or a question offers, once."""
        if offer not in (getattr(self.notice, "offer", None), getattr(self.panel, "yes", None)):
            return None
        self.notice = self.panel = None
        return offer.action()

    async def change_settings(self, **changes: Any) -> None:
        try:
            await self.shared.settings.change(**changes)
        finally:
            self.shared.draw_all()

    def rescan(self, delay: float = 0) -> None:
        """Reads the latest games now and the rest in the background."""
        if self._scan:
            self._scan.cancel()
        steps = self.library.scan()
        self.scanned = max(islice(steps, _GAMES_READ_AT_ONCE), default=1.0)
        if self.scanned < 1:
            self._scan = self.start_job(partial(self._scan_rest, steps, delay))

    def close(self) -> None:
        for job in self._jobs:
            job.cancel()
        self.shared.windows.discard(self)
        self._seat_at(None)

    def _role_at(self, route: Route) -> Role:
        keys = self.shared.keys
        return keys.role(route.key, route.game) if keys else Role.KEEPER

    def _arrive(self, route: Route) -> None:
        if self._role_at(route) is Role.STRANGER:
            self._seat_at(None)
        elif route.game:
            session = self.library.open(route.game)
            if self.table is None or self.table.session is not session:
                self._seat_at(Table(self, session))
        self.route, self.notice, self.panel = route, None, None
        self._forms.clear()
        if route.screen in LISTING_SCREENS and self.role is Role.KEEPER:
            # The start of the app has better uses for its first second.
            self.rescan(delay=1 if route.screen is Screen.HOME else 0)
        elif self._scan:
            self._scan.cancel()

    def _seat_at(self, table: Table | None) -> None:
        if self.table:
            self.table.session.watchers.discard(self.table)
        self.table = table

    async def _scan_rest(self, steps: Iterator[float], delay: float) -> None:
        def report(done: float) -> None:
            self.scanned = min(done, 0.99)
            if self.route.screen in (Screen.HISTORY, Screen.STATISTICS):
                self.device.draw()

        await asyncio.sleep(delay)
        await run_in_slices(as_async(steps), report)
        self.scanned = 1.0

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except EXPECTED as error:
            text = explain(self.t, error)
            if isinstance(error, OSError):
                text = self.t("That was not saved. {cause} You can try again.", cause=text)
            self.notice, self.panel = Notice(text, is_error=True), None
        except Exception:
            log.exception("An action failed")
            text = self.t("Something went wrong. Recorded deals are safe; please try again.")
            self.notice, self.panel = Notice(text, is_error=True), None
        self.device.draw()
