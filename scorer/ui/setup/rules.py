"""The rules, for the whole game or one stage of it."""

import flet as ft

from scorer.app.window import Window
from scorer.i18n import Translator, rulebook, terms
from scorer.rules.house import MATURITA, HouseRules
from scorer.rules.subgames import SUB_GAMES
from scorer.rules.table import TABLE_SIZES
from scorer.ui import theme
from scorer.ui.widgets.frame import card, screen
from scorer.ui.widgets.text import BOLD, heading, muted


def rules(window: Window) -> ft.Control:
    t, in_force = window.t, window.shared.settings.current.house_rules
    if window.route.game and window.table:
        in_force = window.table.game.rules
    hands = [
        muted(f"{t.plural('{n} player', '{n} players', size)}: {rulebook.hands(t, size)}")
        for size in TABLE_SIZES
    ]
    body = [
        card([heading(t("The basics")), ft.Text(rulebook.basics(t)), *hands]),
        *(card(stage_rules(t, stage, in_force)) for stage in (*SUB_GAMES, MATURITA)),
    ]
    return screen(window, t("How to play"), body)


def stage_rules(t: Translator, stage: str, in_force: HouseRules) -> list[ft.Control]:
    controls = [heading(terms.stage_name(t, stage))]
    if stage in SUB_GAMES:
        controls.append(ft.Text(rulebook.goal(t, stage, in_force), weight=BOLD, color=theme.INK))
    controls += [ft.Text(paragraph) for paragraph in rulebook.stage_help(t, stage, in_force)]
    if stage in SUB_GAMES and in_force.plays(MATURITA):
        controls.append(muted(f"{t('Maturita')} · {rulebook.pass_condition(t, stage)}"))
    return controls
