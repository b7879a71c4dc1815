"""The sheet's table: names above, a row for each stage that opens into its deals, totals below."""

from dataclasses import replace
from typing import Any

import flet as ft

from scorer.features.play.state.play import Play
from scorer.features.play.state.sheet_view import SheetView
from scorer.i18n import Translator, number, terms
from scorer.reports.scoresheet import SITS_OUT, Row, RowKind, Scoresheet, Section
from scorer.rules.house import HouseRules
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import tappable
from scorer.widgets.figures import Columns, written
from scorer.widgets.frame import scrolling_column
from scorer.widgets.layout import TOUCH, Layout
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
from scorer.widgets.unsure_calls import optional

_ROWS_ABOVE = 3
_SIDE = 8
_EXEMPT = "×"
_ARROW_SIZE = 18
_DETAIL_PIXELS = 14
_DEALER_MARK_SIZE = 14
_DEALER_MARK_ROOM = 22
_DEAL_NUMBER_WIDTH = 1.1
"""In multiples of the size of its text."""
_VERDICT_COLOURS = {True: theme.GAIN, False: theme.LOSS, None: theme.MUTED}
_EDITORS = {
    RowKind.ADJUSTMENT: "adjustments",
    RowKind.PAPER: "paper-totals",
    RowKind.NEW_TABLE: "new-table",
}


def grid(shell: Shell, play: Play, width: float, *, editable: bool) -> ft.Control:
    desk = play.desk
    view = play.sheet_view
    t = shell.t
    sheet = desk.sheet
    columns = Columns.of(desk.sheet, width - 2 * _SIDE)
    rules = desk.game.rules
    upcoming = desk.game.next_spot
    running = view.running_totals.value
    changed = desk.last_change.spot if desk.last_change else None
    shown = changed if changed in desk.game.schedule and shell.messages.notice else upcoming
    rows: list[ft.Control] = []
    scroll_to = 0
    for section in sheet.sections:
        if section.is_stage:
            opened = view.is_open(section, upcoming, shown)
            rows.append(
                _stage_row(shell, view, t, section, columns, rules, opened=opened, running=running)
            )
            if not opened:
                continue
        for deal in section.rows:
            if shown and deal.spot == shown:
                scroll_to = len(rows)
            is_next = upcoming is not None and deal.spot == upcoming
            # Without the running totals a correction redraws its own row only.
            drawn = deal if running else replace(deal, running=())
            rows.append(
                _row(shell, play, t, drawn, columns, rules, is_next=is_next, editable=editable)
            )
    rows.append(_notes(t, sheet, editable=editable))
    totals = columns.plain_row(t("Total"), sheet.totals, bold=True)
    parts = [
        ft.Container(columns.headings(), padding=ft.Padding(_SIDE, 6, _SIDE, 0)),
        _scrolled_to(rows, scroll_to),
        ft.Container(totals, padding=_SIDE, bgcolor=theme.KEY),
    ]
    return column(parts, expand=True)


def _notes(t: Translator, sheet: Scoresheet, *, editable: bool) -> ft.Control:
    notes = []
    if editable:
        notes.append(t("Tap a stage to see its deals, and a deal to correct it."))
    if any(deal.exempt for deal in sheet.rows):
        notes.append(f"{_EXEMPT} {t('points do not count')}.")
    if sheet.game.rules.dealer_sits_out:
        notes.append(f"{SITS_OUT} {t('sits out')}.")
    if sheet.house_rules:
        notes.append(f"{t('House rules')}: {sheet.house_rules}")
    lines = [read_separately(muted(note)) for note in notes]
    return ft.Container(column(lines, 4), padding=_SIDE)


@ft.component
def _scrolled_to(rows: list[ft.Control], index: int) -> ft.Control:
    layout = Layout.current()
    rows_above = 1 if layout.large_text or layout.landscape else _ROWS_ABOVE
    top = max(index - rows_above, 0)
    mark = ft.ScrollKey(f"row {top}")  # type: ignore[call-arg]  # mypy misses its fields

    async def scroll_once() -> None:
        if latest.current and top and not scrolled.current:
            await optional(latest.current.scroll_to(scroll_key=mark))
        scrolled.current = True

    scroller = scrolling_column([*rows[:top], ft.Container(key=mark), *rows[top:]])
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
    rules: HouseRules,
    *,
    opened: bool,
    running: bool,
) -> ft.Control:
    values = section.cells(running)
    shown = written(values)
    if not running:
        for player in section.only_sat_out:
            shown[player] = SITS_OUT
    skipped = [deal.detail for deal in section.rows if deal.kind is RowKind.SKIPPED]
    state = skipped[0] if skipped else t("not played yet")
    cells: Controls = [_state(state, quiet=not skipped)]
    if shown:
        cells = [
            columns.figure(figure, bold=True, color=_colour(value, rules, running=running))
            for figure, value in zip(shown, values, strict=True)
        ]
    icon = ft.Icons.EXPAND_MORE if opened else ft.Icons.CHEVRON_RIGHT
    arrow = ft.Icon(icon, size=_ARROW_SIZE, color=theme.MUTED)
    title = columns.title(section.title, columns.label - _ARROW_SIZE - 1, bold=True, expand=True)
    label = row([arrow, title], 0)
    said = [t("sits out") if figure == SITS_OUT else figure for figure in shown]
    name = f"{section.title}: {columns.said(said) if shown else state}"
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
    rules: HouseRules,
    *,
    is_next: bool,
    editable: bool,
) -> ft.Control:
    state = _state_of(t, deal, is_next=is_next)
    detail = "" if deal.kind is RowKind.SKIPPED else deal.detail
    figures = _figures(deal)
    cells: Controls = [
        columns.figure(figure, color=_colour(value, rules, running=bool(deal.running)))
        for figure, value in zip(figures, deal.running or deal.points, strict=True)
    ]
    if state and not figures:
        cells = [_state(state, quiet=deal.kind is RowKind.OPEN and not is_next)]
    lines = [columns.line(_label(deal, columns if figures else columns.without_figures), cells)]
    if detail:
        lines.append(text(detail, _DETAIL_PIXELS, color=_VERDICT_COLOURS[deal.passed]))
    dealer = t("dealer {name}", name=deal.dealer) if deal.dealer else ""
    name = ", ".join(part for part in (deal.title, dealer, detail, state) if part)
    if figures:
        marks = {_EXEMPT: t("points do not count"), SITS_OUT: t("sits out")}
        said = [marks.get(figure, figure) for figure in figures]
        name += f": {columns.said(said)}"
    style: dict[str, Any] = {
        "bgcolor": _background(deal, is_next=is_next),
        "padding": ft.Padding.symmetric(horizontal=_SIDE),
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


def _figures(deal: Row) -> list[str]:
    figures = []
    for player, value in enumerate(deal.running or deal.points):
        if player in deal.absent:
            figures.append("")
        elif player == deal.sat_out and not deal.running:
            figures.append(SITS_OUT)
        elif player in deal.exempt and not deal.running:
            figures.append(_EXEMPT)
        else:
            figures.append(number(value))
    return figures


def _state_of(t: Translator, deal: Row, *, is_next: bool) -> str:
    """What stands in place of the figures of a deal that was not played."""
    if deal.kind is RowKind.SKIPPED:
        return deal.detail
    if deal.kind is RowKind.OPEN:
        return t("next deal") if is_next else t("not played yet")
    return ""


def _colour(value: int | None, rules: HouseRules, *, running: bool) -> ft.Colors:
    return theme.INK if running else theme.colour_of(rules.merit(value or 0))


def _background(deal: Row, *, is_next: bool) -> ft.Colors | None:
    if is_next:
        return theme.CHOSEN
    return None if deal.spot else theme.CARD


def _label(deal: Row, columns: Columns) -> ft.Control:
    if not deal.spot:
        return columns.title(deal.title, columns.label, bold=True)
    pixels = _DETAIL_PIXELS * Layout.current().table_scale
    room = columns.label - _DEALER_MARK_ROOM - pixels * _DEAL_NUMBER_WIDTH
    names = names_in(columns.players, room, pixels)
    dealer = names[columns.players.index(deal.dealer)]
    mark = ft.Icon(ft.Icons.STYLE, size=_DEALER_MARK_SIZE, color=theme.MUTED)
    return row([mark, fixed_text(f"{deal.number}. {dealer}", pixels, no_wrap=True)], 4)


def _at_least_a_finger_high(content: ft.Control) -> ft.Control:
    padded = ft.Container(content, padding=ft.Padding(0, 4, 0, 4), expand=True)
    return row([ft.Container(height=TOUCH), padded], 0)


def _state(words: str, *, quiet: bool) -> ft.Control:
    return muted("· · ·" if quiet else terms.capitalised(words))
