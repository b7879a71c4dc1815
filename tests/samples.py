"""Simulated games and their expected results, and data folders made from them."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from scorer.formats.record import from_record
from scorer.library.library import Library
from storage.folder import Folder
from storage.shelf import Store

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
GAMES = sorted(path.name.split(".")[0] for path in (DATA / "games").glob("*.expected.json"))
LONG_NAMES = (
    "Maximiliána Wolfgangová1",
    "Bartoloměj Šťastný-Novák",
    "Křišťálová Žofie Růžena3",
    "Wwwwwwwwwwww Mmmmmmmmmm4",
    "Přemysl Otakar Čtyřicátý",
    "Drahomíra ze Stodor ml.6",
)


def path_of(name):
    return DATA / "games" / f"{name}.json"


def record(name):
    return json.loads(path_of(name).read_text(encoding="utf-8"))


def expected(name):
    return record(f"{name}.expected")


def game(name="four-players", deals=None, **changes):
    """A simulated game, cut after so many `deals`."""
    whole = from_record(record(name))
    return replace(whole, deals=whole.deals[:deals], **changes)


def library_in(folder):
    return Library(Store(Folder(folder)))


def run(coroutine):
    """Like `asyncio.run`, also while Playwright has a loop running in this thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def store(folder, stored_game):
    return run(library_in(folder).create(stored_game))


def stored(folder, key):
    return library_in(folder).files.load(key)[0]
