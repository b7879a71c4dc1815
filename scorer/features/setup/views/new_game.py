"""Setting up a game, and adding one that was played before the app."""

from dataclasses import replace

import flet as ft

from scorer.features.setup.state.new_game import OldGameForm, PlayersForm, SetupForm
from scorer.features.setup.views.reminders import rules_reminder, stake_reminder
from scorer.i18n import rulebook, terms
from scorer.i18n.refusals import explain
from scorer.rules.errors import Refusal
from scorer.rules.pack import TABLE_SIZES
from scorer.shell.shell import Shell
from scorer.widgets import fields, theme
from scorer.widgets.buttons import button, chip, chips, entry_row, fold, icon_button
from scorer.widgets.frame import hint, menu_card, screen
from scorer.widgets.house_rules import house_rules_editor, length_chips
from scorer.widgets.layout import Layout
from scorer.widgets.look_alikes import counts_as
from scorer.widgets.text import Controls, column, heading, muted, read_separately, row


def new_game(shell: Shell, form: SetupForm) -> ft.Control:
    t = shell.t
    gate = shell.gate
    lots = chip(t("Draw lots"), gate.tap(form.draw_dealer))
    drawn = t("The lot fell on {name}.", name=fields.seat_label(shell, form, form.first_dealer))
    house, stake, length = _summaries(shell, form)
    body = [
        *_players(
            shell, form, [row([each]) for each in fields.seat_fields(shell, form, form.flags)]
        ),
        hint(ft.Icons.STYLE, rulebook.hands(t, len(form.seats))),
        *fields.first_dealer_chips(shell, form, lots),
        read_separately(muted(drawn), live_region=True, visible=form.drawn is form.dealer.value),
        *length_chips(shell, form.house),
        hint(ft.Icons.SCHEDULE, length),
        menu_card([fold(gate, t("Stake"), ft.Icons.PAYMENTS_OUTLINED, stake, form.stake_shown)]),
        ft.Container(
            fields.stake_fields(shell, form.stake) if form.stake_shown.value else None,
            visible=form.stake_shown.value,
        ),
        menu_card([fold(gate, t("House rules"), ft.Icons.TUNE, house, form.house_shown)]),
        *(
            house_rules_editor(shell, form.house, gate.tap(form.reset_rules))
            if form.house_shown.value
            else ()
        ),
    ]
    start = button(t("Start"), gate.tap(form.start), primary=True)
    footer = [stake_reminder(shell, form), rules_reminder(shell, form), start]
    return screen(shell, t("New game"), body, footer)


def old_game(shell: Shell, form: OldGameForm) -> ft.Control:
    t = shell.t
    seats: list[ft.Control] = []
    for seat, name in enumerate(fields.seat_fields(shell, form, form.flags)):
        label = t("Total {number}", number=seat + 1)
        typed = form.total_of(form.seats[seat])
        total = fields.points_field(shell, label, typed, form.submitted)
        if Layout.current().large_text:
            seats.append(column([row([name]), total], 6))
        else:
            seats.append(
                row(
                    [name, ft.Container(total, width=152)],
                    6,
                    vertical_alignment=ft.CrossAxisAlignment.START,
                )
            )
    body = [
        fields.date_field(shell, t("Date"), form.day, form.submitted),
        *_players(shell, form, seats),
    ]
    add = button(t("Add the game"), shell.gate.tap(form.add), primary=True)
    return screen(shell, t("Add a finished game"), body, [add])


def _players(shell: Shell, form: PlayersForm, seats: list[ft.Control]) -> Controls:
    """Hidden rather than left out: a control that shifts along its list loses the keyboard."""
    # Every tap and every letter ends in a drawing, so no change to a field can be missed here.
    form.keep()
    t = shell.t
    gate = shell.gate
    size = len(form.seats)
    last = form.last_table
    resize = [
        icon_button(
            label, icon, handler, theme.ACCENT if possible else theme.LINE, bgcolor=theme.CARD
        )
        for label, icon, handler, possible in (
            (
                t("Remove player"),
                ft.Icons.PERSON_REMOVE,
                gate.tap(form.remove_seat),
                size - 1 in TABLE_SIZES,
            ),
            (
                t("Add player"),
                ft.Icons.PERSON_ADD,
                gate.key(form.add_seat),
                size + 1 in TABLE_SIZES,
            ),
        )
    ]
    known = [
        chip(
            name,
            gate.tap(form.toggle_player, name),
            bool(form.seat_of(name)),
            t("Seat {name}", name=name),
        )
        for name in form.suggestions
    ]
    if len(known) < len(form.known):
        known.append(chip(t("More…"), gate.tap(form.showing_everyone.choose, True)))
    again = entry_row(
        t("As last time"), gate.tap(form.seat_last_table), ft.Icons.HISTORY, ", ".join(last)
    )
    return [
        ft.Container(menu_card([again]), visible=bool(last)),
        row([ft.Container(heading(t("Players, clockwise")), expand=True), *resize], 6),
        # Above the fields, the suggestions stay put as seats are added.
        ft.Container(chips(known), visible=bool(known) and not _crowded(form)),
        *(column([seat, _look_alike(shell, form, at)], 4) for at, seat in enumerate(seats)),
        ft.Container(chips(known) if _crowded(form) else None, visible=_crowded(form)),
    ]


def _crowded(form: PlayersForm) -> bool:
    """So many long names that, above the fields, they would push those off the screen."""
    layout = Layout.current()
    return sum(8 * layout.scale * len(name) + 38 for name in form.suggestions) > 2.2 * layout.column


def _look_alike(shell: Shell, form: PlayersForm, seat: int) -> ft.Control | None:
    typed = form.seats[seat]
    if name := form.look_alike(typed):
        return chips(
            [chip(shell.t("Did you mean {name}?", name=name), shell.gate.tap(typed.type, name))]
        )
    return counts_as(shell, typed, form.namesake(typed, form.names))


def _summaries(shell: Shell, form: SetupForm) -> tuple[str, str, str]:
    t = shell.t
    try:
        stake = terms.stake(t, agreed) if (agreed := form.stake.value) else t("none")
    except Refusal as refusal:
        stake = explain(t, refusal)
    try:
        rules = form.house.rules()
        (deals, minutes) = form.length
    except Refusal as refusal:
        return explain(t, refusal), stake, explain(t, refusal)
    house = terms.some_of(
        t, rulebook.differences(t, replace(rules, deals_per_stage=None)), "; "
    ) or t("Standard")
    length = t.plural(
        "{n} deal, about {time}.", "{n} deals, about {time}.", deals, time=t.duration(minutes)
    )
    return house, stake, length
