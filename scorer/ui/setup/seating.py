"""Who sits where: setting up a game, and correcting its names and seats."""

import flet as ft

from scorer.app.play.table import Table
from scorer.app.setup.seating import NamesForm, SeatingForm, SetupForm
from scorer.app.window import Window
from scorer.i18n import rulebook, terms
from scorer.i18n.refusals import explain
from scorer.rules.errors import Refusal
from scorer.rules.table import TABLE_SIZES
from scorer.ui import theme
from scorer.ui.widgets.buttons import button, chip, chips, entry_row, icon_button
from scorer.ui.widgets.fields import name_field
from scorer.ui.widgets.frame import card, menu_card, screen
from scorer.ui.widgets.house_rules import house_rules_editor
from scorer.ui.widgets.text import apart, dot, even_row, heading, muted, row


def new_game(window: Window) -> ft.Control:
    t, form = window.t, window.form(SetupForm)
    size, suggestions = len(form.seats), form.suggestions
    resize = [
        button(
            t("Remove player"),
            window.on(form.remove_seat),
            expand=True,
            visible=size - 1 in TABLE_SIZES,
            key="remove",
        ),
        button(
            t("Add player"),
            window.on(form.add_seat),
            expand=True,
            visible=size + 1 in TABLE_SIZES,
            key="add",
        ),
    ]
    draw = button(t("Draw lots"), window.on(form.draw_dealer), ft.Icons.CASINO_OUTLINED)
    drawn = t("The lot fell on {name}.", name=_label(window, form, form.first_dealer))
    show_house = window.on(setattr, form, "house_shown", not form.house_shown)
    arrow = ft.Icon(ft.Icons.EXPAND_LESS if form.house_shown else ft.Icons.EXPAND_MORE)
    recent = [
        chip(name, window.on(form.seat_player, name), name=t("Seat {name}", name=name))
        for name in suggestions
    ]
    # Hidden rather than left out: a control that shifts along its list loses the keyboard.
    body = [
        heading(t("Players, clockwise")),
        *(_seat(window, form, seat) for seat in range(size)),
        ft.Container(chips(recent), visible=bool(recent)),
        even_row(resize),
        card(
            [
                row(
                    [
                        ft.Icon(ft.Icons.STYLE, color=theme.ACCENT),
                        ft.Text(rulebook.hands(t, size), expand=True),
                    ]
                )
            ]
        ),
        *_first_dealer(window, form),
        draw,
        apart(muted(drawn), live_region=True, visible=form.drawn is form.dealer),
        menu_card(
            [
                entry_row(
                    t("House rules"), show_house, ft.Icons.TUNE, _house_summary(window, form), arrow
                )
            ]
        ),
        *(house_rules_editor(window, form.house) if form.house_shown else ()),
    ]
    return screen(
        window, t("New game"), body, [button(t("Start"), window.on(form.start), primary=True)]
    )


def seating(table: Table) -> ft.Control:
    window, t = table.window, table.window.t
    form = window.form(SeatingForm)
    seats = []
    for seat, typed in enumerate(form.seats):
        name = t("Move up: {name}", name=_label(window, form, seat))
        up = icon_button(name, ft.Icons.ARROW_UPWARD, window.on(form.move_up, typed), theme.ACCENT)
        seats.append(_seat(window, form, seat, up))
    body = [
        heading(t("Players, clockwise")),
        muted(t("Type to rename; use the arrows to change seats. Points stay with their people.")),
        *seats,
        *_first_dealer(window, form),
    ]
    return screen(
        window,
        t("Names and seating"),
        body,
        [button(t("Apply"), window.on(form.save), primary=True)],
    )


def _seat(
    window: Window, form: NamesForm, seat: int, extra: ft.Control | None = None
) -> ft.Control:
    return row([dot(seat, 14), name_field(window, seat, form.seats[seat], form.flags[seat]), extra])


def _first_dealer(window: Window, form: NamesForm) -> list[ft.Control]:
    t, options = window.t, []
    for seat, typed in enumerate(form.seats):
        label = _label(window, form, seat)
        name = t("Deals first: {name}", name=label)
        options.append(
            chip(label, window.on(form.choose_dealer, typed), typed is form.dealer, name)
        )
    return [heading(t("Who deals first")), chips(options)]


def _label(window: Window, form: NamesForm, seat: int) -> str:
    return terms.one_line(form.names[seat], 24) or window.t("Seat no. {number}", number=seat + 1)


def _house_summary(window: Window, form: SetupForm) -> str:
    try:
        return "; ".join(rulebook.differences(window.t, form.house.rules())) or window.t("Standard")
    except Refusal as refusal:
        return explain(window.t, refusal)
