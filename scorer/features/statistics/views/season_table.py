"""A season's table and the chart of its race, for its screen and its picture."""

from collections.abc import Sequence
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
from scorer.widgets.text import RIGHT, column, dot, fitted, fixed_text, names_in, row

_RACERS = 8
_POINTS = 40
_COLUMNS = 4
_PLACE_WIDTH = 22
_NARROWEST_NAME = 60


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
        return titles | (
            {} if self.currency is None else {Column.MONEY: self.currency or t("Balance")}
        )

    @property
    def cell(self) -> float:
        if self.stacked:
            return (self.width - TOUCH) / len(self.titles)
        return max(self.narrowest, min((self.width - 150) / len(self.titles), 80))

    @property
    def stacked(self) -> bool:
        """Names stand above their figures, not beside them."""
        room = self.width - self.narrowest * len(self.titles) - _PLACE_WIDTH - 12
        return room < _NARROWEST_NAME * self.scale or self.scale > 1.3

    @property
    def name_width(self) -> float:
        return (
            self.width
            - _PLACE_WIDTH * self.scale
            - 14
            - (0 if self.stacked else self.cell * len(self.titles))
        )

    def title(self, words: str, bold: bool = False) -> ft.Control:
        colour = theme.ACCENT if bold else theme.MUTED
        pixels = typeface.size_to_fit(
            typeface.widest_word(words), self.cell - 3, min(13 * self.scale, 17), bold
        )
        return fixed_text(words, pixels, bold, color=colour, text_align=RIGHT, width=self.cell)

    def lines(
        self, standings: Sequence[Standing], colours: Sequence[str], marked: Column
    ) -> list[ft.Control]:
        pixels = (16 if self.cell >= TOUCH else 14) * self.scale
        names = names_in(tuple(each.name for each in standings), self.name_width, pixels, bold=True)
        return [
            self._line(*each, pixels, marked)
            for each in zip(standings, names, colours, strict=True)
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
            dot(colour, 9),
            fixed_text(name, pixels, bold=True, no_wrap=True),
        ]
        if self.stacked:
            return column(
                [row(who, 4), row(cells, 0, alignment=ft.MainAxisAlignment.END)],
                alignment=ft.MainAxisAlignment.CENTER,
            )
        return row([row(who, 4, expand=True), *cells], 0)


def colours_of(shell: Shell, stats: Statistics, sheet: SeasonSheet) -> dict[str, str]:
    """By person."""
    standings = sheet.season.standings
    given = stats.people.colours_of([each.name for each in standings])
    return {each.key: COLOURS[colour] for each, colour in zip(standings, given, strict=True)}


def race_chart(sheet: SeasonSheet, colours: dict[str, str], height: int) -> ft.Control:
    t = sheet.t
    season = sheet.season
    games = len(sheet.season.games)
    steps = sorted({round(games * step / _POINTS) for step in range(_POINTS + 1)})
    racers = [each for each in season.standings if each.games][:_RACERS]
    lines = []
    for each in racers:
        wins = season.race(each)
        lines.append(
            Line(each.name, colours[each.key], [(_COLUMNS * at / games, wins[at]) for at in steps])
        )
    middles = {
        at + 0.5: season.games[int(games * (at + 0.5) / _COLUMNS)].day for at in range(_COLUMNS)
    }
    labels = {x: f"{int(day[5:7])}/{day[2:4]}" for x, day in middles.items() if day}
    said = t(
        "Chart of wins so far, which end at: {totals}",
        totals=", ".join(f"{e.name} {e.wins}" for e in racers),
    )
    return line_chart(lines, labels, _COLUMNS, height, said)
