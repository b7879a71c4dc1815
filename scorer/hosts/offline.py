"""The app inside the browser, on Pyodide, with no server."""

import flet as ft

from scorer.app.windows import Windows
from scorer.ui.visits import Visits
from storage.browser import Bridge, BrowserDatabase
from storage.shelf import Store


def start(database: Bridge) -> None:
    visits = Visits(Windows(Store(BrowserDatabase(database))))

    async def main(page: ft.Page) -> None:
        await visits.show(page)

    ft.run(main)
