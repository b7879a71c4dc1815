"""Messages to and from our own script in the browser's page; `link.js` is the other end."""

import inspect
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import flet as ft

_CHANNEL = int.from_bytes(b"Barn", "little")


class PageLink:
    """Outside a browser nobody listens, and nothing is ever heard."""

    def __init__(self, page: ft.Page) -> None:
        self._page = page
        self._listeners: dict[str, Callable[[Any], object]] = {"ping": self._answer_ping}
        # No session is ever resumed, so this event is free to carry our messages.
        page.on_connect = self._received

    def on(self, kind: str, listener: Callable[[Any], object]) -> None:
        self._listeners[kind] = listener

    def send(self, kind: str, value: object = None) -> None:
        if self._page.web and (connection := self._page.session.connection):
            connection.send_data_channel_frame(_CHANNEL, json.dumps([kind, value]).encode())

    def _answer_ping(self, _: object) -> None:
        self.send("pong")

    async def _received(self, event: ft.Event[ft.Page]) -> None:
        message = None
        with suppress(TypeError, ValueError, RecursionError):
            message = json.loads(event.data or "")
        match message:
            case [str(kind), value] if kind in self._listeners:
                if inspect.isawaitable(result := self._listeners[kind](value)):
                    await result
