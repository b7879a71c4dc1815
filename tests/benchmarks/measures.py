"""What is measured. Each measure gives rows of (name, our samples, the yardstick's, target)."""

import json
import time
from contextlib import ExitStack

import psutil

from scorer.formats.record import to_json
from tests import samples
from tests.benchmarks.routes import Offline, Served, simulated
from tests.benchmarks.stopwatch import time_tap
from tests.taps import taps_for

STORED = 1000


def _open(phone, key):
    phone.page.goto(f"{phone.address}#/game/{key}/play")
    phone.sees("Deals recorded: 0/")
    return phone


def taps(route, rounds):
    """Once through the first 32 deals of a game, as a player meets them: with no warm-up."""
    record, served = samples.document("four-players"), isinstance(route, Served)
    bare_taps, keys, saves = [], [[], []], [[], []]
    with ExitStack() as stack:
        enter, sitting = stack.enter_context, samples.sitting(deals=0)
        start, [key] = enter(route.ours(STORED, sitting))
        apps = [(start, key), *([enter(route.first_release(sitting))] if served else [])]
        bare, _ = enter(enter(route.bare())())
        phones = [_open(enter(start())[0], key) for start, key in apps]
        for count, deal in enumerate(record["deals"][:32], 1):
            for phone, own_keys, own_saves in zip(phones, keys, saves, strict=False):
                for name in taps_for(record["players"], deal):
                    own_keys += [time_tap(phone, name)] * name.isdigit()
                own_saves.append(time_tap(phone, "Save", f"Deals recorded: {count}/"))
            bare_taps.append(time_tap(bare, "Tap", f"Taps: {count}"))
    yield "A keypad tap / the bare tap", keys[0], bare_taps, None
    yield "Save, 1,000 games stored / the bare tap", saves[0], bare_taps, 2.5 if served else None
    yield "The slowest Save / their median", [max(saves[0])], saves[0], 2 if served else None
    if served:
        yield "A keypad tap / the first release's", *keys, 1
        yield "Save / the first release's, which has one game stored", *saves, None


def starts(route, rounds):
    def in_turn(*starters):
        times = [[] for _ in starters]
        for _ in range(rounds):
            for own, start in zip(times, starters, strict=True):
                with start() as (_, took):
                    own.append(took)
        return times

    offline = isinstance(route, Offline)
    with route.ours(STORED, samples.sitting(deals=9)) as (start, _), route.bare() as start_bare:
        ours, bare = in_turn(start, start_bare)
    yield "Start, 1,000 games stored / the bare start", ours, bare, 0.9 if offline else None
    if offline:
        with route.ours(0) as (start, _), route.first_release() as start_first:
            ours, first = in_turn(
                lambda: start("Player 1", "New game"), lambda: start_first("Player 1", "New game")
            )
        yield "Opening, to the first name field / the first release", ours, first, 0.65


def lists(route, rounds):
    """Each is the first screen opened from Home after a start."""
    with route.ours(100) as (start_few, _), route.ours(STORED) as (start_many, _):
        for name, done in (("History", "{} games"), ("Statistics", "Which games count")):
            few, many = [], []
            for _ in range(rounds):
                for times, start, games in ((few, start_few, 100), (many, start_many, STORED)):
                    with start() as (phone, _):
                        time.sleep(2)
                        times.append(time_tap(phone, name, done.format(games)))
            yield f"{name}, 1,000 games / 100", many, few, 2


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
                phone.tap("Backup and import")
                phone.upload("Pick a file", backup)
                wait = "text => shown(text).then(at => at - lifted)"
                own.append(phone.page.evaluate(wait, f"Added: {games // 2}"))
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


MEASURES = {measure.__name__: measure for measure in (taps, starts, lists, imports, memory)}
