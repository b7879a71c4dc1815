"""Exports: a writer for each file format. Each is imported on use, to keep the start quick."""

import re
import unicodedata
from datetime import datetime

from scorer.formats.dates import has_time
from scorer.formats.record import derived_id, id_of, write_record
from scorer.i18n import marked
from scorer.reports.scoresheet import Scoresheet
from scorer.reports.season_sheet import SeasonSheet
from scorer.rules.errors import Refusal
from scorer.rules.record import Record

_MARK_LENGTH = 4
_LONGEST_STEM = 80


def export_game(sheet: Scoresheet, extension: str) -> bytes:
    match extension.lower():
        case ".txt":
            from scorer.reports.export.chat_text import game_text

            return f"{game_text(sheet)}\n".encode()
        case ".csv":
            from scorer.reports.export.csv_file import game_csv

            return game_csv(sheet)
        case ".xlsx":
            from scorer.reports.export.workbook import game_workbook

            return game_workbook(sheet)
        case ".html":
            from scorer.reports.export.printed_page import game_page

            return game_page(sheet)
        case ".json":
            return write_record(sheet.record)
    raise _unknown_format((".txt", ".csv", ".xlsx", ".html", ".json"))


def export_season(sheet: SeasonSheet, extension: str) -> bytes:
    match extension.lower():
        case ".txt":
            from scorer.reports.export.season_text import season_text

            return f"{season_text(sheet)}\n".encode()
        case ".csv":
            from scorer.reports.export.csv_file import season_csv

            return season_csv(sheet)
        case ".xlsx":
            from scorer.reports.export.workbook import season_workbook

            return season_workbook(sheet)
    raise _unknown_format((".txt", ".csv", ".xlsx"))


def game_file_name(record: Record, extension: str) -> str:
    """The time tells apart the games of one evening. A game with no time gets a mark instead."""
    started = record.header.started
    if started and has_time(started):
        when = f"{datetime.fromisoformat(started):%Y-%m-%d %H%M}"
    else:
        when = f"{started or ''} {derived_id(id_of(record))[-_MARK_LENGTH:]}"
    return file_name(" ".join((when, *record.game.players)), extension)


def file_name(words: str, extension: str) -> str:
    """Only ASCII letters, digits and hyphens, which every platform and chat app accepts."""
    plain = unicodedata.normalize("NFKD", f"barnabasky {words}").encode("ascii", "ignore").decode()
    stem = re.sub(r"[^a-z0-9]+", "-", plain.lower())
    return stem[:_LONGEST_STEM].strip("-") + extension


def _unknown_format(known: tuple[str, ...]) -> Refusal:
    return Refusal(
        marked("The name must end in one of: {endings}."),
        code="unknown_export_format",
        endings=", ".join(known),
    )
