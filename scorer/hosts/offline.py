"""The app inside the browser, on Pyodide, with no server."""

import random

import flet as ft

from scorer.display.visits import Visits
from scorer.display.windows import Windows
from scorer.hosts.warm_up import warm_up
from storage.browser import Bridge, BrowserDatabase
from storage.shelf import Store


def prepare_snapshot() -> None:
    """Whatever this leaves in memory is in every later start: no id, clock or user's data."""
    for _ in warm_up():
        pass


def start(database: Bridge) -> None:
    random.seed()  # Or every start from a snapshot would draw the same numbers.
    visits = Visits(Windows(Store(BrowserDatabase(database))))

    async def main(page: ft.Page) -> None:
        await visits.show(page)

    ft.run(main)
