"""The pictures in the rules: rows of cards, the suits, and how to read a real pack."""

from collections.abc import Sequence

import flet as ft

from scorer.i18n import Translator, marked, rulebook, terms
from scorer.rules.pack import RANKS, SUITS
from scorer.widgets import art, theme
from scorer.widgets.layout import Layout
from scorer.widgets.standard_cards import Card, Picture
from scorer.widgets.text import CENTRED, column, drawing, fitted, fixed_text, row, spoken, text

_WIDEST_CARD = 54
_GAP = 4
_CAPTION_PIXELS = 14
_SUIT_HEIGHT = 36
_CARD_INK = "#1D2620"
# These are shares of the card's width.
_CARD_HEIGHT = 100 / 66
_RANK_SIZE = 0.38
_RANK_TOP = 0.06
_WIDEST_COURT_CARD = 84
_ORDINARY_SUITS = {
    "acorns": marked("clubs"),
    "leaves": marked("spades"),
    "bells": marked("diamonds"),
    "hearts": marked("also hearts"),
}


def cards(shown: Sequence[Card], width: float, said: str) -> ft.Control:
    drawn = [_card(card, _card_width(len(shown), width)) for card in shown]
    in_a_row = row(drawn, _GAP, vertical_alignment=ft.CrossAxisAlignment.START)
    return spoken(said, in_a_row, container=True)


def priced_cards(t: Translator, picture: Picture, width: float) -> ft.Control:
    """A price that belongs to all the cards together stands under a line that spans them."""
    drawn = cards(picture.cards, width, t("The cards that count"))
    if not picture.together:
        return drawn
    number = len(picture.cards)
    span = number * (_card_width(number, width) + _GAP) - _GAP
    price = ft.Container(
        _caption(picture.together, span, bold=True),
        border=ft.Border(top=ft.BorderSide(2, theme.ACCENT)),
        padding=ft.Padding(top=2),
    )
    return row([column([drawn, price], _GAP, width=span)])


def _card_width(number: int, room: float) -> float:
    return min(_WIDEST_CARD, (room - _GAP * (number - 1)) / number)


def _caption(words: str, room: float, bold: bool = False) -> ft.Control:
    pixels = _CAPTION_PIXELS * Layout.current().scale
    return fitted(words, room, pixels, bold, text_align=CENTRED)


def _card(card: Card, width: float) -> ft.Control:
    suit, rank, caption = card
    face = [
        drawing(art.playing_card(suit, rank), width=width, height=width * _CARD_HEIGHT),
        fixed_text(
            rank[0].upper() if rank.isalpha() else rank,
            width * _RANK_SIZE,
            bold=True,
            color=_CARD_INK,
            left=0,
            right=0,
            top=width * _RANK_TOP,
            text_align=CENTRED,
            visible=rank not in art.HEADWEAR,
        ),
    ]
    beneath = _caption(caption, width + 1) if caption else None
    return column([ft.Stack(face), beneath], 2, width=width)


def _named_suit(t: Translator, suit: str, width: float) -> ft.Control:
    name = _caption(terms.suit(t, suit), width - _GAP)
    return column([drawing(art.suit(suit), height=_SUIT_HEIGHT), name], 2, expand=True)


def card_order(t: Translator, width: float) -> list[ft.Control]:
    said = t("From the lowest to the highest: 7, 8, 9, 10, jack, queen, king, ace.")
    shown = [Card("leaves", rank, rulebook.rank_name(t, rank)) for rank in RANKS]
    suits = [_named_suit(t, suit, width / len(SUITS)) for suit in SUITS]
    names = ", ".join(terms.suit(t, suit) for suit in SUITS)
    return [
        text(t("A German pack has 32 cards in four suits.")),
        spoken(names, row(suits, 0), container=True),
        text(said),
        cards(shown, width, t("The eight cards of one suit, in their order")),
    ]


def queen_and_jack(t: Translator, width: float) -> list[ft.Control]:
    card_width = min(_WIDEST_COURT_CARD, width / 3)
    drawn = []
    for rank in ("queen", "jack"):
        face = drawing(art.real_court_card(rank), height=card_width * _CARD_HEIGHT)
        name = _caption(rulebook.rank_name(t, rank), card_width, bold=True)
        drawn.append(column([face, name], 2, width=card_width))
    how_to_tell = t(
        "On real cards both are men. The queen, or filek, has its suit sign at the top, by the "
        "head. The jack has it at the bottom."
    )
    said = t("A queen and a jack, side by side")
    return [text(how_to_tell), spoken(said, row(drawn, 4 * _GAP), container=True)]


def ordinary_pack(t: Translator, width: float) -> list[ft.Control]:
    room = width / len(SUITS) - _GAP
    drawn = []
    said = []
    for suit in SUITS:
        ordinary = t(_ORDINARY_SUITS[suit])
        stand_in = [
            drawing(art.suit(suit), height=_SUIT_HEIGHT),
            _caption(terms.suit(t, suit), room),
            ft.Icon(ft.Icons.ARROW_DOWNWARD, size=_CAPTION_PIXELS, color=theme.MUTED),
            drawing(art.ordinary_card(suit), height=2 * _SUIT_HEIGHT),
            _caption(ordinary, room),
        ]
        drawn.append(column(stand_in, 2, expand=True))
        said.append(f"{terms.suit(t, suit)}: {ordinary}")
    which_cards = t(
        "Keep the cards from 7 to ace, which makes 32. The queen is the filek, and the suits "
        "stand in like this:"
    )
    return [text(which_cards), spoken(", ".join(said), row(drawn, 0), container=True)]
