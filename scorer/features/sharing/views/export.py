"""Taking a game away: as text, a picture or a file."""

from functools import partial

import flet as ft

from scorer.features.sharing.state.export import Export
from scorer.reports.export import game_file_name
from scorer.reports.export.chat_text import game_message
from scorer.shell.desk import Desk
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import entry_row
from scorer.widgets.chart import game_chart
from scorer.widgets.frame import menu_card, screen
from scorer.widgets.layout import INSET
from scorer.widgets.sharing import (
    file_row,
    files_under_more,
    poster_screen,
    poster_width,
    text_to_send,
)
from scorer.widgets.standings import places, winner
from scorer.widgets.text import column, fixed_text, read_separately

_WINNER_PIXELS = 32
_CHART_HEIGHT = 180


def export(shell: Shell, state: Export) -> ft.Control:
    t = shell.t
    sheet = state.desk.results
    files = (
        (".csv", ft.Icons.GRID_ON, t("CSV table"), t("For any spreadsheet")),
        (".xlsx", ft.Icons.TABLE_VIEW, t("Excel workbook"), t("Standings, the sheet and a chart")),
        (".html", ft.Icons.PRINT_OUTLINED, t("Page to print"), t("Open it to print or make a PDF")),
        (".json", ft.Icons.DEVICES, t("Game record"), t("To carry on with another device")),
        (".txt", ft.Icons.NOTES, t("Text file"), t("The standings above")),
    )
    others = [
        entry_row(
            t("Picture"),
            shell.link("picture"),
            ft.Icons.IMAGE_OUTLINED,
            t("Standings and chart"),
        ),
        entry_row(
            t("Link"),
            shell.link("hand-over"),
            ft.Icons.LINK,
            t("So that everyone has the game in their history"),
        ),
    ]
    file_rows = [
        file_row(shell, title, icon, detail, partial(shell.outgoing.game, sheet, ending))
        for ending, icon, title, detail in files
    ]
    message = game_message(sheet, shell.outgoing.site)
    # The link would fill the screen, and nobody reads it.
    without_the_link = game_message(sheet, site="")
    body = [
        *text_to_send(shell, message, preview=without_the_link),
        menu_card(others),
        files_under_more(shell, state.files_shown, file_rows),
    ]
    return screen(shell, t("Export"), body)


def picture(shell: Shell, desk: Desk) -> ft.Control:
    t = shell.t
    sheet = desk.results
    payments = [
        fixed_text(t("Settling up"), 15, bold=True, color=theme.ACCENT),
        *(read_separately(fixed_text(line, 15)) for line in sheet.payment_lines),
    ]
    width = poster_width() - 2 * INSET
    story = [read_separately(fixed_text(sentence, 15)) for sentence in sheet.story]
    # The date and the state stand at the top already.
    other_facts = [fact for fact in sheet.facts if fact[1] not in (sheet.date, sheet.status)]
    body = [
        places(sheet, width, scale=1, compact=True),
        column(story, 3) if story else None,
        column(payments, 2) if sheet.payment_lines else None,
        game_chart(sheet, _CHART_HEIGHT) if sheet.game.scores else None,
        *(fixed_text(f"{label}: {value}", 13, color=theme.MUTED) for label, value in other_facts),
    ]
    return poster_screen(
        shell,
        game_file_name(sheet.record, ".png"),
        f"{sheet.date} · {sheet.status}",
        body,
        headline=winner(sheet, width, _WINNER_PIXELS),
    )
