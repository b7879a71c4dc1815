"""Setting up a game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import flet as ft

from scorer.features.setup.state.new_game import SetupForm
from scorer.features.setup.views.players import players
from scorer.features.setup.views.reminders import rules_reminder, stake_reminder, table_warning
from scorer.i18n import Translator, rulebook, terms
from scorer.i18n.refusals import explain
from scorer.rules.errors import Refusal
from scorer.shell.forms.inputs import Choice
from scorer.shell.shell import Shell
from scorer.widgets import fields, theme
from scorer.widgets.buttons import button, chip, chips, entry_row, fold
from scorer.widgets.frame import menu_card, screen
from scorer.widgets.layout import INSET
from scorer.widgets.length_choice import length_choices, length_name
from scorer.widgets.text import Controls, column, muted, read_separately, row


def new_game(shell: Shell, form: SetupForm) -> ft.Control:
    t = shell.t
    seats = [row([name]) for name in fields.seat_fields(shell, form, form.flags)]
    open_rules = shell.gate.tap(form.open_rules)
    rules = entry_row(t("House rules"), open_rules, ft.Icons.TUNE, _rules_in_words(t, form))
    lines = [*_first_dealer(shell, form), *_length(shell, form), *_stake(shell, form), rules]
    body = [*players(shell, form, seats), _cards(shell, form), menu_card(lines)]
    start = button(t("Start"), shell.gate.tap(form.start), primary=True)
    footer = [
        stake_reminder(shell, form),
        rules_reminder(shell, form),
        table_warning(shell, form),
        start,
    ]
    return screen(shell, t("New game"), body, footer)


def _cards(shell: Shell, form: SetupForm) -> ft.Control:
    t = shell.t
    hands = rulebook.hands(t, len(form.seats), form.next.rules)
    detail = f"{hands} {t('Have 52 cards? See How to play.')}"
    arrow = ft.Icon(ft.Icons.CHEVRON_RIGHT, color=theme.MUTED)
    title = t("A 32-card pack, 7 to ace")
    return entry_row(title, shell.link("rules"), ft.Icons.STYLE, detail, arrow)


def _opened(shown: Choice[bool], draw: Callable[[], Controls], inset: float = INSET) -> ft.Control:
    """What lies under a line. It keeps its place when shut, so that no field beneath it shifts."""
    content = column(draw(), 6) if shown.value else None
    padding = ft.Padding(inset, 4, inset, INSET)
    return ft.Container(content, padding=padding, visible=shown.value)


def _first_dealer(shell: Shell, form: SetupForm) -> Controls:
    t = shell.t
    name = fields.seat_label(shell, form, form.first_dealer)

    def choices() -> Controls:
        lots = chip(t("Draw lots"), shell.gate.tap(form.draw_dealer))
        drawn = muted(t("The lot fell on {name}.", name=name))
        return [
            chips([*fields.dealer_options(shell, form), lots]),
            read_separately(drawn, live_region=True, visible=form.drawn is form.dealer.value),
        ]

    line = fold(shell.gate, t("Who deals first"), ft.Icons.PERSON_OUTLINE, name, form.dealer_shown)
    return [line, _opened(form.dealer_shown, choices)]


def _length(shell: Shell, form: SetupForm) -> Controls:
    t = shell.t
    chosen = form.deals_per_stage.value
    estimate = partial(_length_in_words, t, form)
    value = f"{length_name(t, chosen)}, {estimate(chosen)}"
    line = fold(shell.gate, t("Length"), ft.Icons.SCHEDULE, value, form.length_shown)
    choices = partial(length_choices, shell, form.deals_per_stage, estimate)
    return [line, _opened(form.length_shown, choices, inset=0)]


def _stake(shell: Shell, form: SetupForm) -> Controls:
    t = shell.t
    value = _stake_in_words(t, form)
    line = fold(shell.gate, t("Stake"), ft.Icons.PAYMENTS_OUTLINED, value, form.stake_shown)
    return [line, _opened(form.stake_shown, lambda: [fields.stake_fields(shell, form.stake)])]


def _stake_in_words(t: Translator, form: SetupForm) -> str:
    try:
        stake = form.stake.value
    except Refusal as refusal:
        return explain(t, refusal)
    return terms.stake(t, stake) if stake else t("none")


def _rules_in_words(t: Translator, form: SetupForm) -> str:
    try:
        rules = form.next.rules
    except Refusal as refusal:
        return explain(t, refusal)
    differences = rulebook.differences(t, replace(rules, deals_per_stage=None))
    return terms.some_of(t, differences, "; ") or t("Standard")


def _length_in_words(t: Translator, form: SetupForm, deals_per_stage: int | None) -> str:
    try:
        deals, minutes = form.length(deals_per_stage)
    except Refusal as refusal:
        return explain(t, refusal)
    return t.plural(
        "{n} deal, about {time}", "{n} deals, about {time}", deals, time=t.duration(minutes)
    )
