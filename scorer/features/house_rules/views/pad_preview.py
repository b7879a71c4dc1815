"""The question and the keys of a sub-game, drawn by the play screen's own code."""

from dataclasses import replace

import flet as ft

from scorer.entry import kinds
from scorer.i18n.question import question_for
from scorer.rules.deal import Slot
from scorer.rules.house import STANDARD
from scorer.rules.subgames import SubGame
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import RADIUS
from scorer.widgets.layout import Layout
from scorer.widgets.pad.controls import controls_for
from scorer.widgets.pad.keys import Keys
from scorer.widgets.pad.measures import SIDE, Measures
from scorer.widgets.pad.question import question_lines
from scorer.widgets.text import column, spoken


def pad_preview(shell: Shell, sub_game: SubGame, players: int) -> ft.Control:
    """As wide as the screen's column. `players` is how many get cards."""
    t = shell.t
    layout = Layout.current()
    size = Measures.of(layout)._replace(width=layout.column)
    rules = replace(STANDARD, sub_games=(sub_game,), stages=(sub_game.key,))
    entry = kinds.blank(Slot(sub_game.key, dealer=0), rules, players, fill_in=True)
    names = tuple(t("Player {number}", number=seat + 1) for seat in range(players))
    question = question_for(t, names, entry)
    keys = Keys(shell.gate, take=None, t=t, size=size, has_keyboard=False)
    parts = [
        question_lines(question, size),
        ft.Container(controls_for(keys, entry, names, names), height=size.pad),
    ]
    drawn = ft.Container(
        column(parts),
        bgcolor=theme.PAGE,
        padding=ft.Padding(left=SIDE - 1, right=SIDE - 1, bottom=SIDE),
        border=ft.Border.all(1, theme.LINE),
        border_radius=RADIUS,
    )
    return spoken(
        t("The pad will ask: {question}", question=question.spoken), drawn, container=True
    )
