"""All that our Python takes from Flet beyond its documented interface.

Each hook says why it is needed, and has a test in `tests/display/test_flet_adapter.py` that fails
when Flet changes it. `hosts/page/flet-adapter.js` does the same for the browser's side.

This module also loads on a phone, so the server's and the desktop's packages are imported on use.
"""

from __future__ import annotations

import os
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

# Building the offline site reads this file's lists, and must not wait for Flet to load.
if TYPE_CHECKING:
    import flet as ft

# Messages to and from our own script in the page.

CHANNEL = int.from_bytes(b"Barn", "little")
"""Marks the frames that are ours. The script takes them out before Flet's client sees them."""


def is_connected(page: ft.Page) -> bool:
    """Flet reports a disconnection only as an event, which a handler that is set late misses."""
    return page.session.connection is not None


def send_to_script(page: ft.Page, text: str) -> None:
    """Flet has no way to call a script in the page, so we send a raw frame over its connection."""
    if connection := page.session.connection:
        connection.send_data_channel_frame(CHANNEL, text.encode())


def listen_to_script(page: ft.Page, listener: Callable[[str], Awaitable[None]]) -> None:
    """The script sends each message as the page's `connect` event.

    As an event, a message keeps its place among the taps, so a touch's position arrives just
    before its tap. Flet itself raises this event only for a resumed session, and we resume none.
    """

    async def received(event: ft.Event[ft.Page]) -> None:
        if isinstance(event.data, str):
            await listener(event.data)

    page.on_connect = received


# Drawing.


def set_themes(page: ft.Page, *, light: Any, dark: Any) -> None:
    """Takes the fields of Flet's `Theme` class as nested dictionaries.

    Importing that class slows the offline start, and Flet sends a dictionary to its client in
    the same form.
    """
    page.theme = light
    page.dark_theme = dark


def render_root(page: ft.Page, component: Callable[..., Any], *args: object) -> Callable[[], None]:
    """Draws `component`, and returns a function that draws it again at once.

    Flet would redraw it in a background task, where an exception freezes the session in silence.
    We need that exception, so we update the component ourselves, from where Flet keeps it.
    """
    page.render(component, *args)
    root: Any = page.views[0].controls
    redraw: Callable[[], None] = root.update
    return redraw


def prepare_to_draw(control: type) -> None:
    """Flet works out how to check a class of control when it first draws one, which is slow."""
    from flet.utils.validation import _compile_class_spec

    _compile_class_spec(control)


def with_a_sized_origin(share: ft.Share) -> ft.Share:
    """Makes the service send a rectangle for an iPad's share sheet to point at.

    Flet's Python side sends only a point. Its client makes that a rectangle of no size, which iOS
    refuses, but it also reads a width and a height if they are there.
    """
    invoke = share._invoke_method

    async def invoke_with_a_size(name: str, arguments: dict[str, Any]) -> Any:
        arguments["share_position_origin"] |= {"width": 1, "height": 1}
        return await invoke(name, arguments)

    share._invoke_method = invoke_with_a_size  # type: ignore[method-assign,assignment]
    return share


# The server.


def never_resume_sessions() -> None:
    """A resumed session loses track of its controls, and Flet has no setting against resuming.

    With no earlier session to be found, each connection begins a new one.
    """
    from flet_web.fastapi import app_manager

    async def no_session(session_id: str) -> None:
        return None

    app_manager.get_session = no_session  # type: ignore[method-assign]


def folder_until_shutdown() -> Path:
    """A temporary folder that Flet removes with its own, also when a signal ends the server."""
    from flet_web.fastapi import app_manager

    folder = tempfile.mkdtemp()
    app_manager.add_temp_dir(folder)
    return Path(folder)


# The desktop, and `flet run`.


def wants_a_server() -> bool:
    """Whether Flet would serve the app in place of opening a window.

    We must know beforehand, because Flet's own server listens on every interface and trusts
    every origin.
    """
    from flet.utils import get_bool_env_var, is_linux_server

    return bool(get_bool_env_var("FLET_FORCE_WEB_SERVER") or is_linux_server())


def fetch_desktop_client() -> None:
    """Flet would download it in mid-start, too late for us to use the browser if that fails."""
    import flet_desktop

    flet_desktop.ensure_client_cached()


def launcher_prefix() -> str | None:
    """Set under `flet run`, which starts a client on reading an output line that begins so."""
    return os.environ.get("FLET_DISPLAY_URL_PREFIX")


# The offline site. `flet build web` needs Flutter and a network, so we assemble the site from the
# client that comes in the `flet_web` package.

CLIENT_PACKAGE = "flet_web"
CLIENT_FOLDER = "web"
CLIENT_STANDARD_LIBRARY = "pyodide/python_stdlib.zip"
CLIENT_ICON_FONT = "assets/fonts/MaterialIcons-Regular.otf"
"""The site has a smaller font of its own at this address."""
CLIENT_FILES = (
    "flutter.js",
    "main.dart.js",
    "canvaskit/canvaskit.js",
    "canvaskit/canvaskit.wasm",
    "assets/AssetManifest.bin.json",
    "assets/fonts/roboto.woff2",
    "assets/shaders/ink_sparkle.frag",
    "assets/shaders/stretch_effect.frag",
    "pyodide/pyodide.mjs",
    "pyodide/pyodide.asm.mjs",
    "pyodide/pyodide.asm.wasm",
    "pyodide/pyodide-lock.json",
    CLIENT_STANDARD_LIBRARY,
    "version.json",
)
CLIENT_NOTICES = "assets/NOTICES"
"""The licences of all that the client is made of."""
CLIENT_FONT = {"family": "Roboto", "fonts": [{"asset": "fonts/roboto.woff2"}]}
"""Flutter fetches this font from the outside unless the font manifest lists it."""
SETTINGS_MARK = b"<!-- fletAppConfig -->"
"""Flet's server puts the client's settings here in our page. The offline site puts its own."""
