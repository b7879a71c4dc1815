"""The season: one ranked table, the race and the group's records."""

from typing import Any

import flet as ft

from scorer.features.statistics.state.season_form import SeasonForm
from scorer.features.statistics.state.statistics import Statistics
from scorer.features.statistics.views.group_renaming import way_to_rename
from scorer.features.statistics.views.season_filters import (
    month_choice,
    span_choice,
    which_games_count,
)
from scorer.features.statistics.views.season_table import INSET, SeasonTable, colours_of, race_chart
from scorer.reports.season_sheet import SeasonSheet
from scorer.seasons.ranking import Column
from scorer.shell import routes
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import button, chip, chips, entry_row, icon_button, tappable
from scorer.widgets.double_card import likely_double
from scorer.widgets.frame import (
    a_moment_later,
    banner,
    bar,
    card,
    frame,
    menu_card,
    progress,
    reading,
    screen,
    scrolling,
)
from scorer.widgets.group_filter import group_filter
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.text import (
    Controls,
    column,
    fitted,
    heading,
    muted,
    read_separately,
    row,
    text,
)

_FIRST_ROWS = 16
_TABLE_EDGES = 2 * (INSET + 1)
_LINE_HEIGHT = 42
_CHART_HEIGHT = 200
_HEIGHT_BENEATH = 600


def season(shell: Shell, stats: Statistics) -> ft.Control:
    t = shell.t
    form = stats.season_form
    if (renamed := stats.renaming.share_done) is not None:
        return screen(shell, t("Statistics"), [progress(t("Renaming the group"), renamed)])
    if stats.share_read < 1:
        return screen(shell, t("Statistics"), [reading(shell, stats.share_read)])
    sheet = form.sheet(t)
    if not form.has_games:
        return _before_the_first_game(shell, sheet)
    shown = bool(sheet.season.standings)
    body = [
        group_filter(shell, form.group),
        *span_choice(shell, form),
        *_warnings(shell, sheet),
        likely_double(shell, stats.doubles),
        _table(shell, stats, form, sheet) if shown else card([text(sheet.headline)]),
        *(read_separately(muted(line)) for line in (sheet.scope, *sheet.notes)),
        _way_to_people(shell),
        a_moment_later(lambda: column(_beneath(shell, stats, form, sheet), 12), _HEIGHT_BENEATH),
    ]
    export = icon_button(t("Export"), ft.Icons.IOS_SHARE, shell.link("season-export"))
    actions = [export] if shown else []
    return frame(shell, bar(shell, t("Statistics"), actions), scrolling(body))


def _before_the_first_game(shell: Shell, sheet: SeasonSheet) -> ft.Control:
    t = shell.t
    advice = t("Play a game to its end, or add one from paper, and the season’s table starts here.")
    body = [
        *_warnings(shell, sheet),
        card([text(sheet.headline, bold=True), text(advice)]),
        button(t("New game"), shell.link("new"), ft.Icons.ADD, primary=True),
        button(t("Add a finished game"), shell.link("old-game")),
        _way_to_people(shell),
    ]
    return screen(shell, t("Statistics"), body)


def _way_to_people(shell: Shell) -> ft.Control:
    arrow = ft.Icon(ft.Icons.CHEVRON_RIGHT, color=theme.MUTED)
    people = shell.link("people")
    return menu_card(
        [entry_row(shell.t("People"), people, ft.Icons.GROUPS_OUTLINED, trailing=arrow)]
    )


def _warnings(shell: Shell, sheet: SeasonSheet) -> Controls:
    """Each leads to where it can be put right."""
    banners: list[ft.Control] = []
    if sheet.season.unsettled:
        compare = shell.link("differences", sheet.season.unsettled[0].key)
        banners.append(banner(shell, sheet.unsettled_warning, compare))
    if sheet.season.unreadable:
        banners.append(banner(shell, sheet.unreadable_warning, shell.link(routes.HOME)))
    return banners


def _table(shell: Shell, stats: Statistics, form: SeasonForm, sheet: SeasonSheet) -> ft.Control:
    layout = Layout.current()
    width = layout.column - _TABLE_EDGES
    table = SeasonTable(sheet, width, layout.table_scale)
    standings = sheet.ranking.standings
    shown = standings if form.showing_everyone.value else standings[:_FIRST_ROWS]
    colours = colours_of(shell, stats, sheet)
    lines = table.lines(shown, [colours[standing.key] for standing in shown])
    height = max(TOUCH, _LINE_HEIGHT * layout.scale) if table.stacked else TOUCH
    rows = [
        tappable(
            sheet.line(standing),
            line,
            shell.link("person", subject=standing.name),
            height=height,
            bgcolor=theme.FIRST if sheet.ranking.is_winning(standing) else None,
            padding=ft.Padding.symmetric(horizontal=INSET),
            ink=True,
        )
        for standing, line in zip(shown, lines, strict=True)
    ]
    if len(shown) < len(standings):
        show_all = shell.gate.tap(form.showing_everyone.choose, value=True)
        rows.append(button(shell.t("Show more"), show_all))
    titles = _titles(shell, form, table)
    return card([titles, *rows], padding=0, spacing=0, clip_behavior=ft.ClipBehavior.ANTI_ALIAS)


def _titles(shell: Shell, form: SeasonForm, table: SeasonTable) -> ft.Control:
    """A tap on a column's title sorts by it."""
    t = shell.t

    def sorter(measure: Column, title: str, face: ft.Control, **style: Any) -> ft.Control:
        is_chosen = measure is form.order.column
        underline = ft.BorderSide(3, theme.ACCENT) if is_chosen else ft.BorderSide(1, theme.LINE)
        return tappable(
            t("Sort by: {column}", column=title),
            face,
            shell.gate.tap(form.sort_by, measure),
            selected=is_chosen,
            height=TOUCH,
            # An ordinary border would take its width from the area that can be tapped.
            foreground_decoration=ft.BoxDecoration(border=ft.Border(bottom=underline)),
            ink=True,
            **style,
        )

    name = fitted(t("Name"), TOUCH - INSET, 13 * table.scale, color=theme.MUTED)
    name.margin = ft.Margin(left=INSET)
    titles = [sorter(Column.NAME, t("Name"), name, expand=True, alignment=ft.Alignment.CENTER_LEFT)]
    for measure, title in table.titles.items():
        face = table.title(measure)
        titles.append(sorter(measure, title, face, alignment=ft.Alignment.CENTER_RIGHT))
    return ft.Container(row(titles, 0), padding=ft.Padding(right=INSET))


def _beneath(shell: Shell, stats: Statistics, form: SeasonForm, sheet: SeasonSheet) -> Controls:
    return [
        _currency_choice(shell, form, sheet),
        *_settling_up(shell, form, sheet),
        *_race(shell, stats, sheet),
        *_records(shell, sheet),
        *which_games_count(shell, form),
        way_to_rename(shell, stats),
    ]


def _currency_choice(shell: Shell, form: SeasonForm, sheet: SeasonSheet) -> ft.Control | None:
    options = []
    for currency in sheet.season.currencies:
        choose = shell.gate.tap(form.choose_currency, currency)
        label = currency or shell.t("Balance")
        options.append(chip(label, choose, selected=currency == sheet.ranking.currency))
    return chips(options) if len(options) > 1 else None


def _settling_up(shell: Shell, form: SeasonForm, sheet: SeasonSheet) -> Controls:
    if not sheet.settling_lines:
        return []
    scope = muted(" · ".join((sheet.dates, *sheet.filters)))
    lines = [read_separately(line) for line in (scope, *map(text, sheet.settling_lines))]
    # The month on show has its chip at the top of the screen.
    months = [month for month in form.months_to_settle if month != form.span]
    other_months = chips([month_choice(shell, form, month) for month in months])
    return [heading(sheet.settling_title), card(lines), other_months if months else None]


def _race(shell: Shell, stats: Statistics, sheet: SeasonSheet) -> Controls:
    if not sheet.season.places:
        return []
    chart = race_chart(sheet, colours_of(shell, stats, sheet), _CHART_HEIGHT)
    return [heading(shell.t("The race for wins")), card([chart], padding=8)]


def _records(shell: Shell, sheet: SeasonSheet) -> Controls:
    t = shell.t
    rows = [
        entry_row(
            f"{record.title}: {record.name}",
            shell.link(routes.PLAY, record.game.key),
            detail=f"{record.figure} · {t.date(record.game.started)}",
            trailing=ft.Icon(ft.Icons.CHEVRON_RIGHT, color=theme.MUTED),
        )
        for record in sheet.records
    ]
    return [heading(t("Records")), menu_card(rows)] if rows else []
