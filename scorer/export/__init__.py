"""Exports: a module for each format, all drawing on one sheet model."""

import re
import unicodedata
from importlib import import_module

from scorer.export.errors import UnknownExportFormat
from scorer.rules.game import Game
from scorer.scoresheet.sheet import Sheet

# Imported on use: the workbook library alone would slow every start.
_MODULES = {
    ".txt": "chat_text",
    ".csv": "csv_file",
    ".xlsx": "workbook",
    ".html": "printed_page",
    ".json": "record_file",
}


def export(sheet: Sheet, extension: str) -> bytes:
    module = _MODULES.get(extension.lower())
    if module is None:
        raise UnknownExportFormat(tuple(_MODULES))
    data: bytes = import_module(f"{__name__}.{module}").write(sheet)
    return data


def file_name(game: Game, extension: str) -> str:
    """Only ASCII letters, digits and hyphens, which every platform and chat app accepts."""
    words = " ".join(("barnabasky", (game.started or "")[:10], *game.players))
    plain = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode()
    return re.sub(r"[^a-z0-9]+", "-", plain.lower())[:80].strip("-") + extension
