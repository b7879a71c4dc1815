"""Taking a game away: as text, a picture or a file."""

import flet as ft

from scorer.app.play.table import Table
from scorer.app.shell.routes import Screen
from scorer.app.transfer import transfer
from scorer.app.window import Window
from scorer.export.chat_text import text_of
from scorer.scoresheet.sheet import TITLE, Sheet
from scorer.ui import art, theme
from scorer.ui.layout import Layout
from scorer.ui.widgets.buttons import button, entry_row
from scorer.ui.widgets.chart import chart
from scorer.ui.widgets.frame import card, menu_card, screen
from scorer.ui.widgets.sharing import copy_button, share_button
from scorer.ui.widgets.standings import places
from scorer.ui.widgets.text import BOLD, drawing, even_row, heading, muted, row, selectable, stack

_PICTURE_PIXELS = 1080


def export(table: Table) -> ft.Control:
    window, t = table.window, table.window.t
    files = (
        (".csv", ft.Icons.GRID_ON, t("CSV table"), t("For any spreadsheet")),
        (".xlsx", ft.Icons.TABLE_VIEW, t("Excel workbook"), t("Standings, the sheet and a chart")),
        (".html", ft.Icons.PRINT_OUTLINED, t("Page to print"), t("Open it to print or make a PDF")),
        (".json", ft.Icons.DEVICES, t("Game record"), t("To carry on with another device")),
        (".txt", ft.Icons.NOTES, t("Text file"), t("The standings above")),
    )
    picture = window.on(window.go, Screen.PICTURE)
    sending = [
        share_button(table, expand=True),
        copy_button(table, expand=True) if window.device.can_copy else None,
    ]
    body = [
        heading(t("For the group chat")),
        card([selectable(text_of(table.sheet))]),
        even_row(sending)
        if any(sending)
        else muted(t("Hold a finger on the text to select and copy it.")),
        menu_card(
            [entry_row(t("Picture"), picture, ft.Icons.IMAGE_OUTLINED, t("Standings and chart"))]
        ),
        heading(t("Files")),
        menu_card(
            [
                entry_row(title, window.on(transfer.export_game, table, extension), icon, detail)
                for extension, icon, title, detail in files
            ]
        ),
    ]
    return screen(window, t("Export"), body)


def picture(table: Table) -> ft.Control:
    window, t = table.window, table.window.t
    width = min(Layout.current().width - 24, 420)
    # Every drawing makes new controls, so the capture must ask for the latest.
    latest = window.form(_screenshot_ref)
    shot = ft.Screenshot(ft.Container(_poster(table.sheet, width), width=width, bgcolor=theme.CARD))
    latest.current = shot

    async def capture() -> bytes:
        assert latest.current
        return await latest.current.capture(pixel_ratio=_PICTURE_PIXELS / width)

    save = window.on(transfer.export_picture, table, capture, share=False)
    share = window.on(transfer.export_picture, table, capture, share=True)
    actions = [
        button(t("Share"), share, ft.Icons.IOS_SHARE, expand=True)
        if window.device.can_share
        else None,
        button(t("Save the picture"), save, primary=True, expand=True),
    ]
    centred = ft.Container(shot, alignment=ft.Alignment.CENTER)
    return screen(window, t("Picture"), [centred], [even_row(actions)])


def _screenshot_ref(_: Window) -> ft.Ref[ft.Screenshot]:
    return ft.Ref()


def _poster(sheet: Sheet, width: float) -> ft.Control:
    titles = [
        ft.Text(TITLE, size=22, no_wrap=True, weight=BOLD, color=theme.ON_FELT),
        ft.Text(f"{sheet.date} · {sheet.status}", size=13, color=theme.GOLD),
    ]
    top = row([stack(titles, expand=True), drawing(art.emblem(), width=width / 4.5, height=58)])
    body = [
        ft.Text(sheet.headline, size=20, weight=BOLD, color=theme.ACCENT),
        places(sheet, with_exams=False),
        chart(sheet, 180),
        *(muted(f"{label}: {value}", 11) for label, value in sheet.facts[2:]),
    ]
    return stack(
        [
            ft.Container(top, bgcolor=theme.FELT, padding=14),
            ft.Container(stack(body, 8), padding=14),
        ]
    )
