"""The codes of a shared table."""

import flet as ft

from scorer.features.sharing.state.invitations import Invitations, keeper_link, watch_link
from scorer.shell.shell import Shell
from scorer.widgets.buttons import button, fold
from scorer.widgets.frame import card, menu_card, screen
from scorer.widgets.sharing import qr_code
from scorer.widgets.text import Controls, heading, muted, selectable, text

_CODE_SIZE = 240


def invite(shell: Shell, invitations: Invitations | None) -> ft.Control:
    t = shell.t
    if invitations is None:
        how = t("To share the table, start the app with: barnabasky serve --lan")
        return screen(shell, t("Invite the table"), [text(how)])
    body = [
        _to_watch(shell, invitations),
        *_to_keep_score(shell, invitations),
        button(t("Renew the codes"), shell.gate.tap(invitations.ask_to_renew), ft.Icons.AUTORENEW),
    ]
    return screen(shell, t("Invite the table"), body)


def _to_watch(shell: Shell, invitations: Invitations) -> ft.Control:
    t = shell.t
    game_key = shell.navigator.route.game_key
    if game_key is None:
        return muted(t("Each game has its own code for watching; find it in that game’s menu."))
    meaning = t("Shows this game and its rematches live, and can change nothing.")
    link = watch_link(invitations.access, game_key)
    return card([heading(t("To watch")), muted(meaning), *_code(shell, link)])


def _to_keep_score(shell: Shell, invitations: Invitations) -> Controls:
    t = shell.t
    shown = invitations.shows_the_keepers_code
    meaning = t("Whoever scans this can enter deals and change any game.")
    opener = menu_card(
        [fold(shell.gate, t("To keep score"), ft.Icons.EDIT_OUTLINED, meaning, shown)]
    )
    if not shown.value:
        return [opener]
    link = keeper_link(invitations.access, shell.navigator.route.game_key)
    return [opener, card(_code(shell, link))]


def _code(shell: Shell, link: str) -> Controls:
    return [qr_code(shell, link, _CODE_SIZE), selectable(link, 12)]
