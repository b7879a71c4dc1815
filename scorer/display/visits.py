"""Gives each Flet page its window. A page that connects again gets its old one back."""

import asyncio
from collections.abc import Callable
from typing import Any

import flet as ft

from scorer.display.binding import PageBinding
from scorer.display.page_link import PageLink
from scorer.display.services import BrowserServices, NativeServices
from scorer.display.windows import Windows
from scorer.shell.device import Abilities, Saved
from scorer.widgets.optional import optional

_AWAY_SECONDS = 900
_MOST_AWAY = 50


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

    async def show(self, page: ft.Page, trust: Callable[[bool], None] = lambda _: None) -> Visit:
        """`trust` is told whether this page is a keeper's, whenever that may have changed."""
        link = PageLink(page)
        services = NativeServices(page)
        greeting = dict[str, Any]()
        if page.web:
            heard: asyncio.Queue[object] = asyncio.Queue()
            link.on("hello", heard.put_nowait)
            told = await optional(heard.get())
            greeting = told if isinstance(told, dict) else {}
        else:
            await services.learn_languages()
        name = str(greeting.get("visit") or id(page))[:100]
        if returning := name in self._by_name:
            self._by_name[name].binding.disconnect()
        else:
            self._by_name[name] = Visit(self._windows, str(greeting.get("tab", ""))[:100])
            self._by_name[name].window.visitor.remembered_key = str(greeting.get("key", ""))
        visit = self._by_name[name]
        chosen = BrowserServices(link, greeting) if page.web else services
        binding = visit.binding = PageBinding(page, visit.window, link, chosen, trust)

        def gone() -> None:
            binding.disconnect()
            away = [each for each, other in self._by_name.items() if not other.is_connected]
            for oldest in away[:-_MOST_AWAY]:
                self._close(oldest, self._by_name[oldest].binding)
            asyncio.get_running_loop().call_later(_AWAY_SECONDS, self._close, name, binding)

        page.on_disconnect = gone
        if page.session.connection is None:
            gone()
        await binding.start(returning)
        return visit

    def _close(self, name: str, last: PageBinding) -> None:
        if name in self._by_name and self._by_name[name].binding is last:
            self._windows.close(self._by_name.pop(name).window)
