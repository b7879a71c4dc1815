"""Places, and tables of figures by player."""

from collections.abc import Sequence

import flet as ft

from scorer.i18n import number, terms
from scorer.scoresheet.sheet import Place, Sheet
from scorer.ui import theme
from scorer.ui.layout import Layout
from scorer.ui.widgets.frame import card
from scorer.ui.widgets.sheet_grid import cell_width, figure_row, name_headings
from scorer.ui.widgets.text import BOLD, dot, muted, row, spoken, stack


def places(sheet: Sheet, with_exams: bool = True) -> ft.Control:
    return stack([_place(sheet, place, with_exams) for place in sheet.places], 2)


def _place(sheet: Sheet, place: Place, with_exams: bool) -> ft.Control:
    first, exams = place.rank == 1, place.exams if with_exams else ""
    name = row(
        [
            dot(place.seat),
            ft.Text(place.name, size=17, weight=BOLD if first else None, expand=True),
        ],
        6,
    )
    cells = [
        ft.Text(f"{place.rank}.", size=17, weight=BOLD, color=theme.MUTED),
        stack([name, muted(exams, 12) if exams else None], expand=True),
        ft.Text(number(place.total), size=20, weight=BOLD),
    ]
    said = f"{place.rank}. {place.name}, {terms.points(sheet.t, place.total)}. {exams}"
    return ft.Container(
        spoken(said.strip(), row(cells, 10), container=True),
        bgcolor=theme.CHOSEN if first else None,
        border_radius=10,
        padding=ft.Padding.symmetric(horizontal=10, vertical=6),
    )


def figures_card(sheet: Sheet, rows: Sequence[tuple[str, Sequence[int]]]) -> ft.Control:
    layout = Layout.current()
    cell = cell_width(layout.width - 2 * layout.margin + 6, len(sheet.players))
    lines = [figure_row(label, sheet.players, values, cell) for label, values in rows]
    return card([name_headings(sheet.players, cell), *lines], padding=6, spacing=10)
