"""Columns of figures, one for each player, in which every number is whole."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import flet as ft

from scorer.i18n import number
from scorer.reports.scoresheet import Scoresheet
from scorer.widgets import typeface
from scorer.widgets.layout import Layout
from scorer.widgets.text import RIGHT, Controls, column, fixed_text, names_in, row, spoken

_LABEL = 100
_GAP = 5


def written(cells: Iterable[int | None]) -> list[str]:
    return ["" if value is None else number(value) for value in cells]


class Columns(NamedTuple):
    players: tuple[str, ...]
    colours: tuple[str, ...]
    cell: float
    pixels: float
    label: float
    """The room for a row's label."""
    stacked: bool
    """Labels stand above their figures, not beside them."""

    @classmethod
    def of(cls, sheet: Scoresheet, width: float) -> "Columns":
        scale = Layout.current().scale
        size = len(sheet.players)
        rows = (*(each.running for each in sheet.rows), *(each.points for each in sheet.sections))
        digits = max((len(number(value)) for values in rows for value in values), default=1)
        widest = "8" * max(digits, 3)
        wanted = 17 * scale
        beside = min((width - _LABEL * scale) / size, width / (size + 1.7))
        stacked = typeface.width_of(widest, wanted * 0.75, bold=True) + _GAP > beside
        cell = width / size if stacked else beside
        pixels = typeface.size_to_fit(widest, cell - _GAP, wanted, bold=True)
        label = width if stacked else width - cell * size
        return cls(sheet.players, sheet.colours, cell, pixels, label, stacked)

    def figure(self, value: str, bold: bool = False, **style: Any) -> ft.Control:
        return fixed_text(
            value, self.pixels, bold, width=self.cell, text_align=RIGHT, no_wrap=True, **style
        )

    def line(self, label: ft.Control, cells: Controls, **more: Any) -> ft.Control:
        if self.stacked:
            return column([label, row(cells, 0, alignment=ft.MainAxisAlignment.END)], **more)
        return row([ft.Container(label, expand=True), *cells], 0, **more)

    def said(self, values: Iterable[str]) -> str:
        return ", ".join(
            f"{n} {value}" for n, value in zip(self.players, values, strict=True) if value
        )

    def headings(self) -> ft.Control:
        pixels = min(self.pixels, max(self.cell / 4.4, 11.5))
        names = [
            ft.Container(
                fixed_text(name, pixels, bold=True, text_align=RIGHT, no_wrap=True),
                width=self.cell - 3,
                margin=ft.Margin(left=3),
                padding=ft.Padding(bottom=2),
                border=ft.Border(bottom=ft.BorderSide(3, colour)),
            )
            for name, colour in zip(
                names_in(self.players, self.cell - 3, pixels, bold=True), self.colours, strict=True
            )
        ]
        return spoken(
            ", ".join(self.players),
            row(names, 0, alignment=ft.MainAxisAlignment.END),
            container=True,
        )

    def title(self, words: str, room: float, bold: bool = False, **style: Any) -> ft.Control:
        longest = typeface.widest_word(words)
        size = typeface.size_to_fit(longest, room, 15 * Layout.current().scale, bold)
        # One line, if it costs only a little size.
        whole = typeface.size_to_fit(words, room, size, bold)
        return fixed_text(words, whole if whole > 0.8 * size else size, bold, **style)

    def plain_row(self, label: str, values: Sequence[int | None], bold: bool = False) -> ft.Control:
        shown = written(values)
        drawn = self.line(
            self.title(label, self.label, bold), [self.figure(v, bold) for v in shown]
        )
        return spoken(f"{label}: {self.said(shown)}", drawn, container=True)
