"""The app inside the browser, on Pyodide, with no server."""

import flet as ft

from scorer.app.window import Shared
from scorer.ui.page import show_app
from storage.browser import Bridge, BrowserDatabase
from storage.shelf import Store


def start(database: Bridge) -> None:
    shared = Shared(Store(BrowserDatabase(database)))

    async def main(page: ft.Page) -> None:
        await show_app(shared, page)

    ft.run(main)
