"""Binds one Flet page to one window."""

import asyncio
import contextvars
from collections.abc import Coroutine
from functools import partial

import flet as ft

from scorer.export.sheet import TITLE
from scorer.ui import theme
from scorer.ui.app import App
from scorer.ui.services import Services, optional
from scorer.window.routes import Screen
from scorer.window.window import Shared, Window, log

_THEME_MODES = {"light": ft.ThemeMode.LIGHT, "dark": ft.ThemeMode.DARK}


async def show_app(shared: Shared, page: ft.Page) -> None:
    await PageDevice(shared, page).start()


class PageDevice(Services):
    """Draws by itself, not through Flet's scheduler, which dies in silence on an exception."""

    def __init__(self, shared: Shared, page: ft.Page) -> None:
        super().__init__(page)
        self.window = Window(shared, self)
        # Another window's action draws this one too, so Flet must be told whose page it is.
        self._context = contextvars.copy_context()
        self._root: ft.Component | None = None
        self._connected = self._crashed = self._awake = False
        self._address = page.route
        self._addresses_sent: list[str] = []
        self._errands: set[asyncio.Task[object]] = set()

    async def start(self) -> None:
        page, window = self._page, self.window
        page.title, page.padding, page.bgcolor = TITLE, 0, theme.PAGE
        page.theme, page.dark_theme = theme.theme_of(theme.LIGHT), theme.theme_of(theme.DARK)
        page.on_resize = self.draw
        page.on_route_change = self._route_changed
        page.on_keyboard_event = self._key_pressed
        page.on_connect = self._reconnected
        page.on_disconnect = partial(setattr, self, "_connected", False)
        page.on_close = window.close
        page.on_app_lifecycle_state_change = self._woke
        if not page.web:
            page.views[0].can_pop, page.views[0].on_confirm_pop = False, self._system_back
            page.window.min_width, page.window.min_height = 340, 600
        await self.learn_about_device()
        self._connected, self._address = True, page.route
        await window.act(partial(window.follow, page.route), keepers_only=False)

    def draw(self) -> None:
        if self._connected:
            self._context.copy().run(self._draw)

    def buzz(self) -> None:
        self._errand(self._vibrate())

    def _draw(self) -> None:
        try:
            mode = _THEME_MODES.get(self.window.shared.settings.current.theme, ft.ThemeMode.SYSTEM)
            if self._root is None or mode != self._page.theme_mode:
                self._page.theme_mode = mode
                self._draw_afresh()
            else:
                self._root.update()
        except Exception:
            log.exception("A screen could not be drawn")
            self._crashed = True
            self._draw_afresh()
        self._follow_window()

    def _draw_afresh(self) -> None:
        self._page.render(App, self.window, self._try_again if self._crashed else None)
        root: object = self._page.views[0].controls
        assert isinstance(root, ft.Component)
        self._root = root

    def _try_again(self) -> None:
        self._crashed, self._root = False, None

    def _follow_window(self) -> None:
        window = self.window
        if (address := str(window.route)) != self._address:
            self._address = address
            self._addresses_sent.append(address)
            self._errand(optional(self._page.push_route(address)))
        playing = bool(window.route.game and window.table and not window.table.game.finished)
        awake = playing and window.shared.settings.current.keep_awake
        if awake != self._awake:
            self._awake = awake
            self._errand(self.keep_awake(awake))

    def _errand(self, work: Coroutine[None, None, object]) -> None:
        task = asyncio.create_task(work)
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)

    async def _route_changed(self, event: ft.RouteChangeEvent) -> None:
        if event.route in self._addresses_sent:
            # Only the echo of our own move; the window may be further on by now.
            del self._addresses_sent[: self._addresses_sent.index(event.route) + 1]
        elif event.route != self._address:
            self._address = event.route
            await self.window.act(partial(self.window.follow, event.route), keepers_only=False)

    async def _key_pressed(self, event: ft.KeyboardEvent) -> None:
        from scorer.window import keyboard

        press = keyboard.action_for(self.window, event.key, event.ctrl or event.meta, event.shift)
        if press:
            await self.window.act(press)

    async def _system_back(self) -> None:
        window = self.window
        leaving = window.route.screen is Screen.HOME
        await window.act(window.back)
        await self._page.views[0].confirm_pop(leaving)

    async def _reconnected(self) -> None:
        # A reloaded page has lost its wake lock.
        self._connected, self._awake = True, False
        self._addresses_sent.clear()
        await self.window.act(self.window.catch_up, keepers_only=False)

    async def _woke(self, event: ft.AppLifecycleStateChangeEvent) -> None:
        if event.state is ft.AppLifecycleState.SHOW:
            # Browsers drop the wake lock of a hidden page.
            self._awake = False
            await self.window.act(self.window.catch_up, keepers_only=False)
