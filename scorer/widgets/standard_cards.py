"""The cards that illustrate the rules of the standard sub-games."""

from typing import NamedTuple

from scorer.i18n import Translator, signed
from scorer.rules.pack import RANKS, SUITS
from scorer.rules.subgames import SubGame


class Card(NamedTuple):
    suit: str
    rank: str
    caption: str = ""


class Example(NamedTuple):
    cards: list[Card]
    explanation: str


def cards_that_count(t: Translator, sub_game: SubGame) -> list[Card]:
    values = [signed(price.points) for price in sub_game.prices]
    match sub_game.key:
        case "posledni":
            return _trick(under_the_lead=t("led"), under_the_winner=t("takes"))
        case "durch" | "betl":
            return _trick(under_the_lead="", under_the_winner=values[0])
        case "filky":
            return [Card(suit, "queen", value) for suit, value in zip(SUITS, values, strict=True)]
        case "filky_s_kralem":
            return [Card("acorns", "queen"), Card("acorns", "king", values[0])]
        case "cervene":
            return [Card("hearts", rank, values[0]) for rank in RANKS]
        case "barnabas":
            return [Card("hearts", "king", values[0])]
    return []


def _trick(under_the_lead: str, under_the_winner: str) -> list[Card]:
    return [
        Card("bells", "9", under_the_lead),
        Card("bells", "king", under_the_winner),
        Card("bells", "7"),
        Card("leaves", "ace"),
    ]


def examples(t: Translator, sub_game: SubGame) -> list[Example]:
    def laid(suit: str, rank: str, player: int) -> Card:
        return Card(suit, rank, t("Player {number}", number=player))

    if sub_game.key != "lorum":
        return []
    return [
        Example(
            [
                laid("hearts", "8", 1),
                laid("hearts", "9", 3),
                laid("hearts", "10", 2),
                laid("hearts", "jack", 3),
            ],
            t("Four cards end the run. Player 3 laid last, and starts the next."),
        ),
        Example(
            [laid("acorns", "king", 3), laid("acorns", "ace", 2)],
            t("Nothing follows an ace, so player 2 starts again."),
        ),
        Example(
            [laid("hearts", "7", 2)],
            t("The 8 has been laid already. The run ends at once, and player 2 goes on."),
        ),
    ]
