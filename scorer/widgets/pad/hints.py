"""What stands in place of the keys when an entry is made on the players' tiles."""

import flet as ft

from scorer.entry.entry import Target
from scorer.i18n.wording import wording_of
from scorer.rules.subgames import SubGame
from scorer.widgets import art, theme, typeface
from scorer.widgets.boxes import box
from scorer.widgets.buttons import CENTRE, RADIUS
from scorer.widgets.pad.keys import STRETCH, Keys, word_key
from scorer.widgets.pad.measures import Measures
from scorer.widgets.text import (
    CENTRED,
    bitmap,
    fixed_text,
    memo,
    read_separately,
    row,
)

_HINT_PADDING = 14
_HINT_INDENT = 8
_SMALLEST_HINT = 12
_LARGEST_HINT = 22
_TALLEST_CARD = 84
_CARD_MARGIN = 12
_CARD_GAP = 4
_CARD_WIDTH_TO_HEIGHT = 0.66


def _what_to_tap(keys: Keys, sub_game: SubGame, hint: str, room: float) -> ft.Control:
    """For an entry that is made on the tiles, with pictures of the cards that it is about."""
    height = min(keys.size.pad - 2 * _CARD_MARGIN, _TALLEST_CARD)
    width = height * _CARD_WIDTH_TO_HEIGHT
    pictures = [bitmap(card, height=height, width=width) for card in art.question_cards(sub_game)]
    room -= len(pictures) * (width + _CARD_GAP) + 2 * _HINT_INDENT
    pixels = _size_of_hint(hint, room, keys.size)
    words = fixed_text(hint, pixels, color=theme.MUTED, margin=ft.Margin(left=_HINT_INDENT))
    return row([*pictures, read_separately(words, expand=True)], _CARD_GAP, expand=True)


def _size_of_hint(hint: str, room: float, size: Measures) -> float:
    def fits(pixels: float) -> bool:
        if typeface.height_of(hint, room, pixels) > size.pad:
            return False
        return typeface.width_of(typeface.widest_word(hint), pixels) <= room

    pixels = size.pixels(size.text + 1, most=_LARGEST_HINT)
    while pixels > _SMALLEST_HINT and not fits(pixels):
        pixels -= 1
    return pixels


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
    pixels = _size_of_hint(hint, keys.size.inner - 2 * _HINT_PADDING, keys.size)
    words = read_separately(fixed_text(hint, pixels, color=theme.MUTED, text_align=CENTRED))
    return box(
        words, alignment=CENTRE, padding=_HINT_PADDING, bgcolor=theme.CARD, border_radius=RADIUS
    )


@memo
def tally(keys: Keys, sub_game: SubGame, *, nobody: bool) -> ft.Control:
    width = keys.width(across=3)
    hint = wording_of(keys.t, sub_game).how_to_tally
    asked = _what_to_tap(keys, sub_game, hint, keys.size.inner - width - _HINT_INDENT)
    key = word_key(keys, keys.t("Nobody"), keys.tap(Target.NOBODY), chosen=nobody, width=width)
    return row([asked, key], keys.size.gap, vertical_alignment=STRETCH)
