"""The app served to browsers: on this machine alone, or round the table."""

import asyncio
import os
import socket
import sys
import webbrowser
from collections.abc import Callable
from contextlib import suppress

import flet as ft
import flet_web.fastapi
import uvicorn

from scorer.app.sharing.invitations import keeper_link
from scorer.app.window import Shared
from scorer.formats import jsonfile
from scorer.hosts import STATIC
from scorer.hosts.common import open_data_folder
from scorer.hosts.errors import PortUnavailable
from scorer.hosts.guard import Guard
from scorer.hosts.network import lan_addresses
from scorer.i18n import Translator
from scorer.library.access import TableKeys
from scorer.ui.page import show_app

DEFAULT_PORT = 8550
LOOPBACK = "127.0.0.1"


def serve(t: Translator, port: int | None, lan: bool = False) -> None:
    listener = _listen("0.0.0.0" if lan else LOOPBACK, DEFAULT_PORT if port is None else port)
    _run(t, listener, lan)


def serve_instead_of_window(t: Translator) -> None:
    if chosen := os.environ.get("FLET_SERVER_PORT"):
        listener = _listen(LOOPBACK, int(chosen))
    else:
        try:
            listener = _listen(LOOPBACK, DEFAULT_PORT)
        except PortUnavailable:
            listener = _listen(LOOPBACK, 0)
    _run(t, listener, lan=False, when_ready=_open_browser)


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
    lan: bool,
    when_ready: Callable[[str], None] | None = None,
) -> None:
    store, port = open_data_folder(), listener.getsockname()[1]
    address = f"http://{LOOPBACK}:{port}"

    async def run() -> None:
        keys = None
        if lan:
            hosts = lan_addresses()
            keys = TableKeys(store, f"http://{(hosts or [LOOPBACK])[0]}:{port}")
            await keys.load()
            _print_invitation(t, keeper_link(keys), hosts)
        else:
            print(t("Barnabášky is running at {address}", address=address))
        print(t("Press Ctrl+C to stop."), flush=True)
        server = _server(Shared(store, keys), lan)
        if when_ready:
            asyncio.get_running_loop().run_in_executor(None, when_ready, address)
        await server.serve([listener])

    with suppress(KeyboardInterrupt):
        asyncio.run(run())


def _server(shared: Shared, lan: bool) -> uvicorn.Server:
    async def main(page: ft.Page) -> None:
        await show_app(shared, page)

    # `flet run` points this at the native icons, which would hide our page and its policy.
    os.environ.pop("FLET_ASSETS_DIR", None)
    # A resumed session loses track of its controls, so each connection begins a new one.
    flet_web.fastapi.app_manager.get_session = _no_session  # type: ignore[method-assign]
    app = flet_web.fastapi.app(
        main,
        session_timeout_seconds=1,
        assets_dir=str(STATIC),
        no_cdn=True,
        web_renderer=ft.WebRenderer.CANVAS_KIT,
        route_url_strategy=ft.RouteUrlStrategy.HASH,
    )
    config = uvicorn.Config(
        Guard(app, lan),
        log_config=None,
        ws="websockets-sansio",
        # Room above the backup limit, so that a larger file gets our message.
        ws_max_size=2 * jsonfile.BACKUP_MEGABYTES * jsonfile.MEGABYTE,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


async def _no_session(session_id: str) -> None:
    return None


def _print_invitation(t: Translator, link: str, hosts: list[str]) -> None:
    import segno

    print(t("Scan this, or open the address, to keep score:"))
    segno.make(link).terminal(out=sys.stdout, compact=True, border=2)
    print(link)
    if not hosts:
        print(t("This computer is on no network, so phones cannot reach it."))
    elif len(hosts) > 1:
        print(
            t(
                "If phones cannot reach it, use another of its addresses: {hosts}",
                hosts=", ".join(hosts[1:]),
            )
        )


def _open_browser(address: str) -> None:
    # `flet run --web` opens the browser itself on reading this line. Without `--web` the same
    # line would start a desktop client, which we have just found cannot run.
    prefix = os.environ.get("FLET_DISPLAY_URL_PREFIX")
    if prefix and os.environ.get("FLET_FORCE_WEB_SERVER"):
        print(prefix, address, flush=True)
        return
    with suppress(webbrowser.Error):
        webbrowser.open(address)
