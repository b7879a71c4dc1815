"""Keeps other sites' pages from driving the served app."""

import ipaddress
from collections.abc import Awaitable, Callable, MutableMapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import urlsplit

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Message, Receive, Send], Awaitable[None]]

_POLICY_VIOLATION = 1008
_FORBIDDEN = 403
_ALLOW_ORIGIN = b"access-control-allow-origin"
_ADDED_HEADERS = [
    (b"x-frame-options", b"DENY"),
    (b"referrer-policy", b"no-referrer"),
    # File names carry no version, so a browser must ask whether its copy is still current.
    (b"cache-control", b"no-cache"),
]


def is_ours(host: str, origin: str | None, lan: bool) -> bool:
    """Only addresses pass as the host: any name but localhost could be rebound to us by DNS."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        known = name == "localhost" or ipaddress.ip_address(name).is_loopback or lan
    except ValueError:
        return False
    return known and origin in (None, f"http://{host}")


@dataclass(frozen=True)
class Guard:
    _app: App
    _lan: bool

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        if is_ours(headers.get(b"host", ""), headers.get(b"origin"), self._lan):
            await self._app(scope, receive, partial(_send, send))
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": _POLICY_VIOLATION})
        else:
            await send({"type": "http.response.start", "status": _FORBIDDEN, "headers": []})
            await send({"type": "http.response.body", "body": b"Forbidden"})


async def _send(send: Send, message: Message) -> None:
    if message["type"] != "websocket.send":
        await send(_hardened(message))
        return
    # Flet would never close the session of a socket that drops while it is sending.
    with suppress(OSError, RuntimeError):
        await send(message)


def _hardened(message: Message) -> Message:
    if message["type"] == "http.response.start":
        # Flet allows every origin to read its responses.
        kept = [(name, value) for name, value in message["headers"] if name != _ALLOW_ORIGIN]
        message["headers"] = kept + _ADDED_HEADERS
    return message
