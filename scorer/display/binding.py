"""Binds one Flet page to one window."""

import asyncio
import contextvars
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from functools import partial
from typing import Any

import flet as ft

from scorer.display import flet_adapter
from scorer.display.page_link import PageLink
from scorer.display.root import RULER, App
from scorer.display.services import BrowserServices, NativeServices
from scorer.library.documents.access import Role
from scorer.reports import TITLE
from scorer.shell import routes
from scorer.shell.debounce import Touch
from scorer.shell.gate import log
from scorer.shell.routes import Route
from scorer.shell.screens import KeyPress
from scorer.shell.window import Window
from scorer.widgets import theme, typeface
from scorer.widgets.layout import current_zoom
from scorer.widgets.unsure_calls import optional

_THEME_MODES = {"light": ft.ThemeMode.LIGHT, "dark": ft.ThemeMode.DARK}
_SMALLEST_WINDOW_WIDTH = 340
_SMALLEST_WINDOW_HEIGHT = 600
_SMALLEST_TEXT_SCALE = 0.5
_LARGEST_TEXT_SCALE = 4
_NORMAL_TEXT_PERCENT = 100


@dataclass(eq=False)
class PageBinding:
    """Passes the page's events to the window, and makes the page show what the window holds."""

    _page: ft.Page
    _window: Window
    _link: PageLink
    services: NativeServices | BrowserServices
    _trust: Callable[[bool], None]

    def __post_init__(self) -> None:
        self.is_connected = True
        # Another window's action draws this one too, so Flet must be told whose page it is.
        self._context = contextvars.copy_context()
        self._redraw: Callable[[], None] | None = None
        self._crashed = False
        self._address = self._page.route
        self._trail = list[Route]()
        self._addresses_sent: list[str] = []
        # The last value of each kind that the page was told. A native app starts with no wake
        # lock, but a browser may still hold one from an earlier connection.
        self._told: dict[str, object] = {} if self._page.web else {"awake": False}
        self._errands: set[asyncio.Task[object]] = set()

    async def start(self, *, returning: bool) -> None:
        """A page that is `returning` finds its window where it left it."""
        page = self._page
        window = self._window
        page.title = TITLE
        page.bgcolor = theme.PAGE
        flet_adapter.set_themes(
            page, light=theme.theme_of(theme.LIGHT), dark=theme.theme_of(theme.DARK)
        )
        page.on_resize = self.draw
        page.on_media_change = self.draw
        page.on_route_change = self._route_changed
        page.on_keyboard_event = self._key_pressed
        page.on_app_lifecycle_state_change = self._woke
        self._link.on("touch", self._touched)
        self._link.on("abilities", self._abilities_changed)
        if not page.web:
            self._set_up_native_app()
        if returning:
            await window.gate.run(window.catch_up, keepers_only=False)
        else:
            await self._go_to(page.route)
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

    def _set_up_native_app(self) -> None:
        page = self._page
        page.fonts = {family: str(file) for family, file in typeface.FILES.items()}
        page.views[0].can_pop = False
        page.views[0].on_confirm_pop = self._system_back
        page.window.min_width = _SMALLEST_WINDOW_WIDTH
        page.window.min_height = _SMALLEST_WINDOW_HEIGHT

    def _draw(self) -> None:
        try:
            chosen_theme = self._window.library.settings.current.theme
            mode = _THEME_MODES.get(chosen_theme, ft.ThemeMode.SYSTEM)
            insets = ft.Padding(*self.services.abilities.insets)
            page_changes = mode != self._page.theme_mode or insets != self._page.padding
            if self._redraw is None or page_changes:
                self._page.padding = insets
                self._page.theme_mode = mode
                self._draw_afresh()
            else:
                self._redraw()
        except Exception:
            log.exception("A screen could not be drawn")
            self._crashed = True
            self._draw_afresh()
        self._update_address()
        self._update_surroundings()

    def _draw_afresh(self) -> None:
        try_again = self._try_again if self._crashed else None
        self._redraw = flet_adapter.render_root(
            self._page, App, self._window, try_again, self._ruler_measured
        )

    def _try_again(self) -> None:
        self._crashed = False
        self._redraw = None

    def _ruler_measured(self, event: ft.LayoutSizeChangeEvent[Any]) -> None:
        """The text scale is kept in the page's `data`, where `Layout` reads it."""
        scale = event.height / RULER
        scale = min(max(scale, _SMALLEST_TEXT_SCALE), _LARGEST_TEXT_SCALE)
        scale = round(scale, 2)
        if scale != (self._page.data or 1):
            self._page.data = scale
            self.draw()

    def _update_address(self) -> None:
        navigator = self._window.navigator
        trail_before = self._trail
        self._trail = navigator.trail
        address = navigator.address
        if address == self._address:
            return
        if trail_before and trail_before[-1] not in self._trail:
            # The browser's Back must not lead to the screen that was left either.
            self._link.send("instead", address)
        self._address = address
        self._addresses_sent.append(address)
        self.run_errand(optional(self._page.push_route(address)))

    def _update_surroundings(self) -> None:
        """Updates what Flet does not draw: the page's own covers, its key and the wake lock."""
        window = self._window
        desk = window.open_desk
        is_keeper = window.visitor.role is Role.KEEPER
        self._trust(is_keeper)
        self._tell("look", self._look(is_keeper=is_keeper))
        self._tell("zoom", current_zoom())
        self._tell("edition", window.gate.edition)
        self._tell("stored", bool(desk or window.library.game_index.size))
        # Only a keeper's key is known to be current, and so may replace what the browser holds.
        if is_keeper and window.visitor.remembered_key:
            self._tell("key", window.visitor.remembered_key)

        is_playing = desk is not None and not desk.game.finished
        awake = is_playing and window.library.settings.current.keep_awake
        if self._is_news("awake", awake):
            self.run_errand(self.services.keep_awake(awake))

    def _look(self, *, is_keeper: bool) -> dict[str, object]:
        t = self._window.shell.t
        settings = self._window.library.settings.current
        return {
            "language": t.language,
            "theme": settings.theme,
            "textSize": settings.text_size if is_keeper else _NORMAL_TEXT_PERCENT,
            "lost": t("The connection is lost"),
            "safe": t("The game is safe. It will be back here as soon as the computer answers."),
            "fileReady": t("The file is ready."),
            "share": t("Share"),
            "cancel": t("Cancel"),
        }

    def _tell(self, kind: str, value: object) -> None:
        if self._is_news(kind, value):
            self._link.send(kind, value)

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
            # The client reports our own moves back to us. Following such a report would be wrong,
            # because the window may have moved on again since.
            position = self._addresses_sent.index(event.route)
            del self._addresses_sent[: position + 1]
        elif event.route != self._address:
            self._address = event.route
            await self._go_to(event.route)

    async def _go_to(self, address: str) -> None:
        follow = partial(self._window.navigator.follow, address)
        await self._window.gate.run(follow, keepers_only=False)

    async def _key_pressed(self, event: ft.KeyboardEvent) -> None:
        if event.alt:
            return  # It is meant for the browser or the system, as Alt+2 is for the second tab.
        key = event.key.removeprefix("Numpad ")
        press = KeyPress(key, control=event.ctrl or event.meta, shift=event.shift)
        await self._window.press(press)

    async def _system_back(self) -> None:
        window = self._window
        leaves_the_app = window.navigator.route.screen == routes.HOME and not window.messages.panel
        await window.gate.run(window.navigator.back)
        await self._page.views[0].confirm_pop(leaves_the_app)

    async def _woke(self, event: ft.AppLifecycleStateChangeEvent) -> None:
        if event.state is ft.AppLifecycleState.SHOW:
            await self._window.gate.run(self._window.catch_up, keepers_only=False)
