"""News from another window, which stops every tap until the keeper has acknowledged it."""

import flet as ft

from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import CENTRE, RADIUS, tappable
from scorer.widgets.frame import scrolling_column
from scorer.widgets.layout import INSET, TOUCH, Layout
from scorer.widgets.text import LABEL, column, fitted, fixed_text, read_separately, row

_BUTTON_WIDTH = 104
_LARGEST_TEXT = 22


def interruption(shell: Shell, news: str) -> ft.Control:
    """Its button is at the very top, where no tap that was meant for a tile or a key can land."""
    t = shell.t
    layout = Layout.current()
    pixels = min(LABEL * layout.scale, _LARGEST_TEXT)
    label = t("Got it")
    answer = tappable(
        label,
        fitted(label, _BUTTON_WIDTH - INSET, pixels, bold=True, color=theme.ON_ACCENT),
        shell.gate.acknowledgement,
        width=_BUTTON_WIDTH,
        height=TOUCH,
        alignment=CENTRE,
        bgcolor=theme.ACCENT,
        border_radius=RADIUS,
        ink=True,
    )
    title_room = layout.column - _BUTTON_WIDTH - INSET
    title = fitted(t("Wait a moment"), title_room, _LARGEST_TEXT, bold=True)
    parts = [
        row([read_separately(title, header=True, expand=True), answer]),
        read_separately(fixed_text(news, pixels), live_region=True),
        read_separately(fixed_text(t("What you were entering here has not been saved."), pixels)),
    ]
    card = ft.Container(
        ft.SafeArea(column(parts, spacing=6), avoid_intrusions_bottom=False),
        bgcolor=theme.ALERT,
        padding=ft.Padding(layout.margin, 6, layout.margin, INSET),
    )
    return ft.Container(scrolling_column([card]), bgcolor=theme.SCRIM)
