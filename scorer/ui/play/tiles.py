"""The players' tiles, clockwise as they sit."""

from collections.abc import Sequence

import flet as ft

from scorer.app.play.readout import Tile
from scorer.app.play.table import Pad, Table
from scorer.entry.entry import Entry
from scorer.i18n import Translator, number, signed
from scorer.ui import theme
from scorer.ui.layout import Layout
from scorer.ui.widgets.buttons import tappable
from scorer.ui.widgets.text import BOLD, dot, line, memo, row, stack


def dealer_mark(colour: ft.ColorValue) -> ft.Control:
    return ft.Icon(ft.Icons.STYLE, size=15, color=colour)


def leader_mark(colour: ft.ColorValue) -> ft.Control:
    return ft.Icon(ft.Icons.PLAY_CIRCLE, size=15, color=colour)


def exempt_mark(colour: ft.ColorValue) -> ft.Control:
    return ft.Icon(ft.Icons.SHIELD_OUTLINED, size=15, color=colour)


def tile_rows(table: Table, pad: Pad, tiles: Sequence[Tile], layout: Layout) -> ft.Control:
    t, across = table.window.t, (len(tiles) + 1) // 2
    drawn = [_tile(table, pad, t, tile, layout, across) for tile in tiles]
    far, near = drawn[:across], drawn[across:][::-1]
    if len(near) < across:
        near = [ft.Container(expand=1), *near, ft.Container(expand=1)]
    return stack([row(far, layout.gap), row(near, layout.gap)], layout.gap)


@memo
def _tile(
    table: Table, pad: Pad, t: Translator, tile: Tile, layout: Layout, across: int
) -> ft.Control:
    name = [
        dot(tile.seat),
        line(tile.name, 15 if layout.tall else 13, weight=BOLD, expand=True),
        dealer_mark(theme.MUTED) if tile.is_dealer else None,
        leader_mark(theme.ACCENT) if tile.is_leader else None,
    ]
    total = number(tile.total)
    if across < 3:
        total = t("total {points}", points=total)
    elif not (layout.narrow and tile.points):
        total = f"Σ {total}"
    score = [
        ft.Text(total, size=13 if layout.narrow else 14, no_wrap=True, expand=True),
        exempt_mark(theme.MUTED) if tile.is_exempt else None,
        ft.Text(
            "" if tile.points is None or tile.is_exempt else signed(tile.points),
            size=13,
            weight=BOLD,
            color=theme.colour_of(tile.points or 0),
        ),
    ]
    return tappable(
        tile.spoken(t),
        stack([row(name, 4), _figure(tile, layout), row(score, 2)]),
        table.window.on(table.tap, pad, Entry.tap_seat, tile.seat),
        expand=2,
        bgcolor=theme.CHOSEN if tile.stands_out else theme.CARD,
        border=ft.Border.all(2, theme.ACCENT if tile.stands_out else theme.LINE),
        border_radius=12,
        padding=ft.Padding.symmetric(horizontal=5, vertical=7 if layout.tall else 2),
    )


def _figure(tile: Tile, layout: Layout) -> ft.Control:
    # A number that we filled in stands in brackets, so that a slipped key cannot hide behind it.
    figure = f"({tile.figure})" if tile.filled_in else tile.figure
    typed = bool(figure) and not tile.filled_in
    unit = ft.TextStyle(size=11, weight=ft.FontWeight.NORMAL, color=theme.MUTED)
    return line(
        figure or ("?" if tile.in_focus else "\u00a0"),
        32 if layout.tall else 22 if layout.short else 25,
        weight=BOLD if typed else None,
        color=theme.INK if typed else theme.MUTED,
        text_align=ft.TextAlign.CENTER,
        spans=[ft.TextSpan(f" {tile.unit}" if tile.unit else "", unit)],
    )
