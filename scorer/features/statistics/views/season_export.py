"""A season to post: as text, a picture or a file."""

from functools import partial

import flet as ft

from scorer.features.statistics.state.statistics import Statistics
from scorer.features.statistics.views.season_table import SeasonTable, colours_of, race_chart
from scorer.reports.export import file_name
from scorer.reports.export.chat_text import season_text
from scorer.reports.season_sheet import SeasonSheet
from scorer.seasons.season import Column
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import entry_row
from scorer.widgets.frame import menu_card, reading, screen
from scorer.widgets.sharing import file_row, poster_screen, poster_width, text_to_send
from scorer.widgets.text import RIGHT, column, fixed_text, heading, row, spoken

_ROWS = 16


def season_export(shell: Shell, stats: Statistics) -> ft.Control:
    if stats.share_read < 1:
        return screen(shell, shell.t("Export"), [reading(shell, stats.share_read)])
    t = shell.t
    sheet = SeasonSheet(stats.season_form.season, t)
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
    body = [
        menu_card([picture]),
        heading(t("For the group chat")),
        *text_to_send(shell, season_text(sheet)),
        heading(t("Files")),
        menu_card(
            [
                file_row(shell, title, icon, detail, partial(shell.outgoing.season, sheet, ending))
                for ending, icon, title, detail in files
            ]
        ),
    ]
    return screen(shell, t("Export"), body)


def season_picture(shell: Shell, stats: Statistics) -> ft.Control:
    if stats.share_read < 1:
        return screen(shell, shell.t("Export"), [reading(shell, stats.share_read)])
    form = stats.season_form
    sheet = SeasonSheet(form.season, shell.t)
    table = SeasonTable(sheet, form.shown_currency, poster_width() - 36, 1, narrowest=41)
    standings = sheet.season.standings[:_ROWS]
    colours = colours_of(shell, stats, sheet)
    lines = [
        ft.Container(
            spoken(sheet.line(each), line, container=True),
            padding=4,
            border_radius=8,
            bgcolor=theme.FIRST if sheet.season.places.get(each.key) == 1 else None,
        )
        for each, line in zip(
            standings,
            table.lines(standings, [colours[e.key] for e in standings], Column.WINS),
            strict=True,
        )
    ]
    titles = row(
        [table.title(title) for title in table.titles.values()],
        0,
        alignment=ft.MainAxisAlignment.END,
        margin=ft.Margin(right=4),
    )
    records = [
        row(
            [
                fixed_text(each.title, 13, color=theme.MUTED, expand=2),
                fixed_text(
                    f"{each.name}, {each.figure}", 13, bold=True, text_align=RIGHT, expand=3
                ),
            ]
        )
        for each in sheet.records
    ]
    body = [
        fixed_text(sheet.headline, 22, bold=True, color=theme.ACCENT),
        column([titles, *lines]),
        race_chart(sheet, colours, 150) if sheet.season.places else None,
        column(records, 3),
        *(fixed_text(warning, 13, color=theme.MUTED) for warning in sheet.warnings),
    ]
    return poster_screen(
        shell, file_name(sheet.title, ".png"), f"{sheet.title} · {sheet.scope}", body
    )
