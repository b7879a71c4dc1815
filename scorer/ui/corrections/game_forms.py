"""The small forms of an open game."""

import flet as ft

from scorer.app.corrections.game_forms import AdjustmentForm, HouseRulesForm, NoteForm, PaperForm
from scorer.app.play.table import Table
from scorer.i18n import signed, terms
from scorer.rules.game import Adjustment
from scorer.ui import theme
from scorer.ui.widgets.buttons import button, chip, chips, icon_button
from scorer.ui.widgets.fields import field, points_field
from scorer.ui.widgets.frame import card, screen
from scorer.ui.widgets.house_rules import house_rules_editor
from scorer.ui.widgets.text import BOLD, dot, heading, muted, row, stack


def adjustments(table: Table) -> ft.Control:
    window, t, game = table.window, table.window.t, table.game
    form = window.form(AdjustmentForm)
    players = [
        chip(name, window.on(setattr, form, "player", seat), seat == form.player)
        for seat, name in enumerate(game.players)
    ]
    nobody = form.submitted and form.player is None
    existing = [_adjustment(table, form, each) for each in game.adjustments]
    body = [
        muted(t("Points outside the deals, such as a penalty for not following suit.")),
        chips(players),
        ft.Text(t("Choose the player."), color=theme.LOSS, visible=nobody),
        points_field(window, t("Points"), form.points, form.submitted),
        field(window, t("Note"), form.note),
        heading(t("In this game")) if existing else None,
        card(existing, padding=8, spacing=2) if existing else None,
    ]
    add = button(t("Add the adjustment"), window.on(form.add), primary=True)
    return screen(window, t("Adjustments"), body, [add])


def _adjustment(table: Table, form: AdjustmentForm, adjustment: Adjustment) -> ft.Control:
    window, t = table.window, table.window.t
    title = f"{table.game.players[adjustment.player]} {signed(adjustment.points)}"
    note = t("From paper") if adjustment.from_paper else adjustment.note
    texts = stack([ft.Text(title, weight=BOLD), muted(note) if note else None], expand=True)
    remove = window.on_purpose(form.remove, adjustment)
    name = t("Remove: {adjustment}", adjustment=title)
    return row(
        [
            dot(adjustment.player),
            texts,
            icon_button(name, ft.Icons.DELETE_OUTLINE, remove, theme.LOSS),
        ]
    )


def paper(table: Table) -> ft.Control:
    window, t, game = table.window, table.window.t, table.game
    form, title = window.form(PaperForm), t("Take over from paper")
    if form.resume_at is None:
        return screen(
            window,
            title,
            [ft.Text(t("A game can be taken over from paper only up to the first Maturita deal."))],
        )
    stages = [
        chip(
            terms.stage_name(t, stage),
            window.on(form.choose_stage, stage),
            stage == form.resume_at.stage,
        )
        for stage in dict.fromkeys(slot.stage for slot in form.slots)
    ]
    dealers = [
        chip(
            game.players[slot.dealer],
            window.on(setattr, form, "resume_at", slot),
            slot == form.resume_at,
        )
        for slot in form.slots
        if slot.stage == form.resume_at.stage
    ]
    body = [
        heading(t("Totals so far")),
        *(
            points_field(window, terms.one_line(name, 16), typed, form.submitted)
            for name, typed in zip(game.players, form.totals, strict=True)
        ),
        heading(t("What is played next")),
        chips(stages),
        heading(t("Who deals it")),
        chips(dealers),
    ]
    return screen(
        window, title, body, [button(t("Go on from here"), window.on(form.take_over), primary=True)]
    )


def note(table: Table) -> ft.Control:
    window, t = table.window, table.window.t
    form = window.form(NoteForm)
    body = [
        muted(t("Where you played, or what to remember. It shows in the history and in exports.")),
        field(window, t("Note"), form.note, multiline=True, min_lines=3, autofocus=True),
    ]
    return screen(window, t("Note"), body, [button(t("Apply"), window.on(form.save), primary=True)])


def house_rules(table: Table) -> ft.Control:
    window, t = table.window, table.window.t
    form = window.form(HouseRulesForm)
    body = [
        muted(t("A change here rescores this whole game, and no other.")),
        *house_rules_editor(window, form.house),
    ]
    return screen(
        window, t("House rules"), body, [button(t("Apply"), window.on(form.save), primary=True)]
    )
