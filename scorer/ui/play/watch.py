"""What a watcher sees: who deals, the standings and the sheet, with nothing to change."""

import flet as ft

from scorer.app.play.table import Table
from scorer.app.shell.routes import Screen
from scorer.ui import theme
from scorer.ui.corrections.sheet import centred_sheet
from scorer.ui.play.cloth import Heading
from scorer.ui.widgets.buttons import link
from scorer.ui.widgets.chart import chart
from scorer.ui.widgets.frame import bar, card, frame, scrolling
from scorer.ui.widgets.standings import places
from scorer.ui.widgets.text import BOLD, apart, muted, stack


def watch(table: Table) -> ft.Control:
    window, t, game, sheet = table.window, table.window.t, table.game, table.sheet
    if table.session.deleted:
        gone = ft.Text(t("There is no such game here; it may have been deleted."))
        return frame(window, bar(window, t("Watching"), leave=False), scrolling([gone]))
    on_sheet = window.route.screen is Screen.SHEET
    other = window.on_look(lambda: window.go(Screen.PLAY if on_sheet else Screen.SHEET))
    top = bar(
        window,
        t("Watching"),
        [link(t("Standings") if on_sheet else t("Sheet"), other, theme.ON_FELT)],
        leave=False,
    )
    if on_sheet:
        return frame(window, top, centred_sheet(table, editable=False))
    title, lines, felt = sheet.headline, [sheet.status], theme.FELT
    if slot := game.next_slot:
        now = Heading.of(t, game, slot, None)
        title, lines = f"{now.stage}, {now.number}", [now.goal, now.dealer, now.leader]
        felt = theme.felt_of(slot.stage)
    texts = [
        apart(
            ft.Text(title, size=22, weight=BOLD, color=theme.ON_FELT),
            live_region=True,
        ),
        *(apart(ft.Text(text, size=15, color=theme.ON_FELT)) for text in lines),
    ]
    body = [
        ft.Container(stack(texts, 4), bgcolor=felt, border_radius=14, padding=14),
        card([places(sheet)], padding=6),
        card([chart(sheet, 200)], padding=8),
        *(muted(f"{label}: {value}") for label, value in sheet.facts[2:]),
    ]
    return frame(window, top, scrolling(body))
