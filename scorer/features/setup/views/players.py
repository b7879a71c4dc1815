"""The players of a new or an old game, with the people of earlier games on offer."""

from collections.abc import Sequence

import flet as ft

from scorer.features.setup.state.players import PlayersForm
from scorer.rules.pack import TABLE_SIZES
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import chip, chips, entry_row, icon_button
from scorer.widgets.frame import menu_card
from scorer.widgets.look_alikes import counts_as
from scorer.widgets.text import Controls, column, heading, row


def players(shell: Shell, form: PlayersForm, seats: Sequence[ft.Control]) -> Controls:
    """Parts that do not apply are hidden rather than left out.

    Leaving one out would shift the fields along their list, and a field that shifts loses the
    keyboard.
    """
    # Every tap and every letter ends in a drawing, so no change to a field can be missed here.
    form.keep()
    title = ft.Container(heading(shell.t("Players, clockwise")), expand=True)
    suggestions = _suggestions(shell, form)
    return [
        _as_last_time(shell, form),
        row([title, *_resize_buttons(shell, form)], 6),
        *(column([drawn, _look_alike(shell, form, seat)], 4) for seat, drawn in enumerate(seats)),
        ft.Container(chips(suggestions), visible=bool(suggestions)),
    ]


def _as_last_time(shell: Shell, form: PlayersForm) -> ft.Control:
    names = form.last_table
    seat_them = shell.gate.tap(form.seat_last_table)
    line = entry_row(shell.t("As last time"), seat_them, ft.Icons.HISTORY, ", ".join(names))
    return ft.Container(menu_card([line]), visible=bool(names) and tuple(names) != form.names)


def _resize_buttons(shell: Shell, form: PlayersForm) -> Controls:
    t = shell.t
    size = len(form.seats)
    remove = icon_button(
        t("Remove player"),
        ft.Icons.PERSON_REMOVE,
        shell.gate.tap(form.remove_seat),
        theme.ACCENT if size > min(TABLE_SIZES) else theme.LINE,
        bgcolor=theme.CARD,
    )
    add = icon_button(
        t("Add player"),
        ft.Icons.PERSON_ADD,
        shell.gate.key(form.add_seat),
        theme.ACCENT if size < max(TABLE_SIZES) else theme.LINE,
        bgcolor=theme.CARD,
    )
    return [remove, add]


def _suggestions(shell: Shell, form: PlayersForm) -> Controls:
    t = shell.t
    suggestions = form.suggestions
    offered = [
        chip(name, shell.gate.tap(form.seat, name), name=t("Seat {name}", name=name))
        for name in suggestions
    ]
    if len(suggestions) < len(form.unseated):
        offered.append(chip(t("More…"), shell.gate.tap(form.showing_everyone.choose, value=True)))
    return offered


def _look_alike(shell: Shell, form: PlayersForm, seat: int) -> ft.Control | None:
    typed = form.seats[seat]
    name = form.look_alike(typed)
    if not name:
        return counts_as(shell, typed, form.namesake(typed, form.names))
    question = shell.t("Did you mean {name}?", name=name)
    return chips([chip(question, shell.gate.tap(typed.type, name))])
