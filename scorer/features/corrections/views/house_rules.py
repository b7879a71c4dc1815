"""The house rules of an open game, and the screens for its own rules."""

import flet as ft

from scorer.features.corrections.state.house_rules_form import HouseRulesForm
from scorer.shell.shell import Shell
from scorer.widgets.buttons import button
from scorer.widgets.fields import footnote
from scorer.widgets.frame import menu_card, screen
from scorer.widgets.house_rules import house_rules_editor, length_choices
from scorer.widgets.own_rules import copy_screen, own_rules_screen
from scorer.widgets.own_sub_game import sub_game_screen
from scorer.widgets.text import Controls, heading, muted


def house_rules(shell: Shell, form: HouseRulesForm) -> ft.Control:
    t = shell.t
    on_paper = muted(t("Totals from paper stay as they are, whatever the house rules."))
    body = [
        muted(t("A change here rescores this whole game, and no other.")),
        on_paper if form.seen.game.has_paper_totals else None,
        heading(t("Length")),
        menu_card(length_choices(shell, form.house)),
        *house_rules_editor(shell, form.editor),
    ]
    return screen(shell, t("House rules"), body, _footer(shell, form))


def own_rules(shell: Shell, form: HouseRulesForm) -> ft.Control:
    return own_rules_screen(shell, form.editor, _footer(shell, form))


def copy(shell: Shell, form: HouseRulesForm) -> ft.Control:
    return copy_screen(shell, form.editor)


def sub_game(shell: Shell, form: HouseRulesForm) -> ft.Control:
    return sub_game_screen(shell, form.editor, form.players_in_a_deal)


def _footer(shell: Shell, form: HouseRulesForm) -> Controls:
    t = shell.t
    apply = button(t("Apply"), shell.gate.tap(form.save), primary=True)
    if not form.is_edited:
        return [apply]
    discard = shell.gate.tap(form.discard)
    return [footnote(t("Not applied yet"), t("Discard"), t("Discard the changes"), discard), apply]
