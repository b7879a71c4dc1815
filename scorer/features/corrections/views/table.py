"""Changing the table: who leaves, who joins and where, and what that means."""

import flet as ft

from scorer.features.corrections.state.table_form import Joiner, TableForm
from scorer.i18n import rulebook, terms
from scorer.i18n.refusals import explain
from scorer.rules.errors import Refusal, TableUnchanged, too_late_to_change_table
from scorer.shell.shell import Shell
from scorer.widgets.buttons import button, chip, chips, choice_chips, text_button
from scorer.widgets.fields import name_field, points_field
from scorer.widgets.frame import hint, problem_line, screen
from scorer.widgets.layout import Layout
from scorer.widgets.look_alikes import counts_as
from scorer.widgets.text import Controls, column, heading, muted, text


def table(shell: Shell, form: TableForm) -> ft.Control:
    t = shell.t
    title = t("Change the table")
    if not form.stages:
        return screen(shell, title, [text(explain(t, too_late_to_change_table()))])
    body = [*_who_leaves(shell, form), *_who_joins(shell, form), *_where_to_begin(shell, form)]
    outcome = _outcome(shell, form)
    apply = button(t("Apply"), shell.gate.tap(form.apply), primary=True)
    layout = Layout.current()
    if layout.large_text or layout.landscape:
        return screen(shell, title, [*body, outcome], [apply])
    return screen(shell, title, body, [outcome, apply])


def _who_leaves(shell: Shell, form: TableForm) -> Controls:
    t = shell.t
    options = []
    for name in form.seen.game.sitting.players:
        toggle = shell.gate.tap(form.toggle_leaving, name)
        said = t("Leaves: {name}", name=name)
        options.append(chip(name, toggle, selected=name in form.leaving, name=said))
    return [heading(t("Who leaves")), chips(options)]


def _who_joins(shell: Shell, form: TableForm) -> Controls:
    t = shell.t
    controls = [heading(t("Who joins"))]
    controls += [column(_joiner(shell, form, joiner), 8) for joiner in form.joiners]
    if form.joiners[-1].name.text:
        controls.append(text_button(t("Another joins"), shell.gate.tap(form.add_joiner)))
    return controls


def _where_to_begin(shell: Shell, form: TableForm) -> Controls:
    """There is a choice only in the middle of a stage."""
    if len(form.stages) == 1:
        return []
    t = shell.t
    begun, following = form.stages
    options = {
        begun: t("Play {stage} afresh", stage=terms.stage_name(t, begun, form.seen.game.rules)),
        following: t(
            "Go on to {stage}", stage=terms.stage_name(t, following, form.seen.game.rules)
        ),
    }
    return [heading(t("The new table begins")), choice_chips(shell.gate, form.stage, options)]


def _joiner(shell: Shell, form: TableForm, joiner: Joiner) -> Controls:
    t = shell.t
    controls = [
        name_field(shell, t("Name"), joiner.name),
        counts_as(shell, joiner.name, form.namesake(joiner.name, form.seen.game.players)),
        _suggestions(shell, form, joiner),
    ]
    if not form.name_of(joiner):
        return controls
    controls += [muted(t("Clockwise, sits after:")), _neighbours(shell, form, joiner)]
    if form.is_new(joiner):
        return [*controls, points_field(shell, t("Starts on"), joiner.total)]
    return [*controls, muted(t("They have their own total again."))]


def _suggestions(shell: Shell, form: TableForm, joiner: Joiner) -> ft.Control | None:
    options = []
    for name in form.suggestions:
        is_chosen = name == form.name_of(joiner)
        toggle = shell.gate.tap(joiner.name.type, "" if is_chosen else name)
        said = shell.t("Joins: {name}", name=name)
        options.append(chip(name, toggle, selected=is_chosen, name=said))
    return chips(options) if options else None


def _neighbours(shell: Shell, form: TableForm, joiner: Joiner) -> ft.Control:
    chosen = form.neighbour_of(joiner)
    options = []
    for name in form.seen.game.sitting.players:
        choose = shell.gate.tap(joiner.after.choose, name)
        said = shell.t("Sits after {name}", name=name)
        options.append(chip(name, choose, selected=name == chosen, name=said))
    return chips(options)


def _outcome(shell: Shell, form: TableForm) -> ft.Control | None:
    t = shell.t
    if shell.messages.notice:
        return None
    after = form.preview()
    if isinstance(after, Refusal):
        return None if isinstance(after, TableUnchanged) else problem_line(explain(t, after))
    sitting = after.sitting
    assert sitting.next_slot
    stage = terms.stage_name(t, sitting.next_slot.stage, sitting.rules)
    # The choice is repeated here, since its chips may have scrolled out of sight.
    if len(form.stages) > 1 and form.stage.value == form.stages[0]:
        stage = t("{stage} afresh", stage=stage)
    dealer = t("dealer {name}", name=sitting.players[sitting.first_dealer])
    next_deal = t("Next: {deal}", deal=f"{stage}, {dealer}")
    pack = rulebook.pack_change(t, form.seen.game.sitting.in_a_deal, sitting.in_a_deal)
    return hint(ft.Icons.STYLE, f"{pack} {next_deal}.", live_region=True)
