"""A season's table and the chart of its race, for its screen and its picture."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property

import flet as ft

from scorer.features.statistics.state.statistics import Statistics
from scorer.i18n import number
from scorer.reports import COLOURS
from scorer.reports.season_sheet import SeasonSheet
from scorer.seasons.ranking import Column
from scorer.seasons.season import Standing
from scorer.shell.shell import Shell
from scorer.widgets import theme, typeface
from scorer.widgets.chart import Line, line_chart
from scorer.widgets.layout import TOUCH
from scorer.widgets.text import RIGHT, colour_bar, column, fitted, fixed_text, names_in, row

INSET = 4
"""Between a row's edge and its text."""
_GAP = 7
_FIGURE_SIZE = 16
_SMALL_FIGURE_SIZE = 14
_TITLE_SIZE = 13
_SMALLEST_TITLE = 12
_PLACE_WIDTH = 22
_BAR_AND_GAPS = 14
_NARROWEST_NAME = 60
_USUAL_NAME_WIDTH = 110
_MOST_EXTRA_WIDTH = 32
_LARGEST_SCALE_ON_ONE_LINE = 1.3
_LARGEST_TITLE = 17
_FIRST_TO_GO = (Column.GAMES, Column.PER_GAME, Column.PLACE)
"""The average place stays longest, since it decides between those who are level on wins."""

_RACERS = 8
_CHART_STEPS = 40
_CHART_LABELS = 4


class SeasonTable:
    """Each column is as wide as its texts need, and some go so that a person has one line.

    With large text that is not enough, so all the columns stay and names go above them.
    """

    def __init__(
        self, sheet: SeasonSheet, width: float, scale: float, narrowest: float = TOUCH
    ) -> None:
        self._sheet = sheet
        self._width = width
        self.scale = scale
        self._pixels = (_FIGURE_SIZE if narrowest >= TOUCH else _SMALL_FIGURE_SIZE) * scale
        self._marked = sheet.ranking.order.column
        self._figures = _figures_of(sheet)

        needed = {
            measure: max(narrowest, self._widest_figure(measure) + _GAP, self._title_width(measure))
            for measure in self._figures
        }
        on_one_line = self._those_on_one_line(needed)
        self.stacked = not on_one_line
        """Names stand above their figures, not beside them."""
        self._cells = self._stacked_cells(needed) if self.stacked else self._spread(on_one_line)
        self.titles = {measure: sheet.column_title(measure) for measure in self._cells}
        self._sizes = {measure: self._figure_size(measure) for measure in self.titles}

    @property
    def _beside_place(self) -> float:
        return self._width - _PLACE_WIDTH * self.scale - _BAR_AND_GAPS

    def _widest_figure(self, measure: Column) -> float:
        figures = self._figures[measure].values()
        return max(typeface.width_of(figure, self._pixels, True) for figure in figures)

    def _title_width(self, measure: Column) -> float:
        """What the column needs for its title to be readable, with no word broken."""
        word = typeface.widest_word(self._sheet.column_title(measure))
        return typeface.width_of(word, _SMALLEST_TITLE, bold=True) + _GAP + 1

    def _those_on_one_line(self, needed: dict[Column, float]) -> dict[Column, float]:
        """The columns that fit beside a name. Empty if those that must stay do not."""
        if self.scale > _LARGEST_SCALE_ON_ONE_LINE:
            return {}
        room = self._beside_place - _NARROWEST_NAME * self.scale
        kept = dict(needed)
        for measure in _FIRST_TO_GO:
            if sum(kept.values()) > room and measure is not self._marked:
                del kept[measure]
        return kept if sum(kept.values()) <= room else {}

    def _spread(self, needed: dict[Column, float]) -> dict[Column, float]:
        """The columns share the room that names do not need."""
        name_room = self._beside_place - sum(needed.values())
        spare = max(0, name_room - _USUAL_NAME_WIDTH * self.scale) / len(needed)
        extra = min(spare, _MOST_EXTRA_WIDTH * self.scale)
        return {measure: width + extra for measure, width in needed.items()}

    def _stacked_cells(self, needed: dict[Column, float]) -> dict[Column, float]:
        # The heading of the names needs a finger's width, of which the row's inset is a part.
        room = self._width + INSET - TOUCH
        spare = room - sum(needed.values())
        if spare < 0:
            return dict.fromkeys(needed, room / len(needed))
        return {measure: width + spare / len(needed) for measure, width in needed.items()}

    def _figure_size(self, measure: Column) -> float:
        """One size for the whole column."""
        room = self._cells[measure] - _GAP
        figures = self._figures[measure].values()
        return min(typeface.size_to_fit(figure, room, self._pixels, True) for figure in figures)

    @cached_property
    def _title_size(self) -> float:
        """One size for all the columns, at which no word is broken."""
        largest = min(_TITLE_SIZE * self.scale, _LARGEST_TITLE)
        sizes = []
        for measure, title in self.titles.items():
            word = typeface.widest_word(title)
            room = self._cells[measure] - _GAP
            sizes.append(typeface.size_to_fit(word, room, largest, measure is self._marked))
        return min(sizes)

    def title(self, measure: Column) -> ft.Control:
        words = self.titles[measure]
        is_marked = measure is self._marked
        room = self._cells[measure] - _GAP
        colour = theme.ACCENT if is_marked else theme.MUTED
        return fixed_text(
            words,
            self._title_size,
            is_marked,
            color=colour,
            text_align=RIGHT,
            width=room,
            margin=ft.Margin(left=_GAP),
        )

    def lines(self, standings: Sequence[Standing], colours: Sequence[str]) -> list[ft.Control]:
        room = self._beside_place
        if not self.stacked:
            room -= sum(self._cells.values())
        whole_names = tuple(standing.name for standing in standings)
        names = names_in(whole_names, room, self._pixels, bold=True)
        return [
            self._line(standing, name, colour)
            for standing, name, colour in zip(standings, names, colours, strict=True)
        ]

    def _line(self, standing: Standing, name: str, colour: str) -> ft.Control:
        pixels = self._pixels
        cells = [
            fixed_text(
                self._figures[measure][standing.key],
                self._sizes[measure],
                measure is self._marked,
                no_wrap=True,
                width=self._cells[measure],
                text_align=RIGHT,
            )
            for measure in self.titles
        ]
        room = _PLACE_WIDTH * self.scale - 4
        who = [
            fitted(self._sheet.place(standing), room, pixels, color=theme.MUTED, width=room),
            colour_bar(colour, pixels + 4),
            fixed_text(name, pixels, bold=True, no_wrap=True),
        ]
        if self.stacked:
            return column(
                [row(who, 4), row(cells, 0, alignment=ft.MainAxisAlignment.END)],
                alignment=ft.MainAxisAlignment.CENTER,
            )
        return row([row(who, 4, expand=True), *cells], 0)


def _figures_of(sheet: SeasonSheet) -> dict[Column, dict[str, str]]:
    """By column and then by person."""
    standings = sheet.season.standings
    figures = {
        Column.GAMES: {standing.key: str(standing.games) for standing in standings},
        Column.WINS: {standing.key: str(standing.wins) for standing in standings},
        Column.PLACE: {standing.key: sheet.average_place(standing) for standing in standings},
        Column.PER_GAME: {standing.key: sheet.per_game(standing) for standing in standings},
    }
    if sheet.ranking.order.column is Column.POINTS:
        figures[Column.POINTS] = {
            standing.key: number(sheet.points(standing)) for standing in standings
        }
    if sheet.ranking.currency is not None:
        figures[Column.MONEY] = _balances(sheet, sheet.ranking.currency)
    return figures


def _balances(sheet: SeasonSheet, currency: str) -> dict[str, str]:
    """If one has decimals, all have them."""
    amounts = {standing.key: standing.money.get(currency) for standing in sheet.season.standings}
    cents = any(amount % 1 for amount in amounts.values() if amount)
    return {
        key: "–" if amount is None else sheet.t.money(amount, "", sign=True, cents=cents)
        for key, amount in amounts.items()
    }


def colours_of(shell: Shell, stats: Statistics, sheet: SeasonSheet) -> dict[str, str]:
    """Each person's colour, by their key."""
    standings = sheet.season.standings
    colours = stats.people.colours_of([standing.name for standing in standings])
    return {
        standing.key: COLOURS[colour] for standing, colour in zip(standings, colours, strict=True)
    }


def race_chart(sheet: SeasonSheet, colours: dict[str, str], height: int) -> ft.Control:
    t = sheet.t
    season = sheet.season
    games = len(season.games)
    # A long season is sampled, so that its chart is as quick to draw as a short one's.
    steps = sorted({round(games * step / _CHART_STEPS) for step in range(_CHART_STEPS + 1)})
    racers = [standing for standing in season.standings if standing.games][:_RACERS]
    lines = []
    for racer in racers:
        wins_after = season.race(racer)
        points = [(_CHART_LABELS * played / games, wins_after[played]) for played in steps]
        lines.append(Line(racer.name, colours[racer.key], points))
    totals = ", ".join(f"{racer.name} {racer.wins}" for racer in racers)
    said = t("Chart of wins so far, which end at: {totals}", totals=totals)
    return line_chart(lines, _month_labels(sheet), _CHART_LABELS, height, said)


def _month_labels(sheet: SeasonSheet) -> dict[float, str]:
    """The axis is cut into equal parts, and each is named after the game in its middle."""
    games = sheet.season.games
    labels: dict[float, str] = {}
    for part in range(_CHART_LABELS):
        middle = part + 0.5
        game = games[int(len(games) * middle / _CHART_LABELS)]
        if game.day:
            day = date.fromisoformat(game.day)
            month = f"{day.month}/{day:%y}"
            if month not in labels.values():
                labels[middle] = month
    return labels
