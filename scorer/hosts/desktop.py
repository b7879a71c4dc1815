"""The app in a window of its own, or in the browser where there can be none."""

import os
import sys

import flet as ft

from scorer.app.window import Shared
from scorer.hosts.common import open_data_folder
from scorer.i18n import Translator
from scorer.ui.page import show_app

_DOWNLOAD_SECONDS = 20


def open_window(t: Translator) -> None:
    built = "FLET_PLATFORM" in os.environ
    if not built and not _can_open_window(t):
        # Never Flet's own fallback: it listens on every interface and trusts every origin.
        from scorer.hosts.server import serve_instead_of_window

        serve_instead_of_window(t)
        return
    shared = Shared(open_data_folder())

    async def main(page: ft.Page) -> None:
        await show_app(shared, page)

    ft.run(main, host="127.0.0.1", no_cdn=True, assets_dir=None)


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
