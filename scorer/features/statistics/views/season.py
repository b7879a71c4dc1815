"""The season: one ranked table, the race and the group's records."""

import flet as ft

from scorer.features.statistics.state.season_form import SeasonForm
from scorer.features.statistics.state.statistics import Statistics
from scorer.features.statistics.views.season_table import SeasonTable, colours_of, race_chart
from scorer.i18n.refusals import explain
from scorer.reports.season_sheet import SeasonSheet
from scorer.rules.pack import TABLE_SIZES
from scorer.seasons.season import Column, Span
from scorer.shell import routes
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import button, chip, chips, entry_row, icon_button, tappable, toggle
from scorer.widgets.doubles import likely_double
from scorer.widgets.fields import date_field
from scorer.widgets.frame import (
    a_moment_later,
    banner,
    bar,
    card,
    frame,
    menu_card,
    problem_line,
    reading,
    screen,
    scrolling,
)
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.text import (
    Controls,
    column,
    even_row,
    fitted,
    heading,
    muted,
    read_separately,
    row,
    text,
)

_FIRST_ROWS = 16
_INSET = 4
_WIDER_BY = 16
"""Than other screens, so that a name and five figures fit on one line of a phone."""


def season(shell: Shell, stats: Statistics) -> ft.Control:
    t = shell.t
    form = stats.season_form
    if stats.share_read < 1:
        return screen(shell, t("Statistics"), [reading(shell, stats.share_read)])
    sheet = SeasonSheet(form.season, t)
    shown = bool(sheet.season.standings)
    body = [
        *_span(shell, form),
        *_warnings(shell, sheet),
        likely_double(shell, stats.doubles),
        _table(shell, stats, form, sheet) if shown else card([text(sheet.headline)]),
        read_separately(muted(sheet.scope)),
        a_moment_later(lambda: column(_beneath(shell, stats, form, sheet), 12), 600),
    ]
    actions = [
        icon_button(t("People"), ft.Icons.GROUPS_OUTLINED, shell.link("people")),
        icon_button(t("Export"), ft.Icons.IOS_SHARE, shell.link("season-export"))
        if shown
        else None,
    ]
    return frame(shell, bar(shell, t("Statistics"), actions), scrolling(body, _WIDER_BY))


def _warnings(shell: Shell, sheet: SeasonSheet) -> Controls:
    """Each leads to where it can be put right."""
    banners: list[ft.Control] = []
    if sheet.season.unsettled:
        compare = shell.link("differences", sheet.season.unsettled[0].key)
        banners.append(banner(shell, sheet.unsettled_warning, compare))
    if sheet.season.unreadable:
        banners.append(banner(shell, sheet.unreadable_warning, shell.link(routes.HOME)))
    return banners


def _span(shell: Shell, form: SeasonForm) -> Controls:
    t = shell.t
    gate = shell.gate
    years = form.years
    span = form.span
    year = span.year if span.year in years else next(iter(years), None)
    options: list[ft.Control | None] = []
    if year:
        at = years.index(year)
        steps = [
            icon_button(
                label,
                icon,
                gate.tap(form.choose_span, Span.of_year((to or [year])[0])),
                theme.ACCENT if to else theme.LINE,
            )
            for label, icon, to in (
                (t("The year before"), ft.Icons.CHEVRON_LEFT, years[at + 1 :]),
                (t("The year after"), ft.Icons.CHEVRON_RIGHT, years[:at][-1:]),
            )
        ]
        this = chip(
            str(year),
            gate.tap(form.choose_span, Span.of_year(year)),
            span.year == year and not form.by_range,
        )
        options.append(row([steps[0], this, steps[1]], 0, tight=True) if years[1:] else this)
    options.append(
        chip(
            t("All time"), gate.tap(form.choose_span, Span()), span == Span() and not form.by_range
        )
    )
    options.append(
        icon_button(
            t("Choose dates"),
            ft.Icons.DATE_RANGE,
            gate.tap(form.choose_range),
            theme.ON_ACCENT if form.by_range else theme.ACCENT,
            bgcolor=theme.ACCENT if form.by_range else None,
        )
    )
    if not form.by_range:
        return [chips(options)]
    ends = [
        date_field(shell, label, typed, check=False, then=form.take_range)
        for label, typed in ((t("From"), form.first), (t("To"), form.last))
    ]
    problem = form.range_problem
    return [
        chips(options),
        column([even_row(ends), problem_line(explain(t, problem)) if problem else None], 4),
    ]


def _table(shell: Shell, stats: Statistics, form: SeasonForm, sheet: SeasonSheet) -> ft.Control:
    t = shell.t
    gate = shell.gate
    layout = Layout.current()
    table = SeasonTable(sheet, form.shown_currency, layout.column + _WIDER_BY - 10, layout.scale)
    standings = sheet.season.sorted_by(form.column, table.currency)[:: -1 if form.reversed else 1]
    shown = standings[: None if form.showing_everyone.value else _FIRST_ROWS]
    colours = colours_of(shell, stats, sheet)

    def head(measure: Column, title: str, face: ft.Control, **more: object) -> ft.Control:
        name = t("Sort by: {column}", column=title)
        chosen = measure is form.column
        mark = ft.BorderSide(3 if chosen else 1, theme.ACCENT if chosen else theme.LINE)
        sort = gate.tap(form.sort_by, measure)
        return tappable(
            name, face, sort, selected=chosen, height=TOUCH, border=ft.Border(bottom=mark), **more
        )

    by_name = fitted(t("Name"), TOUCH - 4, 13 * layout.scale, color=theme.MUTED)
    heads = [head(Column.NAME, t("Name"), by_name, expand=True, alignment=ft.Alignment.CENTER_LEFT)]
    heads += [
        head(c, title, table.title(title, c is form.column), alignment=ft.Alignment.CENTER_RIGHT)
        for c, title in table.titles.items()
    ]
    lines = table.lines(shown, [colours[each.key] for each in shown], form.column)
    rows = [
        tappable(
            sheet.line(each),
            line,
            shell.link("person", subject=each.name),
            height=max(TOUCH, 42 * layout.scale * table.stacked),
            bgcolor=theme.FIRST if sheet.season.places.get(each.key) == 1 else None,
            padding=ft.Padding.symmetric(horizontal=_INSET),
            ink=True,
        )
        for each, line in zip(shown, lines, strict=True)
    ]
    more = (
        button(t("Show more"), gate.tap(form.showing_everyone.choose, True))
        if len(shown) < len(standings)
        else None
    )
    titles = ft.Container(row(heads, 0), padding=ft.Padding.symmetric(horizontal=_INSET))
    return card([titles, *rows, more], 0, 0, clip_behavior=ft.ClipBehavior.ANTI_ALIAS)


def _beneath(shell: Shell, stats: Statistics, form: SeasonForm, sheet: SeasonSheet) -> Controls:
    t = shell.t
    gate = shell.gate
    currencies = sheet.season.currencies
    records = [
        entry_row(
            f"{each.title}: {each.name}",
            shell.link(routes.PLAY, each.game.key),
            detail=f"{each.figure} · {t.date(each.game.started)}",
            trailing=ft.Icon(ft.Icons.CHEVRON_RIGHT, color=theme.MUTED),
        )
        for each in sheet.records
    ]
    sizes = [
        chip(
            str(size or t("All")),
            gate.tap(form.table_size.choose, size),
            size == form.table_size.value,
            t.plural("{n} player", "{n} players", size) if size else t("All table sizes"),
        )
        for size in (None, *TABLE_SIZES)
    ]
    money = [
        chip(c or t("Balance"), gate.tap(form.currency.choose, c), c == form.shown_currency)
        for c in currencies
    ]
    race = (
        [
            heading(t("The race for wins")),
            card([race_chart(sheet, colours_of(shell, stats, sheet), 200)], padding=8),
        ]
        if sheet.season.places
        else []
    )
    return [
        chips(money) if currencies[1:] else None,
        *race,
        *((heading(t("Records")), menu_card(records)) if records else ()),
        heading(t("Which games count")),
        muted(t("Players at the table")),
        chips(sizes),
        menu_card(
            [
                toggle(
                    gate,
                    t("Regular games only"),
                    form.regular_only,
                    t("Standard rules, one table, no skipped deal, played to the end"),
                )
            ]
        ),
        muted(
            t(
                "A finished game counts as it stands, with no scaling. One that ended with more "
                "deals owed than played stays out, unless you count it. A shared win counts for "
                "each winner. Someone who left a game, or played no deal, has only its money."
            )
        ),
        muted(
            t(
                "Records of points come only from games played to the end with no deal skipped, "
                "by the season’s most common rules."
            )
        ),
    ]
