"""What is measured. Each measure gives rows of (name, our samples, the yardstick's, target)."""

import json
import time
from contextlib import ExitStack
from functools import partial

import psutil

from scorer.formats.record import to_json
from tests import samples
from tests.benchmarks.routes import GROUPS, NEW_GAME, Offline, Served, simulated
from tests.benchmarks.stopwatch import time_tap
from tests.benchmarks.tap_parts import PARTS, note_moments, parts_of_last_tap
from tests.browser.slow_host import BYTES_PER_SECOND
from tests.taps import taps_for

STORED = 1000
DEALS = 16


def _open(phone, key):
    phone.page.goto(f"{phone.address}#/game/{key}/play")
    phone.sees("Deals recorded: 0/")
    return phone


def _time_deal(phone, count):
    """Enters the deal of that number. Gives the times of its digits, and the time of Save."""
    record = samples.document("four-players")
    digits = []
    for name in taps_for(record["players"], record["deals"][count - 1]):
        took = time_tap(phone, name)
        if name.isdigit():
            digits.append(took)
    return digits, time_tap(phone, "Save", f"Deals recorded: {count}/")


def _start_in_turn(rounds, *starters):
    times = [[] for _ in starters]
    for _ in range(rounds):
        for samples_of_one, start in zip(times, starters, strict=True):
            with start() as (_, took):
                samples_of_one.append(took)
    return times


def taps(route, rounds):
    """Once through the first deals of a game, as a player meets them: with no warm-up."""
    bare_taps = []
    keys = []
    saves = []
    save_parts = []
    bare_parts = []
    with ExitStack() as stack:
        enter = stack.enter_context
        start, [key] = enter(route.ours(STORED, samples.sitting(deals=0)))
        bare, _ = enter(enter(route.bare())())
        phone = _open(enter(start())[0], key)
        note_moments(phone)
        note_moments(bare)
        for count in range(1, DEALS + 1):
            digits, save = _time_deal(phone, count)
            keys += digits
            saves.append(save)
            save_parts.append(parts_of_last_tap(phone, save))
            bare_tap = time_tap(bare, "Tap", f"Taps: {count}")
            bare_taps.append(bare_tap)
            bare_parts.append(parts_of_last_tap(bare, bare_tap))
    served = isinstance(route, Served)
    yield "A keypad tap / the bare tap", keys, bare_taps, None
    yield "Save, 1,000 games stored / the bare tap", saves, bare_taps, 2 if served else 1.8
    yield "The slowest Save / their median", [max(saves)], saves, 2 if served else None
    for place, part in enumerate(PARTS):
        ours = [parts[place] for parts in save_parts]
        theirs = [parts[place] for parts in bare_parts]
        yield f"{part}, Save / the bare tap", ours, theirs, None


def starts(route, rounds):
    with route.ours(STORED, samples.sitting(deals=9)) as (start, _), route.bare() as start_bare:
        ours, bare = _start_in_turn(rounds, start, start_bare)
    target = 0.9 if isinstance(route, Offline) else None
    yield "Start, 1,000 games stored / the bare start", ours, bare, target


def first_visit(route, rounds, commit=None):
    """At 10 Mbit/s with gzip. With no commit, beside the time that the line needs for the bytes."""
    if not isinstance(route, Offline):
        return
    name = "The first visit at 10 Mbit/s"
    with route.slow_host_of(None) as host:
        visit = partial(route.first_visit, host)
        if commit:
            with route.slow_host_of(commit) as other_host:
                visit_other = partial(route.first_visit, other_host)
                yield f"{name} / {commit}", *_start_in_turn(rounds, visit, visit_other), None
        else:
            [ours] = _start_in_turn(rounds, visit)
            size = sum(map(len, host.files.values()))
            download = 1000 * size / BYTES_PER_SECOND
            yield f"{name} / the download of its {size / 1e6:.1f} MB", ours, [download], None


def against_commit(route, rounds, commit):
    """The working tree beside an earlier commit, to show that a change made nothing slower."""
    keys = [], []
    saves = [], []
    with ExitStack() as stack:
        starters = [stack.enter_context(route.of_commit(which)) for which in (None, commit)]
        if isinstance(route, Offline):
            yield f"The installed start / {commit}", *_start_in_turn(rounds, *starters), 1
        phones = [_open(stack.enter_context(start())[0], NEW_GAME) for start in starters]
        for count in range(1, DEALS + 1):
            for side, phone in enumerate(phones):
                digits, save = _time_deal(phone, count)
                keys[side].extend(digits)
                saves[side].append(save)
    yield f"A keypad tap / {commit}", *keys, 1
    yield f"Save / {commit}", *saves, 1


def lists(route, rounds):
    """Each is the first screen opened from Home after a start. Home is then opened again."""
    with route.ours(100) as (start_few, _), route.ours(STORED) as (start_many, _):
        for name, done in (("History", "{} games"), ("Statistics", "Which games count")):
            few, many = [], []
            for _ in range(rounds):
                for times, start, games in ((few, start_few, 100), (many, start_many, STORED)):
                    with start() as (phone, _):
                        time.sleep(2)
                        times.append(time_tap(phone, name, done.format(games)))
            yield f"{name}, 1,000 games / 100", many, few, 2
        results = [], []
        homes = [], []
        for _ in range(rounds):
            for side, start in enumerate((start_many, start_few)):
                with start() as (phone, _):
                    time.sleep(2)
                    results[side].append(time_tap(phone, "Last game…", "Rematch"))
                    homes[side].append(time_tap(phone, "Home", "New game"))
        yield "The results, 1,000 games / 100", *results, 1.2
        yield "Home, 1,000 games / 100", *homes, 1.2


def groups(route, rounds):
    """Each is the first screen opened from Home after a start, with the games in three groups."""
    # Home names only the newest game's group, so another's name shows that New game is asking.
    screens = (("New game", GROUPS[-1], 1.2), ("Statistics", "Which games count", 2))
    with (
        route.ours(100, labels=GROUPS) as (start_few, _),
        route.ours(STORED, labels=GROUPS) as (start_many, _),
    ):
        for name, done, target in screens:
            few, many = [], []
            for _ in range(rounds):
                for times, start in ((few, start_few), (many, start_many)):
                    with start() as (phone, _):
                        time.sleep(2)
                        times.append(time_tap(phone, name, done))
            yield f"{name}, 1,000 games in three groups / 100", many, few, target


def imports(route, rounds):
    """A backup, half of whose games the app has already."""
    times = {100: [], STORED: []}
    for _ in range(max(rounds // 3, 1)):
        for games, own in times.items():
            backup = route.new_path().with_suffix(".json")
            records = [to_json(record) for record in simulated(games)]
            backup.write_text(
                json.dumps({"format": "barnabasky-backup", "version": 1, "games": records})
            )
            with route.ours(games // 2) as (start, _), start() as (phone, _):
                phone.tap("Settings", "Backup and import")
                phone.upload("Pick a file", backup)
                wait = "text => shown(text).then(at => at - lifted)"
                own.append(phone.page.evaluate(wait, f"Added: {games // 2}"))
                phone.sees(f"Here already: {games // 2}")
    yield "Import of 1,000 games, half of them known / of 100", times[STORED], times[100], 12


def memory(route, rounds):
    """Twenty whole games from the keyboard, each followed by a rematch."""
    if not isinstance(route, Served):
        return
    deals = ["1", "8", "8", "1234", "0", "8", "1", "0123"]
    sizes = []
    with (
        route.ours(100, samples.sitting(deals=0, first_dealer=3)) as (start, [key]),
        start() as (phone, _),
    ):
        _open(phone, key)
        for game in range(20):
            phone.page.keyboard.type("".join(f"{each}\n" * 4 for each in deals))
            for exam in range(4):
                # The maturant chooses Poslední and takes it. A quick second 1 is a double tap.
                phone.sees(f"Deals recorded: {32 + exam}/")
                phone.page.keyboard.type(f"1{(game + exam) % 4 + 1}\n", delay=500)
            phone.sees("Final standings")
            time.sleep(1)
            sizes.append(psutil.Process(phone.server.process.pid).memory_info().rss / 2**20)
            phone.tap("Rematch")
            phone.sees("Deals recorded: 0/")
    yield "Server memory in MB, after 20 games / after one", sizes[-1:], sizes[:1], 1.2


MEASURES = {
    measure.__name__: measure
    for measure in (taps, starts, first_visit, lists, groups, imports, memory)
}
