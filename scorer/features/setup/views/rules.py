"""The rules of the whole game."""

import flet as ft

from scorer.i18n import rulebook
from scorer.rules.house import MATURITA, HouseRules
from scorer.rules.pack import TABLE_SIZES
from scorer.shell.shell import Shell
from scorer.widgets.frame import card, screen
from scorer.widgets.layout import Layout
from scorer.widgets.rule_cards import card_order, stage_rules
from scorer.widgets.text import heading, muted, text


def rules(shell: Shell, in_force: HouseRules) -> ft.Control:
    t = shell.t
    width = Layout.current().in_card
    hands = [
        muted(f"{t.plural('{n} player', '{n} players', size)}: {rulebook.hands(t, size)}")
        for size in TABLE_SIZES
    ]
    body = [
        card([heading(t("The cards")), *card_order(t, width)]),
        card([heading(t("The basics")), text(rulebook.basics(t)), *hands]),
        *(
            card(stage_rules(t, stage, in_force, width))
            for stage in (*in_force.sub_games_by_key, MATURITA)
        ),
    ]
    return screen(shell, t("How to play"), body)
