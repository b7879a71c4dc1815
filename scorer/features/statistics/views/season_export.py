"""A season to post: as text, a picture or a file."""

from functools import partial

import flet as ft

from scorer.features.statistics.state.statistics import Statistics
from scorer.features.statistics.views.season_table import SeasonTable, colours_of, race_chart
from scorer.i18n import terms
from scorer.reports.export import file_name
from scorer.reports.export.season_text import season_text
from scorer.reports.season_sheet import SeasonSheet
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import entry_row
from scorer.widgets.frame import menu_card, reading, screen
from scorer.widgets.sharing import (
    file_row,
    files_under_more,
    poster_screen,
    poster_width,
    text_to_send,
)
from scorer.widgets.text import RIGHT, column, fixed_text, row, spoken

_ROWS = 16
_TABLE_EDGES = 36
_NARROWEST_CELL = 41
_CHART_HEIGHT = 150


def season_export(shell: Shell, stats: Statistics) -> ft.Control:
    if stats.share_read < 1:
        return screen(shell, shell.t("Export"), [reading(shell, stats.share_read)])
    t = shell.t
    sheet = stats.season_form.sheet(t)
    files = (
        (".csv", ft.Icons.GRID_ON, t("CSV table"), t("A row for each player of each game")),
        (".xlsx", ft.Icons.TABLE_VIEW, t("Excel workbook"), t("The table and all the games")),
        (".txt", ft.Icons.NOTES, t("Text file"), t("The standings above")),
    )
    picture = entry_row(
        t("Picture"),
        shell.link("season-picture"),
        ft.Icons.IMAGE_OUTLINED,
        t("Standings and chart"),
    )
    file_rows = [
        file_row(shell, title, icon, detail, partial(shell.outgoing.season, sheet, ending))
        for ending, icon, title, detail in files
    ]
    body = [
        menu_card([picture]),
        *text_to_send(shell, season_text(sheet)),
        files_under_more(shell, stats.files_shown, file_rows),
    ]
    return screen(shell, t("Export"), body)


def season_picture(shell: Shell, stats: Statistics) -> ft.Control:
    if stats.share_read < 1:
        return screen(shell, shell.t("Export"), [reading(shell, stats.share_read)])
    sheet = stats.season_form.sheet(shell.t)
    colours = colours_of(shell, stats, sheet)
    records = [_record(record.title, f"{record.name}, {record.figure}") for record in sheet.records]
    body = [
        fixed_text(sheet.headline, 22, bold=True, color=theme.ACCENT) if sheet.headline else None,
        _table(sheet, colours),
        _left_out(sheet),
        race_chart(sheet, colours, _CHART_HEIGHT) if sheet.season.places else None,
        column(records, 3),
        *(fixed_text(note, 13, color=theme.MUTED) for note in sheet.warnings + sheet.notes),
    ]
    subtitle = f"{sheet.title} · {sheet.scope}"
    return poster_screen(shell, file_name(sheet.title, ".png"), subtitle, body)


def _table(sheet: SeasonSheet, colours: dict[str, str]) -> ft.Control:
    width = poster_width() - _TABLE_EDGES
    table = SeasonTable(sheet, width, scale=1, narrowest=_NARROWEST_CELL)
    titles = [table.title(measure) for measure in table.titles]
    rows: list[ft.Control] = [
        row(titles, 0, alignment=ft.MainAxisAlignment.END, margin=ft.Margin(right=4))
    ]
    standings = sheet.ranking.standings[:_ROWS]
    lines = table.lines(standings, [colours[standing.key] for standing in standings])
    for standing, line in zip(standings, lines, strict=True):
        said = spoken(sheet.line(standing), line, container=True)
        shade = theme.FIRST if sheet.ranking.is_winning(standing) else None
        rows.append(ft.Container(said, padding=4, border_radius=8, bgcolor=shade))
    return column(rows)


def _left_out(sheet: SeasonSheet) -> ft.Control | None:
    names = [standing.name for standing in sheet.ranking.standings[_ROWS:]]
    if not names:
        return None
    words = sheet.t("Not in the picture: {names}", names=terms.some_of(sheet.t, names))
    return fixed_text(words, 13, color=theme.MUTED)


def _record(title: str, holder: str) -> ft.Control:
    left = fixed_text(title, 13, color=theme.MUTED, expand=2)
    right = fixed_text(holder, 13, bold=True, text_align=RIGHT, expand=3)
    return row([left, right])
