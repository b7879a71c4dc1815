"""Where the tiles lie round the table, and the one label that each player goes by."""

from functools import lru_cache
from typing import NamedTuple

import flet as ft

from scorer.widgets import theme, typeface
from scorer.widgets.pad.measures import SIDE, TILE_GAP, Measures
from scorer.widgets.text import box, memo, names_in

NAME_INDENT = 13
"""From the inner edge of a tile, past the bar of the player's colour."""
_BESIDE_THE_NAME = NAME_INDENT + 9
_SMALLEST_NAME = 13
_ARROW = 18
_ARROW_SHARE_OF_AN_END_TILE = 0.72


class Corner(NamedTuple):
    left: float
    top: float


class Seats(NamedTuple):
    """It depends only on the names and the screen, so it holds for a whole game."""

    width: float
    height: float
    corners: tuple[Corner, ...]
    labels: tuple[str, ...]
    label_pixels: float


@lru_cache(32)
def seats_of(players: tuple[str, ...], size: Measures) -> Seats:
    """Clockwise: along the far side of the table, and back along the near side."""
    far_side = (len(players) + 1) // 2
    near_side = len(players) - far_side
    step = (size.inner + TILE_GAP) / far_side
    far = [Corner(SIDE + step * place, 0) for place in range(far_side)]
    indent = SIDE + step * (far_side - near_side) / 2
    near = [Corner(indent + step * place, size.tile + TILE_GAP) for place in range(near_side)]
    width = step - TILE_GAP
    room = width - _BESIDE_THE_NAME
    pixels = _label_pixels(players, room, size)
    labels = names_in(players, room, pixels, bold=True)
    return Seats(width, size.tile, (*far, *reversed(near)), labels, pixels)


def _label_pixels(players: tuple[str, ...], room: float, size: Measures) -> float:
    """Names get smaller before any is shortened."""
    largest = size.enlarged(size.density.name)
    whole = min(typeface.size_to_fit(name, room - 1, largest, bold=True) for name in players)
    return max(whole, _SMALLEST_NAME)


@memo
def arrows(seats: Seats, width: float) -> ft.Control:
    """One in each gap, pointing from a seat to the next. They show which way play goes."""
    corners = seats.corners
    is_even = len(corners) % 2 == 0
    from_the_side = SIDE + seats.width * (0.5 if is_even else _ARROW_SHARE_OF_AN_END_TILE)
    between_rows = seats.height + TILE_GAP / 2
    drawn = []
    for here, following in zip(corners, (*corners[1:], corners[0]), strict=True):
        if here.top == following.top:
            goes_right = following.left > here.left
            icon = ft.Icons.CHEVRON_RIGHT if goes_right else ft.Icons.CHEVRON_LEFT
            in_the_gap = max(here.left, following.left) - TILE_GAP / 2
            drawn.append(_arrow(icon, in_the_gap, here.top + seats.height / 2))
        elif following.top > here.top:
            drawn.append(_arrow(ft.Icons.EXPAND_MORE, width - from_the_side, between_rows))
        else:
            drawn.append(_arrow(ft.Icons.EXPAND_LESS, from_the_side, between_rows))
    return ft.TransparentPointer(ft.Stack(drawn, width=width, height=2 * seats.height + TILE_GAP))


def _arrow(icon: ft.IconData, x: float, y: float) -> ft.Control:
    return box(
        ft.Icon(icon, size=_ARROW, color=theme.FELT),
        bgcolor=theme.GOLD,
        border_radius=_ARROW,
        left=x - _ARROW / 2,
        top=y - _ARROW / 2,
    )
