"""The codes of a shared table."""

import flet as ft

from scorer.features.sharing.state import invitations
from scorer.shell.shell import Shell
from scorer.widgets.buttons import button
from scorer.widgets.frame import card, screen
from scorer.widgets.sharing import qr_code
from scorer.widgets.text import heading, muted, selectable, text

_CODE_SIZE = 240


def invite(shell: Shell, renewal: invitations.Renewal | None) -> ft.Control:
    t = shell.t
    game_key = shell.navigator.route.game_key
    if renewal is None:
        how = t("To share the table, start the app with: barnabasky serve --lan")
        return screen(shell, t("Invite the table"), [text(how)])
    watching: ft.Control = muted(
        t("Each game has its own code for watching; find it in that game’s menu.")
    )
    if game_key:
        link = invitations.watch_link(renewal.access, game_key)
        watching = _code(
            shell, t("To watch"), t("Shows this game live, and can change nothing."), link
        )
    keeping = t("Whoever scans this can enter deals and change any game.")
    body = [
        watching,
        _code(
            shell, t("To keep score"), keeping, invitations.keeper_link(renewal.access, game_key)
        ),
        button(t("Renew the codes"), shell.gate.tap(renewal.ask), ft.Icons.AUTORENEW),
    ]
    return screen(shell, t("Invite the table"), body)


def _code(shell: Shell, title: str, meaning: str, link: str) -> ft.Control:
    return card(
        [heading(title), muted(meaning), qr_code(shell, link, _CODE_SIZE), selectable(link, 12)]
    )
