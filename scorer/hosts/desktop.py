"""The app in a window of its own, or in the browser where there can be none."""

import os
import signal
import sys
import threading

import flet as ft

from scorer.display.visits import Visits
from scorer.display.windows import Windows
from scorer.hosts.common import open_data_folder
from scorer.i18n import Translator

_DOWNLOAD_SECONDS = 20


def open_window(t: Translator) -> None:
    built = "FLET_PLATFORM" in os.environ
    if built or _can_open_window(t):
        # Under `flet run` the client is not ours to wait for.
        if _run_client() or built or "FLET_DISPLAY_URL_PREFIX" in os.environ:
            return
        died = t(
            "The desktop window closed before it had opened, perhaps for want of a system "
            "library; using the browser."
        )
        print(died, file=sys.stderr)
    # Never Flet's own fallback: it listens on every interface and trusts every origin.
    from scorer.hosts.server import serve_instead_of_window

    serve_instead_of_window(t)


def _run_client() -> bool:
    """Whether a window opened. Flet ignores how its client ended."""
    visits = Visits(Windows(open_data_folder()))
    opened = []

    async def main(page: ft.Page) -> None:
        opened.append(True)
        await visits.show(page)

    # Flet takes these over, and Ctrl+C must stop the server that may follow.
    handlers = {each: signal.getsignal(each) for each in (signal.SIGINT, signal.SIGTERM)}
    ft.run(main, host="127.0.0.1", no_cdn=True, assets_dir=None)
    if not opened and threading.current_thread() is threading.main_thread():
        for each, handler in handlers.items():
            signal.signal(each, handler)
    return bool(opened)


def _can_open_window(t: Translator) -> bool:
    from flet.utils import get_bool_env_var, is_linux_server

    if get_bool_env_var("FLET_FORCE_WEB_SERVER") or is_linux_server():
        return False
    if os.environ.get("FLET_VIEW_PATH"):
        return True
    import socket

    import flet_desktop

    socket.setdefaulttimeout(_DOWNLOAD_SECONDS)
    try:
        flet_desktop.ensure_client_cached()
    except Exception as error:
        message = t(
            "The desktop window is not available ({error}); using the browser.", error=error
        )
        print(message, file=sys.stderr)
        return False
    finally:
        socket.setdefaulttimeout(None)
    return True
