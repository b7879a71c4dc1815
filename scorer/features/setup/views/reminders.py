"""What a new game takes over from earlier ones, said beside Start so that it cannot be missed."""

from dataclasses import replace

import flet as ft

from scorer.features.setup.state.new_game import SetupForm
from scorer.i18n import Translator, rulebook, terms
from scorer.i18n.refusals import explain
from scorer.rules.errors import Refusal
from scorer.shell.shell import Shell
from scorer.widgets import theme, typeface
from scorer.widgets.buttons import CENTRE, RADIUS, tappable
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.text import fitted, fixed_text, read_separately, row

_TEXT_SIZE = 14
_LARGEST_TEXT = 17
_MOST_LINES = 3
_RESET_WIDTH = 72
_PADDING = 10


def stake_reminder(shell: Shell, form: SetupForm) -> ft.Control | None:
    t = shell.t
    stake = None if form.stake.problem else form.stake.value
    if not stake:
        return None
    return fixed_text(f"{t('Stake')}: {terms.stake(t, stake)}", _pixels(), color=theme.MUTED)


def rules_reminder(shell: Shell, form: SetupForm) -> ft.Control | None:
    t = shell.t
    try:
        # The game's length is chosen afresh each time, and a reset leaves it alone.
        rules = rulebook.differences(t, replace(form.house.rules(), deals_per_stage=None))
    except Refusal as refusal:
        rules = [explain(t, refusal)]
    if not rules:
        return None
    said = ft.Container(
        read_separately(fixed_text(_as_many_as_fit(t, rules), _pixels())),
        padding=ft.Padding(_PADDING, 6, 0, 6),
        expand=True,
    )
    reset = tappable(
        t("Reset the house rules"),
        fitted(t("Reset"), _RESET_WIDTH - _PADDING, _LARGEST_TEXT, bold=True, color=theme.ACCENT),
        shell.gate.tap(form.reset_rules),
        width=_RESET_WIDTH,
        height=TOUCH,
        alignment=CENTRE,
        border_radius=RADIUS,
        ink=True,
    )
    return ft.Container(row([said, reset], 0), bgcolor=theme.CHOSEN, border_radius=RADIUS)


def _pixels() -> float:
    """The foot of a screen does not scroll, so its text may not grow without end."""
    return min(_TEXT_SIZE * Layout.current().scale, _LARGEST_TEXT)


def _as_many_as_fit(t: Translator, rules: list[str]) -> str:
    """The shortest come first. One is named however long it is, and those left out are counted."""
    rules = sorted(rules, key=len)
    room = Layout.current().column - _RESET_WIDTH - _PADDING
    words = ""
    for count in range(len(rules), 0, -1):
        named = "; ".join(rules[:count])
        if left_out := len(rules) - count:
            named = t("{items} and more ({count})", items=named, count=left_out)
        words = f"{t('House rules')}: {named}"
        if typeface.lines_of(words, room, _pixels()) <= _MOST_LINES:
            break
    return words
