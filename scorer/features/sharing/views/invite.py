"""The codes of a shared table."""

import flet as ft

from scorer.display.window import Window
from scorer.features.sharing.state import invitations
from scorer.widgets.buttons import button
from scorer.widgets.frame import card, screen
from scorer.widgets.sharing import qr_code
from scorer.widgets.text import heading, muted, selectable, text


def invite(window: Window) -> ft.Control:
    t, access, game = window.t, window.access, window.navigator.route.game_key
    if access is None:
        how = t("To share the table, start the app with: barnabasky serve --lan")
        return screen(window, t("Invite the table"), [text(how)])
    watching: ft.Control = muted(
        t("Each game has its own code for watching; find it in that game’s menu.")
    )
    if game:
        link = invitations.watch_link(access, game)
        watching = _code(
            window, t("To watch"), t("Shows this game live, and can change nothing."), link
        )
    keeping = t("Whoever scans this can enter deals and change any game.")
    body = [
        watching,
        _code(window, t("To keep score"), keeping, invitations.keeper_link(access, game)),
        button(t("Renew the codes"), window.gate.tap(window.renewal.ask), ft.Icons.AUTORENEW),
    ]
    return screen(window, t("Invite the table"), body)


def _code(window: Window, title: str, meaning: str, link: str) -> ft.Control:
    return card([heading(title), muted(meaning), qr_code(window, link, 240), selectable(link, 12)])
