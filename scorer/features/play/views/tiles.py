"""The players' tiles round a table, clockwise as they sit. At rest they are the scoreboard."""

from collections.abc import Sequence

import flet as ft

from scorer.entry.entry import Tap, Target
from scorer.features.play.state.pad import Pad
from scorer.features.play.state.readout import Tile
from scorer.features.play.views.measures import SIDE, TILE_GAP, Measures
from scorer.i18n import Translator, number, signed
from scorer.shell.gate import Gate
from scorer.widgets import theme, typeface
from scorer.widgets.buttons import tappable
from scorer.widgets.text import CENTRED, dot, fitted, fixed_text, memo, names_in

_INSET = 4
_BORDER = 3
_MARK = 16
_RING, _NO_RING = (ft.Border.all(_BORDER, each) for each in (theme.GOLD_RING, "#00000000"))


def table_of_tiles(
    gate: Gate,
    pad: Pad,
    t: Translator,
    tiles: Sequence[Tile],
    colours: Sequence[str],
    size: Measures,
) -> ft.Control:
    width, corners = _places(len(tiles), size)
    pixels = size.pixels(max(size.tile / 6.2, 14), size.tile / 5.2)
    names = names_in(
        tuple(tile.name for tile in tiles), width - 2 * (_INSET + _BORDER) - 13, pixels, bold=True
    )
    beside_mark = names_in(
        tuple(tile.name for tile in tiles),
        width - 2 * (_INSET + _BORDER) - 13 - _MARK,
        pixels,
        bold=True,
    )
    drawn = [
        _tile(
            gate,
            pad,
            t,
            tile,
            (beside_mark if tile.is_dealer or tile.is_leader else names)[tile.seat],
            colours[tile.player],
            (*corners[tile.seat], width, size.tile, pixels),
        )
        for tile in tiles
    ]
    height = 2 * size.tile + TILE_GAP + SIDE
    return ft.Stack([_rim(len(tiles), size), *drawn, _arrows(len(tiles), size)], height=height)


def _places(players: int, size: Measures) -> tuple[float, list[tuple[float, float]]]:
    """The tiles' width, and each seat's corner: along the far side, and back along the near."""
    across = (players + 1) // 2
    step = (size.inner + TILE_GAP) / across
    far = [(SIDE + step * at, 0.0) for at in range(across)]
    indent = SIDE + step / 2 * (players % 2)
    near = [(indent + step * at, size.tile + TILE_GAP) for at in reversed(range(players - across))]
    return step - TILE_GAP, far + near


@memo
def _rim(players: int, size: Measures) -> ft.Control:
    width, _ = _places(players, size)
    side = SIDE + width * (0.72 if players % 2 else 0.5) - 2
    ring = ft.Container(
        left=side,
        right=side,
        top=size.tile / 2 - 2,
        height=size.tile + TILE_GAP + 4,
        border=ft.Border.all(4, theme.GOLD),
    )
    return ft.Stack([ring], width=size.width, height=2 * size.tile + TILE_GAP)


@memo
def _arrows(players: int, size: Measures) -> ft.Control:
    """One in each gap, pointing from a seat to the next."""
    width, corners = _places(players, size)
    side = SIDE + width * (0.72 if players % 2 else 0.5)
    arrows = []
    for (x, y), (next_x, next_y) in zip(corners, corners[1:] + corners[:1], strict=True):
        if y == next_y:
            icon = ft.Icons.CHEVRON_RIGHT if next_x > x else ft.Icons.CHEVRON_LEFT
            at = max(x, next_x) - TILE_GAP / 2, y + size.tile / 2
        else:
            icon = ft.Icons.EXPAND_MORE if next_y > y else ft.Icons.EXPAND_LESS
            at = size.width - side if next_y > y else side, size.tile + TILE_GAP / 2
        arrow = ft.Icon(icon, size=16, color=theme.FELT)
        arrows.append(dot(theme.GOLD, 16, content=arrow, left=at[0] - 8, top=at[1] - 8))
    return ft.TransparentPointer(
        ft.Stack(arrows, width=size.width, height=2 * size.tile + TILE_GAP)
    )


@memo
def _tile(
    gate: Gate,
    pad: Pad,
    t: Translator,
    tile: Tile,
    name: str,
    colour: str,
    box: tuple[float, float, float, float, float],
) -> ft.Control:
    left, top, width, height, pixels = box
    inner = width - 2 * (_INSET + _BORDER)
    line = typeface.line_height(pixels)
    mark = ft.Icons.STYLE if tile.is_dealer else ft.Icons.PLAY_CIRCLE if tile.is_leader else None
    parts = [
        dot(colour, 9, left=_INSET, top=(line - 9) / 2 + 2),
        fixed_text(name, pixels, bold=True, no_wrap=True, left=_INSET + 13, top=1),
        _figure(t, tile, inner - 8, height - 2 * line, line),
        *_foot(t, tile, inner, pixels - 1),
    ]
    if mark:
        parts.append(
            ft.Icon(
                mark,
                size=_MARK - 1,
                color=theme.ACCENT,
                right=_INSET - 2,
                top=(line - _MARK) / 2 + 2,
            )
        )
    taker = tile.is_the_taker
    first = tile.rank == 1 and not tile.share
    return tappable(
        tile.spoken(t),
        ft.Stack(parts),
        gate.key(pad.tap, Tap(Target.SEAT, tile.seat)),
        left=left,
        top=top,
        width=width,
        height=height,
        bgcolor=theme.CHOSEN
        if taker or (tile.in_focus and tile.share)
        else theme.FIRST
        if first
        else theme.CARD,
        border=_RING if tile.in_focus or taker else _NO_RING,
        border_radius=12,
    )


def _figure(t: Translator, tile: Tile, width: float, height: float, top: float) -> ft.Control:
    """The total, until something is entered for this player."""
    share = tile.share
    largest = height * 0.94
    figure = number(tile.total)
    unit = ""
    unit_pixels = min(max(largest / 3, 12), 17)
    if share:
        # A number that we filled in is in brackets, so that a slipped key cannot hide behind it.
        figure = f"({share.times})" if share.filled_in else str(share.times)
        unit = f" {tile.unit(t)}"
    pixels = typeface.size_to_fit(
        figure, width - typeface.width_of(unit, unit_pixels), largest, bold=True
    )
    drawn = fixed_text(
        figure,
        pixels,
        bold=True,
        color=theme.INK if share is None else theme.MUTED if share.filled_in else theme.ACCENT,
        text_align=CENTRED,
        no_wrap=True,
        left=0,
        right=0,
        top=top + (height - 2 * _BORDER - pixels * typeface.LINE) / 2,
    )
    if unit:
        size = (drawn.size or 0) * unit_pixels / pixels
        style = ft.TextStyle(
            size=size, weight=ft.FontWeight.NORMAL, font_family=typeface.REGULAR, color=theme.MUTED
        )
        drawn.spans = [ft.TextSpan(unit, style)]
    return drawn


def _foot(t: Translator, tile: Tile, width: float, pixels: float) -> list[ft.Control]:
    """The place and the last deal; during an entry, the total and what the entry would give."""
    entering = tile.share is not None or tile.points is not None
    points = tile.points if entering else tile.last
    right = "×" if tile.is_exempt else "" if points is None else signed(points)
    room = width - typeface.width_of(right, pixels, bold=True) - 3
    left = tile.standing(t)
    if tile.share:
        # By the widest figures, so that all the tiles of a table read alike.
        roomy = typeface.width_of(t("total {points}", points="−888 −88"), pixels) < width
        total = number(tile.total)
        left = t("total {points}", points=total) if roomy else f"Σ {total}"
    first = tile.rank == 1 and not tile.share
    colour = theme.MUTED if tile.is_exempt else theme.colour_of(points or 0)
    cup = ft.Icon(
        ft.Icons.EMOJI_EVENTS,
        size=pixels + 1,
        color=theme.ACCENT,
        left=_INSET - 1,
        bottom=2,
        visible=first,
    )
    return [
        cup,
        fitted(
            left,
            room,
            pixels,
            first,
            color=theme.INK if first else theme.MUTED,
            left=_INSET + (pixels + 2) * first,
            bottom=1,
        ),
        fixed_text(right, pixels, bold=True, color=colour, no_wrap=True, right=_INSET, bottom=1),
    ]
