"""Choosing which games a season is made of."""

import flet as ft

from scorer.features.statistics.state.season_form import SeasonForm
from scorer.i18n import Translator
from scorer.i18n.refusals import explain
from scorer.reports.season_sheet import span_name
from scorer.rules.pack import TABLE_SIZES
from scorer.seasons.season import Span
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import chip, chips, icon_button, toggle
from scorer.widgets.fields import date_field
from scorer.widgets.frame import (
    menu_card,
    problem_line,
)
from scorer.widgets.layout import Layout
from scorer.widgets.text import (
    Controls,
    column,
    even_row,
    heading,
    muted,
    row,
)

_ROOMY_ROW = 330
"""In less, the year, All time and the calendar share a row only if the chips are snug."""


def span_choice(shell: Shell, form: SeasonForm) -> Controls:
    t = shell.t
    is_all_time = form.span == Span() and not form.by_range
    snug = Layout.current().column < _ROOMY_ROW
    choose_all_time = shell.gate.tap(form.choose_span, Span())
    all_time = chip(t("All time"), choose_all_time, selected=is_all_time, snug=snug)
    dates = icon_button(
        t("Choose dates"),
        ft.Icons.DATE_RANGE,
        shell.gate.tap(form.choose_range),
        theme.ON_ACCENT if form.by_range else theme.ACCENT,
        bgcolor=theme.ACCENT if form.by_range else None,
    )
    month = (
        month_choice(shell, form, form.span) if form.span.is_a_month and not form.by_range else None
    )
    options = chips([_year_choice(shell, form, snug=snug), month, all_time, dates])
    return [options, _range_fields(shell, form)] if form.by_range else [options]


def month_choice(shell: Shell, form: SeasonForm, month: Span) -> ft.Control:
    choose = shell.gate.tap(form.choose_span, month)
    return chip(span_name(shell.t, month), choose, selected=month == form.span)


def _year_choice(shell: Shell, form: SeasonForm, *, snug: bool) -> ft.Control | None:
    years = set(form.years)
    if form.span.year:
        # The year on view is named even when its last game has gone.
        years.add(form.span.year)
    if not years:
        return None
    t = shell.t
    shown = form.span.year or max(years)
    is_chosen = form.span.year == shown and not form.by_range
    choose = shell.gate.tap(form.choose_span, Span.of_year(shown))
    this_year = chip(str(shown), choose, selected=is_chosen, snug=snug)
    if len(years) == 1:
        return this_year

    def step_to(year: int, label: str, icon: ft.IconData) -> ft.Control:
        colour = theme.LINE if year == shown else theme.ACCENT
        return icon_button(
            label, icon, shell.gate.tap(form.choose_span, Span.of_year(year)), colour
        )

    earlier = max((year for year in years if year < shown), default=shown)
    later = min((year for year in years if year > shown), default=shown)
    back = step_to(earlier, t("The year before"), ft.Icons.CHEVRON_LEFT)
    forward = step_to(later, t("The year after"), ft.Icons.CHEVRON_RIGHT)
    return row([back, this_year, forward], 0, tight=True)


def _range_fields(shell: Shell, form: SeasonForm) -> ft.Control:
    t = shell.t
    first = date_field(shell, t("From"), form.first, check=False, then=form.take_range)
    last = date_field(shell, t("To"), form.last, check=False, then=form.take_range)
    problem = form.range_problem
    return column(
        [even_row([first, last]), problem_line(explain(t, problem)) if problem else None], 4
    )


def which_games_count(shell: Shell, form: SeasonForm) -> Controls:
    t = shell.t
    regular_only = toggle(
        shell.gate,
        t("Regular games only"),
        form.regular_only,
        t("Standard rules, one table, no skipped deal, played to the end"),
    )
    return [
        heading(t("Which games count")),
        muted(t("Players at the table")),
        chips([_table_size(shell, form, size) for size in (None, *TABLE_SIZES)]),
        menu_card([regular_only]),
        *(muted(paragraph) for paragraph in _how_games_count(t)),
    ]


def _table_size(shell: Shell, form: SeasonForm, size: int | None) -> ft.Control:
    t = shell.t
    choose = shell.gate.tap(form.table_size.choose, size)
    is_chosen = size == form.table_size.value
    if size is None:
        return chip(t("All"), choose, selected=is_chosen, name=t("All table sizes"))
    said = t.plural("{n} player", "{n} players", size)
    return chip(str(size), choose, selected=is_chosen, name=said)


def _how_games_count(t: Translator) -> list[str]:
    return [
        t(
            "A finished game counts as it stands, with no scaling. One that ended with more "
            "deals owed than played stays out, unless you count it. A shared win counts for "
            "each winner. Someone who left a game, or played no deal, has only its money."
        ),
        t("Per game says by how many points someone beats the table’s mean, on average."),
        t(
            "Records of points come only from games played to the end with no deal skipped, "
            "by the season’s most common rules."
        ),
    ]
