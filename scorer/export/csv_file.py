"""The sheet as CSV that Excel opens by double click, in the export's language."""

import csv
import io
import re

from scorer.scoresheet.sheet import Sheet

# Excel runs the first kind as a formula, and turns the second into a number, a date or a truth.
_NOT_TAKEN_AS_TEXT = re.compile(
    r"[=+\-@＝＋－＠].*|[\d\s.,:/%()e-]*\d[\d\s.,:/%()-]*|true|false|pravda|nepravda", re.IGNORECASE
)


def write(sheet: Sheet) -> bytes:
    t, blanks = sheet.t, [""] * len(sheet.players)
    table: list[list[object]] = [[*map(_as_text, sheet.column_titles)]]
    for row in sheet.recorded_rows:
        labels = [row.stage, row.number, _as_text(row.dealer), _as_text(row.detail)]
        table.append([*labels, *(row.points or blanks)])
    table.append([t("Total"), "", "", "", *sheet.standings.totals])
    table.append([t("Place"), "", "", "", *sheet.standings.ranks])
    for label, value in sheet.facts:
        # The date may well become a date.
        table.append([label, "", "", value if value is sheet.date else _as_text(value), *blanks])
    output = io.StringIO()
    csv.writer(output, delimiter=t.list_separator).writerows(table)
    return output.getvalue().encode("utf-8-sig")


def _as_text(text: str) -> str:
    return f"'{text}" if _NOT_TAKEN_AS_TEXT.fullmatch(text) else text
