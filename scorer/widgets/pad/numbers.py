"""The keys for numbers."""

import flet as ft

from scorer.entry.entry import Target
from scorer.widgets import theme
from scorer.widgets.buttons import CENTRE
from scorer.widgets.pad.keys import KEY_RADIUS, MIDDLE, Keys, two_rows
from scorer.widgets.text import (
    CENTRED,
    column,
    fixed_text,
    memo,
    one_line,
)

_DIGIT_PIXELS = 26
_CAPTIONED_DIGIT_PIXELS = 24
_CAPTION_PIXELS = 12
_SIGN_PIXELS = 18
_TALLEST_DIGIT = 0.62
"""A share of a key's height."""


@memo
def keypad(keys: Keys, numbers: range, accepted: range, *, under_zero: str) -> ft.Control:
    drawn = []
    for number in numbers:
        caption = "" if number else under_zero
        drawn.append(_number(keys, number, caption, accepted=number in accepted))
    return two_rows(keys, drawn)


@memo
def digits(keys: Keys, *, is_minus: bool | None) -> ft.Control:
    """For numbers that are typed digit by digit. With None for `is_minus` there is no sign."""
    t = keys.t
    drawn = [_number(keys, digit, "", accepted=True) for digit in range(10)]
    sign: ft.Control = ft.Container(expand=1)
    if is_minus is not None:
        face = fixed_text("+/−", _SIGN_PIXELS, bold=True)
        sign = _beside_the_digits(keys, t("Change the sign"), face, Target.SIGN, chosen=is_minus)
    arrow = ft.Icon(ft.Icons.ARROW_FORWARD, color=theme.INK)
    onward = _beside_the_digits(keys, t("Next player"), arrow, Target.NEXT, chosen=False)
    return two_rows(keys, [*drawn[:5], sign, *drawn[5:], onward])


def _beside_the_digits(
    keys: Keys, name: str, face: ft.Control, target: Target, *, chosen: bool
) -> ft.Control:
    return keys.key(
        name,
        face,
        keys.tap(target),
        selected=chosen,
        expand=1,
        alignment=CENTRE,
        bgcolor=theme.ASKED if chosen else theme.CHOSEN,
        border_radius=KEY_RADIUS,
    )


@memo
def _number(keys: Keys, number: int, caption: str, *, accepted: bool) -> ft.Control:
    pixels = keys.size.pixels(_DIGIT_PIXELS, keys.size.key * _TALLEST_DIGIT)
    if caption:
        pixels = min(pixels, _CAPTIONED_DIGIT_PIXELS)
    colour = theme.INK if accepted else theme.MUTED
    face: ft.Control = fixed_text(
        str(number), pixels, bold=accepted, color=colour, text_align=CENTRED
    )
    if caption:
        room = keys.width(across=6) - 2
        beneath = one_line(caption, room, _CAPTION_PIXELS, color=colour, text_align=CENTRED)
        face = column([face, beneath], alignment=MIDDLE)
    return keys.key(
        str(number),
        face,
        keys.tap(Target.NUMBER, number),
        expand=1,
        alignment=CENTRE,
        bgcolor=theme.KEY if accepted else theme.PAGE,
        border_radius=KEY_RADIUS,
    )
