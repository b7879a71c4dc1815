"""Handing a game over in a link."""

import flet as ft

from scorer.formats.link import link_to
from scorer.i18n.refusals import explain
from scorer.rules.errors import Refusal
from scorer.shell.desk import Desk
from scorer.shell.shell import Shell
from scorer.widgets.frame import bar, frame, screen, scrolling_column
from scorer.widgets.layout import Layout
from scorer.widgets.sharing import link_buttons, qr_code
from scorer.widgets.text import column, muted, text

_BAR_HEIGHT = 70
_LARGEST_CODE = 560


def hand_over(shell: Shell, desk: Desk) -> ft.Control:
    t = shell.t
    layout = Layout.current()
    site = shell.outgoing.site
    try:
        link = link_to(desk.record, site)
    except Refusal as refusal:
        return screen(shell, t("Hand over"), [text(explain(t, refusal))])
    # The code gets the whole width: a long game needs every pixel.
    code = qr_code(shell, link, min(layout.width, layout.height - _BAR_HEIGHT, _LARGEST_CODE))
    if site:
        steps = t(
            "On the other phone, scan this with the camera and tap Add this game. Handing it back "
            "updates this one."
        )
    else:
        steps = t(
            "On the other phone, paste this code in Settings, under Backup and import. With the "
            "app’s address in Settings it becomes a link."
        )
    beneath: list[ft.Control | None] = [
        link_buttons(shell, link),
        text(steps if code else t("This game is too long for a QR code. Send the link instead.")),
        muted(t("The game’s note goes with it.")) if desk.record.header.note else None,
    ]
    padded = ft.Container(
        column(beneath, 10), padding=ft.Padding(layout.margin, 10, layout.margin, 14)
    )
    body = scrolling_column(
        [ft.Container(code, bgcolor="#FFFFFF") if code else None, padded],
        expand=True,
    )
    return frame(shell, bar(shell, t("Hand over")), body)
