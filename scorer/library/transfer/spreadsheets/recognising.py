"""Tells a spreadsheet from a record, a backup or a message with links."""

import re

from scorer.formats import jsonfile
from scorer.formats.errors import Remark, SheetInsteadOfRecord
from scorer.formats.link import holds_a_link
from scorer.formats.spreadsheet.errors import MEGABYTES, NotATable
from scorer.formats.spreadsheet.sheet import Sheet, read_sheet
from scorer.rules.errors import Refusal
from scorer.rules.messages import marked

_TABLES = (".csv", ".tsv")
_TEXTS = (*_TABLES, ".txt")
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_START_OF_A_RECORD = re.compile(rb"[\xef\xbb\xbf\xff\xfe\s]*(```(json)?\s*)?\{", re.IGNORECASE)
"""A byte order mark may come first, or the marks of a chat's code block."""
_BYTES_LOOKED_AT = 1024


def megabytes_allowed(name: str) -> int:
    return MEGABYTES if name.lower().endswith(_TABLES) else jsonfile.BACKUP_MEGABYTES


def sheet_in_file(name: str, data: bytes) -> Sheet | None:
    """None for a file that is for `Import.of_file`."""
    jsonfile.check_size(len(data), megabytes_allowed(name))
    if not name.lower().endswith(_TEXTS + _WORKBOOKS) or _begins_as_a_record(data):
        return None
    if data.startswith(_WORKBOOK_SIGNATURES):
        raise Refusal(
            marked(
                "A workbook cannot be read. Copy its cells and paste them into the app, or save it "
                "as CSV. If this app exported it, use a backup instead."
            ),
            code="workbook",
        )
    jsonfile.check_size(len(data), MEGABYTES)
    remarks: list[Remark] = []
    text = jsonfile.text_of(data, remarks)
    try:
        return _sheet_unless_links(text, remarks)
    except NotATable:
        if "Barnabášky" in text:
            raise SheetInsteadOfRecord from None
        raise


def sheet_in_paste(text: str) -> Sheet | None:
    """None for anything but cells."""
    data = text.encode(errors="replace")
    if _begins_as_a_record(data):
        return None
    jsonfile.check_size(len(data), MEGABYTES)
    try:
        return _sheet_unless_links(data.decode(), [])
    except NotATable:
        return None


def _begins_as_a_record(data: bytes) -> bool:
    # With its zeros removed, UTF-16 can be searched like UTF-8.
    return bool(_START_OF_A_RECORD.match(data[:_BYTES_LOOKED_AT].replace(b"\0", b"")))


def _sheet_unless_links(text: str, remarks: list[Remark]) -> Sheet | None:
    """A sheet may have a link in a note, and a chat's history may have dates and commas."""
    try:
        return read_sheet(text, remarks)
    except Refusal:
        if holds_a_link(text):
            return None
        raise
