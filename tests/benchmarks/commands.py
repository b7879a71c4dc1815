"""Times import and backup with no browser: `uv run python -m tests.benchmarks.commands`.

The games are simulated. Each sample is one run of the command, with Python's own start in it.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from tests import samples, simulated_seasons
from tests.browser.hosts import environment

NEW_GAMES = "Import, new games"
KNOWN_GAMES = "Import, known games"
BACKUP = "Backup"
MEASURES = (NEW_GAMES, KNOWN_GAMES, BACKUP)


class Checkout:
    """One version of the app, and the seconds that its commands took."""

    def __init__(self, root, python):
        self._root = root
        self._python = python
        self._seconds = defaultdict(list)

    def take_samples(self, games, source):
        """One of each measure, in a new data folder. `source` is a backup of so many `games`."""
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch, "data")
            backup = Path(scratch, "backup.json")
            self._seconds[NEW_GAMES, games].append(self._time(folder, "import", source))
            self._seconds[KNOWN_GAMES, games].append(self._time(folder, "import", source))
            self._seconds[BACKUP, games].append(self._time(folder, "backup", "-o", backup))
            written = len(json.loads(backup.read_bytes())["games"])
            assert written == games, f"{self._root} backed up {written} games of {games}"

    def forget_samples(self):
        self._seconds.clear()

    def median_seconds(self, measure, games):
        return median(self._seconds[measure, games])

    def _time(self, folder, *arguments):
        command = [self._python, "main.py", *arguments]
        variables = environment(folder)
        since = time.perf_counter()
        subprocess.run(
            command, cwd=self._root, env=variables, stdout=subprocess.DEVNULL, check=True
        )
        return time.perf_counter() - since


def other_checkout(path):
    root = Path(path).absolute()
    python = root / (".venv/Scripts/python.exe" if sys.platform == "win32" else ".venv/bin/python")
    if not python.exists():
        raise argparse.ArgumentTypeError(f"{root} has no .venv; run `uv sync` there")
    return Checkout(root, python)


def write_backup(scratch, games):
    """Of records as the simulation writes them, which earlier releases can read too."""
    path = scratch / f"{games}.json"
    path.write_text(json.dumps(simulated_seasons.backup(simulated_seasons.fridays(games))), "utf-8")
    return path


def take_samples_in_turn(checkouts, sizes, rounds):
    with tempfile.TemporaryDirectory() as scratch:
        for checkout in checkouts:
            # A checkout's first run compiles its modules, which no later one has to.
            checkout.take_samples(1, write_backup(Path(scratch), 1))
            checkout.forget_samples()
        sources = {games: write_backup(Path(scratch), games) for games in sizes}
        for _ in range(rounds):
            for games, source in sources.items():
                for checkout in checkouts:
                    checkout.take_samples(games, source)
            checkouts = checkouts[::-1]  # So that neither always goes first.


def print_row(name, seconds, yardstick):
    print(f"| {name} | {seconds:.2f} / {yardstick:.2f} | {seconds / yardstick:.2f} |")


def print_table(ours, other, few, many):
    print("| Measure | Medians (s) | Ratio |\n| --- | --- | --- |")
    for measure in MEASURES:
        print_row(
            f"{measure}: {many:,} games / {few:,} (linear is {many / few:g})",
            ours.median_seconds(measure, many),
            ours.median_seconds(measure, few),
        )
        for games in (few, many) if other else ():
            print_row(
                f"{measure}: {games:,} games / the other checkout",
                ours.median_seconds(measure, games),
                other.median_seconds(measure, games),
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=int, nargs=2, default=[1000, 10_000], metavar=("FEW", "MANY")
    )
    parser.add_argument("--rounds", type=int, default=3, help="samples of each measure")
    parser.add_argument(
        "--against", type=other_checkout, metavar="DIR", help="another checkout, with its own .venv"
    )
    options = parser.parse_args()
    ours = Checkout(samples.ROOT, sys.executable)
    checkouts = [ours, options.against] if options.against else [ours]
    take_samples_in_turn(checkouts, options.games, options.rounds)
    print_table(ours, options.against, *options.games)


if __name__ == "__main__":
    main()
