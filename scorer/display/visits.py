"""Gives each Flet page its window. A page that connects again gets its old one back."""

import asyncio
import contextvars
from collections.abc import Callable
from functools import partial
from typing import Any

import flet as ft

from scorer.display import flet_adapter
from scorer.display.binding import PageBinding
from scorer.display.page_link import PageLink
from scorer.display.services import BrowserServices, NativeServices
from scorer.display.windows import Windows
from scorer.i18n import terms
from scorer.shell.device import Abilities, Saved
from scorer.shell.window import Window
from scorer.widgets.unsure_calls import optional

_AWAY_SECONDS = 900
"""How long a window is kept for a page that has lost its connection."""
_MOST_AWAY = 50
"""How many such windows are kept at once."""
_LONGEST_NAME = 100
"""The page names its visit and its tab itself, so the length must be limited here."""


class Visit:
    """A window's device: whichever page is showing it now."""

    binding: PageBinding

    def __init__(self, windows: Windows, tab: str) -> None:
        self.window = windows.open(self, tab)

    @property
    def abilities(self) -> Abilities:
        return self.binding.services.abilities

    @property
    def is_connected(self) -> bool:
        return self.binding.is_connected

    def draw(self) -> None:
        self.binding.draw()

    def buzz(self) -> None:
        self.binding.run_errand(self.binding.services.vibrate())

    async def share_text(self, text: str) -> None:
        await self.binding.services.share_text(text)

    async def share_file(self, name: str, data: bytes) -> bool | None:
        return await self.binding.services.share_file(name, data)

    async def save_file(self, name: str, data: bytes) -> Saved | None:
        return await self.binding.services.save_file(name, data)


class Visits:
    def __init__(self, windows: Windows) -> None:
        self._windows = windows
        self._by_name: dict[str, Visit] = {}
        self._closing_timers: dict[str, asyncio.TimerHandle] = {}

    async def show(self, page: ft.Page, trust: Callable[[bool], None] = lambda _: None) -> Visit:
        """`trust` is told whether this page is a keeper's, whenever that may have changed."""
        link = PageLink(page)
        services: NativeServices | BrowserServices
        if page.web:
            greeting = await _greeting_from(link)
            services = BrowserServices(link, greeting)
        else:
            greeting = {}
            services = NativeServices(page)
            await services.learn_preferences()

        name = str(greeting.get("visit") or id(page))[:_LONGEST_NAME]
        returning = name in self._by_name
        if returning:
            self._stop_closing_timer(name)
            self._by_name[name].binding.disconnect()
        else:
            self._by_name[name] = self._new_visit(greeting)
        visit = self._by_name[name]
        binding = PageBinding(page, visit.window, link, services, trust)
        visit.binding = binding

        def disconnected() -> None:
            self._went_away(name, binding)

        page.on_disconnect = disconnected
        if not flet_adapter.is_connected(page):
            disconnected()  # The connection dropped while we waited for the greeting.
        await binding.start(returning=returning)
        if greeting.get("restarted"):
            await visit.window.gate.run(partial(_say_what_to_enter_again, visit.window))
        return visit

    def _new_visit(self, greeting: dict[str, Any]) -> Visit:
        tab = str(greeting.get("tab", ""))[:_LONGEST_NAME]
        visit = Visit(self._windows, tab)
        visit.window.visitor.remembered_key = str(greeting.get("key", ""))
        return visit

    def _went_away(self, name: str, binding: PageBinding) -> None:
        binding.disconnect()
        visit = self._by_name.get(name)
        if visit is None or visit.binding is not binding:
            return  # The page came back on a new connection before the old one was seen to drop.
        self._stop_closing_timer(name)
        # The timer must not keep the page in memory, as it would through the present context.
        self._closing_timers[name] = asyncio.get_running_loop().call_later(
            _AWAY_SECONDS, self._close, name, context=contextvars.Context()
        )
        for longest_away in list(self._closing_timers)[:-_MOST_AWAY]:
            self._close(longest_away)

    def _stop_closing_timer(self, name: str) -> None:
        if timer := self._closing_timers.pop(name, None):
            timer.cancel()

    def _close(self, name: str) -> None:
        self._stop_closing_timer(name)
        visit = self._by_name.pop(name)
        self._windows.close(visit.window)


def _say_what_to_enter_again(window: Window) -> None:
    """The page has reloaded itself, because the browser lost its database during a write."""
    t = window.visitor.t
    words = t("The app had to restart, and your last change was not saved. Please make it again.")
    desk = window.open_desk
    if desk and desk.game.next_spot:
        deal = terms.deal_name(t, desk.game.sitting, desk.game.next_spot.slot)
        words += " " + t("The next deal to save is {deal}.", deal=deal)
    window.messages.warn(words)


async def _greeting_from(link: PageLink) -> dict[str, Any]:
    """What the page's script says of itself and its browser. Empty if it does not say in time."""
    heard: asyncio.Queue[object] = asyncio.Queue()
    link.on("hello", heard.put_nowait)
    greeting = await optional(heard.get())
    return greeting if isinstance(greeting, dict) else {}
