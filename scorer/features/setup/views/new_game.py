"""Setting up a game."""

from dataclasses import replace

import flet as ft

from scorer.features.setup.state.new_game import SetupForm
from scorer.features.setup.views.players import players
from scorer.features.setup.views.reminders import rules_reminder, stake_reminder
from scorer.i18n import Translator, rulebook, terms
from scorer.i18n.refusals import explain
from scorer.rules.errors import Refusal
from scorer.shell.shell import Shell
from scorer.widgets import fields
from scorer.widgets.buttons import button, chip, fold
from scorer.widgets.frame import hint, menu_card, screen
from scorer.widgets.house_rules import house_rules_editor, length_chips
from scorer.widgets.text import Controls, muted, read_separately, row


def new_game(shell: Shell, form: SetupForm) -> ft.Control:
    t = shell.t
    seats = [row([name]) for name in fields.seat_fields(shell, form, form.flags)]
    body = [
        *players(shell, form, seats),
        hint(ft.Icons.STYLE, rulebook.hands(t, len(form.seats))),
        *_first_dealer(shell, form),
        *length_chips(shell, form.house),
        hint(ft.Icons.SCHEDULE, _length_in_words(t, form)),
        *_stake(shell, form),
        *_house_rules(shell, form),
    ]
    start = button(t("Start"), shell.gate.tap(form.start), primary=True)
    footer = [stake_reminder(shell, form), rules_reminder(shell, form), start]
    return screen(shell, t("New game"), body, footer)


def _first_dealer(shell: Shell, form: SetupForm) -> Controls:
    t = shell.t
    lots = chip(t("Draw lots"), shell.gate.tap(form.draw_dealer))
    drawn = t("The lot fell on {name}.", name=fields.seat_label(shell, form, form.first_dealer))
    was_drawn = form.drawn is form.dealer.value
    return [
        *fields.first_dealer_chips(shell, form, lots),
        read_separately(muted(drawn), live_region=True, visible=was_drawn),
    ]


def _stake(shell: Shell, form: SetupForm) -> Controls:
    t = shell.t
    value = _stake_in_words(t, form)
    line = fold(shell.gate, t("Stake"), ft.Icons.PAYMENTS_OUTLINED, value, form.stake_shown)
    is_open = form.stake_shown.value
    inputs = fields.stake_fields(shell, form.stake) if is_open else None
    return [menu_card([line]), ft.Container(inputs, visible=is_open)]


def _house_rules(shell: Shell, form: SetupForm) -> Controls:
    t = shell.t
    value = _rules_in_words(t, form)
    line = menu_card([fold(shell.gate, t("House rules"), ft.Icons.TUNE, value, form.house_shown)])
    if not form.house_shown.value:
        return [line]
    return [line, *house_rules_editor(shell, form.house, shell.gate.tap(form.reset_rules))]


def _stake_in_words(t: Translator, form: SetupForm) -> str:
    try:
        stake = form.stake.value
    except Refusal as refusal:
        return explain(t, refusal)
    return terms.stake(t, stake) if stake else t("none")


def _rules_in_words(t: Translator, form: SetupForm) -> str:
    try:
        rules = form.house.rules()
    except Refusal as refusal:
        return explain(t, refusal)
    differences = rulebook.differences(t, replace(rules, deals_per_stage=None))
    return terms.some_of(t, differences, "; ") or t("Standard")


def _length_in_words(t: Translator, form: SetupForm) -> str:
    try:
        deals, minutes = form.length
    except Refusal as refusal:
        return explain(t, refusal)
    return t.plural(
        "{n} deal, about {time}.", "{n} deals, about {time}.", deals, time=t.duration(minutes)
    )
