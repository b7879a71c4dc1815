"""The app in a window of its own, or in the browser where there can be none."""

import os
import signal
import socket
import sys
import threading

import flet as ft

from scorer.display import flet_adapter
from scorer.display.visits import Visits
from scorer.display.windows import Windows
from scorer.hosts.data_folder import open_data_folder
from scorer.i18n import Translator

_DOWNLOAD_SECONDS = 20


def open_window(t: Translator) -> None:
    if "FLET_PLATFORM" in os.environ:
        _run_client()  # A built app is its own client, and has no server to turn to.
        return
    if _can_open_window(t) and _ran_in_a_window(t):
        return
    # Never Flet's own fallback: it listens on every interface and trusts every origin.
    from scorer.hosts.server import serve_instead_of_window

    serve_instead_of_window(t)


def _ran_in_a_window(t: Translator) -> bool:
    try:
        opened = _run_client()
    except OSError as error:
        # A virus scanner or a cleaner of disks may have blocked or removed the cached client.
        _say_unavailable(t, error)
        return False
    # `flet run` starts the client itself, so its end is no failure of ours.
    if opened or flet_adapter.launcher_prefix() is not None:
        return True
    died = t(
        "The desktop window closed before it had opened, perhaps for want of a system "
        "library; using the browser."
    )
    print(died, file=sys.stderr)
    return False


def _run_client() -> bool:
    """Whether a window opened. Flet ignores how its client ended."""
    visits = Visits(Windows(open_data_folder()))
    opened = False

    async def main(page: ft.Page) -> None:
        nonlocal opened
        opened = True
        await visits.show(page)

    # Flet replaces these handlers, and Ctrl+C must still stop the server that may follow.
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        ft.run(main, host="127.0.0.1", no_cdn=True, assets_dir=None)
    finally:
        if not opened and threading.current_thread() is threading.main_thread():
            for number, handler in handlers.items():
                signal.signal(number, handler)
    return opened


def _can_open_window(t: Translator) -> bool:
    if flet_adapter.wants_a_server():
        return False
    if os.environ.get("FLET_VIEW_PATH"):
        return True
    socket.setdefaulttimeout(_DOWNLOAD_SECONDS)
    try:
        flet_adapter.fetch_desktop_client()
    except Exception as error:
        _say_unavailable(t, error)
        return False
    finally:
        socket.setdefaulttimeout(None)
    return True


def _say_unavailable(t: Translator, error: Exception) -> None:
    message = t("The desktop window is not available ({error}); using the browser.", error=error)
    print(message, file=sys.stderr)
