"""The keys for the things of a sub-game, each with the player who took it."""

from typing import NamedTuple

import flet as ft

from scorer.entry.entry import Target
from scorer.entry.takers import ThingsEntry
from scorer.i18n import signed, terms
from scorer.rules.prices import Price
from scorer.rules.standard_originals import standard_price_key
from scorer.widgets import art, theme, typeface
from scorer.widgets.buttons import CENTRE
from scorer.widgets.pad.keys import (
    KEY_PADDING,
    KEY_RADIUS,
    MIDDLE,
    STRETCH,
    Keys,
    in_the_first_of_two_rows,
    two_rows,
)
from scorer.widgets.text import (
    CENTRED,
    bitmap,
    column,
    fixed_text,
    memo,
    names_in,
    one_line,
    row,
)

_VALUE_PIXELS = 16
_NAME_PIXELS = 14
_SMALLEST_NAME = 11.5
_MOST_IN_ONE_ROW = 4
_LINES_FOR_A_THING = 3
_THING_PIXELS = 13


class Taker(NamedTuple):
    name: str
    short_name: str


def things_row(
    keys: Keys, entry: ThingsEntry, players: tuple[str, ...], labels: tuple[str, ...]
) -> ft.Control:
    things = entry.sub_game.things
    in_one_row = len(things) <= _MOST_IN_ONE_ROW
    across = len(things) if in_one_row else in_the_first_of_two_rows(len(things))
    room = keys.width(across) - 2 * KEY_PADDING
    fits = all(typeface.width_of(label, _SMALLEST_NAME, bold=True) < room for label in labels)
    short_names = labels if fits else names_in(players, room, _SMALLEST_NAME, bold=True)
    drawn = []
    for at, seat in enumerate(entry.values):
        taker = None if seat is None else Taker(players[seat], short_names[seat])
        in_focus = at == entry.focus
        colour = theme.colour_of(entry.rules.merit(things[at].points))
        drawn.append(
            _thing(keys, at, things[at], colour, taker, room, in_focus=in_focus, tall=in_one_row)
        )
    if in_one_row:
        return row(drawn, keys.size.gap, vertical_alignment=STRETCH)
    return two_rows(keys, drawn)


@memo
def _thing(
    keys: Keys,
    at: int,
    thing: Price,
    colour: ft.Colors,
    taker: Taker | None,
    room: float,
    *,
    in_focus: bool,
    tall: bool,
) -> ft.Control:
    name = terms.capitalised(terms.unit(keys.t, thing, 1))
    value = signed(thing.points)
    said = f"{name}, {value}"
    beneath = "?" if in_focus else "\u00a0"
    if taker:
        said += f", {taker.name}"
        beneath = taker.short_name
    outline = ft.Border.all(2, theme.ASKED_RING if in_focus else theme.LINE)
    name_height = typeface.line_height(_NAME_PIXELS)
    face = [
        _picture_or_name(thing, name, room),
        fixed_text(value, _VALUE_PIXELS, bold=True, text_align=CENTRED, color=colour),
        one_line(beneath, room, _NAME_PIXELS, bold=True, text_align=CENTRED, height=name_height),
    ]
    if not tall:
        face = [
            one_line(name, room, _SMALLEST_NAME, text_align=CENTRED),
            face[-1],
        ]
    return keys.key(
        said,
        column(face, alignment=MIDDLE),
        keys.tap(Target.THING, at),
        selected=in_focus,
        expand=1,
        bgcolor=theme.ASKED if in_focus else theme.CARD,
        foreground_decoration=ft.BoxDecoration(border=outline, border_radius=KEY_RADIUS),
        border_radius=KEY_RADIUS,
        padding=ft.Padding(left=5, top=9 if tall else 4, right=5, bottom=4),
    )


def _picture_or_name(thing: Price, name: str, room: float) -> ft.Control:
    picture = art.THING_PICTURES.get(standard_price_key(thing))
    if picture:
        return bitmap(picture, expand=True)
    widest = typeface.size_to_fit(typeface.widest_word(name), room, _THING_PIXELS)
    pixels = max(widest, typeface.SMALLEST)
    shown = typeface.shortened(name, room, pixels, lines=_LINES_FOR_A_THING)
    words = fixed_text(shown, pixels, text_align=CENTRED)
    return ft.Container(words, alignment=CENTRE, expand=True)
