"""The sheet's table: names above, a row a deal, totals below."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import flet as ft

from scorer.app.corrections import editing
from scorer.app.play.table import Table
from scorer.app.shell.routes import Screen
from scorer.i18n import Translator, number, terms
from scorer.rules.deal import Slot
from scorer.scoresheet.sheet import PLAYER_COLOURS, Row, RowKind
from scorer.ui import theme
from scorer.ui.play.tiles import dealer_mark
from scorer.ui.services import optional
from scorer.ui.widgets.buttons import tappable
from scorer.ui.widgets.text import BOLD, line, memo, muted, row, spoken, stack

_ROWS_ABOVE = 3
_SIDE = 6
RIGHT = ft.TextAlign.RIGHT


def cell_width(width: float, players: int) -> float:
    return min(150, (width - 2 * _SIDE - 84) / players, (width - 2 * _SIDE) / (players + 1.7))


def name_headings(players: Sequence[str], cell: float) -> ft.Control:
    names = [
        ft.Container(
            line(name, 11 if cell < 50 else 13, weight=BOLD, text_align=RIGHT),
            width=cell - 3,
            margin=ft.Margin(left=3),
            padding=ft.Padding(bottom=3),
            border=ft.Border(bottom=ft.BorderSide(3, PLAYER_COLOURS[seat])),
        )
        for seat, name in enumerate(players)
    ]
    return spoken(
        ", ".join(players), row(names, 0, alignment=ft.MainAxisAlignment.END), container=True
    )


def figures(values: Sequence[int], cell: float, **style: Any) -> list[ft.Control]:
    return [_figure(number(value), cell, **style) for value in values]


def figure_row(
    label: str, players: Sequence[str], values: Sequence[int], cell: float, bold: bool = False
) -> ft.Control:
    weight = BOLD if bold else None
    cells = [
        ft.Text(label, size=13, weight=weight, expand=True),
        *figures(values, cell, weight=weight),
    ]
    return spoken(
        f"{label}: {_per_player(players, map(number, values))}", row(cells, 0), container=True
    )


def grid(table: Table, width: float, editable: bool) -> ft.Control:
    sheet, t = table.sheet, table.window.t
    cell, next_slot = cell_width(width, len(sheet.players)), table.game.next_slot
    rows = [
        _row(
            table,
            t,
            sheet.players,
            # Without the running totals a correction redraws its own row only.
            each if table.running_totals else replace(each, running=()),
            cell,
            each.slot is not None and each.slot == next_slot,
            editable,
        )
        for each in sheet.rows
    ]
    slots = [each.slot for each in sheet.rows]
    shown: Slot | None = table.last_corrected if table.last_corrected in slots else next_slot
    totals = figure_row(t("Total"), sheet.players, sheet.standings.totals, cell, bold=True)
    padding = ft.Padding.symmetric(horizontal=_SIDE, vertical=8)
    parts = [
        ft.Container(name_headings(sheet.players, cell), padding=ft.Padding(_SIDE, 4, _SIDE, 0)),
        _scrolled_to(rows, slots.index(shown) if shown else 0),
        ft.Container(totals, padding=padding, bgcolor=theme.KEY),
    ]
    return stack(parts, expand=True)


@ft.component
def _scrolled_to(rows: list[ft.Control], index: int) -> ft.Control:
    top = max(index - _ROWS_ABOVE, 0)
    mark = ft.ScrollKey(f"row {top}")  # type: ignore[call-arg]  # mypy misses its fields

    async def scroll() -> None:
        if latest.current and top:
            await optional(latest.current.scroll_to(scroll_key=mark))

    # No scroll bar: it would lie over the last player's figures.
    marked = [*rows[:top], ft.Container(key=mark), *rows[top:]]
    column = stack(marked, scroll=ft.ScrollMode.HIDDEN)
    latest: ft.MutableRef[ft.Column] = ft.use_ref()
    latest.current = column
    ft.use_effect(scroll, [index])
    # The effect alone can reach a list that has not been laid out yet.
    return ft.Container(column, on_size_change=scroll, expand=True)


@memo
def _row(
    table: Table,
    t: Translator,
    players: tuple[str, ...],
    deal: Row,
    cell: float,
    is_next: bool,
    editable: bool,
) -> ft.Control:
    values = deal.running or deal.points
    shown = [
        "×" if seat in deal.exempt and not deal.running else number(value)
        for seat, value in enumerate(values)
    ]
    state = ""
    if deal.kind is RowKind.SKIPPED:
        state = deal.detail
    elif deal.kind is RowKind.OPEN:
        state = t("next deal") if is_next else t("not played yet")
    cells = [
        _figure(text, cell, color=theme.INK if deal.running else theme.colour_of(value))
        for text, value in zip(shown, values, strict=True)
    ] or [_state(state, deal.kind is RowKind.OPEN and not is_next)]
    label = [
        ft.Text(deal.title, size=12, weight=BOLD),
        row(
            [
                dealer_mark(theme.MUTED) if deal.slot else None,
                line(deal.dealer or "\u00a0", 12, color=theme.MUTED, expand=True),
            ],
            2,
        ),
    ]
    detail = "" if deal.kind is RowKind.SKIPPED else deal.detail
    colour = {True: theme.GAIN, False: theme.LOSS, None: theme.MUTED}[deal.passed]
    content = stack(
        [
            row([stack(label, expand=True), *cells], 0),
            ft.Text(detail, size=12, color=colour) if detail else None,
        ]
    )
    said = [t("points do not count") if text == "×" else text for text in shown]
    name = ", ".join(
        filter(
            None, (deal.title, deal.dealer and t("dealer {name}", name=deal.dealer), detail, state)
        )
    )
    name += f": {_per_player(players, said)}" if said else ""
    style: dict[str, Any] = {
        "bgcolor": theme.CHOSEN if is_next else theme.CARD if deal.points else None,
        "padding": ft.Padding(_SIDE, 10, _SIDE, 9),
        "border": ft.Border(
            top=ft.BorderSide(1, theme.MUTED if deal.number in (1, None) else theme.LINE)
        ),
    }
    if not editable:
        return ft.Container(spoken(name, content, container=True), **style)
    window = table.window
    if deal.slot:
        return tappable(
            name, content, window.on(editing.open_deal, table, deal.slot), ink=True, **style
        )
    return tappable(name, content, window.on(window.go, Screen.ADJUSTMENTS), ink=True, **style)


def _state(text: str, quiet: bool) -> ft.Control:
    return muted("· · ·" if quiet else terms.capitalised(text), italic=not quiet)


def _figure(text: str, cell: float, **style: Any) -> ft.Control:
    size = 11 if cell < 40 else 12 if cell < 44 else 15
    return ft.Text(text, width=cell, size=size, text_align=RIGHT, no_wrap=True, **style)


def _per_player(players: Sequence[str], values: Iterable[str]) -> str:
    return ", ".join(f"{name} {value}" for name, value in zip(players, values, strict=True))
