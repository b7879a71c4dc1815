"""The sheet: every deal, and the way to correct any of them."""

import flet as ft

from scorer.features.play.state.actions import MoveTo
from scorer.features.play.state.play import Play
from scorer.features.play.views.game_bar import undo_button
from scorer.features.play.views.sheet_grid import grid
from scorer.i18n import terms
from scorer.rules import corrections
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import entry_row, icon_button
from scorer.widgets.frame import bar, frame
from scorer.widgets.layout import Layout
from scorer.widgets.panel import padded, panel
from scorer.widgets.text import text

_WIDEST = 960


def sheet(shell: Shell, play: Play) -> ft.Control:
    t = shell.t
    gate = shell.gate
    running = play.sheet_view.running_totals
    actions = [
        undo_button(shell, play),
        icon_button(t("Redo"), ft.Icons.REDO, gate.tap(play.desk.redo)),
        icon_button(
            t("Running totals"),
            ft.Icons.FUNCTIONS,
            gate.look(running.choose, not running.value),
            theme.FELT if running.value else theme.ON_FELT,
            toggled=running.value,
            bgcolor=theme.GOLD if running.value else None,
        ),
        icon_button(t("Chart"), ft.Icons.SHOW_CHART, shell.link("chart")),
    ]
    width = Layout.current().width
    margin = ft.Padding.symmetric(horizontal=max(0, (width - _WIDEST) / 2))
    body = ft.Container(
        grid(shell, play, min(width, _WIDEST), editable=True), padding=margin, expand=True
    )
    return frame(shell, bar(shell, t("Totals") if running.value else t("Sheet"), actions), body)


def move_targets(shell: Shell, play: Play, asked: MoveTo) -> ft.Control:
    t = shell.t
    seen = play.desk.record
    rows = []
    sitting = seen.game.sittings[asked.source.table]
    for target in play.corrections.move_targets(asked.source):
        detail = t("dealer {name}", name=sitting.players[target.dealer])
        if corrections.is_played(sitting, target):
            detail += f" · {t('recorded; the two change places')}"
        move = shell.gate.tap(play.corrections.move, seen, asked.source, target)
        rows.append(entry_row(terms.deal_name(t, sitting, target), move, detail=detail))
    if not rows:
        rows = [padded([text(t("This result fits no other deal."))])]
    return panel(shell, t("Move to which deal?"), rows)
