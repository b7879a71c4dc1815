"""Runs the app beside a bare Flet app in Chromium: `uv run python -m tests.benchmarks`."""

import argparse
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.measures import MEASURES, against_commit, first_visit
from tests.benchmarks.routes import Offline, Served

ROUTES = {"served": Served, "offline": Offline}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--route", choices=ROUTES, nargs="+", default=list(ROUTES))
parser.add_argument("--measure", choices=MEASURES, nargs="+", default=list(MEASURES))
parser.add_argument("--rounds", type=int, default=7, help="samples of each start and list")
parser.add_argument("--against", metavar="COMMIT", help="measure only beside this commit's app")
options = parser.parse_args()
measures = [MEASURES[name] for name in options.measure]
if options.against:
    measures = []
    if "first_visit" in options.measure:
        measures.append(partial(first_visit, commit=options.against))
    if options.measure != ["first_visit"]:
        measures.append(partial(against_commit, commit=options.against))

print("| Route | Measure | Medians (ms) | Ratio | Target |\n| --- | --- | --- | --- | --- |")
with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
    for route in options.route:
        for measure in measures:
            rows = measure(ROUTES[route](playwright, Path(scratch)), options.rounds)
            for name, ours, theirs, target in rows:
                ratio = median(ours) / median(theirs)
                verdict = f"≤ {target}, {'met' if ratio <= target else 'missed'}" if target else ""
                figures = f"{median(ours):.0f} / {median(theirs):.0f} | {ratio:.2f}"
                print(f"| {route} | {name} | {figures} | {verdict} |", flush=True)
