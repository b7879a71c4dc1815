"""The sheet's table: names above, a row for each stage that opens into its deals, totals below."""

from dataclasses import replace
from typing import Any

import flet as ft

from scorer.features.play.state.play import Play
from scorer.features.play.state.sheet_view import SheetView
from scorer.i18n import Translator, number, terms
from scorer.reports.scoresheet import Row, RowKind, Section
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import tappable
from scorer.widgets.figures import Columns, written
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.optional import optional
from scorer.widgets.text import (
    Controls,
    column,
    fixed_text,
    memo,
    muted,
    names_in,
    read_separately,
    row,
    spoken,
    text,
)

_ROWS_ABOVE = 3
_SIDE = 8
_EDITORS = {
    RowKind.ADJUSTMENT: "adjustments",
    RowKind.PAPER: "paper-totals",
    RowKind.NEW_TABLE: "new-table",
}


def grid(shell: Shell, play: Play, width: float, editable: bool) -> ft.Control:
    desk = play.desk
    view = play.sheet_view
    t = shell.t
    sheet = desk.sheet
    columns = Columns.of(desk.sheet, width - 2 * _SIDE)
    upcoming = desk.game.next_spot
    running = view.running_totals.value
    changed = desk.last_change.spot if desk.last_change else None
    shown = changed if changed in desk.game.schedule and shell.messages.notice else upcoming
    rows: list[ft.Control] = []
    index = 0
    for section in sheet.sections:
        opened = not section.is_stage or view.is_open(section, upcoming, shown)
        if section.is_stage:
            rows.append(_stage_row(shell, view, t, section, columns, opened, running))
        for each in section.rows if opened else ():
            index = len(rows) if shown and each.spot == shown else index
            # Without the running totals a correction redraws its own row only.
            drawn = each if running else replace(each, running=())
            rows.append(
                _row(
                    shell,
                    play,
                    t,
                    drawn,
                    columns,
                    bool(upcoming) and each.spot == upcoming,
                    editable,
                )
            )
    notes = [
        t("Tap a stage to see its deals, and a deal to correct it.") if editable else "",
        f"× {t('points do not count')}." if any(each.exempt for each in sheet.rows) else "",
        f"{t('House rules')}: {sheet.house_rules}" if sheet.house_rules else "",
    ]
    rows.append(
        ft.Container(
            column([read_separately(muted(note)) for note in notes if note], 4), padding=_SIDE
        )
    )
    totals = columns.plain_row(t("Total"), sheet.totals, bold=True)
    parts = [
        ft.Container(columns.headings(), padding=ft.Padding(_SIDE, 6, _SIDE, 0)),
        _scrolled_to(rows, index),
        ft.Container(totals, padding=_SIDE, bgcolor=theme.KEY),
    ]
    return column(parts, expand=True)


@ft.component
def _scrolled_to(rows: list[ft.Control], index: int) -> ft.Control:
    layout = Layout.current()
    top = max(index - (1 if layout.large_text or layout.landscape else _ROWS_ABOVE), 0)
    mark = ft.ScrollKey(f"row {top}")  # type: ignore[call-arg]  # mypy misses its fields

    async def scroll_once() -> None:
        if latest.current and top and not scrolled.current:
            await optional(latest.current.scroll_to(scroll_key=mark))
        scrolled.current = True

    # No scroll bar: it would lie over the last player's figures.
    scroller = column(
        [*rows[:top], ft.Container(key=mark), *rows[top:]], scroll=ft.ScrollMode.HIDDEN
    )
    latest: Any = ft.use_ref()
    scrolled = ft.use_ref(False)
    latest.current = scroller
    # Only a list that has been laid out can be scrolled, and this event says when it has.
    return ft.Container(scroller, on_size_change=scroll_once, expand=True)


@memo
def _stage_row(
    shell: Shell,
    view: SheetView,
    t: Translator,
    section: Section,
    columns: Columns,
    opened: bool,
    running: bool,
) -> ft.Control:
    values = section.cells(running)
    shown = written(values)
    skipped = [each.detail for each in section.rows if each.kind is RowKind.SKIPPED]
    state = skipped[0] if skipped else t("not played yet")
    cells = [
        columns.figure(
            figure, bold=True, color=theme.INK if running else theme.colour_of(value or 0)
        )
        for figure, value in zip(shown, values, strict=True)
    ] or [_state(state, quiet=not skipped)]
    arrow = ft.Icon(
        ft.Icons.EXPAND_MORE if opened else ft.Icons.CHEVRON_RIGHT, size=18, color=theme.MUTED
    )
    label = row(
        [arrow, columns.title(section.title, columns.label - 19, bold=True, expand=True)], 0
    )
    name = f"{section.title}: {columns.said(shown) if shown else state}"
    return tappable(
        name,
        _at_least_a_finger_high(columns.line(label, cells)),
        shell.gate.look(view.set_open, section, not opened),
        toggled=opened,
        bgcolor=theme.CARD if section.points else None,
        padding=ft.Padding(_SIDE - 4, 0, _SIDE, 0),
        border=ft.Border(top=ft.BorderSide(1, theme.LINE)),
        ink=True,
    )


@memo
def _row(
    shell: Shell,
    play: Play,
    t: Translator,
    deal: Row,
    columns: Columns,
    is_next: bool,
    editable: bool,
) -> ft.Control:
    values = deal.running or deal.points
    shown = [
        ""
        if at in deal.absent
        else "×"
        if at in deal.exempt and not deal.running
        else number(value)
        for at, value in enumerate(values)
    ]
    state = ""
    detail = deal.detail
    if deal.kind is RowKind.SKIPPED:
        state = detail
        detail = ""
    elif deal.kind is RowKind.OPEN:
        state = t("next deal") if is_next else t("not played yet")
    cells: Controls = [
        columns.figure(figure, color=theme.INK if deal.running else theme.colour_of(value))
        for figure, value in zip(shown, values, strict=True)
    ] or [_state(state, deal.kind is RowKind.OPEN and not is_next) if state else None]
    colour = {True: theme.GAIN, False: theme.LOSS, None: theme.MUTED}[deal.passed]
    lines = [
        columns.line(_label(deal, columns), cells),
        text(detail, 14, color=colour) if detail else None,
    ]
    name = ", ".join(
        filter(
            None, (deal.title, deal.dealer and t("dealer {name}", name=deal.dealer), detail, state)
        )
    )
    said = (
        columns.said(t("points do not count") if each == "×" else each for each in shown)
        if shown
        else ""
    )
    name += f": {said}" if said else ""
    style: dict[str, Any] = {
        "bgcolor": theme.CHOSEN if is_next else None if deal.spot else theme.CARD,
        "padding": ft.Padding(_SIDE, 0, _SIDE, 0),
        "border": ft.Border(top=ft.BorderSide(1, theme.LINE)),
    }
    content = _at_least_a_finger_high(column(lines))
    if editable and deal.spot:
        return tappable(
            name, content, shell.gate.tap(play.desk.open_deal, deal.spot), ink=True, **style
        )
    if editable and deal.kind in _EDITORS:
        editor = shell.link(_EDITORS[deal.kind], subject=str(deal.table))
        return tappable(name, content, editor, ink=True, **style)
    return ft.Container(spoken(name, content, container=True), **style)


def _label(deal: Row, columns: Columns) -> ft.Control:
    if not deal.spot:
        return columns.title(deal.title, columns.label, bold=True)
    pixels = 14 * Layout.current().scale
    names = names_in(columns.players, columns.label - 22 - pixels * 1.1, pixels)
    dealer = fixed_text(
        f"{deal.number}. {names[columns.players.index(deal.dealer)]}", pixels, no_wrap=True
    )
    return row([ft.Icon(ft.Icons.STYLE, size=14, color=theme.MUTED), dealer], 4)


def _at_least_a_finger_high(content: ft.Control) -> ft.Control:
    padded = ft.Container(content, padding=ft.Padding(0, 4, 0, 4), expand=True)
    return row([ft.Container(height=TOUCH), padded], 0)


def _state(words: str, quiet: bool) -> ft.Control:
    return muted("· · ·" if quiet else terms.capitalised(words))
