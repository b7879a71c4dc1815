"""Simulated games and their expected results, and data folders made from them."""

import ast
import asyncio
import gc
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from scorer.formats.record import from_json, read_record
from scorer.library.library import Library
from scorer.rules.game import Game
from scorer.rules.record import Header, Record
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


def document(name):
    return json.loads(path_of(name).read_text(encoding="utf-8"))


def expected(name):
    return document(f"{name}.expected")


def sitting(name="four-players", deals=None, **changes):
    """A simulated game, cut after so many `deals`."""
    whole = from_json(document(name)).game.sitting
    return replace(whole, deals=whole.deals[:deals], **changes)


def record(play=None, **header):
    """A game, an evening or a record, as a record with this in its header."""
    play = sitting() if play is None else play
    if isinstance(play, Record):
        return play.with_header(**header)
    return Record(play if isinstance(play, Game) else Game.of(play), Header(**header))


def found_input(name):
    return read_record((DATA / "inputs" / f"{name}.json").read_bytes())


def library_in(folder):
    return Library(Store(Folder(folder)))


def run(coroutine):
    """Like `asyncio.run`, also while Playwright has a loop running in this thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def store(folder, play, **header):
    return run(library_in(folder).create(record(play, **header), datetime.now().astimezone()))


def stored_record(folder, key):
    return library_in(folder).files.load(key)


def stored(folder, key):
    return stored_record(folder, key).game.sitting


def syntax_tree(source):
    """Python 3.11 can fail if garbage is collected in mid-parse and a finaliser parses too."""
    gc.disable()
    try:
        return ast.parse(source)
    finally:
        gc.enable()
