"""A person's results in the season that is being looked at."""

from collections.abc import Sequence

import flet as ft

from scorer.features.statistics.state.statistics import Statistics
from scorer.i18n import Translator, terms
from scorer.reports.season_sheet import SeasonSheet
from scorer.seasons.portrait import Duel, Portrait
from scorer.seasons.season import Result, Span, Standing
from scorer.shell import routes
from scorer.shell.shell import Shell
from scorer.widgets import theme, typeface
from scorer.widgets.buttons import CENTRE, button, chips, tappable
from scorer.widgets.frame import card
from scorer.widgets.group_filter import group_filter
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.text import (
    CENTRED,
    RIGHT,
    Controls,
    column,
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
_FIGURE_SIZE = 30
_FIGURE_GAP = 8
_NAME_SHARE = 0.33
_CELL_SHARE = 0.22
_RESULT_RADIUS = 12


def portrait(shell: Shell, stats: Statistics, name: str) -> Controls:
    t = shell.t
    form = stats.season_form
    sheet = form.sheet(t)
    groups = group_filter(shell, form.group)
    title = heading(" · ".join((sheet.dates, *sheet.filters)))
    widen = None
    if form.span != Span():
        widen = button(t("Show all time"), shell.gate.tap(form.choose_span, Span()))
    standings = {standing.key: standing for standing in sheet.season.standings}
    standing = standings.get(stats.people.current.key_of(name))
    if standing is None or not standing.games:
        return [groups, title, card([text(t("No finished game to count yet."))]), widen]
    person = Portrait(sheet.season, standing)
    latest_first = list(reversed(standing.results))[:_RECENT_GAMES]
    return [
        groups,
        title,
        card([_main_figures(sheet, standing), _other_figures(sheet, standing, person)]),
        muted(sheet.turned_signs_note) if sheet.turned_signs_note else None,
        heading(t("Recent form")),
        chips([_recent(shell, result) for result in latest_first]),
        muted(t("Places, the latest first.")),
        *_head_to_head(t, person),
        *_sub_games(t, person),
        widen,
    ]


def _main_figures(sheet: SeasonSheet, standing: Standing) -> ft.Control:
    t = sheet.t
    figures = {
        t("Games"): str(standing.games),
        t("Wins"): str(standing.wins),
        t("Avg. place"): sheet.average_place(standing),
        t("Per game"): sheet.per_game(standing),
    }
    layout = Layout.current()
    room = layout.in_card / len(figures) - _FIGURE_GAP
    pixels = min(
        typeface.size_to_fit(value, room, _FIGURE_SIZE, True) for value in figures.values()
    )
    longest_word = typeface.widest_word(" ".join(figures))
    caption_size = typeface.size_to_fit(longest_word, room, 14 * layout.scale, False)
    columns = []
    for label, value in figures.items():
        figure = fixed_text(value, pixels, bold=True, no_wrap=True, text_align=CENTRED)
        caption = fixed_text(label, caption_size, color=theme.MUTED, text_align=CENTRED)
        columns.append(column([figure, caption], expand=True))
    return spoken(
        sheet.line(standing),
        row(columns, 0, vertical_alignment=ft.CrossAxisAlignment.START),
        container=True,
    )


def _other_figures(sheet: SeasonSheet, standing: Standing, person: Portrait) -> ft.Control:
    t = sheet.t
    facts = [terms.points(t, sheet.points(standing)), sheet.money(standing)]
    best = sheet.season.best_total(standing)
    if best is not None:
        facts.append(t("best game {points}", points=terms.points(t, best)))
    if person.shared_wins:
        facts.append(t("shared wins: {count}", count=person.shared_wins))
    return read_separately(muted(" · ".join(filter(None, facts)), text_align=CENTRED))


def _head_to_head(t: Translator, person: Portrait) -> Controls:
    lines = [
        read_separately(text(_duel(t, person.standing.name, duel)))
        for duel in person.duels[:_DUELS]
    ]
    return [heading(t("Head to head")), card(lines, spacing=4)] if lines else []


def _duel(t: Translator, name: str, duel: Duel) -> str:
    score = f"{name} – {duel.name} {duel.ahead}\u00a0:\u00a0{duel.behind}"
    if not duel.level:
        return score
    level = t.plural("level in {n} game", "level in {n} games", duel.level)
    return f"{score}, {level}"


def _recent(shell: Shell, result: Result) -> ft.Control:
    t = shell.t
    won = result.rank == 1
    day = shell.t.date(result.game.started)
    outline = ft.Border.all(1, theme.GOLD_RING if won else theme.LINE)
    return tappable(
        f"{day}: {terms.place(t, result.rank)}, {terms.points(t, result.total)}",
        fixed_text(f"{result.rank}.", 20, won),
        shell.link(routes.PLAY, result.game.key),
        width=TOUCH,
        height=TOUCH,
        alignment=CENTRE,
        border_radius=_RESULT_RADIUS,
        bgcolor=theme.FIRST if won else theme.CARD,
        foreground_decoration=ft.BoxDecoration(border=outline, border_radius=_RESULT_RADIUS),
        ink=True,
    )


def _sub_games(t: Translator, found: Portrait) -> Controls:
    edges = dict(found.edges)
    keys = [*edges, *(key for key in found.names if key in found.passes and key not in edges)]
    if not keys:
        return []
    titles = t("Points a deal"), t("Against the others"), t("Exams passed")
    lines = [_line("", titles, [theme.MUTED] * len(titles), 13)]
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
                found.names[key],
                *(f"{title}: {cell}" for title, cell in zip(titles, cells, strict=True)),
            )
        )
        lines.append(
            spoken(
                said,
                _line(
                    found.names[key],
                    cells,
                    (theme.INK, theme.colour_of(edges.get(key, 0)), theme.INK),
                    16,
                ),
                container=True,
            )
        )
    return [heading(t("Sub-games")), card([_verdict(t, found), *lines], spacing=6)]


def _verdict(t: Translator, found: Portrait) -> ft.Control | None:
    """Sub-games are level if the table shows the same figure for them."""
    by_figure: dict[str, list[str]] = {}
    for key, edge in found.edges:
        by_figure.setdefault(t.decimal(edge), []).append(found.names[key])
    best_first = [terms.some_of(t, names) for names in by_figure.values()]
    if not best_first[1:]:
        return None
    return text(t("Best at {best}, worst at {worst}.", best=best_first[0], worst=best_first[-1]))


def _line(
    name: str, cells: Sequence[str], colours: Sequence[ft.ColorValue], size: float
) -> ft.Control:
    room = Layout.current().in_card
    width = room * _CELL_SHARE
    figures = [
        wrapping(cell, width - 4, size, width=width, text_align=RIGHT, color=colour)
        for cell, colour in zip(cells, colours, strict=True)
    ]
    return row([wrapping(name, room * _NAME_SHARE, size, expand=True), *figures], 0)
