"""The keys for the sub-game that a maturant has chosen."""

from typing import Any

import flet as ft

from scorer.entry.entry import Tap, Target
from scorer.entry.kinds import CHOICE_KEYS, ChoiceEntry
from scorer.i18n import rulebook, signed
from scorer.i18n.wording import wording_of
from scorer.rules.house import HouseRules
from scorer.rules.subgames import SubGame
from scorer.widgets import theme, typeface
from scorer.widgets.buttons import CENTRE
from scorer.widgets.pad.keys import MIDDLE, Keys, in_the_first_of_two_rows, two_rows
from scorer.widgets.text import (
    CENTRED,
    column,
    memo,
    one_line,
)

_CHOICE_RADIUS = 10
_CHOICE_PADDING = 2
# These are shares of a key's height.
_CHOICE_NAME = 0.37
_CHOICE_NAME_IN_TWO_LINES = 0.33
_CHOICE_NOTE = 0.29


def choices(keys: Keys, entry: ChoiceEntry) -> ft.Control:
    offered = tuple((choice, entry.tap_for(choice)) for choice in entry.choices_in_view)
    return _choices(
        keys, entry.rules, len(entry.seats_in_play), offered, has_more=entry.has_more_choices
    )


@memo
def _choices(
    keys: Keys,
    rules: HouseRules,
    players: int,
    offered: tuple[tuple[SubGame, Tap], ...],
    *,
    has_more: bool,
) -> ft.Control:
    drawn = []
    for digit, (sub_game, tap) in enumerate(offered, 1):
        title = _with_digit(keys, digit, sub_game.name)
        drawn.append(_choice(keys, title, sub_game, rules, players, tap))
    if has_more:
        # The key for the next page stays in its corner, however few the last page has.
        drawn += [ft.Container(expand=1) for _ in range(CHOICE_KEYS - 1 - len(drawn))]
        drawn.append(_more(keys))
    return two_rows(keys, drawn)


def _with_digit(keys: Keys, digit: int, title: str) -> str:
    return f"{digit} · {title}" if keys.has_keyboard else title


def _room(keys: Keys) -> float:
    return keys.width(in_the_first_of_two_rows(CHOICE_KEYS)) - _CHOICE_PADDING


def _more(keys: Keys) -> ft.Control:
    t = keys.t
    pixels = keys.size.key / typeface.LINE * _CHOICE_NAME
    title = _with_digit(keys, CHOICE_KEYS, t("More…"))
    return keys.key(
        t("More sub-games"),
        one_line(title, _room(keys), pixels, bold=True, color=theme.ACCENT),
        keys.tap(Target.MORE_CHOICES),
        expand=1,
        alignment=CENTRE,
        bgcolor=theme.CHOSEN,
        border_radius=_CHOICE_RADIUS,
    )


def _choice(
    keys: Keys, title: str, sub_game: SubGame, rules: HouseRules, players: int, tap: Tap
) -> ft.Control:
    """A name of two lines takes that of the points. A condition shows whole or not at all."""
    t = keys.t
    room = _room(keys)

    def line(words: str, share_of_key: float, **style: Any) -> ft.Control:
        pixels = keys.size.key / typeface.LINE * share_of_key
        return one_line(words, room, pixels, text_align=CENTRED, **style)

    points = sub_game.pass_points(players)
    condition = wording_of(t, sub_game).pass_in_brief
    name_lines = _in_lines(title, room)
    has_a_line_to_spare = len(name_lines) == 1
    share = _CHOICE_NAME if has_a_line_to_spare else _CHOICE_NAME_IN_TWO_LINES
    face = [line(part, share, bold=True) for part in name_lines]
    if typeface.fits(condition, room, typeface.SMALLEST):
        face.append(line(condition, _CHOICE_NOTE, color=theme.MUTED))
    if points and has_a_line_to_spare:
        colour = theme.colour_of(rules.merit(points))
        face.append(line(signed(points), _CHOICE_NOTE, bold=True, color=colour))
    name = t(
        "{sub_game}. {condition}. A pass scores {points}.",
        sub_game=sub_game.name,
        condition=rulebook.pass_condition(t, sub_game),
        points=signed(points),
    )
    return keys.key(
        name,
        column(face, alignment=MIDDLE),
        keys.tap(*tap),
        expand=1,
        bgcolor=theme.KEY,
        border_radius=_CHOICE_RADIUS,
    )


def _in_lines(title: str, room: float) -> list[str]:
    """A long name is broken at the space that is nearest to its middle."""
    spaces = [position for position, letter in enumerate(title) if letter == " "]
    if not spaces or typeface.fits(title, room, typeface.SMALLEST, bold=True):
        return [title]
    middle = min(spaces, key=lambda position: abs(position - len(title) / 2))
    return [title[:middle], title[middle + 1 :]]
