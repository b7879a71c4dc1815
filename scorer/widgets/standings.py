"""Places, payments, and tables of figures by player."""

from collections.abc import Sequence

import flet as ft

from scorer.i18n import number, terms
from scorer.reports.scoresheet import Cells, Place, Scoresheet
from scorer.widgets import theme, typeface
from scorer.widgets.figures import Columns
from scorer.widgets.frame import card
from scorer.widgets.layout import Layout
from scorer.widgets.text import (
    RIGHT,
    column,
    dot,
    fixed_text,
    heading,
    muted,
    read_separately,
    row,
    spoken,
    text,
)


def place_said(sheet: Scoresheet, place: Place) -> str:
    money = "" if place.balance is None else f", {sheet.amount(place.balance, sign=True)}"
    return f"{place.label} {place.name}, {terms.points(sheet.t, place.total)}{money}."


def places(sheet: Scoresheet, width: float, scale: float, with_exams: bool = True) -> ft.Control:
    return column([_place(sheet, place, width, scale, with_exams) for place in sheet.places], 2)


def _place(
    sheet: Scoresheet, place: Place, width: float, scale: float, with_exams: bool
) -> ft.Control:
    first = place.rank == 1
    exams = place.exams if with_exams or not place.rank else ""
    large = 19 * min(scale, 1.4)
    small = 13 * min(scale, 1.4)
    money = "" if place.balance is None else sheet.amount(place.balance, sign=True)
    figures = max(
        typeface.width_of(number(place.total), large + 4, bold=True),
        typeface.width_of(money, small + 1, bold=True),
    )
    room = width - 62 - large - figures
    size = typeface.size_to_fit(typeface.widest_word(place.name), room, large, first)
    name = row(
        [dot(sheet.colours[place.player]), fixed_text(place.name, size, first, expand=True)], 6
    )
    result = [
        fixed_text(number(place.total), large + 4, bold=True, text_align=RIGHT),
        fixed_text(
            money, small + 1, bold=True, color=theme.colour_of(place.balance or 0), text_align=RIGHT
        )
        if money
        else None,
    ]
    cells = [
        fixed_text(place.label, large, bold=True, color=theme.MUTED, width=large),
        column([name, fixed_text(exams, small, color=theme.MUTED) if exams else None], expand=True),
        column(result, width=figures + 2),
    ]
    return ft.Container(
        spoken(f"{place_said(sheet, place)} {exams}".strip(), row(cells, 8), container=True),
        bgcolor=theme.CHOSEN if first else None,
        border_radius=10,
        padding=ft.Padding.symmetric(horizontal=10, vertical=5),
    )


def places_card(sheet: Scoresheet) -> ft.Control:
    layout = Layout.current()
    return card([places(sheet, layout.column - 14, layout.scale)], padding=6)


def settling_up(sheet: Scoresheet) -> list[ft.Control]:
    if sheet.stake is None:
        return []
    t = sheet.t
    lines = [read_separately(text(line, 17)) for line in sheet.payment_lines] or [
        text(t("Nobody owes anything."))
    ]
    return [
        heading(t("Settling up")),
        card([*lines, muted(terms.stake(t, sheet.stake))], spacing=4),
    ]


def remarks(sheet: Scoresheet) -> list[ft.Control]:
    return [muted(f"{label}: {value}") for label, value in sheet.remarks]


def figures_card(sheet: Scoresheet, rows: Sequence[tuple[str, Cells]]) -> ft.Control:
    columns = Columns.of(sheet, Layout.current().column - 18)
    lines = [columns.plain_row(label, values) for label, values in rows]
    return card([columns.headings(), *lines], padding=8, spacing=10)
