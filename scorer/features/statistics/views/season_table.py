"""A season's table and the chart of its race, for its screen and its picture."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import flet as ft

from scorer.features.statistics.state.statistics import Statistics
from scorer.i18n import number
from scorer.reports import COLOURS
from scorer.reports.season_sheet import SeasonSheet
from scorer.seasons.season import Column, Standing
from scorer.shell.shell import Shell
from scorer.widgets import theme, typeface
from scorer.widgets.chart import Line, line_chart
from scorer.widgets.layout import TOUCH
from scorer.widgets.text import RIGHT, colour_bar, column, fitted, fixed_text, names_in, row

_PLACE_WIDTH = 22
_BAR_AND_GAPS = 14
_NARROWEST_NAME = 60
_USUAL_NAME_WIDTH = 150
_WIDEST_CELL = 80
_LARGEST_SCALE_ON_ONE_LINE = 1.3
_LARGEST_TITLE = 17

_RACERS = 8
_CHART_STEPS = 40
_CHART_LABELS = 4


class SeasonTable(NamedTuple):
    sheet: SeasonSheet
    currency: str | None
    width: float
    scale: float
    narrowest: float = TOUCH

    @property
    def titles(self) -> dict[Column, str]:
        t = self.sheet.t
        titles = {
            Column.GAMES: t("Games"),
            Column.WINS: t("Wins"),
            Column.PLACE: t("Avg. place"),
            Column.POINTS: t("Points"),
        }
        if self.currency is not None:
            titles[Column.MONEY] = self.currency or t("Balance")
        return titles

    @property
    def cell(self) -> float:
        if self.stacked:
            return (self.width - TOUCH) / len(self.titles)
        even_share = (self.width - _USUAL_NAME_WIDTH) / len(self.titles)
        return max(self.narrowest, min(even_share, _WIDEST_CELL * self.scale))

    @property
    def stacked(self) -> bool:
        """Names stand above their figures, not beside them."""
        room = self.width - self.narrowest * len(self.titles) - _PLACE_WIDTH - 12
        return room < _NARROWEST_NAME * self.scale or self.scale > _LARGEST_SCALE_ON_ONE_LINE

    @property
    def name_width(self) -> float:
        figures = 0 if self.stacked else self.cell * len(self.titles)
        return self.width - _PLACE_WIDTH * self.scale - _BAR_AND_GAPS - figures

    def title(self, words: str, bold: bool = False) -> ft.Control:
        colour = theme.ACCENT if bold else theme.MUTED
        pixels = typeface.size_to_fit(
            typeface.widest_word(words), self.cell - 3, min(13 * self.scale, _LARGEST_TITLE), bold
        )
        return fixed_text(words, pixels, bold, color=colour, text_align=RIGHT, width=self.cell)

    def lines(
        self, standings: Sequence[Standing], colours: Sequence[str], marked: Column
    ) -> list[ft.Control]:
        pixels = (16 if self.cell >= TOUCH else 14) * self.scale
        whole_names = tuple(standing.name for standing in standings)
        names = names_in(whole_names, self.name_width, pixels, bold=True)
        return [
            self._line(standing, name, colour, pixels, marked)
            for standing, name, colour in zip(standings, names, colours, strict=True)
        ]

    def _line(
        self, standing: Standing, name: str, colour: str, pixels: float, marked: Column
    ) -> ft.Control:
        sheet = self.sheet
        money = standing.money.get(self.currency or "")
        figures = {
            Column.GAMES: str(standing.games),
            Column.WINS: str(standing.wins),
            Column.PLACE: sheet.average_place(standing),
            Column.POINTS: number(standing.points),
            Column.MONEY: "–" if money is None else sheet.t.money(money, "", sign=True),
        }
        cells = [
            fitted(
                figures[measure],
                self.cell - 6,
                pixels,
                measure is marked,
                width=self.cell,
                text_align=RIGHT,
            )
            for measure in self.titles
        ]
        room = _PLACE_WIDTH * self.scale - 4
        who = [
            fitted(sheet.place(standing), room, pixels, color=theme.MUTED, width=room),
            colour_bar(colour, pixels + 4),
            fixed_text(name, pixels, bold=True, no_wrap=True),
        ]
        if self.stacked:
            return column(
                [row(who, 4), row(cells, 0, alignment=ft.MainAxisAlignment.END)],
                alignment=ft.MainAxisAlignment.CENTER,
            )
        return row([row(who, 4, expand=True), *cells], 0)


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
    labels = {}
    for part in range(_CHART_LABELS):
        middle = part + 0.5
        game = games[int(len(games) * middle / _CHART_LABELS)]
        if game.day:
            day = date.fromisoformat(game.day)
            labels[middle] = f"{day.month}/{day:%y}"
    return labels
