"""The running totals as a line chart, with a legend and a text alternative."""

import math

import flet as ft
import flet_charts as charts

from scorer.i18n import number
from scorer.scoresheet.sheet import PLAYER_COLOURS, Sheet
from scorer.ui import art, theme
from scorer.ui.widgets.text import drawing, line, memo, muted, row, spoken, stack

# Lines differ in pattern as well as colour.
_DASHES: tuple[list[int] | None, ...] = (None, [9, 4], [2, 4], [14, 3, 2, 3], [5, 5], [18, 5])


@memo
def chart(sheet: Sheet, height: int) -> ft.Control:
    t, size, points = sheet.t, len(sheet.players), _points(sheet)
    values = [value for _, totals in points for value in totals]
    step = _grid_step(max(values) - min(values))
    low, high = min(values) - step // 3, max(values) + step // 3
    marks = range(math.ceil(low / step) * step, high + 1, step)
    # Every stage has one deal a player, so the vertical lines mark the stages.
    end = max(math.ceil(points[-1][0] / size), 1) * size
    stages = list(dict.fromkeys(each.stage for each in sheet.rows if each.slot))
    lines = charts.LineChart(
        data_series=[
            charts.LineChartData(
                points=[charts.LineChartDataPoint(x, totals[seat]) for x, totals in points],
                color=PLAYER_COLOURS[seat],
                stroke_width=2.5,
                dash_pattern=_DASHES[seat],
                rounded_stroke_join=True,
            )
            for seat in range(size)
        ],
        interactive=False,
        min_x=0,
        max_x=end,
        min_y=low,
        max_y=high,
        horizontal_grid_lines=charts.ChartGridLines(interval=step, color=theme.LINE, width=1),
        vertical_grid_lines=charts.ChartGridLines(interval=size, color=theme.LINE, width=1),
        border=ft.Border.all(1, theme.LINE),
        left_axis=_axis({y: number(y) for y in marks}, step, 38),
        bottom_axis=_axis(
            {(at + 0.5) * size: _initials(name) for at, name in enumerate(stages)}, size / 2, 20
        ),
        height=height,
    )
    legend = [
        row(
            [
                drawing(art.line_sample(PLAYER_COLOURS[seat], _DASHES[seat]), width=30, height=8),
                line(name, 12, expand=True, expand_loose=True),
            ],
            5,
            tight=True,
        )
        for seat, name in enumerate(sheet.players)
    ]
    totals = ", ".join(f"{place.name} {number(place.total)}" for place in sheet.places)
    described = t("Chart of the running totals, which end at: {totals}", totals=totals)
    drawn = stack(
        [ft.Container(lines, padding=ft.Padding(top=8)), row(legend, 12, wrap=True, run_spacing=2)],
        6,
    )
    return spoken(described, drawn, container=True)


def _points(sheet: Sheet) -> list[tuple[int, tuple[int, ...]]]:
    """A deal lies at its place in the schedule; an adjustment at the deal before it."""
    points, place = [(0, (0,) * len(sheet.players))], 0
    for each in sheet.rows:
        place += each.slot is not None
        if each.points:
            points.append((place if each.slot or each.from_paper else points[-1][0], each.running))
    return points


def _grid_step(span: int) -> int:
    steps = (factor * 10**power for power in range(9) for factor in (5, 10, 20))
    return int(next(step for step in steps if span <= 6 * step))


def _axis(labels: dict[float, str], spacing: float, size: int) -> charts.ChartAxis:
    drawn = [
        charts.ChartAxisLabel(at, muted(text, 10, no_wrap=True)) for at, text in labels.items()
    ]
    return charts.ChartAxis(
        labels=drawn, label_spacing=spacing, label_size=size, show_min=False, show_max=False
    )


def _initials(stage: str) -> str:
    first, *rest = stage.split()
    return first[0] + rest[-1][0].upper() if rest else first[:2]
