"""One folder for each feature: its `state`, its `views`, and `screens.py`, which pairs them.

No feature imports another.
"""

import importlib
from collections.abc import Iterator
from functools import cache
from typing import Any

from scorer.shell.screens import Screen

# A feature is loaded only when a screen is not found in those before it, to keep the start quick.
_IN_ORDER_OF_NEED = (
    "history",
    "setup",
    "play",
    "settings",
    "sharing",
    "corrections",
    "house_rules",
    "statistics",
    "spreadsheets",
)


def all_screens() -> Iterator[Screen[Any]]:
    for feature in _IN_ORDER_OF_NEED:
        yield from importlib.import_module(f"{__name__}.{feature}.screens").SCREENS


@cache
def screen_named(name: str) -> Screen[Any]:
    for screen in all_screens():
        if screen.name == name:
            return screen
    raise KeyError(name)
