"""Places, payments, and tables of figures by player."""

from collections.abc import Sequence

import flet as ft

from scorer.i18n import number, terms
from scorer.reports.scoresheet import Place, Scoresheet
from scorer.widgets import theme, typeface
from scorer.widgets.figures import Columns
from scorer.widgets.frame import card
from scorer.widgets.layout import Layout
from scorer.widgets.text import (
    LABEL,
    RIGHT,
    colour_bar,
    column,
    fixed_text,
    heading,
    muted,
    read_separately,
    row,
    spoken,
    text,
)

FigureRows = Sequence[tuple[str, Sequence[int | str | None]]]
"""A label and a cell for each player: a figure, a sign in place of one, or nothing."""

_LARGEST_SCALE = 1.4
_NAME_SIZE = 19
_DETAIL_SIZE = 13
_TOTAL_LARGER_BY = 4
_MONEY_LARGER_BY = 1
_GAPS_IN_A_PLACE = 62
"""The paddings, the gaps and the colour bar of one line."""
_PLACES_PADDING = 6
_FIGURES_PADDING = 8
_CARD_BORDER = 1
_MONEY_GAP = 10
_NAME_GAP = 6
_PLACE_PADDING = 5
_BETWEEN_PLACES = 2
_SMALLEST_TOTAL = 15
_LARGEST_WIDE_TOTAL = 48
# These are shares of the largest size that the winner's name may have.
_WRAPPED_HEADLINE = 0.65
_MARGIN_SHARE = 0.52


def place_said(sheet: Scoresheet, place: Place) -> str:
    money = "" if place.balance is None else f", {sheet.amount(place.balance, sign=True)}"
    return f"{place.label} {place.name}, {terms.points(sheet.t, place.total)}{money}."


def places(
    sheet: Scoresheet, width: float, scale: float, compact: bool = False, total_pixels: float = 0
) -> ft.Control:
    """`compact` keeps each place on one line wherever it can. Totals have their usual size at 0."""
    scale = min(scale, _LARGEST_SCALE)
    total_pixels = total_pixels or _usual_total(scale)
    lines = [_place(sheet, place, width, scale, compact, total_pixels) for place in sheet.places]
    return column(lines, spacing=_BETWEEN_PLACES)


def _usual_total(scale: float) -> float:
    return _NAME_SIZE * min(scale, _LARGEST_SCALE) + _TOTAL_LARGER_BY


def _place(
    sheet: Scoresheet, place: Place, width: float, scale: float, compact: bool, total_pixels: float
) -> ft.Control:
    is_first = place.rank == 1
    large = min(_NAME_SIZE * scale, total_pixels)
    small = _DETAIL_SIZE * scale
    room = width - _GAPS_IN_A_PLACE - large
    marks = sheet.exam_marks(place.player)
    if marks:
        room -= typeface.width_of(marks, small) + _NAME_GAP
    word = typeface.widest_word(place.name)
    left_by_the_name = room - typeface.width_of(word, small, bold=is_first)
    result, result_width = _result(
        sheet, place, total_pixels, small + _MONEY_LARGER_BY, left_by_the_name if compact else 0
    )
    room -= result_width
    name_pixels = typeface.size_to_fit(word, room, large, bold=is_first)
    if compact:
        on_one_line = typeface.size_to_fit(place.name, room, large, bold=is_first)
        name_pixels = min(name_pixels, max(on_one_line, small))
    name_and_marks = [
        colour_bar(sheet.colours[place.player], large),
        fixed_text(place.name, name_pixels, bold=is_first, expand=True, expand_loose=True),
        fixed_text(marks, small, color=theme.MUTED, no_wrap=True) if marks else None,
    ]
    marked_name = row(name_and_marks, spacing=_NAME_GAP)
    # For someone with no rank, `exams` says why.
    detail = None if place.rank else fixed_text(place.exams, small, color=theme.MUTED)
    cells = [
        fixed_text(place.label, large, bold=True, color=theme.MUTED, width=large),
        column([marked_name, detail], expand=True),
        column(result, width=result_width + 2),
    ]
    return ft.Container(
        spoken(
            f"{place_said(sheet, place)} {place.exams}".strip(),
            row(cells, spacing=8),
            container=True,
        ),
        bgcolor=theme.FIRST if is_first else None,
        border_radius=10,
        padding=ft.Padding.symmetric(horizontal=10, vertical=_PLACE_PADDING),
    )


def _result(
    sheet: Scoresheet, place: Place, total_pixels: float, money_pixels: float, room_in_line: float
) -> tuple[list[ft.Control], float]:
    """Its lines and its width. The money stands beside the total if both fit `room_in_line`."""
    total = fixed_text(number(place.total), total_pixels, bold=True, text_align=RIGHT)
    total_width = typeface.width_of(number(place.total), total_pixels, bold=True)
    if place.balance is None:
        return [total], total_width
    money = sheet.amount(place.balance, sign=True)
    colour = theme.colour_of(place.balance)
    balance = fixed_text(money, money_pixels, bold=True, color=colour, text_align=RIGHT)
    money_width = typeface.width_of(money, money_pixels, bold=True)
    # Every total gets the room of the widest, so that the amounts stand beneath one another.
    widest_total = max(
        typeface.width_of(number(each), total_pixels, bold=True) for each in sheet.totals
    )
    line_width = money_width + _MONEY_GAP + widest_total
    if line_width > room_in_line:
        return [total, balance], max(total_width, money_width)
    total.width = widest_total + 1
    return [row([balance, total], _MONEY_GAP, alignment=ft.MainAxisAlignment.END)], line_width


def places_card(sheet: Scoresheet, width: float = 0, height: float = 0) -> ft.Control:
    """With no `width`, it is as wide as the screen's column.

    With a `height`, each place gets one line, and the totals a size at which all are in view.
    """
    layout = Layout.current()
    edges = 2 * (_PLACES_PADDING + _CARD_BORDER)
    inside = (width or layout.column) - edges
    total_pixels = _total_to_fit(len(sheet.places), height - edges, layout) if height else 0
    lines = places(sheet, inside, layout.table_scale, bool(height), total_pixels)
    return card([lines], padding=_PLACES_PADDING)


def _total_to_fit(count: int, height: float, layout: Layout) -> float:
    line = height / count - 2 * _PLACE_PADDING - _BETWEEN_PLACES
    usual = _usual_total(layout.table_scale)
    largest = _LARGEST_WIDE_TOTAL if layout.wide else usual
    # Whoever has enlarged the text would rather scroll than have it made small again.
    smallest = usual if layout.scale > 1 else _SMALLEST_TOTAL
    return max(smallest, min(int(line) / typeface.LINE, largest))


def winner(sheet: Scoresheet, width: float, largest: float) -> ft.Control:
    """Who wins and by how much, for the felt."""
    headline = sheet.headline
    on_one_line = typeface.size_to_fit(headline, width, largest, bold=True)
    whole_words = typeface.size_to_fit(typeface.widest_word(headline), width, largest, bold=True)
    pixels = max(on_one_line, min(whole_words, largest * _WRAPPED_HEADLINE))
    lines = [fixed_text(headline, pixels, bold=True, color=theme.ON_FELT)]
    if sheet.margin:
        lines.append(fixed_text(sheet.margin, largest * _MARGIN_SHARE, bold=True, color=theme.GOLD))
    said = f"{headline} {sheet.margin}".strip()
    return spoken(said, column(lines), container=True, live_region=True)


def settling_up(sheet: Scoresheet) -> list[ft.Control]:
    if sheet.stake is None:
        return []
    t = sheet.t
    lines = [read_separately(text(line, LABEL)) for line in sheet.payment_lines]
    if not lines:
        lines = [text(t("Nobody owes anything."))]
    notes = [muted(note) for note in (terms.stake(t, sheet.stake), sheet.money_note) if note]
    return [heading(t("Settling up")), card([*lines, *notes], spacing=4)]


def remarks(sheet: Scoresheet) -> list[ft.Control]:
    return [muted(f"{label}: {value}") for label, value in sheet.remarks]


def figures_card(sheet: Scoresheet, rows: FigureRows, width: float) -> ft.Control:
    columns = Columns.of(sheet, width - 2 * (_FIGURES_PADDING + _CARD_BORDER))
    lines = [_figure_row(columns, label, values) for label, values in rows]
    return card([columns.headings(), *lines], padding=_FIGURES_PADDING, spacing=10)


def _figure_row(columns: Columns, label: str, cells: Sequence[int | str | None]) -> ft.Control:
    shown = [number(cell) if isinstance(cell, int) else cell or "" for cell in cells]
    figures = [columns.figure(value) for value in shown]
    drawn = columns.line(columns.title(label, columns.label), figures)
    return spoken(f"{label}: {columns.said(shown)}", drawn, container=True)
