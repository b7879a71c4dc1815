"""Loads ahead of time what the app would otherwise load under a player's tap."""

import gc
import importlib
import pkgutil
import re
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

import flet as ft

from scorer.i18n import LANGUAGES, translator
from scorer.widgets import typeface

_PACKAGES_THAT_DRAW = ("scorer.widgets", "scorer.features", "scorer.display")


def warm_up() -> Iterator[None]:
    """In small steps, so that a server can answer between them."""
    for module in _modules_that_draw():
        # Flet imports each of its controls when it is first named.
        source = Path(module.__file__ or "").read_text("utf-8")
        for name in set(re.findall(r"\bft\.(\w+)", source)):
            getattr(ft, name)
        yield
    for language in LANGUAGES:
        translator(language)
        yield
    for bold in (False, True):
        typeface.width_of("0", size=1, bold=bold)
    # Nothing loaded so far is ever freed. Freezing it keeps the garbage collector from walking
    # through it again, which would delay a tap now and then.
    gc.collect()
    gc.freeze()


def _modules_that_draw() -> Iterator[ModuleType]:
    for name in _PACKAGES_THAT_DRAW:
        package = importlib.import_module(name)
        for found in pkgutil.walk_packages(package.__path__, f"{name}."):
            yield importlib.import_module(found.name)
