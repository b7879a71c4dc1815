"""The codes of a shared table."""

import io

import flet as ft
import segno

from scorer.app.sharing import invitations
from scorer.app.window import Window
from scorer.ui.widgets.buttons import button
from scorer.ui.widgets.frame import card, screen
from scorer.ui.widgets.text import drawing, heading, muted, selectable, spoken


def invite(window: Window) -> ft.Control:
    t, keys, game = window.t, window.shared.keys, window.route.game
    if keys is None:
        hint = t("To share the table, start the app with: barnabasky serve --lan")
        return screen(window, t("Invite the table"), [ft.Text(hint)])
    watching = muted(t("Each game has its own code for watching; find it in that game’s menu."))
    body = [
        _code(
            window,
            t("To watch"),
            t("Shows this game live, and can change nothing."),
            invitations.watch_link(keys, game),
        )
        if game
        else watching,
        _code(
            window,
            t("To keep score"),
            t("Whoever scans this can enter deals and change any game."),
            invitations.keeper_link(keys, game),
        ),
        button(
            t("Renew the codes"), window.on(invitations.ask_to_renew, window), ft.Icons.AUTORENEW
        ),
    ]
    return screen(window, t("Invite the table"), body)


def _code(window: Window, title: str, meaning: str, link: str) -> ft.Control:
    svg = io.BytesIO()
    segno.make(link).save(svg, kind="svg", xmldecl=False, omitsize=True, light="#fff")
    code = spoken(window.t("QR code"), drawing(svg.getvalue().decode(), height=230), container=True)
    return card([heading(title), muted(meaning), code, selectable(link, 12)])
