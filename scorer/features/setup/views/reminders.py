"""What a new game takes over from earlier ones, said beside Start so that it cannot be missed."""

from dataclasses import replace

import flet as ft

from scorer.features.setup.state.new_game import SetupForm
from scorer.i18n import Translator, rulebook, terms
from scorer.i18n.refusals import explain
from scorer.rules.errors import Refusal
from scorer.shell.shell import Shell
from scorer.widgets import theme, typeface
from scorer.widgets.fields import footnote, footnote_pixels, footnote_room
from scorer.widgets.text import fixed_text, read_separately

_MOST_LINES = 3


def stake_reminder(shell: Shell, form: SetupForm) -> ft.Control | None:
    t = shell.t
    stake = None if form.stake.problem else form.stake.value
    if not stake:
        return None
    return fixed_text(
        f"{t('Stake')}: {terms.stake(t, stake)}", footnote_pixels(), color=theme.MUTED
    )


def table_warning(shell: Shell, form: SetupForm) -> ft.Control | None:
    if form.table_problem is None:
        return None
    words = fixed_text(explain(shell.t, form.table_problem), footnote_pixels(), color=theme.LOSS)
    return read_separately(words, live_region=True)


def rules_reminder(shell: Shell, form: SetupForm) -> ft.Control | None:
    t = shell.t
    try:
        # The game's length is chosen afresh each time, and a reset leaves it alone.
        rules = rulebook.differences(t, replace(form.next.rules, deals_per_stage=None))
    except Refusal as refusal:
        rules = [explain(t, refusal)]
    if not rules:
        return None
    reset = shell.gate.tap(form.reset_rules)
    return footnote(_as_many_as_fit(t, rules), t("Reset"), t("Reset the house rules"), reset)


def _as_many_as_fit(t: Translator, rules: list[str]) -> str:
    """The shortest come first. One is named however long it is, and those left out are counted."""
    rules = sorted(rules, key=len)
    room = footnote_room()
    words = ""
    for count in range(len(rules), 0, -1):
        named = "; ".join(rules[:count])
        if left_out := len(rules) - count:
            named = t("{items} and more ({count})", items=named, count=left_out)
        words = f"{t('House rules')}: {named}"
        if typeface.lines_of(words, room, footnote_pixels()) <= _MOST_LINES:
            break
    return words
