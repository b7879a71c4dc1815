"""The game record, for another device."""

from scorer.formats import jsonfile
from scorer.formats.record import to_record
from scorer.scoresheet.sheet import Sheet


def write(sheet: Sheet) -> bytes:
    return jsonfile.to_bytes(to_record(sheet.game))
