"""Buttons that hand the standings' text to other apps.

They use client actions, which run inside the tap; iOS Safari allows nothing else.
"""

from typing import Any

import flet as ft

from scorer.app.play.table import Table
from scorer.app.shell.routes import Screen
from scorer.export.chat_text import text_of
from scorer.ui.widgets.buttons import button


def copy_button(table: Table, **more: Any) -> ft.Control:
    window, t = table.window, table.window.t
    if not window.device.can_copy:
        return button(t("Show as text"), window.on(window.go, Screen.EXPORT), **more)
    copied = window.on(window.say, t("The standings are on the clipboard."))
    return button(
        t("Copy as text"), copied, action=ft.CopyToClipboard(text_of(table.sheet)), **more
    )


def share_button(table: Table, **more: Any) -> ft.Control | None:
    window = table.window
    if not window.device.can_share:
        return None
    share = ft.ShareText(text_of(table.sheet))
    return button(
        window.t("Share"),
        window.on(window.say, None),
        ft.Icons.IOS_SHARE,
        primary=True,
        action=share,
        **more,
    )
