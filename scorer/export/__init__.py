"""Exports: a writer for each file format. Each is imported on use, to keep the start quick."""

import re
import unicodedata

from scorer.export.errors import UnknownExportFormat
from scorer.formats.record import Record, write_record
from scorer.scoresheet.season_sheet import SeasonSheet
from scorer.scoresheet.sheet import Scoresheet


def export_game(sheet: Scoresheet, extension: str) -> bytes:
    match extension.lower():
        case ".txt":
            from scorer.export.chat_text import game_text

            return f"{game_text(sheet)}\n".encode()
        case ".csv":
            from scorer.export.csv_file import game_csv

            return game_csv(sheet)
        case ".xlsx":
            from scorer.export.workbook import game_workbook

            return game_workbook(sheet)
        case ".html":
            from scorer.export.printed_page import game_page

            return game_page(sheet)
        case ".json":
            return write_record(sheet.record)
    raise UnknownExportFormat((".txt", ".csv", ".xlsx", ".html", ".json"))


def export_season(sheet: SeasonSheet, extension: str) -> bytes:
    match extension.lower():
        case ".txt":
            from scorer.export.chat_text import season_text

            return f"{season_text(sheet)}\n".encode()
        case ".csv":
            from scorer.export.csv_file import season_csv

            return season_csv(sheet)
        case ".xlsx":
            from scorer.export.workbook import season_workbook

            return season_workbook(sheet)
    raise UnknownExportFormat((".txt", ".csv", ".xlsx"))


def game_file_name(record: Record, extension: str) -> str:
    return file_name(
        " ".join(((record.header.started or "")[:10], *record.evening.players)), extension
    )


def file_name(words: str, extension: str) -> str:
    """Only ASCII letters, digits and hyphens, which every platform and chat app accepts."""
    plain = unicodedata.normalize("NFKD", f"barnabasky {words}").encode("ascii", "ignore").decode()
    return re.sub(r"[^a-z0-9]+", "-", plain.lower())[:80].strip("-") + extension
