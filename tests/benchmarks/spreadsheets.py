"""Time and memory of importing spreadsheets: `uv run python -m tests.benchmarks.spreadsheets`.

The games are simulated. Each sample is one run of the command, with Python's own start in it.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

from tests import samples, simulated_sheets
from tests.browser.hosts import environment

NAMES = [name for name in simulated_sheets.NAMES if "," not in name]
MEGABYTE = 2**20
HEADING = b"Datum;A;B;C\n"
PAST_THE_LIMITS = {
    "6 MB": HEADING + b"6.3.26;-1;-2;-3\n" * 400_000,
    "300,000 games": HEADING + b"6.3.26;-1;-2;-3\n" * 300_000,
    "201 people in 6,000 games": b"Datum;"
    + b";".join(b"Name %d B" % number for number in range(201))
    + (b"\n6.3.26" + b";-11" * 201) * 6_000,
    "One row of 2,500,000 cells": b"1;" * 2_500_000,
}


class Sample(NamedTuple):
    seconds: float
    megabytes: float


def run(folder, *arguments, exit_code=0):
    command = [sys.executable, samples.ROOT / "main.py", *arguments]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    since = time.perf_counter()
    process = psutil.Popen(command, env=environment(folder), **quiet)
    most = 0
    while process.poll() is None:
        with suppress(psutil.Error):
            most = max(most, process.memory_info().rss)
        time.sleep(0.005)
    assert process.returncode == exit_code, arguments
    return Sample(time.perf_counter() - since, most / MEGABYTE)


def sheet_and_its_backup(games):
    """One sample of each. Both bring the very same games into an empty folder."""
    made = simulated_sheets.results(1, games, NAMES)
    program = simulated_sheets.PROGRAMS["Czech Excel"]
    with tempfile.TemporaryDirectory() as scratch:
        sheet, backup, first, second = (Path(scratch, name) for name in ("s.csv", "b.json", *"12"))
        sheet.write_bytes(simulated_sheets.saved(made, program, names=NAMES))
        from_sheet = run(first, "import", sheet, "--people", ",".join(NAMES))
        run(first, "backup", "-o", backup)
        assert len(json.loads(backup.read_bytes())["games"]) == games
        return {"sheet": from_sheet, "backup": run(second, "import", backup)}


def print_row(name, taken, yardstick):
    cells = []
    for figure in Sample._fields:
        ours, other = (median(getattr(s, figure) for s in each) for each in (taken, yardstick))
        cells.append(f"{ours / other:.2f} ({ours:.1f} / {other:.1f})")
    print(f"| {name} | {' | '.join(cells)} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=int, nargs=2, default=[1000, 10_000], metavar=("FEW", "MANY")
    )
    parser.add_argument("--rounds", type=int, default=3, help="samples of each measure")
    options = parser.parse_args()
    few, many = options.games
    taken = defaultdict(list)
    for games in [few, many] * options.rounds:
        for source, sample in sheet_and_its_backup(games).items():
            taken[source, games].append(sample)
    print("| Measure | Time (s) | Memory (MB) |\n| --- | --- | --- |")
    print_row(f"{many:,} rows / {few:,}", taken["sheet", many], taken["sheet", few])
    print_row(f"{many:,} rows / their backup", taken["sheet", many], taken["backup", many])
    for name, data in PAST_THE_LIMITS.items():
        with tempfile.TemporaryDirectory() as scratch:
            sheet = Path(scratch, "s.csv")
            sheet.write_bytes(data)
            sample = run(Path(scratch, "data"), "import", sheet, exit_code=2)
        print(f"| Refusing: {name} | {sample.seconds:.1f} | {sample.megabytes:.0f} |")


if __name__ == "__main__":
    main()
