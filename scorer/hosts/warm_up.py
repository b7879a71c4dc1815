"""Loads ahead of time what the app would otherwise load under a player's tap."""

import codecs
import gc
import importlib
import pkgutil
import re
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

import flet as ft

from scorer.display import flet_adapter
from scorer.i18n import LANGUAGES, translator
from scorer.widgets import typeface

_PACKAGES_THAT_DRAW = ("scorer.widgets", "scorer.features", "scorer.display")
_LOADED_WHEN_NEEDED = "scorer.features.spreadsheets"
"""Most phones never import a spreadsheet, and no player waits for one."""
_ALSO_NEEDED_TO_START = ("run", "Component", "View")
"""Names in Flet that no module that draws mentions."""


def warm_up() -> Iterator[None]:
    """In small steps, so that a server can answer between them."""
    for module in _modules_that_draw():
        source = Path(module.__file__ or "").read_text("utf-8")
        for name in set(re.findall(r"\bft\.(\w+)", source)):
            _load_from_flet(name)
        yield
    for name in _ALSO_NEEDED_TO_START:
        _load_from_flet(name)
    dir(ft.Icons)  # This makes Flet read its table of icons.
    yield
    codecs.lookup("utf-8-sig")  # Stored files are read with it.
    for language in LANGUAGES:
        translator(language)
        yield
    for bold in (False, True):
        typeface.width_of("0", size=1, bold=bold)
    # Nothing loaded so far is ever freed. Freezing it keeps the garbage collector from walking
    # through it again, which would delay a tap now and then.
    gc.collect()
    gc.freeze()


def _load_from_flet(name: str) -> None:
    """Flet imports each of its controls when it is first named."""
    loaded = getattr(ft, name)
    if isinstance(loaded, type) and issubclass(loaded, ft.BaseControl):
        flet_adapter.prepare_to_draw(loaded)


def _modules_that_draw() -> Iterator[ModuleType]:
    for name in _PACKAGES_THAT_DRAW:
        package = importlib.import_module(name)
        yield from _modules_in(package)


def _modules_in(package: ModuleType) -> Iterator[ModuleType]:
    for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        if found.name != _LOADED_WHEN_NEEDED:
            module = importlib.import_module(found.name)
            yield module
            if found.ispkg:
                yield from _modules_in(module)
