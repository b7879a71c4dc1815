"""The keys for the sub-game that a maturant has chosen."""

from typing import Any

import flet as ft

from scorer.entry.entry import Target
from scorer.i18n import rulebook, signed
from scorer.i18n.wording import wording_of
from scorer.rules.subgames import SubGame
from scorer.widgets import theme, typeface
from scorer.widgets.pad.keys import KEY_PADDING, MIDDLE, Keys, in_the_first_of_two_rows, two_rows
from scorer.widgets.text import (
    CENTRED,
    column,
    fitted,
    memo,
)

_CHOICE_RADIUS = 10
_HIGHEST_KEYBOARD_DIGIT = 9
# These are shares of a key's height.
_CHOICE_NAME = 0.37
_CHOICE_CONDITION = 0.29
_CHOICE_POINTS = 0.28


@memo
def choices(keys: Keys, players: int, sub_games: tuple[SubGame, ...]) -> ft.Control:
    room = keys.width(in_the_first_of_two_rows(len(sub_games))) - KEY_PADDING
    drawn = [_choice(keys, at, sub_game, players, room) for at, sub_game in enumerate(sub_games)]
    return two_rows(keys, drawn)


def _choice(keys: Keys, at: int, sub_game: SubGame, players: int, room: float) -> ft.Control:
    t = keys.t

    def line(words: str, share_of_key: float, **style: Any) -> ft.Control:
        pixels = keys.size.key / typeface.LINE * share_of_key
        return fitted(words, room, pixels, text_align=CENTRED, **style)

    points = sub_game.pass_points(players)
    title = sub_game.name
    if keys.has_keyboard and at < _HIGHEST_KEYBOARD_DIGIT:
        title = f"{at + 1} · {title}"
    face = [
        line(title, _CHOICE_NAME, bold=True),
        line(wording_of(t, sub_game).pass_in_brief, _CHOICE_CONDITION, color=theme.MUTED),
    ]
    if points:
        face.append(line(signed(points), _CHOICE_POINTS, bold=True, color=theme.colour_of(points)))
    name = t(
        "{sub_game}. {condition}. A pass scores {points}.",
        sub_game=sub_game.name,
        condition=rulebook.pass_condition(t, sub_game),
        points=signed(points),
    )
    return keys.key(
        name,
        column(face, alignment=MIDDLE),
        keys.tap(Target.CHOICE, at),
        expand=1,
        bgcolor=theme.KEY,
        border_radius=_CHOICE_RADIUS,
    )
