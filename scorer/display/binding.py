"""Binds one Flet page to one window."""

import asyncio
import contextvars
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

import flet as ft

from scorer.display.page_link import PageLink
from scorer.display.root import RULER, App
from scorer.display.services import BrowserServices, NativeServices
from scorer.library.access import Role
from scorer.reports import TITLE
from scorer.shell import routes
from scorer.shell.debounce import Touch
from scorer.shell.gate import log
from scorer.shell.routes import Route
from scorer.shell.screens import KeyPress
from scorer.shell.window import Window
from scorer.widgets import theme, typeface
from scorer.widgets.optional import optional

_THEME_MODES = {"light": ft.ThemeMode.LIGHT, "dark": ft.ThemeMode.DARK}


class PageBinding:
    """Draws by itself, not through Flet's scheduler, which dies in silence on an exception."""

    def __init__(
        self,
        page: ft.Page,
        window: Window,
        link: PageLink,
        services: NativeServices | BrowserServices,
        trust: Callable[[bool], None],
    ) -> None:
        self._page = page
        self._window = window
        self._link = link
        self._trust = trust
        self.services = services
        self.is_connected = True
        # Another window's action draws this one too, so Flet must be told whose page it is.
        self._context = contextvars.copy_context()
        self._root: ft.Component | None = None
        self._crashed = False
        self._address = page.route
        self._trail = list[Route]()
        self._addresses_sent: list[str] = []
        self._told: dict[str, object] = {"awake": False} if not page.web else {}
        self._errands: set[asyncio.Task[object]] = set()

    async def start(self, returning: bool) -> None:
        page = self._page
        window = self._window
        page.title = TITLE
        page.padding = 0
        page.bgcolor = theme.PAGE
        page.theme = theme.theme_of(theme.LIGHT)
        page.dark_theme = theme.theme_of(theme.DARK)
        page.on_resize = page.on_media_change = self.draw
        page.on_route_change = self._route_changed
        page.on_keyboard_event = self._key_pressed
        page.on_app_lifecycle_state_change = self._woke
        self._link.on("touch", self._touched)
        self._link.on("abilities", self._abilities_changed)
        if not page.web:
            page.fonts = {family: str(file) for family, file in typeface.FILES.items()}
            page.views[0].can_pop = False
            page.views[0].on_confirm_pop = self._system_back
            page.window.min_width = 340
            page.window.min_height = 600
        arrive = window.catch_up if returning else partial(window.navigator.follow, page.route)
        await window.gate.run(arrive, keepers_only=False)
        self._link.send("ready")

    def disconnect(self) -> None:
        self.is_connected = False
        self._link.close()

    def draw(self) -> None:
        if self.is_connected:
            self._context.copy().run(self._draw)

    def run_errand(self, work: Coroutine[None, None, object]) -> None:
        task = asyncio.create_task(work, context=self._context.copy())
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)

    def _draw(self) -> None:
        try:
            mode = _THEME_MODES.get(
                self._window.library.settings.current.theme, ft.ThemeMode.SYSTEM
            )
            if self._root is None or mode != self._page.theme_mode:
                self._page.theme_mode = mode
                self._draw_afresh()
            else:
                self._root.update()
        except Exception:
            log.exception("A screen could not be drawn")
            self._crashed = True
            self._draw_afresh()
        self._follow_address()
        self._follow_window()

    def _draw_afresh(self) -> None:
        self._page.render(
            App, self._window, self._try_again if self._crashed else None, self._measured
        )
        root: object = self._page.views[0].controls
        assert isinstance(root, ft.Component)
        self._root = root

    def _try_again(self) -> None:
        self._crashed = False
        self._root = None

    def _measured(self, event: ft.LayoutSizeChangeEvent[Any]) -> None:
        scale = round(min(max(event.height / RULER, 0.5), 4), 2)
        if scale != (self._page.data or 1):
            self._page.data = scale
            self.draw()

    def _follow_address(self) -> None:
        navigator = self._window.navigator
        before = self._trail
        self._trail = navigator.trail
        if (address := navigator.address) != self._address:
            if before and before[-1] not in self._trail:
                self._link.send("instead", address)
            self._address = address
            self._addresses_sent.append(address)
            self.run_errand(optional(self._page.push_route(address)))

    def _follow_window(self) -> None:
        window = self._window
        t = self._window.shell.t
        settings = self._window.library.settings.current
        keeper = window.visitor.role is Role.KEEPER
        desk = window.open_desk
        self._trust(keeper)
        look = {
            "language": t.language,
            "theme": settings.theme,
            "textSize": settings.text_size if keeper else 100,
            "lost": t("The connection is lost"),
            "safe": t("The game is safe. It will be back here as soon as the computer answers."),
            "fileReady": t("The file is ready."),
            "share": t("Share"),
            "cancel": t("Cancel"),
        }
        for kind, value in (
            ("look", look),
            ("edition", window.gate.edition),
            ("stored", bool(desk or window.library.catalogue.size)),
        ):
            if self._is_news(kind, value):
                self._link.send(kind, value)
        # Only a keeper's key is known to be current, and so may replace what the browser holds.
        key = window.visitor.remembered_key
        if keeper and key and self._is_news("key", key):
            self._link.send("key", key)
        awake = bool(desk and not desk.game.finished and settings.keep_awake)
        if self._is_news("awake", awake):
            self.run_errand(self.services.keep_awake(awake))

    def _is_news(self, kind: str, value: object) -> bool:
        known = self._told.get(kind)
        self._told[kind] = value
        return known != value

    def _touched(self, told: object) -> None:
        match told:
            case [
                int() | float() as x,
                int() | float() as y,
                int() | float() as at,
                int(edition),
                bool(by_finger),
            ]:
                self._window.gate.note_touch(Touch(x, y, at, edition, by_finger))

    def _abilities_changed(self, told: object) -> None:
        if isinstance(self.services, BrowserServices) and isinstance(told, dict):
            self.services.learn(told)
            self.draw()

    async def _route_changed(self, event: ft.RouteChangeEvent) -> None:
        if event.route in self._addresses_sent:
            # Only the echo of our own move; the window may be further on by now.
            del self._addresses_sent[: self._addresses_sent.index(event.route) + 1]
        elif event.route != self._address:
            self._address, window = event.route, self._window
            await window.gate.run(partial(window.navigator.follow, event.route), keepers_only=False)

    async def _key_pressed(self, event: ft.KeyboardEvent) -> None:
        await self._window.press(
            KeyPress(
                event.key.removeprefix("Numpad "),
                control=event.ctrl or event.meta,
                shift=event.shift,
            )
        )

    async def _system_back(self) -> None:
        window = self._window
        leaving = window.navigator.route.screen == routes.HOME and not window.messages.panel
        await window.gate.run(window.navigator.back)
        await self._page.views[0].confirm_pop(leaving)

    async def _woke(self, event: ft.AppLifecycleStateChangeEvent) -> None:
        if event.state is ft.AppLifecycleState.SHOW:
            await self._window.gate.run(self._window.catch_up, keepers_only=False)
