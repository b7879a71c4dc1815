"""A person's results in the season that is being looked at."""

from collections.abc import Sequence

import flet as ft

from scorer.features.statistics.state.statistics import Statistics
from scorer.i18n import Translator, terms
from scorer.reports.season_sheet import SeasonSheet
from scorer.rules.subgames import SUB_GAMES
from scorer.seasons.portrait import Portrait
from scorer.seasons.season import Result, Span
from scorer.shell import routes
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import CENTRE, button, chips, tappable
from scorer.widgets.frame import card
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.text import (
    CENTRED,
    RIGHT,
    Controls,
    column,
    fitted,
    fixed_text,
    heading,
    muted,
    read_separately,
    row,
    spoken,
    text,
    wrapping,
)

_RECENT_GAMES = 10
_DUELS = 12


def portrait(shell: Shell, stats: Statistics, name: str) -> Controls:
    t = shell.t
    form = stats.season_form
    sheet = SeasonSheet(form.season, t)
    key = stats.people.current.key_of(name)
    standing = next(
        (each for each in sheet.season.standings if each.key == key and each.games), None
    )
    widen = (
        None
        if form.span == Span()
        else button(t("Show all time"), shell.gate.tap(form.choose_span, Span()))
    )
    if standing is None:
        return [heading(sheet.title), card([text(t("No finished game to count yet."))]), widen]
    found = Portrait(sheet.season, standing)
    room = Layout.current().in_card
    figures = {
        t("Games"): str(standing.games),
        t("Wins"): str(standing.wins),
        t("Avg. place"): sheet.average_place(standing),
    }
    columns = [
        column(
            [
                fitted(value, room / 3, 30, bold=True, text_align=CENTRED),
                fitted(
                    label,
                    room / 3 - 4,
                    14 * Layout.current().scale,
                    color=theme.MUTED,
                    text_align=CENTRED,
                ),
            ],
            expand=True,
        )
        for label, value in figures.items()
    ]
    best = sheet.season.best_total(standing)
    more = [
        terms.points(t, standing.points),
        sheet.money(standing),
        "" if best is None else t("best game {points}", points=terms.points(t, best)),
    ]
    more += [t("shared wins: {count}", count=found.shared_wins)] * bool(found.shared_wins)
    summary = [
        spoken(sheet.line(standing), row(columns, 0), container=True),
        read_separately(muted(" · ".join(filter(None, more)), text_align=CENTRED)),
    ]
    return [
        heading(sheet.title),
        card(summary),
        heading(t("Recent form")),
        chips([_recent(shell, result) for result in standing.results[: -_RECENT_GAMES - 1 : -1]]),
        muted(t("Places, the latest first.")),
        *(
            (
                heading(t("Head to head")),
                card(
                    [read_separately(text(_duel(t, *each))) for each in found.duels[:_DUELS]],
                    spacing=4,
                ),
            )
            if found.duels
            else ()
        ),
        *_sub_games(t, found),
        widen,
    ]


def _duel(t: Translator, name: str, ahead: int, behind: int) -> str:
    score = f"{ahead}\u00a0:\u00a0{behind}"
    if ahead == behind:
        return t("Level with {name} {score}", name=name, score=score)
    if ahead > behind:
        return t("Ahead of {name} {score}", name=name, score=score)
    return t("Behind {name} {score}", name=name, score=score)


def _recent(shell: Shell, result: Result) -> ft.Control:
    t = shell.t
    won = result.rank == 1
    day = shell.t.date(result.game.started)
    return tappable(
        f"{day}: {terms.place(t, result.rank)}, {terms.points(t, result.total)}",
        fixed_text(f"{result.rank}.", 20, won),
        shell.link(routes.PLAY, result.game.key),
        width=TOUCH,
        height=TOUCH,
        alignment=CENTRE,
        border_radius=12,
        bgcolor=theme.FIRST if won else theme.CARD,
        border=ft.Border.all(1, theme.GOLD_RING if won else theme.LINE),
    )


def _sub_games(t: Translator, found: Portrait) -> Controls:
    edges = dict(found.edges)
    keys = [*edges, *(key for key in SUB_GAMES if key in found.passes and key not in edges)]
    if not keys:
        return []
    titles = t("Points a deal"), t("Against the others"), t("Exams passed")
    lines = [_line("", titles, theme.MUTED, 13)]
    for key in keys:
        own = found.per_deal.get(key)
        exams = found.passes.get(key)
        cells = (
            t.decimal(own.value) if own else "–",
            t.decimal(edges[key], sign=True) if own else "–",
            f"{exams.total}/{exams.count}" if exams else "–",
        )
        said = ", ".join(
            (
                SUB_GAMES[key].name,
                *(f"{title}: {cell}" for title, cell in zip(titles, cells, strict=True)),
            )
        )
        lines.append(
            spoken(
                said,
                _line(SUB_GAMES[key].name, cells, theme.colour_of(edges.get(key, 0)), 16),
                container=True,
            )
        )
    names = [SUB_GAMES[key].name for key in edges]
    verdict = (
        text(t("Best at {best}, worst at {worst}.", best=names[0], worst=names[-1]))
        if names[1:]
        else None
    )
    return [heading(t("Sub-games")), card([verdict, *lines], spacing=6)]


def _line(name: str, cells: Sequence[str], colour: ft.ColorValue, size: float) -> ft.Control:
    room = Layout.current().in_card
    figures = [
        wrapping(
            cell,
            room * 0.22 - 4,
            size,
            width=room * 0.22,
            text_align=RIGHT,
            color=colour if at == 1 or not name else None,
        )
        for at, cell in enumerate(cells)
    ]
    return row([wrapping(name, room * 0.33, size, expand=True), *figures], 0)
