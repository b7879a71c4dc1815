"""The app served to browsers: on this machine alone, or round the table."""

import asyncio
import mimetypes
import os
import shutil
import socket
import webbrowser
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import flet as ft
import flet_web.fastapi
import uvicorn
import wakepy
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from scorer.display import flet_adapter
from scorer.display.visits import Visits
from scorer.display.windows import Windows
from scorer.features.sharing.state.invitations import keeper_link, one_time_link
from scorer.formats import jsonfile
from scorer.hosts import ASSETS, STATIC, files_in
from scorer.hosts.data_folder import keep_private, open_data_folder
from scorer.hosts.invitation import Invitation
from scorer.hosts.network import lan_addresses
from scorer.hosts.origin_check import Guard
from scorer.hosts.page_words import FILES_WITH_WORDS, with_words
from scorer.hosts.warm_up import warm_up
from scorer.i18n import Translator, marked
from scorer.library.documents.access import Access
from scorer.rules.errors import Refusal

DEFAULT_PORT = 8550
LOOPBACK = "127.0.0.1"
_EVERY_INTERFACE = "0.0.0.0"
_ANY_FREE_PORT = 0
_WARM_UP_PAUSE_SECONDS = 0.002
_VISITORS_BYTES = 64 * 1024
# Room above the backup limit, so that a larger file gets our message.
_KEEPERS_BYTES = (jsonfile.BACKUP_MEGABYTES + 50) * jsonfile.MEGABYTE
_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".wasm": "application/wasm",
}

_current_socket: ContextVar["_LimitedSocket"] = ContextVar("current_socket")


class _LimitedSocket(WebSocketsSansIOProtocol):
    """Closes before it reads too large a message. Only a keeper may send a whole backup."""

    def trust(self, keeper: bool) -> None:
        self.conn.max_message_size = _KEEPERS_BYTES if keeper else _VISITORS_BYTES

    async def run_asgi(self) -> Any:
        _current_socket.set(self)
        return await super().run_asgi()


@dataclass(eq=False)
class PortUnavailable(Refusal):
    port: int
    cause: OSError
    message = marked("Port {port} cannot be opened. {cause} Choose another with --port.")
    code = "port_unavailable"


def serve(t: Translator, port: int) -> None:
    _run(t, _listen(LOOPBACK, port))


def share_the_table(t: Translator, port: int, address: str | None) -> None:
    """`address` is the one that phones are given. With none, we take the likeliest."""
    addresses = [address] if address else lan_addresses()
    listener = _listen(LOOPBACK if address == LOOPBACK else _EVERY_INTERFACE, port)
    # Nobody touches this computer all evening, and its sleep would stop every phone.
    with wakepy.keep.running(on_fail="pass") as wakefulness:
        _run(t, listener, Invitation(t, addresses, stays_awake=wakefulness.active))


def serve_instead_of_window(t: Translator) -> None:
    if chosen := os.environ.get("FLET_SERVER_PORT"):
        listener = _listen(LOOPBACK, int(chosen))
    else:
        try:
            listener = _listen(LOOPBACK, DEFAULT_PORT)
        except PortUnavailable:
            listener = _listen(LOOPBACK, _ANY_FREE_PORT)
    _run(t, listener, open_browser=True)


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        raise PortUnavailable(port, error) from None
    # Accepted connections inherit this; without it a reply can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _run(
    t: Translator,
    listener: socket.socket,
    invitation: Invitation | None = None,
    *,
    open_browser: bool = False,
) -> None:
    store = open_data_folder()
    port = listener.getsockname()[1]
    lan = invitation is not None
    host = invitation.addresses[0] if invitation and invitation.addresses else LOOPBACK
    # Other users of this computer can reach 127.0.0.1, so there too a visitor needs the key.
    access = Access(store, f"http://{host}:{port}", shared=lan)

    def print_address() -> None:
        if invitation:
            invitation.print(keeper_link(access))
        else:
            print(t("Barnabášky is running at {address}", address=keeper_link(access)))

    async def run() -> None:
        await access.load()
        keep_private(access.file_name)
        print_address()
        print(t("Press Ctrl+C to stop."), flush=True)
        windows = Windows(store, access, on_new_keys=print_address)
        server = _server(Visits(windows), lan=lan)
        if open_browser:
            # Every user can list the browser's arguments, so this link works only once.
            asyncio.get_running_loop().run_in_executor(None, _open_browser, one_time_link(access))
        await asyncio.gather(server.serve([listener]), _warm_up())

    # Windows's default loop closes the listening socket for good when one client resets its
    # connection too early (python/cpython#93821). Everywhere else this loop is the default.
    runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
    with suppress(KeyboardInterrupt), runner:
        runner.run(run())


async def _warm_up() -> None:
    """While the browser is still loading the page."""
    for _ in warm_up():
        await asyncio.sleep(_WARM_UP_PAUSE_SECONDS)


def _server(visits: Visits, *, lan: bool) -> uvicorn.Server:
    async def main(page: ft.Page) -> None:
        await visits.show(page, _current_socket.get().trust)

    # `flet run` points this at the native icons, which would hide our page and its policy.
    os.environ.pop("FLET_ASSETS_DIR", None)
    flet_adapter.never_resume_sessions()
    # Python would take these from Windows's registry, where other programs leave wrong ones.
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = flet_web.fastapi.app(
        main,
        session_timeout_seconds=1,
        assets_dir=str(_page_with_words()),
        no_cdn=True,
        web_renderer=ft.WebRenderer.CANVAS_KIT,
        route_url_strategy=ft.RouteUrlStrategy.HASH,
    )
    for address, folder in ASSETS.items():
        # Ahead of Flet's own routes, which answer every address.
        app.routes.insert(0, Mount(f"/{address}", StaticFiles(directory=folder)))
    config = uvicorn.Config(
        Guard(app, lan),
        log_config=None,
        ws=_LimitedSocket,
        ws_max_size=_VISITORS_BYTES,
        # Compressing costs each tap time, and lets a small message grow large.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def _page_with_words() -> Path:
    """Flet serves a page only from a folder."""
    folder = flet_adapter.folder_until_shutdown()
    for name, source in files_in(STATIC):
        copy = folder / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        if source.name in FILES_WITH_WORDS:
            copy.write_bytes(with_words(source.read_bytes()))
        else:
            shutil.copyfile(source, copy)
    return folder


def _open_browser(address: str) -> None:
    # `flet run --web` opens the browser itself on reading this line. Without `--web` the same
    # line would start a desktop client, which we have just found cannot run.
    prefix = flet_adapter.launcher_prefix()
    if prefix and os.environ.get("FLET_FORCE_WEB_SERVER"):
        print(prefix, address, flush=True)
        return
    with suppress(webbrowser.Error):
        webbrowser.open(address)
