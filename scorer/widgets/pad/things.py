"""The keys for the things of a sub-game, each with the player who took it."""

from typing import NamedTuple

import flet as ft

from scorer.entry.entry import Target
from scorer.entry.takers import ThingsEntry
from scorer.i18n import signed, terms
from scorer.rules.prices import Price
from scorer.widgets import art, theme, typeface
from scorer.widgets.buttons import CENTRE
from scorer.widgets.pad.keys import KEY_PADDING, KEY_RADIUS, STRETCH, Keys
from scorer.widgets.text import (
    CENTRED,
    bitmap,
    column,
    fitted,
    fixed_text,
    memo,
    names_in,
    row,
)

_VALUE_PIXELS = 16
_NAME_PIXELS = 14
_SMALLEST_NAME = 11.5


class Taker(NamedTuple):
    name: str
    short_name: str


def things_row(
    keys: Keys, entry: ThingsEntry, players: tuple[str, ...], labels: tuple[str, ...]
) -> ft.Control:
    things = entry.sub_game.things
    room = keys.width(len(things)) - 2 * KEY_PADDING
    fits = all(typeface.width_of(label, _SMALLEST_NAME, bold=True) < room for label in labels)
    short_names = labels if fits else names_in(players, room, _SMALLEST_NAME, bold=True)
    drawn = []
    for at, seat in enumerate(entry.values):
        taker = None if seat is None else Taker(players[seat], short_names[seat])
        drawn.append(_thing(keys, at, things[at], taker, room, in_focus=at == entry.focus))
    return row(drawn, keys.size.gap, vertical_alignment=STRETCH)


@memo
def _thing(
    keys: Keys, at: int, thing: Price, taker: Taker | None, room: float, *, in_focus: bool
) -> ft.Control:
    name = terms.capitalised(terms.unit(keys.t, thing, 1))
    value = signed(thing.points)
    said = f"{name}, {value}"
    beneath = "?" if in_focus else "\u00a0"
    if taker:
        said += f", {taker.name}"
        beneath = taker.short_name
    colour = theme.colour_of(thing.points)
    name_height = typeface.line_height(_NAME_PIXELS)
    face = [
        _picture_or_name(thing, name, room),
        fixed_text(value, _VALUE_PIXELS, bold=True, text_align=CENTRED, color=colour),
        fitted(beneath, room, _NAME_PIXELS, bold=True, text_align=CENTRED, height=name_height),
    ]
    return keys.key(
        said,
        column(face),
        keys.tap(Target.THING, at),
        selected=in_focus,
        expand=1,
        bgcolor=theme.ASKED if in_focus else theme.CARD,
        border=ft.Border.all(2, theme.ASKED_RING if in_focus else theme.LINE),
        border_radius=KEY_RADIUS,
        padding=ft.Padding(left=3, top=7, right=3, bottom=2),
    )


def _picture_or_name(thing: Price, name: str, room: float) -> ft.Control:
    if thing.key in art.THING_PICTURES:
        return bitmap(art.THING_PICTURES[thing.key], expand=True)
    words = fitted(name, room, _VALUE_PIXELS, text_align=CENTRED)
    return ft.Container(words, alignment=CENTRE, expand=True)
