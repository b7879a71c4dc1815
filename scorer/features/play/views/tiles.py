"""The players' tiles. Between deals they are the scoreboard, and during an entry they show it.

A change to a control makes Flutter build all that is inside it again. So a tile's words are not
inside its key, whose colour and name change at most taps. They lie on a layer above all the keys.
"""

from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from scorer.entry.entry import Target
from scorer.features.play.state.briefing import Verdict
from scorer.features.play.state.readout import Tile
from scorer.features.play.views.seats import Seats, arrows
from scorer.features.play.views.tile_face import (
    BAR_WIDTH,
    BORDER,
    INSET,
    Face,
    height_of_table,
    pixels_of_figures,
)
from scorer.features.play.views.tile_words import (
    big_figure,
    foot_notes,
    ink_of,
    keyboard_digit,
    player_name,
)
from scorer.rules.game import Spot
from scorer.widgets import theme
from scorer.widgets.boxes import box
from scorer.widgets.motion import use_swelling
from scorer.widgets.pad.keys import Keys
from scorer.widgets.text import memo, unchanged

_RADIUS = 12

_NO_RING = ft.Border.all(BORDER, ft.Colors.TRANSPARENT)
_ASKED_RING = ft.Border.all(BORDER, theme.ASKED_RING)


class _Look(NamedTuple):
    """What changes in a tile's key."""

    name: str
    background: ft.ColorValue
    is_asked: bool


@memo
def table_of_tiles(
    keys: Keys,
    seats: Seats,
    tiles: Sequence[Tile],
    colours: Sequence[str],
    *,
    verdict: Verdict | None,
    shows_arrows: bool,
    shows_digits: bool,
    moved_by: Spot | None,
) -> ft.Control:
    """`moved_by` is a deal that has just been saved. The totals that it changed swell."""
    t = keys.t
    figure_pixels = pixels_of_figures(keys, seats, tiles)
    swelling = use_swelling(moved_by)
    tile_keys = []
    words = []
    digits = []
    for tile in tiles:
        seat = tile.seat
        face = Face.at(seats.corners[seat], seats, figure_pixels)
        bar = unchanged(_colour_bar, face, colours[tile.player])
        look = _Look(tile.spoken(t), _background(tile), tile.is_asked)
        tile_keys.append(unchanged(_key, keys, seats, seat, look, bar))
        just_passed = verdict.passed if verdict and verdict.seat == seat else None
        scale = swelling if tile.last or just_passed is not None else 1
        words += [
            unchanged(player_name, face, seats.labels[seat], ink_of(tile)),
            big_figure(t, tile, face, just_passed, scale),
            *foot_notes(t, tile, face),
        ]
        if shows_digits:
            digits.append(keyboard_digit(face, seat + 1))
    layers = [*tile_keys, _unread_and_untouched([*words, *digits])]
    if shows_arrows:
        layers.append(arrows(seats, keys.size.width))
    return ft.Stack(layers, height=height_of_table(seats))


def _unread_and_untouched(words: list[ft.Control]) -> ft.Control:
    """Fingers and screen readers get the keys beneath."""
    unread = ft.Semantics(content=ft.Stack(words), exclude_semantics=True)
    return ft.Container(unread, ignore_interactions=True)


def _key(keys: Keys, seats: Seats, seat: int, look: _Look, bar: ft.Control) -> ft.Control:
    corner = seats.corners[seat]
    return keys.key(
        look.name,
        bar,
        keys.tap(Target.SEAT, seat),
        left=corner.left,
        top=corner.top,
        width=seats.width,
        height=seats.height,
        alignment=ft.Alignment.CENTER_LEFT,
        bgcolor=look.background,
        border=_ASKED_RING if look.is_asked else _NO_RING,
        border_radius=_RADIUS,
    )


def _colour_bar(face: Face, colour: str) -> ft.Control:
    return box(
        bgcolor=colour,
        border_radius=BAR_WIDTH,
        width=BAR_WIDTH,
        height=face.height - 2 * INSET,
        margin=ft.Margin(left=2),
    )


def _background(tile: Tile) -> ft.ColorValue:
    if tile.is_asked:
        return theme.ASKED
    if tile.is_exempt:
        return theme.KEY
    is_first = tile.standing is not None and tile.standing.is_first
    return theme.FIRST if is_first and not tile.entered else theme.CARD
