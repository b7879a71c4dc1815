"""What is measured. Each measure gives rows of (name, our samples, the yardstick's, target)."""

import time
from dataclasses import replace

import psutil

from scorer.rules import corrections
from scorer.rules.house import STANDARD
from tests import samples
from tests.benchmarks.routes import Served
from tests.benchmarks.stopwatch import time_tap

STORED = 1000


def _open(phone, key, landmark):
    phone.page.goto(f"{phone.address.rstrip('/')}/#/game/{key}/play")
    phone.sees(landmark)


def taps(route, rounds):
    """A six-player Durch: a number, then the rest of the deal, Save, and back again."""
    targets = (1.5, 2.5) if isinstance(route, Served) else (2, 3)
    game = samples.game("six-players", deals=7)
    bare_taps, keys, saves = [], [], []
    with route.ours(STORED, game) as (start, [key]), route.bare() as start_bare:
        with start() as (phone, _), start_bare() as (bare, _):
            _open(phone, key, "5 tricks left")
            for round_ in range(rounds + 1):
                bare_taps.append(time_tap(bare, "Tap", f"Taps: {2 * round_ + 1}"))
                time_tap(phone, "1", "4 tricks left", rest=0)
                keys.append(time_tap(phone, "1", "3 tricks left"))
                phone.tap("3")
                bare_taps.append(time_tap(bare, "Tap", f"Taps: {2 * round_ + 2}"))
                saves.append(time_tap(phone, "Save", "Deals recorded: 8/"))
                phone.tap("Undo", "Back")
                phone.sees("5 tricks left")
    # The first round only warms up.
    yield "A keypad tap / the bare tap", keys[1:], bare_taps[2:], targets[0]
    yield "Save, 1,000 games stored / the bare tap", saves[1:], bare_taps[2:], targets[1]


def last_deal(route, rounds):
    """The same entry, a Durch, as the first of 54 deals and as the last.

    The last Save of all also draws the results, so it is timed apart from the last Save that
    leads to another deal.
    """
    whole = samples.game("six-players")
    others = tuple(stage for stage in STANDARD.stages if stage not in ("durch", "maturita"))
    first = replace(whole, deals=(), rules=replace(STANDARD, stages=("durch", *others, "maturita")))
    late = corrections.clear(samples.game("six-players", deals=-1), whole.deals[6].slot)
    late = corrections.put(late, whole.deals[-1])
    games = {
        "first": first,
        "late": corrections.clear(late, whole.deals[7].slot),
        "last": late,
    }
    times = {name: [] for name in games}
    with route.ours(STORED, *games.values()) as (start, keys), start() as (phone, _):
        for _ in range(rounds + 1):
            for (name, game), key in zip(games.items(), keys, strict=True):
                _open(phone, key, f"Deals recorded: {len(game.deals)}/")
                phone.tap("5")
                saved = f"Deals recorded: {len(game.deals) + 1}/"
                times[name].append(time_tap(phone, "Save", saved))
                time.sleep(0.5)
                phone.tap("Undo", "Back")
                phone.sees("5 tricks left")
    yield "Save of deal 56 of 57 / of the first", times["late"][1:], times["first"][1:], 1.2
    yield (
        "Save of deal 57, to the results / of the first",
        times["last"][1:],
        times["first"][1:],
        1.2,
    )


def starts(route, rounds):
    ours, theirs = [], []
    with route.ours(STORED, samples.game(deals=9)) as (start, _), route.bare() as start_bare:
        for _ in range(max(rounds // 3, 1) + 1):
            for times, begin in ((ours, start), (theirs, start_bare)):
                with begin() as (_, took):
                    times.append(took)
    yield "Start, 1,000 games stored / the bare start", ours[1:], theirs[1:], 1.25


def lists(route, rounds):
    """Each from a fresh start, when no game has been read yet."""
    jobs = {
        "History": ("history", None, lambda games: f"{games} games"),
        "Statistics": ("statistics", None, lambda games: "Which games count"),
        "Backup": ("backup", "Save a backup", lambda games: f"Games in the backup: {games}"),
    }

    def begin(phone, screen, button):
        phone.page.evaluate(
            "hash => { window.lifted = performance.now(); location.hash = hash; }", f"/{screen}"
        )
        if button:
            phone.tap(button)

    with route.ours(100) as (start_few, _), route.ours(STORED) as (start_many, _):
        for name, (screen, button, done) in jobs.items():
            few, many, busy, idle = [], [], [], []
            for _ in range(max(rounds // 7, 1)):
                for times, start, games in ((few, start_few, 100), (many, start_many, STORED)):
                    with start() as (phone, _):
                        begin(phone, screen, button)
                        wait = "text => shown(text).then(at => at - lifted)"
                        times.append(phone.page.evaluate(wait, done(games)))
                        if games == STORED:
                            idle.append(time_tap(phone, "Go back", "New game"))
                with start_many() as (phone, _):
                    begin(phone, screen, button)
                    busy.append(time_tap(phone, "Go back", "New game", rest=0))
            yield f"{name}, 1,000 games / 100", many, few, 12
            yield f"{name}: leaving it while it works / when it is done", busy, idle, None


def memory(route, rounds):
    """Twenty whole games from the keyboard, each followed by a rematch."""
    if not isinstance(route, Served):
        return
    deals = ["1", "8", "8", "1234", "0", "8", "1", "0123"]
    sizes = []
    with (
        route.ours(100, samples.game(deals=0, first_dealer=3)) as (start, [key]),
        start() as (phone, _),
    ):
        _open(phone, key, "Deals recorded: 0/")
        for game in range(20):
            # Each maturant chooses Poslední and takes it.
            exams = [f"1{(game + seat) % 4 + 1}" for seat in range(4)]
            for typed in [each for each in deals for _ in range(4)] + exams:
                phone.page.keyboard.type(f"{typed}\n")
            phone.sees("Final standings")
            time.sleep(1)
            sizes.append(psutil.Process(phone.server.process.pid).memory_info().rss / 2**20)
            phone.tap("Rematch")
            phone.sees("Deals recorded: 0/")
    yield "Server memory in MB, after 20 games / after one", sizes[-1:], sizes[:1], 1.2


MEASURES = {measure.__name__: measure for measure in (taps, last_deal, starts, lists, memory)}
