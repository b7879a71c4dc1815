"""Adding a game that was played before the app."""

import flet as ft

from scorer.features.setup.state.old_game import OldGameForm
from scorer.features.setup.views.players import players
from scorer.shell.shell import Shell
from scorer.widgets import fields
from scorer.widgets.buttons import button, switch
from scorer.widgets.frame import menu_card, screen
from scorer.widgets.group_choice import group_line
from scorer.widgets.layout import Layout
from scorer.widgets.text import column, row

_TOTAL_WIDTH = 152


def old_game(shell: Shell, form: OldGameForm) -> ft.Control:
    t = shell.t
    names = fields.seat_fields(shell, form, form.flags)
    seats = [_name_and_total(shell, form, seat, name) for seat, name in enumerate(names)]
    body = [
        fields.date_field(shell, t("Date"), form.day, form.submitted),
        *players(shell, form, seats),
    ]
    turn_round = shell.gate.tap(form.say_who_wins, lowest=not form.lowest_wins)
    who_wins = switch(t("The lowest total wins"), form.lowest_wins, turn_round)
    body.append(menu_card([who_wins, *group_line(shell, form.group, form.group_shown)]))
    add = button(t("Add the game"), shell.gate.tap(form.add), primary=True)
    return screen(shell, t("Add a finished game"), body, [add])


def _name_and_total(shell: Shell, form: OldGameForm, seat: int, name: ft.Control) -> ft.Control:
    label = shell.t("Total {number}", number=seat + 1)
    typed = form.total_of(form.seats[seat])
    total = fields.points_field(shell, label, typed, form.submitted)
    if Layout.current().large_text:
        return column([row([name]), total], 6)
    narrow_total = ft.Container(total, width=_TOTAL_WIDTH)
    return row([name, narrow_total], 6, vertical_alignment=ft.CrossAxisAlignment.START)
