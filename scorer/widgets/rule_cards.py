"""A stage's rules, with pictures of the cards that matter."""

from collections.abc import Sequence

import flet as ft

from scorer.i18n import Translator, rulebook, terms
from scorer.i18n.wording import wording_of
from scorer.rules.house import MATURITA, HouseRules
from scorer.rules.pack import RANKS, SUITS
from scorer.rules.subgames import SubGame
from scorer.widgets import art, theme
from scorer.widgets.standard_cards import Card, cards_that_count, examples
from scorer.widgets.text import (
    CENTRED,
    column,
    drawing,
    fitted,
    fixed_text,
    heading,
    muted,
    row,
    spoken,
    text,
)

_WIDEST_CARD = 54
_GAP = 4
_CAPTION_PIXELS = 14
_SUIT_HEIGHT = 36
_CARD_INK = "#1D2620"
# These are shares of the card's width.
_CARD_HEIGHT = 100 / 66
_RANK_SIZE = 0.38
_RANK_TOP = 0.06


def cards(shown: Sequence[Card], width: float, said: str) -> ft.Control:
    gaps = _GAP * (len(shown) - 1)
    card_width = min(_WIDEST_CARD, (width - gaps) / len(shown))
    drawn = [_card(card, card_width) for card in shown]
    in_a_row = row(drawn, _GAP, vertical_alignment=ft.CrossAxisAlignment.START)
    return spoken(said, in_a_row, container=True)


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
    beneath = fitted(caption, width + 1, _CAPTION_PIXELS, text_align=CENTRED) if caption else None
    return column([ft.Stack(face), beneath], 2, width=width)


def _named_suit(t: Translator, suit: str, width: float) -> ft.Control:
    name = fitted(terms.suit(t, suit), width, _CAPTION_PIXELS, text_align=CENTRED)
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


def stage_rules(t: Translator, stage: str, rules: HouseRules, width: float) -> list[ft.Control]:
    title = heading(terms.stage_name(t, stage, rules))
    paragraphs = [text(paragraph) for paragraph in rulebook.stage_help(t, stage, rules)]
    sub_game = rules.sub_games_by_key.get(stage)
    if sub_game is None:
        return [title, *paragraphs]
    controls = [title, text(wording_of(t, sub_game).goal, bold=True)]
    counting = cards_that_count(t, sub_game)
    if counting:
        controls.append(cards(counting, width, t("The cards that count")))
    controls += paragraphs
    controls += _examples(t, sub_game, width)
    if rules.plays(MATURITA):
        controls.append(muted(f"{t('Maturita')} · {rulebook.pass_condition(t, sub_game)}"))
    return controls


def _examples(t: Translator, sub_game: SubGame, width: float) -> list[ft.Control]:
    controls: list[ft.Control] = []
    for shown, explanation in examples(t, sub_game):
        said = ", ".join(f"{card.caption}: {rulebook.rank_name(t, card.rank)}" for card in shown)
        controls += [cards(shown, width, said), text(explanation, 15)]
    if not controls:
        return []
    return [text(t("An example"), bold=True, color=theme.ACCENT), *controls]
