"""Loads ahead of time what the app would otherwise load under a player's tap."""

import gc
import importlib
import pkgutil
import re
from collections.abc import Iterator
from pathlib import Path

import flet as ft

import scorer.ui
from scorer.i18n import LANGUAGES, translator
from scorer.ui import typeface


def warm_up() -> Iterator[None]:
    """In small steps, so that a server can answer between them."""
    for found in pkgutil.walk_packages(scorer.ui.__path__, "scorer.ui."):
        module = importlib.import_module(found.name)
        # Flet imports each of its controls when it is first named.
        for name in set(re.findall(r"\bft\.(\w+)", Path(module.__file__ or "").read_text("utf-8"))):
            getattr(ft, name)
        yield
    for language in LANGUAGES:
        translator(language)
        yield
    for bold in (False, True):
        typeface.width_of("0", 1, bold)
    # All this lives for good. A full collection that walked it would stall a tap now and then.
    gc.collect()
    gc.freeze()
