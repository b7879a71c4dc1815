"""Excel workbooks of a game and of a season, with native charts."""

import io
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import Any

import xlsxwriter

from scorer.reports import TITLE
from scorer.reports.scoresheet import Scoresheet
from scorer.reports.season_sheet import SeasonSheet

Cell = str | int | float | Decimal | date | None
_FIRST_DAY = date(1900, 3, 1)
"""Excel has no earlier dates that it gets right."""
_FIGURE_WIDTH = 13
# Excel's own codes.
_A4_PAPER = 9
_LOCAL_DATE_FORMAT = 14


def game_workbook(sheet: Scoresheet) -> bytes:
    t = sheet.t
    book = _Book()
    figures = [_FIGURE_WIDTH] * len(sheet.players)
    money = [f"{t('Balance')} {sheet.stake.currency}".strip()] if sheet.stake else []
    standings = book.page(t("Standings"), widths=(14, 26, 9, 62, 16))
    standings.headings([t("Place"), t("Player"), t("Points"), t("Maturita"), *money])
    for place in sheet.places:
        balance = [place.balance] * len(money)
        standings.row([place.rank, place.name, place.total, place.exams, *balance], book.left)
    standings.row([])
    for payer, payee, amount in sheet.payments:
        standings.row([t("Settling up"), f"{payer} → {payee}", amount], book.left)
    for fact in sheet.facts:
        standings.row(fact)

    deals = book.page(t("Sheet"), widths=(17, 6, 16, 34, *figures), frozen_columns=2)
    deals.headings(sheet.column_titles, numbers_from=4)
    for row in sheet.recorded_rows:
        labels = [row.stage, row.number, row.dealer, row.detail]
        styles = {1: book.left}
        if row.sat_out is not None:
            styles[len(labels) + row.sat_out] = book.right
        deals.row([*labels, *row.cells], styles=styles)
    deals.row([t("Total"), None, None, None, *sheet.totals], book.total)

    running = book.page(t("Running totals"), widths=(20, *figures), frozen_columns=1)
    running.headings([t("Deal"), *sheet.players], numbers_from=1)
    running.row([t("Beginning"), *(0 for _ in sheet.game.seated[0])])
    for row in sheet.scored_rows:
        running.row([row.title, *sheet.seated_only(row.running, row.table)])
    standings.chart_of(running, sheet.colours, lowest_on_top=sheet.game.rules.lowest_wins)
    return book.closed()


def season_workbook(sheet: SeasonSheet) -> bytes:
    t = sheet.t
    book = _Book()
    season = sheet.season
    money = [f"{t('Balance')} {currency}".strip() for currency in season.currencies]
    table = book.page(t("Standings"), widths=(22, 26, *[14] * (5 + len(money))))
    titles = [t("Place"), t("Player"), t("Games"), t("Wins"), t("Average place"), t("Points")]
    table.headings([*titles, *money, t("Per game")], numbers_from=2)
    for standing in sheet.ranking.standings:
        per_game = None if standing.per_game is None else float(standing.per_game)
        average = None if standing.average_place is None else float(standing.average_place)
        figures = [
            standing.games,
            standing.wins,
            average,
            sheet.points(standing),
            *map(standing.money.get, season.currencies),
            per_game,
        ]
        styles = {0: book.left, 4: book.decimal, len(titles) + len(money): book.decimal}
        table.row([sheet.ranking.places.get(standing.key), standing.name, *figures], styles=styles)
    table.row([])
    table.row([sheet.title, sheet.scope])
    remarks = [*sheet.warnings, *sheet.notes]
    # The notes explain turned signs only in the order by points, but this table always has points.
    if sheet.turned_signs_note and sheet.turned_signs_note not in remarks:
        remarks.append(sheet.turned_signs_note)
    for remark in remarks:
        table.row([remark])
    for record in sheet.records:
        table.row([record.title, record.name, record.figure, t.date(record.game.started)])
    if sheet.settling_lines:
        table.row([])
        for line in (sheet.settling_title, *sheet.settling_lines):
            table.row([line])

    money_widths = [10, 9] if money else []
    group_width = [24] if sheet.has_labels else []
    widths = (12, 28, 24, 24, 8, 8, *money_widths, 12, *group_width, 40)
    games = book.page(t("Games"), widths, frozen_columns=0)
    games.headings(sheet.game_titles)
    for row in sheet.game_rows():
        day = date.fromisoformat(row.day) if row.day else None
        result = [row.game, row.person, row.played_as, row.place, row.points]
        amount = [row.balance, row.currency] if money else []
        group = [row.group] if sheet.has_labels else []
        games.row([day, *result, *amount, row.against_mean, *group, row.note])
    return book.closed()


class _Book:
    def __init__(self) -> None:
        self._output = io.BytesIO()
        self.book: Any = xlsxwriter.Workbook(self._output, {"in_memory": True})
        self.book.set_properties({"title": TITLE})
        heading = {"bold": True, "font_color": "#FFFFFF", "bg_color": "#17563F", "text_wrap": True}
        self.heading = self.book.add_format(heading)
        self.over_numbers = self.book.add_format({**heading, "align": "right"})
        self.total = self.book.add_format({"bold": True, "top": 1})
        self.left = self.book.add_format({"align": "left"})
        self.right = self.book.add_format({"align": "right"})
        self.decimal = self.book.add_format({"num_format": "0.00"})
        self.day = self.book.add_format({"num_format": _LOCAL_DATE_FORMAT, "align": "left"})

    def page(self, name: str, widths: Sequence[int], frozen_columns: int | None = None) -> "_Page":
        page = self.book.add_worksheet(name)
        page.set_paper(_A4_PAPER)
        page.fit_to_pages(1, 0)
        for column, width in enumerate(widths):
            page.set_column(column, column, width)
        if frozen_columns is not None:
            page.freeze_panes(1, frozen_columns)
        return _Page(self, page)

    def closed(self) -> bytes:
        self.book.close()
        return self._output.getvalue()


class _Page:
    def __init__(self, book: _Book, page: Any) -> None:
        self._book = book
        self._page = page
        self._line = 0

    def headings(self, titles: Sequence[str], numbers_from: int | None = None) -> None:
        if numbers_from is None:
            numbers_from = len(titles)
        right = dict.fromkeys(range(numbers_from, len(titles)), self._book.over_numbers)
        self.row(titles, self._book.heading, right)

    def row(
        self, cells: Sequence[Cell], style: Any = None, styles: dict[int, Any] | None = None
    ) -> None:
        for column, cell in enumerate(cells):
            self._cell(column, cell, (styles or {}).get(column, style))
        self._line += 1

    def chart_of(self, source: "_Page", colours: Sequence[str], *, lowest_on_top: bool) -> None:
        chart = self._book.book.add_chart({"type": "line"})
        name = source._page.name
        last = source._line - 1
        for column, colour in enumerate(colours, 1):
            chart.add_series(
                {
                    "name": [name, 0, column],
                    "categories": [name, 1, 0, last, 0],
                    "values": [name, 1, column, last, column],
                    "line": {"color": colour, "width": 2},
                }
            )
        chart.set_title({"name": name})
        chart.set_x_axis({"label_position": "high" if lowest_on_top else "low"})
        chart.set_y_axis({"reverse": lowest_on_top})
        chart.set_size({"width": 790, "height": 400})
        self._page.insert_chart(self._line + 1, 0, chart)

    def _cell(self, column: int, cell: Cell, style: Any) -> None:
        # Never `write`, which turns text into formulas and links.
        page = self._page
        at = (self._line, column)
        if isinstance(cell, date):
            if cell >= _FIRST_DAY:
                page.write_datetime(*at, cell, self._book.day)
            else:
                page.write_string(*at, cell.isoformat())
        elif isinstance(cell, int | float | Decimal):
            page.write_number(*at, cell, style)
        elif not cell:
            page.write_blank(*at, None, style)
        elif cell.startswith("<r>") and cell.endswith("</r>"):
            # XlsxWriter takes this for its own markup, unless it is given as runs of rich text.
            runs = [cell[0], cell[1], cell[2:]]
            formats = [style] if style else []
            page.write_rich_string(*at, *runs, *formats)
        else:
            page.write_string(*at, cell, style)
