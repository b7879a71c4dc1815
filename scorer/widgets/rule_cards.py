"""A stage's rules, with pictures of the cards that matter."""

from collections.abc import Sequence

import flet as ft

from scorer.i18n import Translator, rulebook, signed, terms
from scorer.rules.house import MATURITA, HouseRules
from scorer.rules.pack import RANKS, SUITS
from scorer.rules.subgames import QUEEN_RULES, SUB_GAMES
from scorer.widgets import art, theme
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

Card = tuple[str, str, str]
"""Its suit, its rank and a caption."""
_WIDEST_CARD = 54
_GAP = 4


def cards(shown: Sequence[Card], width: float, said: str) -> ft.Control:
    each = min(_WIDEST_CARD, (width - _GAP * (len(shown) - 1)) / len(shown))
    drawn = [_card(card, each) for card in shown]
    return spoken(
        said, row(drawn, _GAP, vertical_alignment=ft.CrossAxisAlignment.START), container=True
    )


def _card(card: Card, width: float) -> ft.Control:
    suit, rank, caption = card
    face = [
        drawing(art.playing_card(suit, rank), width=width, height=width * 100 / 66),
        fixed_text(
            rank[0].upper() if rank.isalpha() else rank,
            width * 0.38,
            bold=True,
            color="#1D2620",
            left=0,
            right=0,
            top=width * 0.06,
            text_align=CENTRED,
            visible=rank not in art.HEADWEAR,
        ),
    ]
    return column(
        [ft.Stack(face), fitted(caption, width + 1, 14, text_align=CENTRED) if caption else None],
        2,
        width=width,
    )


def card_order(t: Translator, width: float) -> list[ft.Control]:
    said = t("From the lowest to the highest: 7, 8, 9, 10, jack, queen, king, ace.")
    shown = [("leaves", rank, rulebook.rank_name(t, rank)) for rank in RANKS]
    suits = [
        column(
            [
                drawing(art.suit(suit), height=36),
                fitted(terms.suit(t, suit), width / 4, 14, text_align=CENTRED),
            ],
            2,
            expand=True,
        )
        for suit in SUITS
    ]
    names = ", ".join(terms.suit(t, suit) for suit in SUITS)
    return [
        text(t("A German pack has 32 cards in four suits.")),
        spoken(names, row(suits, 0), container=True),
        text(said),
        cards(shown, width, t("The eight cards of one suit, in their order")),
    ]


def stage_rules(t: Translator, stage: str, rules: HouseRules, width: float) -> list[ft.Control]:
    controls = [heading(terms.stage_name(t, stage))]
    if stage in SUB_GAMES:
        controls.append(text(rulebook.goal(t, stage, rules), bold=True))
    if counting := _cards_that_count(t, stage, rules):
        controls.append(cards(counting, width, t("The cards that count")))
    controls += [text(paragraph) for paragraph in rulebook.stage_help(t, stage, rules)]
    if stage == "lorum":
        controls += _lorum_runs(t, width)
    if stage in SUB_GAMES and rules.plays(MATURITA):
        controls.append(muted(f"{t('Maturita')} · {rulebook.pass_condition(t, stage)}"))
    return controls


def _cards_that_count(t: Translator, stage: str, rules: HouseRules) -> list[Card]:
    def worth(rule: str) -> str:
        return signed(rules.points[rule])

    trick = [
        ("bells", "9", t("led")),
        ("bells", "king", t("takes")),
        ("bells", "7", ""),
        ("leaves", "ace", ""),
    ]
    by_stage: dict[str, list[Card]] = {
        "posledni": trick,
        "durch": [(s, r, worth("durch_trick") if r == "king" else "") for s, r, _ in trick],
        "betl": [(s, r, worth("betl_trick") if r == "king" else "") for s, r, _ in trick],
        "filky": [
            (suit, "queen", worth(rule)) for suit, rule in zip(SUITS, QUEEN_RULES, strict=True)
        ],
        "filky_s_kralem": [("acorns", "queen", ""), ("acorns", "king", worth("pair"))],
        "cervene": [("hearts", rank, worth("heart")) for rank in RANKS],
        "barnabas": [("hearts", "king", worth("barnabas"))],
    }
    return by_stage.get(stage, [])


def _lorum_runs(t: Translator, width: float) -> list[ft.Control]:
    runs = (
        (
            "hearts",
            {"8": 1, "9": 3, "10": 2, "jack": 3},
            t("Four cards end the run. Player 3 laid last, and starts the next."),
        ),
        ("acorns", {"king": 3, "ace": 2}, t("Nothing follows an ace, so player 2 starts again.")),
        (
            "hearts",
            {"7": 2},
            t("The 8 has been laid already. The run ends at once, and player 2 goes on."),
        ),
    )
    controls: list[ft.Control] = [text(t("An example"), bold=True, color=theme.ACCENT)]
    for suit, laid, outcome in runs:
        shown = [(suit, rank, t("Player {number}", number=player)) for rank, player in laid.items()]
        said = ", ".join(f"{who}: {rulebook.rank_name(t, rank)}" for _, rank, who in shown)
        controls += [cards(shown, width, said), text(outcome, 15)]
    return controls
