"""The rules of the whole game."""

import flet as ft

from scorer.i18n import rulebook
from scorer.rules.house import EXAMS, HouseRules
from scorer.rules.pack import TABLE_SIZES
from scorer.shell.shell import Shell
from scorer.widgets.card_pictures import card_order, ordinary_pack, queen_and_jack
from scorer.widgets.frame import card, screen
from scorer.widgets.layout import Layout
from scorer.widgets.rule_cards import stage_chapter, trick_rules
from scorer.widgets.text import heading, muted, text


def rules(shell: Shell, in_force: HouseRules) -> ft.Control:
    t = shell.t
    width = Layout.current().in_card
    hands = [
        muted(f"{t.plural('{n} player', '{n} players', size)}: {rulebook.hands(t, size, in_force)}")
        for size in TABLE_SIZES
    ]
    body = [
        card([heading(t("The idea")), *map(text, rulebook.idea(t, in_force))]),
        card([heading(t("The cards")), *card_order(t, width)]),
        card([heading(t("Queen or jack?")), *queen_and_jack(t, width)]),
        card([heading(t("With an ordinary pack")), *ordinary_pack(t, width)]),
        card([heading(t("Dealing")), text(rulebook.dealing(t, in_force)), *hands]),
        card([heading(t("A trick")), *trick_rules(t, width)]),
    ]
    house_rules = rulebook.differences(t, in_force)
    if house_rules:
        body.append(card([heading(t("Your table’s house rules")), *map(text, house_rules)]))
    for stage in (*in_force.sub_games_by_key, *EXAMS):
        body.append(card(stage_chapter(t, stage, in_force, width)))
    return screen(shell, t("How to play"), body)
