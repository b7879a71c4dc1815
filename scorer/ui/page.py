"""Binds one Flet page to one window."""

import asyncio
import contextvars
from collections.abc import Coroutine
from functools import partial

import flet as ft

from scorer.app.shell.routes import Screen
from scorer.app.window import Shared, Window, log
from scorer.scoresheet.sheet import TITLE
from scorer.ui import theme
from scorer.ui.app import App
from scorer.ui.page_link import PageLink
from scorer.ui.services import Services, optional

_THEME_MODES = {"light": ft.ThemeMode.LIGHT, "dark": ft.ThemeMode.DARK}


_AWAY_SECONDS = 900
_visits: dict[str, Window] = {}


async def show_app(shared: Shared, page: ft.Page) -> None:
    await PageDevice(shared, page).start()


class PageDevice(Services):
    """Draws by itself, not through Flet's scheduler, which dies in silence on an exception."""

    def __init__(self, shared: Shared, page: ft.Page) -> None:
        super().__init__(page)
        self._shared, self._link = shared, PageLink(page)
        # Another window's action draws this one too, so Flet must be told whose page it is.
        self._context = contextvars.copy_context()
        self._root: ft.Component | None = None
        self._connected = self._crashed = self._awake = False
        self._address, self._look = page.route, ("", "")
        self._addresses_sent: list[str] = []
        self._errands: set[asyncio.Task[object]] = set()

    async def start(self) -> None:
        page, greeting = self._page, await self._greeting()
        # A page that connects again gets its window back, with whatever was typed in it.
        self._visit = str(greeting.get("tab") or id(self))
        window = self.window = _visits.get(self._visit) or Window(self._shared, self)
        returning, window.device, _visits[self._visit] = self._visit in _visits, self, window
        page.title, page.padding, page.bgcolor = TITLE, 0, theme.PAGE
        page.theme, page.dark_theme = theme.theme_of(theme.LIGHT), theme.theme_of(theme.DARK)
        page.on_resize = self.draw
        page.on_route_change = self._route_changed
        page.on_keyboard_event = self._key_pressed
        page.on_disconnect = self._disconnected
        page.on_app_lifecycle_state_change = self._woke
        if not page.web:
            page.views[0].can_pop, page.views[0].on_confirm_pop = False, self._system_back
            page.window.min_width, page.window.min_height = 340, 600
        await self.learn_about_device(greeting)
        self._connected, self._address = page.session.connection is not None, page.route
        arrive = window.catch_up if returning else partial(window.follow, page.route)
        await window.act(arrive, keepers_only=False)
        self._link.send("ready")

    async def _greeting(self) -> dict[str, object]:
        heard: asyncio.Queue[object] = asyncio.Queue()
        self._link.on("hello", heard.put_nowait)
        greeting = await optional(heard.get()) if self._page.web else None
        return greeting if isinstance(greeting, dict) else {}

    def _disconnected(self) -> None:
        self._connected = False
        asyncio.get_running_loop().call_later(_AWAY_SECONDS, self._give_up)

    def _give_up(self) -> None:
        if self.window.device is self:
            _visits.pop(self._visit).close()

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
        window, t = self.window, self.window.t
        look = t.language, window.shared.settings.current.theme
        if look != self._look:
            self._look = look
            lost = [
                t("The connection is lost"),
                t("The game is safe. It will be back here as soon as the computer answers."),
            ]
            self._link.send("look", {"language": look[0], "theme": look[1], "lost": lost})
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
        from scorer.app.play import keyboard

        press = keyboard.action_for(self.window, event.key, event.ctrl or event.meta, event.shift)
        if press:
            await self.window.act(press)

    async def _system_back(self) -> None:
        window = self.window
        leaving = window.route.screen is Screen.HOME
        await window.act(window.back)
        await self._page.views[0].confirm_pop(leaving)

    async def _woke(self, event: ft.AppLifecycleStateChangeEvent) -> None:
        if event.state is ft.AppLifecycleState.SHOW:
            # Browsers drop the wake lock of a hidden page.
            self._awake = False
            await self.window.act(self.window.catch_up, keepers_only=False)
