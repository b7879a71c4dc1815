"""What stands in place of the keys when an entry is made on the players' tiles."""

from typing import Any

import flet as ft

from scorer.entry.entry import Target
from scorer.i18n.wording import wording_of
from scorer.rules.subgames import SubGame
from scorer.widgets import art, theme, typeface
from scorer.widgets.buttons import CENTRE, RADIUS
from scorer.widgets.layout import TOUCH
from scorer.widgets.pad.keys import STRETCH, Keys, word_key
from scorer.widgets.text import (
    CENTRED,
    bitmap,
    box,
    fixed_text,
    memo,
    read_separately,
    row,
)

_HINT_PADDING = 14
_HINT_INDENT = 8
_NARROWEST_HINT = 110
_TALLEST_CARD = 84
_CARD_MARGIN = 12
_CARD_GAP = 4
_CARD_WIDTH_TO_HEIGHT = 0.66


def _what_to_tap(keys: Keys, sub_game: SubGame, hint: str, room: float) -> ft.Control:
    """For an entry that is made on the tiles, with pictures of the cards that it is about.

    Where the words would be squeezed, the pictures get lower, and then they go.
    """
    cards = art.question_cards(sub_game)
    room -= 2 * _HINT_INDENT
    room_for_a_card = (room - _NARROWEST_HINT) / max(len(cards), 1) - _CARD_GAP
    height = min(
        keys.size.pad - 2 * _CARD_MARGIN, _TALLEST_CARD, room_for_a_card / _CARD_WIDTH_TO_HEIGHT
    )
    width = height * _CARD_WIDTH_TO_HEIGHT
    pictures = [bitmap(card, height=height, width=width) for card in cards if height >= TOUCH]
    room -= len(pictures) * (width + _CARD_GAP)
    words = _hint(keys, hint, room, margin=ft.Margin(left=_HINT_INDENT))
    return row([*pictures, read_separately(words, expand=True)], _CARD_GAP, expand=True)


def _hint(keys: Keys, hint: str, room: float, **style: Any) -> ft.Control:
    pixels = keys.size.words
    lines = int(keys.size.pad // typeface.line_height(pixels))
    shown = typeface.shortened(hint, room, pixels, lines=lines)
    return fixed_text(shown, pixels, color=theme.MUTED, **style)


@memo
def one_thing(keys: Keys, sub_game: SubGame, *, is_taken: bool) -> ft.Control:
    t = keys.t
    hint = t("Tap another player to change it") if is_taken else t("Tap the player who took it")
    asked = _what_to_tap(keys, sub_game, hint, keys.size.inner - 2 * _HINT_PADDING)
    padding = ft.Padding.symmetric(horizontal=_HINT_PADDING)
    return box(row([asked]), padding=padding, bgcolor=theme.CARD, border_radius=RADIUS)


@memo
def conceded(keys: Keys) -> ft.Control:
    hint = keys.t("It is conceded. Tap Back to enter it")
    words = _hint(keys, hint, keys.size.inner - 2 * _HINT_PADDING, text_align=CENTRED)
    return box(
        read_separately(words),
        alignment=CENTRE,
        padding=ft.Padding.symmetric(horizontal=_HINT_PADDING),
        bgcolor=theme.CARD,
        border_radius=RADIUS,
    )


@memo
def tally(keys: Keys, sub_game: SubGame, *, nobody: bool) -> ft.Control:
    width = keys.width(across=3)
    hint = wording_of(keys.t, sub_game).how_to_tally
    asked = _what_to_tap(keys, sub_game, hint, keys.size.inner - width - _HINT_INDENT)
    key = word_key(keys, keys.t("Nobody"), keys.tap(Target.NOBODY), chosen=nobody, width=width)
    return row([asked, key], keys.size.gap, vertical_alignment=STRETCH)
