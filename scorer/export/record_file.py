"""The game record, for another device."""

from scorer import jsonfile
from scorer.export.sheet import Sheet
from scorer.record import to_record


def write(sheet: Sheet) -> bytes:
    return jsonfile.to_bytes(to_record(sheet.game))
