"""The standings in figures as large as the room allows, to be read from across it."""

from typing import NamedTuple

import flet as ft

from scorer.features.play.state.play import Play
from scorer.features.play.state.readout import last_played
from scorer.features.play.views.sheet_grid import grid
from scorer.i18n import number, signed
from scorer.reports.scoresheet import Place, Scoresheet
from scorer.shell.shell import Shell
from scorer.widgets import theme, typeface
from scorer.widgets.buttons import chip
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.standings import place_said
from scorer.widgets.text import RIGHT, column, fitted, fixed_text, memo, names_in, row, spoken

_GAP = 6
_EDGE = 14


class _Sizes(NamedTuple):
    height: float
    total: float
    total_width: float
    name: float
    name_width: float


def beside_the_entry(shell: Shell, play: Play, width: float) -> ft.Control:
    t = shell.t
    shown = play.sheet_view.beside_the_entry
    options = [
        chip(label, shell.gate.look(shown.choose, value), value == shown.value)
        for value, label in ((False, t("Standings")), (True, t("Deals")))
    ]
    height = Layout.current().height - TOUCH - 20 * Layout.current().scale - 2 * _EDGE
    body = (
        grid(shell, play, width, editable=True)
        if shown.value
        else ft.Container(
            scoreboard(play.desk.sheet, width - 2 * _EDGE, height),
            padding=ft.Padding(_EDGE, 0, _EDGE, 0),
        )
    )
    return ft.SafeArea(column([ft.Container(row(options, 6), padding=_EDGE), body]), expand=True)


@memo
def scoreboard(sheet: Scoresheet, width: float, height: float) -> ft.Control:
    game = sheet.game
    places = sheet.places
    each = max(min((height + _GAP) / len(places) - _GAP, 200), 44)
    widest = max((number(total) for total in (*sheet.totals, -10)), key=len)
    total = typeface.size_to_fit(widest, width * 0.36, each * 0.76, bold=True)
    total_width = typeface.width_of(widest, total, bold=True) + 2
    name = min(each * 0.42, width / 12)
    sizes = _Sizes(each, total, total_width, name, width - total_width - name - 51)
    names = names_in(sheet.players, sizes.name_width, name, bold=True)
    last = last_played(game)
    gave = game.for_everyone(last.table, game.scores[last].points) if last else ()
    return column([_line(sheet, place, names[place.player], gave, sizes) for place in places], _GAP)


def _line(
    sheet: Scoresheet, place: Place, name: str, gave: tuple[int, ...], sizes: _Sizes
) -> ft.Control:
    t = sheet.t
    gap = sheet.places[0].total - place.total
    notes = [place.exams]
    if place.rank:
        notes = [t("{points} behind", points=gap) if gap else ""]
        notes += (
            [t("last deal {points}", points=signed(gave[place.player]))]
            if gave and not sheet.game.finished
            else []
        )
    if place.balance is not None and sheet.game.finished:
        notes.append(sheet.amount(place.balance, sign=True))
    note = " · ".join(filter(None, notes))
    texts = [
        fixed_text(name, sizes.name, bold=True, no_wrap=True),
        fitted(note, sizes.name_width, max(sizes.name * 0.56, 12), color=theme.MUTED)
        if note
        else None,
    ]
    cells = [
        ft.Container(
            width=8, height=sizes.height - 16, border_radius=4, bgcolor=sheet.colours[place.player]
        ),
        fixed_text(
            place.label,
            sizes.name,
            bold=True,
            color=theme.MUTED,
            width=sizes.name,
            no_wrap=True,
        ),
        column(texts, alignment=ft.MainAxisAlignment.CENTER, expand=True),
        fixed_text(
            number(place.total),
            sizes.total,
            bold=True,
            width=sizes.total_width,
            text_align=RIGHT,
            no_wrap=True,
        ),
    ]
    level = all(each.rank in (1, None) for each in sheet.places)
    return ft.Container(
        spoken(f"{place_said(sheet, place)} {note}".strip(), row(cells, 7), container=True),
        height=sizes.height,
        bgcolor=theme.FIRST if place.rank == 1 and not level else theme.CARD,
        border_radius=14,
        padding=ft.Padding(8, 0, 12, 0),
    )
