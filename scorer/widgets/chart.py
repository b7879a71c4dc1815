"""Line charts, with each line named at its end and a text alternative."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

import flet as ft
import flet_charts as charts

from scorer.i18n import number
from scorer.reports.chart_points import course_of
from scorer.reports.scoresheet import Scoresheet
from scorer.reports.stage_initials import stage_initials
from scorer.rules.points import merit
from scorer.widgets import theme, typeface
from scorer.widgets.text import (
    colour_bar,
    fixed_text,
    memo,
    names_in,
    row,
    spoken,
)

_AXIS_TEXT = 12
_AXIS_GAP = 8
_BOTTOM_AXIS_HEIGHT = 20
_MID_COLUMN = 0.5
_STROKE_WIDTH = 2.5
_MOST_GRID_STEPS = 6
_NAME_PIXELS = 13
_NAME_HEIGHT = 17
_WIDEST_NAME = 76
_NAME_GAP = 3
_BAR_AND_GAPS = 12


class Line(NamedTuple):
    name: str
    colour: str
    points: Sequence[tuple[float, int]]


def line_chart(
    lines: Sequence[Line],
    labels: Mapping[float, str],
    columns: int,
    height: int,
    said: str,
    *,
    lowest_wins: bool = False,
) -> ft.Control:
    """The x axis runs from 0 to `columns`, with a grid line at each. The best is at the top."""
    upwards = partial(merit, lowest_wins=lowest_wins)
    lines = [line._replace(points=[(x, upwards(y)) for x, y in line.points]) for line in lines]
    values = [value for line in lines for _, value in line.points]
    step = _grid_step(max(values) - min(values))
    low = min(values) - step / 3
    high = max(values) + step / 3
    lowest_mark = math.ceil(low / step) * step
    marks = {y: number(upwards(y)) for y in range(lowest_mark, math.floor(high) + 1, step)}
    marks_width = max(typeface.width_of(mark, _AXIS_TEXT) for mark in marks.values())
    height = max(height, len(lines) * _NAME_HEIGHT + _BOTTOM_AXIS_HEIGHT)
    drawn = charts.LineChart(
        data_series=[
            charts.LineChartData(
                points=[charts.LineChartDataPoint(*point) for point in line.points],
                color=line.colour,
                stroke_width=_STROKE_WIDTH,
                rounded_stroke_join=True,
            )
            for line in lines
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
        expand=True,
    )
    plot_height = height - _BOTTOM_AXIS_HEIGHT
    ends = [(high - line.points[-1][1]) / (high - low) * plot_height for line in lines]
    names = _names(lines, spread_out(ends, _NAME_HEIGHT, plot_height), height)
    return spoken(said, row([drawn, names], 0, margin=ft.Margin(top=8)), container=True)


def spread_out(wanted: Sequence[float], height: float, room: float) -> list[float]:
    """The tops of labels whose middles should be at `wanted`, moved so that none overlap."""
    from_the_top = sorted(range(len(wanted)), key=wanted.__getitem__)
    tops = [middle - height / 2 for middle in wanted]
    free_from = 0.0
    for label in from_the_top:
        tops[label] = max(tops[label], free_from)
        free_from = tops[label] + height
    free_to = room
    for label in reversed(from_the_top):
        tops[label] = min(tops[label], free_to - height)
        free_to = tops[label]
    return tops


def _names(lines: Sequence[Line], tops: Sequence[float], height: float) -> ft.Control:
    labels = names_in(tuple(line.name for line in lines), _WIDEST_NAME, _NAME_PIXELS, bold=True)
    drawn: list[ft.Control] = []
    for line, label, top in zip(lines, labels, tops, strict=True):
        name = fixed_text(label, _NAME_PIXELS, bold=True, no_wrap=True)
        marked = [colour_bar(line.colour, _NAME_PIXELS), name]
        drawn.append(row(marked, _NAME_GAP, left=_NAME_GAP, top=top, height=_NAME_HEIGHT))
    widest = max(typeface.width_of(label, _NAME_PIXELS, bold=True) for label in labels)
    return ft.Stack(drawn, width=widest + _BAR_AND_GAPS, height=height)


@memo
def game_chart(sheet: Scoresheet, height: int) -> ft.Control:
    course = course_of(sheet)
    lines = [
        Line(name, colour, points)
        for name, colour, points in zip(sheet.players, sheet.colours, course.totals, strict=True)
        if points
    ]
    initials = stage_initials(course.stages)
    labels = {column + _MID_COLUMN: label for column, label in enumerate(initials)}
    totals = ", ".join(f"{place.name} {number(place.total)}" for place in sheet.places)
    said = sheet.t("Chart of the running totals, which end at: {totals}", totals=totals)
    lowest_wins = sheet.game.rules.lowest_wins
    return line_chart(lines, labels, max(len(labels), 1), height, said, lowest_wins=lowest_wins)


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
