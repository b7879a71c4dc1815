"""Columns of figures, one for each player, in which every number is whole."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import flet as ft

from scorer.i18n import number
from scorer.reports.name_parts import name_parts
from scorer.reports.scoresheet import Scoresheet
from scorer.widgets import typeface
from scorer.widgets.layout import Layout
from scorer.widgets.text import (
    COMPACT,
    LABEL,
    RIGHT,
    Controls,
    column,
    fixed_text,
    names_in,
    row,
    spoken,
)

_LABEL_WIDTH = 100
_LABEL_IN_CELLS = 1.7
"""A label is never narrower than this many cells."""
_GAP = 5
_FEWEST_DIGITS = 3
_SMALLEST_SHARE_BESIDE_A_LABEL = 0.75
"""Figures shrink to this share of their size before the labels move above them."""
_SMALLEST_SHARE_ON_ONE_LINE = 0.8
_SHARE_LEFT_BY_A_WORD = 1 / 3
_NAME_GAP = 3
_ROUNDING = 0.01
_UNDERLINE = 3
_NAME_EMS = 4.4
"""A name is made small enough for its cell to be this many times as wide as it is high."""
_SMALLEST_NAME = 11.5
"""Names get smaller still only if that keeps one of them from being cut."""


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
        layout = Layout.current()
        scale = layout.table_scale
        players = len(sheet.players)
        widest = _widest_figure(sheet)
        wanted_pixels = LABEL * scale

        cell_beside_a_label = min(
            (width - _LABEL_WIDTH * scale) / players, width / (players + _LABEL_IN_CELLS)
        )
        smallest_pixels = wanted_pixels * _SMALLEST_SHARE_BESIDE_A_LABEL
        narrowest_cell = typeface.width_of(widest, smallest_pixels, bold=True) + _GAP
        # A pane of a large screen has the height to spare, so there the names get the labels' room.
        whole_beside = len(_sizes_of_whole_names(sheet.players, cell_beside_a_label))
        whole_if_stacked = len(_sizes_of_whole_names(sheet.players, width / players))
        spares_a_name = layout.wide and whole_if_stacked > whole_beside
        stacked = narrowest_cell > cell_beside_a_label or spares_a_name
        if stacked:
            cell = width / players
            label = width
        else:
            cell = cell_beside_a_label
            label = width - cell * players
        pixels = typeface.size_to_fit(widest, cell - _GAP, wanted_pixels, bold=True)
        return cls(sheet.players, sheet.colours, cell, pixels, label, stacked)

    @property
    def without_figures(self) -> "Columns":
        """For a row that has one word in place of its figures, and so more room for its label."""
        if self.stacked:
            return self
        spare = self.cell * len(self.players) * _SHARE_LEFT_BY_A_WORD
        return self._replace(label=self.label + spare)

    def figure(self, value: str, bold: bool = False, **style: Any) -> ft.Control:
        return fixed_text(
            value, self.pixels, bold, width=self.cell, text_align=RIGHT, no_wrap=True, **style
        )

    def line(self, label: ft.Control, cells: Controls, **more: Any) -> ft.Control:
        if self.stacked:
            return column(
                [label, row(cells, spacing=0, alignment=ft.MainAxisAlignment.END)], **more
            )
        return row([ft.Container(label, expand=True), *cells], spacing=0, **more)

    def said(self, values: Iterable[str]) -> str:
        return ", ".join(
            f"{name} {value}" for name, value in zip(self.players, values, strict=True) if value
        )

    def headings(self) -> ft.Control:
        usual = min(self.pixels, max(self.cell / _NAME_EMS, _SMALLEST_NAME))
        pixels = min([usual, *_sizes_of_whole_names(self.players, self.cell)])
        room = self.cell - _NAME_GAP
        short_names = names_in(self.players, room, pixels, bold=True)
        names = [
            ft.Container(
                fixed_text(name, pixels, bold=True, text_align=RIGHT, no_wrap=True),
                width=room,
                margin=ft.Margin(left=_NAME_GAP),
                padding=ft.Padding(bottom=2),
                border=ft.Border(bottom=ft.BorderSide(_UNDERLINE, colour)),
            )
            for name, colour in zip(short_names, self.colours, strict=True)
        ]
        return spoken(
            ", ".join(self.players),
            row(names, spacing=0, alignment=ft.MainAxisAlignment.END),
            container=True,
        )

    def title(self, words: str, room: float, bold: bool = False, **style: Any) -> ft.Control:
        longest = typeface.widest_word(words)
        size = typeface.size_to_fit(longest, room, COMPACT * Layout.current().table_scale, bold)
        # One line, if it costs only a little size.
        whole = typeface.size_to_fit(words, room, size, bold)
        return fixed_text(
            words, whole if whole > _SMALLEST_SHARE_ON_ONE_LINE * size else size, bold, **style
        )

    def plain_row(self, label: str, values: Sequence[int | None], bold: bool = False) -> ft.Control:
        shown = written(values)
        drawn = self.line(
            self.title(label, self.label, bold), [self.figure(value, bold) for value in shown]
        )
        return spoken(f"{label}: {self.said(shown)}", drawn, container=True)


def _sizes_of_whole_names(players: Sequence[str], cell: float) -> list[float]:
    """The largest size at which each first name heads a cell, for those that can be read at it."""
    first_names = (name_parts(player).words[0] for player in players)
    room = cell - _NAME_GAP - _ROUNDING
    sizes = (typeface.size_to_fit(name, room, math.inf, bold=True) for name in first_names)
    return [size for size in sizes if size >= typeface.SMALLEST]


def _widest_figure(sheet: Scoresheet) -> str:
    """A stand-in that is as wide as any running total or subtotal of the sheet."""
    figures = [total for line in sheet.rows for total in line.running]
    figures += [subtotal for section in sheet.sections for subtotal in section.points]
    digits = max((len(number(figure)) for figure in figures), default=0)
    return "8" * max(digits, _FEWEST_DIGITS)
