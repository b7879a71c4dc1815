"""CSV that Excel opens by double click, in the export's language."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from scorer.i18n import Translator
from scorer.reports.scoresheet import Scoresheet
from scorer.reports.season_sheet import SeasonSheet

# A spreadsheet runs these as a formula, or takes them for an error or a Boolean value.
_NOT_TEXT = re.compile(r"\s*([=+\-−@#＝＋－＠].*|true|false|pravda|nepravda)\s*", re.I | re.S)
# With a digit and no other words than these, it may become a number, a sum, a date or a time.
_NUMBER_WORDS = re.compile(
    r"e|t|[ap]m?|kč|czk|eur|usd|[ivx]{1,4}"
    r"|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    r"|oct(ober)?|(nov|dec)(ember)?"
    r"|(led|bře|břez|dub|kvě|květ|čer|červ|srp)(en|na)?|úno(ra?)?|čv[nc]|červen(ec|ce)|září?"
    r"|říj(en|na)?|lis(topadu?)?|pro(sinec|since)?",
    re.I,
)


class Ours(str):
    """Text of our own, such as a date, which a spreadsheet is welcome to interpret."""


Cell = str | int | Decimal | None


def game_csv(sheet: Scoresheet) -> bytes:
    t = sheet.t
    blanks = [None] * len(sheet.players)
    table: list[Sequence[Cell]] = [sheet.column_titles]
    for row in sheet.recorded_rows:
        table.append([row.stage, row.number, row.dealer, row.detail, *(row.cells or blanks)])
    table.append([t("Total"), None, None, None, *sheet.totals])
    table.append([t("Place"), None, None, None, *sheet.ranks])
    if sheet.stake:
        table.append([t("Balance"), None, None, sheet.stake.currency, *sheet.balances])
    table += ([t("Settling up"), None, None, line, *blanks] for line in sheet.payment_lines)
    for label, value in sheet.facts:
        table.append([label, None, None, Ours(value) if value is sheet.date else value, *blanks])
    return _written(t, table)


def season_csv(sheet: SeasonSheet) -> bytes:
    table: list[Sequence[Cell]] = [sheet.game_titles]
    for row in sheet.game_rows():
        money = (row.balance, row.currency) if sheet.season.currencies else ()
        result = [row.game, row.person, row.played_as, row.place, row.points]
        group = [row.group] if sheet.has_labels else []
        table.append([Ours(row.day), *result, *money, row.against_mean, *group, row.note])
    # Warnings go under Note, the last column, where they can be taken for no player or figure.
    blanks = [None] * (len(sheet.game_titles) - 1)
    table += ([*blanks, warning] for warning in sheet.warnings)
    return _written(sheet.t, table)


def _written(t: Translator, table: Iterable[Sequence[Cell]]) -> bytes:
    output = io.StringIO()
    rows = ([_cell(t, cell) for cell in row] for row in table)
    csv.writer(output, delimiter=t.list_separator).writerows(rows)
    return output.getvalue().encode("utf-8-sig")


def _cell(t: Translator, cell: Cell) -> object:
    if isinstance(cell, Decimal):
        return f"{cell:f}".replace(".", t.decimal_mark)
    if isinstance(cell, str) and not isinstance(cell, Ours) and _would_be_converted(cell):
        return f"'{cell}"
    return cell


def _would_be_converted(text: str) -> bool:
    words = re.findall(r"[^\W\d_]+", text)
    like_a_number = re.search(r"\d", text) and all(map(_NUMBER_WORDS.fullmatch, words))
    return bool(like_a_number or _NOT_TEXT.fullmatch(text))
