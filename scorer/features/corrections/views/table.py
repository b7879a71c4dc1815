"""Changing the table: who leaves, who joins and where, and what that means."""

import flet as ft

from scorer.features.corrections.state.table_form import Joiner, TableForm
from scorer.i18n import rulebook, terms
from scorer.i18n.refusals import explain
from scorer.rules.errors import Refusal, TableUnchanged, TooLateToChangeTable
from scorer.shell.shell import Shell
from scorer.widgets.buttons import button, chip, chips, choice_chips, text_button
from scorer.widgets.fields import name_field, points_field
from scorer.widgets.frame import hint, problem_line, screen
from scorer.widgets.layout import Layout
from scorer.widgets.look_alikes import counts_as
from scorer.widgets.text import Controls, column, heading, muted, text


def table(shell: Shell, form: TableForm) -> ft.Control:
    t = shell.t
    gate = shell.gate
    if not form.stages:
        return screen(shell, t("Change the table"), [text(explain(t, TooLateToChangeTable()))])
    leaving = [
        chip(
            name,
            gate.tap(form.toggle_leaving, name),
            name in form.leaving,
            t("Leaves: {name}", name=name),
        )
        for name in form.seen.game.sitting.players
    ]
    names = [terms.stage_name(t, stage) for stage in form.stages]
    stages = dict(
        zip(
            form.stages,
            (t("Play {stage} afresh", stage=names[0]), t("Go on to {stage}", stage=names[-1])),
            strict=False,
        )
    )
    body = [
        heading(t("Who leaves")),
        chips(leaving),
        heading(t("Who joins")),
        *(column(_joiner(shell, form, joiner), 8) for joiner in form.joiners),
        text_button(t("Another joins"), gate.tap(form.add_joiner))
        if form.joiners[-1].name.text
        else None,
        heading(t("The new table begins")) if form.stages[1:] else None,
        choice_chips(gate, form.stage, stages) if form.stages[1:] else None,
    ]
    outcome = _outcome(shell, form)
    apply = button(t("Apply"), gate.tap(form.save, shell.messages), primary=True)
    if Layout.current().large_text or Layout.current().landscape:
        return screen(shell, t("Change the table"), [*body, outcome], [apply])
    return screen(shell, t("Change the table"), body, [outcome, apply])


def _joiner(shell: Shell, form: TableForm, joiner: Joiner) -> Controls:
    t = shell.t
    gate = shell.gate
    field = name_field(shell, t("Name"), joiner.name)
    name = form.name_of(joiner)
    known = [
        chip(
            each,
            gate.tap(joiner.name.type, "" if each == name else each),
            each == name,
            t("Joins: {name}", name=each),
        )
        for each in form.suggestions
    ]
    whose = counts_as(shell, joiner.name, form.namesake(joiner.name, form.seen.game.players))
    controls = [field, whose, chips(known) if known else None]
    if name:
        after = form.neighbour_of(joiner)
        seats = [
            chip(
                each,
                gate.tap(joiner.after.choose, each),
                each == after,
                t("Sits after {name}", name=each),
            )
            for each in form.seen.game.sitting.players
        ]
        total = points_field(shell, t("Starts on"), joiner.total) if form.is_new(joiner) else None
        controls += [
            muted(t("Clockwise, sits after:")),
            chips(seats),
            total or muted(t("They have their own total again.")),
        ]
    return controls


def _outcome(shell: Shell, form: TableForm) -> ft.Control | None:
    t = shell.t
    after = form.preview()
    if isinstance(after, Refusal):
        return (
            None
            if isinstance(after, TableUnchanged) or shell.messages.notice
            else problem_line(explain(t, after))
        )
    sitting = after.sitting
    assert sitting.next_slot
    dealer = t("dealer {name}", name=sitting.players[sitting.first_dealer])
    stage = terms.stage_name(t, sitting.next_slot.stage)
    # The choice itself may lie beneath the fold.
    afresh = form.stages[1:] and form.stage.value == form.stages[0]
    deal = f"{t('{stage} afresh', stage=stage) if afresh else stage}, {dealer}"
    pack = rulebook.pack_change(t, form.seen.game.sitting.size, sitting.size)
    return hint(ft.Icons.STYLE, f"{pack} {t('Next: {deal}', deal=deal)}.", live_region=True)
