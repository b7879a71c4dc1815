"""Launcher for `python main.py`, `flet run` and `flet build`."""

import os
import sys

from scorer.cli.arguments import main

if __name__ == "__main__":
    # A built app's own arguments are not ours.
    if status := main([] if "FLET_PLATFORM" in os.environ else None):
        sys.exit(status)
