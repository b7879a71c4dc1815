"""A game in a link: handing it over, and adding it on the other phone."""

import flet as ft

from scorer.features.sharing.state.incoming import Incoming
from scorer.formats.link import link_to
from scorer.i18n.refusals import explain
from scorer.rules.errors import Refusal
from scorer.shell import routes
from scorer.shell.desk import Desk
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import button, entry_row
from scorer.widgets.frame import bar, card, frame, menu_card, screen, scrolling_column
from scorer.widgets.group_choice import group_line
from scorer.widgets.layout import Layout
from scorer.widgets.sharing import copy_button, link_buttons, qr_code
from scorer.widgets.standings import places_card, remarks
from scorer.widgets.text import column, heading, muted, read_separately, text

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


def _what_will_change(shell: Shell, form: Incoming) -> ft.Control | None:
    t = shell.t
    rows = [
        t("{row}: {new} (now: {old})", row=row.title, new=row.other, old=row.one)
        for row in form.rows_to_change
    ]
    if not rows:
        return None
    totals = form.totals_to_change or [t("The totals stay the same.")]
    lines = [
        heading(t("What will change in your copy")),
        *(read_separately(text(line, bold=True)) for line in totals),
        *(read_separately(muted(line)) for line in rows),
    ]
    return card(lines, spacing=4)


def incoming(shell: Shell, form: Incoming) -> ft.Control:
    t = shell.t
    abilities = shell.abilities
    if isinstance(form.found, Refusal):
        refusal = card(
            [read_separately(text(explain(t, form.found)), live_region=True)], bgcolor=theme.ALERT
        )
        return screen(
            shell,
            t("A game from a link"),
            [refusal],
            [button(t("Home"), shell.link(routes.HOME))],
        )
    sheet = form.scoresheet(form.found)
    spot = sheet.game.next_spot
    state = t("Next: {deal}", deal=sheet.deal_name(spot)) if spot else sheet.status
    what_it_is = t("Barnabášky is a card game for 3 to 6. This app keeps its score.")
    rules = entry_row(
        t("How to play"), shell.link("rules"), ft.Icons.MENU_BOOK_OUTLINED, what_it_is
    )
    body: list[ft.Control | None] = [
        heading(t("The game of {names}", names=", ".join(sheet.players))),
        muted(" · ".join(filter(None, (sheet.date, state)))),
        _what_will_change(shell, form),
        places_card(sheet),
        menu_card(group_line(shell, form.group, form.group_shown)) if form.group else None,
        *remarks(sheet),
        menu_card([rules]),
    ]
    if abilities.system == "ios" and not abilities.installed:
        code = shell.navigator.route.subject
        body += [
            muted(
                t(
                    "Is the app on your home screen? It has its own games: copy the code, and "
                    "paste it there in Settings, under Backup and import."
                )
            ),
            copy_button(shell, t("Copy"), code, t("It is on the clipboard.")),
        ]
    add = button(form.offer, shell.gate.tap(form.add), primary=True)
    return screen(shell, t("A game from a link"), body, [add])
