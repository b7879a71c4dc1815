"""The small forms of an open game."""

from collections.abc import Callable, Sequence

import flet as ft

from scorer.features.corrections.state import forms
from scorer.features.corrections.state.new_table_form import NewTableForm
from scorer.i18n import signed, terms
from scorer.rules.game import Game
from scorer.rules.sitting import Adjustment
from scorer.shell.forms.inputs import PointsInput
from scorer.shell.forms.names_form import NamesForm
from scorer.shell.shell import Shell
from scorer.widgets import fields, theme
from scorer.widgets.buttons import button, chip, chips, choice_chips, icon_button
from scorer.widgets.frame import card, screen
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.text import (
    Controls,
    colour_bar,
    column,
    heading,
    muted,
    names_in,
    read_separately,
    row,
    text,
    wrapping,
)

_ROUND_A_NAME = 36
"""A card's border and padding, and the gap before the arrow."""
_ROUND_A_LABEL = 100
"""A field's padding, and the key that changes its sign."""


def _form(
    shell: Shell, title: str, body: Controls, save: Callable[[], object], label: str = ""
) -> ft.Control:
    apply = button(label or shell.t("Apply"), shell.gate.tap(save), primary=True)
    return screen(shell, title, body, [apply])


def adjustments(shell: Shell, form: forms.AdjustmentForm) -> ft.Control:
    t = shell.t
    existing = [
        _adjustment(shell, form, table, adjustment)
        for table, sitting in enumerate(form.sheet.game.sittings)
        for adjustment in sitting.adjustments
        if not adjustment.from_paper
    ]
    body = [
        muted(t("Points outside the deals, such as a penalty for not following suit.")),
        choice_chips(shell.gate, form.player, _those_seated_first(form.seen.game)),
        fields.points_field(shell, t("Points"), form.points, form.submitted),
        fields.field(shell, t("Note"), form.note),
        heading(t("In this game")) if existing else None,
        card(existing, padding=8, spacing=2) if existing else None,
    ]
    return _form(shell, t("Adjustments"), body, form.apply, t("Add the adjustment"))


def _those_seated_first(game: Game) -> dict[int, str]:
    return {player: game.players[player] for player in (*game.seated[-1], *game.left)}


def _adjustment(
    shell: Shell, form: forms.AdjustmentForm, table: int, adjustment: Adjustment
) -> ft.Control:
    sheet = form.sheet
    player = sheet.game.seated[table][adjustment.player]
    title = f"{sheet.players[player]} {signed(adjustment.points)}"
    texts = column(
        [text(title, bold=True), muted(adjustment.note) if adjustment.note else None], expand=True
    )
    name = shell.t("Remove: {adjustment}", adjustment=title)
    remove = shell.gate.tap(form.remove, sheet.record, table, adjustment)
    return row(
        [
            colour_bar(sheet.colours[player], 28),
            texts,
            icon_button(name, ft.Icons.DELETE_OUTLINE, remove, theme.LOSS),
        ]
    )


def total_fields(
    shell: Shell, players: tuple[str, ...], totals: Sequence[PointsInput], check: bool
) -> Controls:
    layout = Layout.current()
    names = names_in(players, layout.column - _ROUND_A_LABEL, 17 * layout.scale)
    return [
        fields.points_field(shell, name, typed, check)
        for name, typed in zip(names, totals, strict=True)
    ]


def paper(shell: Shell, form: forms.PaperForm) -> ft.Control:
    t = shell.t
    title = shell.t("Take over from paper")
    sitting = form.seen.game.sitting
    chosen = form.resume_at.value
    if chosen is None:
        return screen(
            shell,
            title,
            [text(t("A game can be taken over from paper only up to the first Maturita deal."))],
        )
    stages = [
        chip(
            terms.stage_name(t, stage, sitting.rules),
            shell.gate.tap(form.choose_stage, stage),
            stage == chosen.stage,
        )
        for stage in dict.fromkeys(slot.stage for slot in form.slots)
    ]
    dealers = {
        slot: sitting.players[slot.dealer] for slot in form.slots if slot.stage == chosen.stage
    }
    body = [
        heading(t("Totals so far")),
        *total_fields(shell, sitting.players, form.totals, form.submitted),
        muted(t("Totals from paper stay as they are, whatever the house rules.")),
        heading(t("What is played next")),
        chips(stages),
        heading(t("Who deals it")),
        choice_chips(shell.gate, form.resume_at, dealers),
    ]
    return _form(shell, title, body, form.apply, t("Go on from here"))


def new_table(shell: Shell, form: NewTableForm) -> ft.Control:
    t = shell.t
    if not form.exists:
        return screen(shell, t("Seats"), [text(t("This game has no such table."))])
    seating = form.seating
    room = Layout.current().column - TOUCH - _ROUND_A_NAME
    seats = [
        row(
            [
                read_separately(wrapping(name, room, 17), expand=True),
                move_up_button(shell, seating, seat),
            ],
            4,
        )
        for seat, name in enumerate(seating.names)
    ]
    body = [
        heading(t("Starts on")) if form.starts else None,
        *total_fields(shell, tuple(form.starts), list(form.starts.values()), check=True),
        heading(t("Players, clockwise")),
        muted(t("Use the arrows to change seats. Points stay with their people.")),
        card(seats),
        *fields.first_dealer_chips(shell, seating),
    ]
    return _form(shell, t("Seats"), body, form.apply)


def move_up_button(shell: Shell, table: NamesForm, seat: int) -> ft.Control:
    name = shell.t("Move up: {name}", name=fields.seat_label(shell, table, seat))
    move = shell.gate.tap(table.move_up, table.seats[seat])
    return icon_button(name, ft.Icons.ARROW_UPWARD, move, theme.ACCENT)
