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


class Picture(NamedTuple):
    cards: list[Card]
    together: str = ""
    """What the cards are worth together, where none has a value of its own."""


def cards_that_count(t: Translator, sub_game: SubGame) -> Picture | None:
    values = [signed(price.points) for price in sub_game.prices]
    a_trick = [card._replace(caption="") for card in example_trick(t).cards]
    match sub_game.key:
        case "posledni":
            return Picture(a_trick, t("the last trick: {points}", points=values[0]))
        case "durch" | "betl":
            return Picture(a_trick, t("a whole trick: {points}", points=values[0]))
        case "filky":
            priced = zip(SUITS, values, strict=True)
            return Picture([Card(suit, "queen", value) for suit, value in priced])
        case "filky_s_kralem":
            pair = [Card("acorns", "queen"), Card("acorns", "king")]
            return Picture(pair, t("a pair: {points}", points=values[0]))
        case "cervene":
            return Picture([Card("hearts", rank, values[0]) for rank in RANKS])
        case "barnabas":
            return Picture([Card("hearts", "king", values[0])])
    return None


def example_trick(t: Translator) -> Example:
    cards = [
        Card("bells", "9", t("led")),
        Card("bells", "king", t("takes")),
        Card("bells", "7", t("lower")),
        Card("leaves", "ace", t("no bells")),
    ]
    explanation = t(
        "Bells were led, and the king is the highest of them. The last player had no bells, and "
        "an ace of another suit takes nothing."
    )
    return Example(cards, explanation)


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
