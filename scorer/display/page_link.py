"""Messages to and from our own script in the browser's page; `link.js` is the other end."""

import asyncio
import inspect
import json
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

import flet as ft

_CHANNEL = int.from_bytes(b"Barn", "little")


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
        # No session is ever resumed, so this event is free to carry our messages.
        page.on_connect = self._received

    def on(self, kind: str, listener: Callable[[Any], object]) -> None:
        self._listeners[kind] = listener

    def send(self, kind: str, value: object = None) -> None:
        if self._page.web and (connection := self._page.session.connection):
            connection.send_data_channel_frame(_CHANNEL, json.dumps([kind, value]).encode())

    async def ask(self, kind: str, value: dict[str, str]) -> object:
        """None if the connection drops first."""
        if not self._page.session.connection:
            return None
        number = next(self._numbers)
        answer = self._asked[number] = asyncio.get_running_loop().create_future()
        self.send(kind, {**value, "number": number})
        return await answer

    def close(self) -> None:
        for number in list(self._asked):
            self._answered([number, None])

    def _answered(self, message: object) -> None:
        match message:
            case [int(number), value] if number in self._asked:
                if not (answer := self._asked.pop(number)).done():
                    answer.set_result(value)

    async def _received(self, event: ft.Event[ft.Page]) -> None:
        message = None
        with suppress(TypeError, ValueError, RecursionError):
            message = json.loads(event.data or "")
        match message:
            case [str(kind), value] if kind in self._listeners:
                if inspect.isawaitable(result := self._listeners[kind](value)):
                    await result
