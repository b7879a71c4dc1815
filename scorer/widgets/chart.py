"""Line charts, with a legend and a text alternative."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import flet as ft
import flet_charts as charts

from scorer.i18n import number, terms
from scorer.reports.scoresheet import RowKind, Scoresheet
from scorer.widgets import art, theme, typeface
from scorer.widgets.text import SMALL, column, drawing, fixed_text, memo, row, spoken

# Lines differ in pattern as well as colour.
_DASHES: tuple[list[int] | None, ...] = (None, [9, 4], [2, 4], [14, 3, 2, 3], [5, 5], [18, 5])
_AXIS_TEXT = 12
_AXIS_GAP = 8
_BOTTOM_AXIS_HEIGHT = 20
_MID_COLUMN = 0.5
_STROKE_WIDTH = 2.5
_SAMPLE_WIDTH = 30
_SAMPLE_HEIGHT = 8
_MOST_GRID_STEPS = 6


class Line(NamedTuple):
    name: str
    colour: str
    points: Sequence[tuple[float, int]]


def line_chart(
    lines: Sequence[Line], labels: Mapping[float, str], columns: int, height: int, said: str
) -> ft.Control:
    """The x axis runs from 0 to `columns`, with a grid line at each."""
    values = [value for line in lines for _, value in line.points]
    step = _grid_step(max(values) - min(values))
    low = min(values) - step / 3
    high = max(values) + step / 3
    lowest_mark = math.ceil(low / step) * step
    marks = {y: number(y) for y in range(lowest_mark, math.floor(high) + 1, step)}
    marks_width = max(typeface.width_of(mark, _AXIS_TEXT) for mark in marks.values())
    dashes = [_DASHES[index % len(_DASHES)] for index in range(len(lines))]
    drawn = charts.LineChart(
        data_series=[
            charts.LineChartData(
                points=[charts.LineChartDataPoint(*point) for point in line.points],
                color=line.colour,
                stroke_width=_STROKE_WIDTH,
                dash_pattern=dash,
                rounded_stroke_join=True,
            )
            for line, dash in zip(lines, dashes, strict=True)
        ],
        interactive=False,
        min_x=0,
        max_x=columns,
        min_y=low,
        max_y=high,
        horizontal_grid_lines=charts.ChartGridLines(interval=step, color=theme.LINE, width=1),
        vertical_grid_lines=charts.ChartGridLines(interval=1, color=theme.LINE, width=1),
        border=ft.Border.all(1, theme.LINE),
        left_axis=_axis(marks, step, marks_width + _AXIS_GAP),
        bottom_axis=_axis(labels, _MID_COLUMN, _BOTTOM_AXIS_HEIGHT),
        height=height,
    )
    legend = [_legend_entry(line, dash) for line, dash in zip(lines, dashes, strict=True)]
    parts = [
        ft.Container(drawn, padding=ft.Padding(top=8)),
        row(legend, spacing=12, wrap=True, run_spacing=2),
    ]
    return spoken(said, column(parts, spacing=6), container=True)


def _legend_entry(line: Line, dash: list[int] | None) -> ft.Control:
    sample = drawing(art.line_sample(line.colour, dash), width=_SAMPLE_WIDTH, height=_SAMPLE_HEIGHT)
    return row([sample, fixed_text(line.name, SMALL)], spacing=5, tight=True)


@memo
def game_chart(sheet: Scoresheet, height: int) -> ft.Control:
    """Each stage has one column. A player's line runs while they are at the table."""
    points: list[list[tuple[float, int]]] = [[] for _ in sheet.players]
    for player in sheet.game.seated[0]:
        points[player].append((0, 0))
    labels: dict[float, str] = {}
    reached = 0.0
    end = 1
    for section in sheet.sections:
        stage_number = len(labels)
        if section.is_stage:
            labels[stage_number + _MID_COLUMN] = terms.initials(section.title)
        for position, scored in enumerate(section.rows, 1):
            if not scored.points:
                continue
            # An adjustment takes no width: the lines jump where they are.
            if scored.kind is not RowKind.ADJUSTMENT:
                share_of_column = position / len(section.rows) if section.is_stage else 0
                reached = stage_number + share_of_column
            for player in sheet.game.seated[scored.table]:
                points[player].append((reached, scored.running[player]))
            end = max(end, math.ceil(reached))
    lines = [
        Line(name, sheet.colours[player], points[player])
        for player, name in enumerate(sheet.players)
        if points[player]
    ]
    totals = ", ".join(f"{place.name} {number(place.total)}" for place in sheet.places)
    said = sheet.t("Chart of the running totals, which end at: {totals}", totals=totals)
    return line_chart(lines, labels, end, height, said)


def _grid_step(span: int) -> int:
    """The smallest of 1, 2, 5, 10, 20, 50 and so on that covers `span` in few enough steps."""
    power_of_ten = 1
    while True:
        for factor in (1, 2, 5):
            step = factor * power_of_ten
            if span <= _MOST_GRID_STEPS * step:
                return step
        power_of_ten *= 10


def _axis(
    labels: Mapping[float, str] | Mapping[int, str], spacing: float, size: float
) -> charts.ChartAxis:
    drawn = [
        charts.ChartAxisLabel(at, fixed_text(label, _AXIS_TEXT, color=theme.MUTED, no_wrap=True))
        for at, label in labels.items()
    ]
    return charts.ChartAxis(
        labels=drawn, label_spacing=spacing, label_size=size, show_min=False, show_max=False
    )
