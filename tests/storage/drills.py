"""Fault drills on real processes and files: `uv run python -m tests.storage.drills`.

The test suite runs the same drills with fewer kills and writes.
"""

import asyncio
import errno
import io
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from unittest.mock import patch

from scorer.formats.errors import InFile
from scorer.library.errors import ChangedElsewhere
from scorer.library.games.changes import PutDeal, SetNote
from storage.errors import Stale
from storage.folder import Folder
from storage.shelf import Shelf, Store
from tests import samples

WHOLE = samples.sitting("six-players")
KILLS = WRITES = 1000


def _deals_after(step):
    """A writer enters the whole game, undoes it deal by deal, and starts again."""
    cycle = 2 * len(WHOLE.deals)
    return WHOLE.deals[: min(step % cycle, -step % cycle)]


def _revision(folder, key):
    return Shelf(Store(Folder(folder)), "games").read(key).revision


async def _write_until_killed(folder, key):
    open_game = await samples.library_in(folder).open(key)
    for revision in count(_revision(folder, key)):
        deals = _deals_after(revision)
        if len(deals) < len(open_game.record.game.sitting.deals):
            await open_game.undo(open_game.record)
        else:
            await open_game.apply(PutDeal(open_game.record, 0, deals[-1]))
        print(revision + 1, flush=True)


async def _compete(folder, key, name, writes):
    """Each write adds one to this writer's tally in the note, so a lost update shows."""
    open_game, refused = await samples.library_in(folder).open(key), 0
    print("ready", flush=True)
    input()
    while writes:
        tallies = [int(each) for each in open_game.record.header.note.split()]
        tallies[name] += 1
        try:
            await open_game.apply(SetNote(open_game.record, " ".join(map(str, tallies))))
            writes -= 1
        except (ChangedElsewhere, Stale):
            refused += 1
        time.sleep(random.random() / 500)
    print(refused)


def _spawn(*arguments):
    command = [sys.executable, "-m", "tests.storage.drills", *map(str, arguments)]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, cwd=samples.ROOT, stdin=pipe, stdout=pipe, text=True)


def kill_a_writer(folder, kills):
    key, found = samples.store(folder, replace(WHOLE, deals=())), Counter(unreadable=0, lost=0)
    files, delays = samples.library_in(folder).files, random.Random(1)
    for _ in range(kills):
        with _spawn("writer", folder, key) as writer:
            first = writer.stdout.readline()
            time.sleep(delays.random() / 50)
            writer.kill()
            acknowledged = int((first + writer.stdout.read()).split()[-1])
        found["killed in mid-write"] += any(folder.rglob(".writing"))
        try:
            sitting, revision = files.load(key).game.sitting, _revision(folder, key)
        except InFile:
            found["unreadable"] += 1
            break
        found["lost"] += revision < acknowledged or sitting.deals != _deals_after(revision - 1)
        found["unreadable"] += files.previous(key) is None
    return found


def two_writers(folder, writes):
    key = samples.store(folder, WHOLE, note="0 0")
    with ExitStack() as stack:
        rivals = [stack.enter_context(_spawn("rival", folder, key, n, writes // 2)) for n in (0, 1)]
        for rival in rivals:
            rival.stdout.readline()
        for rival in rivals:
            print(file=rival.stdin, flush=True)
        refused = sum(int(rival.stdout.read()) for rival in rivals)
    stored = sum(map(int, samples.stored_record(folder, key).header.note.split()))
    return {"lost": writes - stored, "refused as stale": refused}


def fail_each_step(folder):
    """Fails the first I/O call of a save, then the second, until a save needs no more."""
    found = Counter(unreadable=0, lost=0, changed=0)
    for failing in count():
        key = samples.store(folder, replace(WHOLE, deals=WHOLE.deals[:3]))
        game, file = (
            asyncio.run(samples.library_in(folder).open(key)),
            folder / "games" / f"{key}.json",
        )
        before, after = file.read_bytes(), replace(WHOLE, deals=WHOLE.deals[:4])
        calls, acknowledged = count(), False
        with _failing(calls, failing), suppress(OSError):
            asyncio.run(game.apply(PutDeal(game.record, 0, WHOLE.deals[3])))
            acknowledged = True
        if next(calls) <= failing:
            break
        found["steps"] += 1
        if not acknowledged:
            found["reported"] += 1
            found["changed"] += file.read_bytes() != before or game.record.game.sitting == after
            asyncio.run(game.apply(PutDeal(game.record, 0, WHOLE.deals[3])))
        try:
            found["lost"] += samples.stored(folder, key) != after
        except InFile:
            found["unreadable"] += 1
    return found


def _failing(calls, failing):
    def step():
        if next(calls) == failing:
            raise OSError(errno.ENOSPC, "injected")

    def guarded(function):
        def call(*arguments, **options):
            step()
            return function(*arguments, **options)

        return call

    class ShortWrite(io.FileIO):
        def write(self, data):
            super().write(data[: len(data) // 2])
            step()
            return super().write(data[len(data) // 2 :])

        def flush(self):
            step()

    stack = ExitStack()
    for owner, name in (
        (os, "open"),
        (os, "fsync"),
        (Path, "mkdir"),
        (Path, "replace"),
        (Path, "read_bytes"),
    ):
        stack.enter_context(patch.object(owner, name, guarded(getattr(owner, name))))
    stack.enter_context(patch("storage.folder.open", ShortWrite, create=True))
    return stack


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["writer", folder, key]:
            asyncio.run(_write_until_killed(Path(folder), key))
        case ["rival", folder, key, name, writes]:
            asyncio.run(_compete(Path(folder), key, int(name), int(writes)))
        case _:
            with tempfile.TemporaryDirectory() as scratch:
                results = {
                    "A failure at each I/O step": fail_each_step(Path(scratch, "a")),
                    f"Two processes, {WRITES} writes": two_writers(Path(scratch, "b"), WRITES),
                    f"{KILLS} kills": kill_a_writer(Path(scratch, "c"), KILLS),
                }
            for drill, found in results.items():
                print(f"{drill}: {dict(found)}")
            faults = ("unreadable", "lost", "changed")
            sys.exit(any(found.get(fault) for found in results.values() for fault in faults))
