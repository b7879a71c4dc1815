"""An Excel workbook: standings with a native chart, the sheet, and the running totals."""

import io
from collections.abc import Sequence
from typing import Any

import xlsxwriter

from scorer.scoresheet.sheet import PLAYER_COLOURS, TITLE, Sheet

Cells = Sequence[str | int | None]


def write(sheet: Sheet) -> bytes:
    output = io.BytesIO()
    book = _Book(output, sheet)
    standings = book.add_standings()
    book.add_deals()
    book.add_running_totals(chart_on=standings)
    book.close()
    return output.getvalue()


class _Book:
    def __init__(self, output: io.BytesIO, sheet: Sheet) -> None:
        self._sheet, self._t = sheet, sheet.t
        self._book: Any = xlsxwriter.Workbook(output, {"in_memory": True})
        self._book.set_properties({"title": TITLE})
        heading = {"bold": True, "font_color": "#FFFFFF", "bg_color": "#17563F", "text_wrap": True}
        self._heading = self._book.add_format(heading)
        self._over_numbers = self._book.add_format({**heading, "align": "right"})
        self._total = self._book.add_format({"bold": True, "top": 1})
        self._left = self._book.add_format({"align": "left"})

    def close(self) -> None:
        self._book.close()

    def add_standings(self) -> Any:
        sheet, t = self._sheet, self._t
        page = self._page(t("Standings"), (14, 26, 9, 62))
        self._headings(page, [t("Place"), t("Player"), t("Points"), t("Maturita")], set())
        for line, place in enumerate(sheet.places, 1):
            self._row(page, line, [place.rank, place.name, place.total, place.exams], self._left)
        for line, fact in enumerate(sheet.facts, len(sheet.places) + 2):
            self._row(page, line, fact)
        return page

    def add_deals(self) -> None:
        sheet, t = self._sheet, self._t
        page = self._page(t("Sheet"), (17, 6, 16, 34, *(13 for _ in sheet.players)))
        self._headings(page, sheet.column_titles, set(range(4, 10)))
        page.freeze_panes(1, 2)
        rows = sheet.recorded_rows
        for line, row in enumerate(rows, 1):
            self._row(page, line, [row.stage, None, row.dealer, row.detail, *row.points])
            if row.number:
                page.write_number(line, 1, row.number, self._left)
        totals: Cells = [t("Total"), None, None, None, *sheet.standings.totals]
        self._row(page, len(rows) + 1, totals, self._total)

    def add_running_totals(self, chart_on: Any) -> None:
        sheet, t = self._sheet, self._t
        page = self._page(t("Running totals"), (20, *(13 for _ in sheet.players)))
        self._headings(page, [t("Deal"), *sheet.players], set(range(1, 7)))
        page.freeze_panes(1, 1)
        self._row(page, 1, [t("Beginning"), *(0 for _ in sheet.players)])
        rows = sheet.scored_rows
        for line, row in enumerate(rows, 2):
            self._row(page, line, [row.title, *row.running])
        chart, last = self._book.add_chart({"type": "line"}), len(rows) + 1
        for column, colour in enumerate(PLAYER_COLOURS[: len(sheet.players)], 1):
            chart.add_series(
                {
                    "name": [page.name, 0, column],
                    "categories": [page.name, 1, 0, last, 0],
                    "values": [page.name, 1, column, last, column],
                    "line": {"color": colour, "width": 2},
                }
            )
        chart.set_title({"name": t("Running totals")})
        chart.set_x_axis({"label_position": "low"})
        chart.set_size({"width": 790, "height": 400})
        chart_on.insert_chart(len(sheet.places) + len(sheet.facts) + 3, 0, chart)

    def _page(self, name: str, widths: Sequence[int]) -> Any:
        page = self._book.add_worksheet(name)
        page.set_paper(9)  # A4
        page.fit_to_pages(1, 0)
        for column, width in enumerate(widths):
            page.set_column(column, column, width)
        return page

    def _headings(self, page: Any, titles: Sequence[str], numeric: set[int]) -> None:
        for column, title in enumerate(titles):
            style = self._over_numbers if column in numeric else self._heading
            self._text(page, 0, column, title, style)

    def _row(self, page: Any, line: int, cells: Cells, style: Any = None) -> None:
        for column, cell in enumerate(cells):
            if isinstance(cell, int):
                page.write_number(line, column, cell, style)
            elif cell:
                self._text(page, line, column, cell, style)
            else:
                page.write_blank(line, column, None, style)

    @staticmethod
    def _text(page: Any, line: int, column: int, text: str, style: Any) -> None:
        # Never `write`, which turns text into formulas and links. XlsxWriter also takes
        # "<r>…</r>" for its own markup, unless it is given as runs of rich text.
        if text.startswith("<r>") and text.endswith("</r>"):
            page.write_rich_string(line, column, text[0], text[1], text[2:], *filter(None, [style]))
        else:
            page.write_string(line, column, text, style)
