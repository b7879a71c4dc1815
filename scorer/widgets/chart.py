"""Line charts, with a legend and a text alternative."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import flet as ft
import flet_charts as charts

from scorer.i18n import number, terms
from scorer.reports.scoresheet import RowKind, Scoresheet
from scorer.widgets import art, theme, typeface
from scorer.widgets.text import column, drawing, fixed_text, memo, row, spoken

# Lines differ in pattern as well as colour.
_DASHES: tuple[list[int] | None, ...] = (None, [9, 4], [2, 4], [14, 3, 2, 3], [5, 5], [18, 5])
_AXIS_TEXT = 12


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
    marks = {y: number(y) for y in range(math.ceil(low / step) * step, math.floor(high) + 1, step)}
    dashes = [_DASHES[at % len(_DASHES)] for at in range(len(lines))]
    drawn = charts.LineChart(
        data_series=[
            charts.LineChartData(
                points=[charts.LineChartDataPoint(*point) for point in line.points],
                color=line.colour,
                stroke_width=2.5,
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
        left_axis=_axis(
            marks, step, max(typeface.width_of(m, _AXIS_TEXT) for m in marks.values()) + 8
        ),
        bottom_axis=_axis(labels, 0.5, 20),
        height=height,
    )
    legend = [
        row(
            [
                drawing(art.line_sample(line.colour, dash), width=30, height=8),
                fixed_text(line.name, 14),
            ],
            5,
            tight=True,
        )
        for line, dash in zip(lines, dashes, strict=True)
    ]
    parts = [
        ft.Container(drawn, padding=ft.Padding(top=8)),
        row(legend, 12, wrap=True, run_spacing=2),
    ]
    return spoken(said, column(parts, 6), container=True)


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
            labels[stage_number + 0.5] = terms.initials(section.title)
        for at, each in enumerate(section.rows, 1):
            if each.points:
                if each.kind is not RowKind.ADJUSTMENT:
                    reached = stage_number + at / len(section.rows) * section.is_stage
                for player in sheet.game.seated[each.table]:
                    points[player].append((reached, each.running[player]))
                end = max(end, math.ceil(reached))
    lines = [
        Line(*each) for each in zip(sheet.players, sheet.colours, points, strict=True) if each[2]
    ]
    totals = ", ".join(f"{place.name} {number(place.total)}" for place in sheet.places)
    said = sheet.t("Chart of the running totals, which end at: {totals}", totals=totals)
    return line_chart(lines, labels, end, height, said)


def _grid_step(span: int) -> int:
    steps = (factor * 10**power for power in range(9) for factor in (1, 2, 5))
    return int(next(step for step in steps if span <= 6 * step))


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
