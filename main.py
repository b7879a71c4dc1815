"""Launcher for `python main.py`, `flet run` and `flet build`."""

import os
import sys

from scorer.cli.arguments import main

if __name__ == "__main__":
    # A built app is started with arguments that are meant for Flet, so they are ignored.
    arguments: list[str] | None = [] if "FLET_PLATFORM" in os.environ else None
    status = main(arguments)
    if status:
        sys.exit(status)
