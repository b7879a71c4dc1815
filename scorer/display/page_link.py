"""Messages to and from our own script in the browser's page; `link.js` is the other end."""

import asyncio
import inspect
import json
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

import flet as ft

from scorer.display import flet_adapter


class PageLink:
    """Outside a browser nobody listens, and nothing is ever heard."""

    def __init__(self, page: ft.Page) -> None:
        self._page = page
        self._listeners: dict[str, Callable[[Any], object]] = {
            "ping": lambda _: self.send("pong"),
            "answer": self._answered,
        }
        self._numbers = count(1)
        self._asked = dict[int, asyncio.Future[object]]()
        flet_adapter.listen_to_script(page, self._received)

    def on(self, kind: str, listener: Callable[[Any], object]) -> None:
        self._listeners[kind] = listener

    def send(self, kind: str, value: object = None) -> None:
        if self._page.web:
            flet_adapter.send_to_script(self._page, json.dumps([kind, value]))

    async def ask(self, kind: str, value: dict[str, str]) -> object:
        """None if the connection drops first."""
        if not flet_adapter.is_connected(self._page):
            return None
        number = next(self._numbers)
        answer = asyncio.get_running_loop().create_future()
        self._asked[number] = answer
        self.send(kind, {**value, "number": number})
        return await answer

    def close(self) -> None:
        for number in list(self._asked):
            self._answered([number, None])

    def _answered(self, message: object) -> None:
        match message:
            case [int(number), value] if number in self._asked:
                answer = self._asked.pop(number)
                if not answer.done():
                    answer.set_result(value)

    async def _received(self, text: str) -> None:
        message = None
        with suppress(ValueError, RecursionError):
            message = json.loads(text)
        match message:
            case [str(kind), value] if kind in self._listeners:
                result = self._listeners[kind](value)
                if inspect.isawaitable(result):
                    await result
