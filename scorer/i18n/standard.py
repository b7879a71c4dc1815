"""The words of the standard sub-games. Any other sub-game is worded from its definition."""

from typing import NamedTuple

from scorer.i18n import Translator, marked
from scorer.rules import own
from scorer.rules.house import MATURITA, RETAKE
from scorer.rules.names import name_key
from scorer.rules.prices import Price
from scorer.rules.standard_originals import standard_price_key


class Wording(NamedTuple):
    """What is said about a sub-game. The placeholders in `WORDINGS` are keys of prices."""

    goal: str
    pass_condition: str
    pass_in_brief: str
    help: str
    question: str = ""
    """Asked where the whole entry is taps on players."""
    all_taken: str = ""
    """Said of a tap on a player when nothing is left to give them."""
    how_to_tally: str = ""
    """Said where each tap on a player adds one."""
    in_brief: str = ""
    """What the goal leaves out, in two lines of a small phone."""
    in_few_words: str = ""
    """What is left of `in_brief` where those two lines must also say how a trick works."""


HOW_A_TRICK_WORKS = marked(
    "Follow suit, else play any card. The highest of the suit led takes the trick and leads next. "
    "No trumps."
)

# Czech declines these names, so each has a message. A table's own names are never declined.
IN_STAGE = {
    "posledni": marked("in Poslední"),
    "durch": marked("in Durch"),
    "betl": marked("in Betl"),
    "filky": marked("in Filky"),
    "filky_s_kralem": marked("in Filky s králem"),
    "cervene": marked("in Červené"),
    "barnabas": marked("in Barnabáš"),
    "lorum": marked("in Lórum"),
    MATURITA: marked("in Maturita"),
    RETAKE: marked("in the retakes"),
}

WORDINGS = {
    "posledni": Wording(
        marked("Take the last trick: {last_trick}"),
        marked("take the last trick"),
        marked("last trick"),
        marked(
            "Only the final trick matters, and it brings {last_trick}. The earlier ones are "
            "worth nothing, so try to keep a card that will take it."
        ),
        question=marked("Who took the last trick?"),
        in_brief=HOW_A_TRICK_WORKS,
    ),
    "durch": Wording(
        marked("Take tricks: {durch_trick} each"),
        marked("take every trick"),
        marked("all tricks"),
        marked("Win all the tricks you can. Each one scores {durch_trick}."),
        in_brief=marked(
            "Follow suit; there are no trumps. Keep your tricks apart, to count them at the end."
        ),
    ),
    "betl": Wording(
        marked("Avoid tricks: {betl_trick} each"),
        marked("take no trick"),
        marked("no trick"),
        marked("Take as few tricks as you can. Each one scores {betl_trick}."),
        in_brief=marked(
            "Follow suit, but you need not play higher. With none of the suit, throw any card away."
        ),
    ),
    "filky": Wording(
        marked(
            "Avoid queens, by suit: {queen_acorns}, {queen_leaves}, {queen_bells}, {queen_hearts}"
        ),
        marked("take no queen"),
        marked("no queen"),
        marked(
            "Keep the four queens out of your tricks. Acorns score {queen_acorns}, "
            "leaves {queen_leaves}, bells {queen_bells} and hearts {queen_hearts}. "
            "A queen, or filek, has its suit sign at the top; a jack has it at the bottom."
        ),
        all_taken=marked("All four are taken. Tap a queen to change it"),
        in_brief=marked(
            "Tricks as usual. The queen (filek) has its suit sign at the top, the jack at the "
            "bottom."
        ),
        in_few_words=marked("A queen has its sign at the top."),
    ),
    "filky_s_kralem": Wording(
        marked("Avoid a king with its queen: {pair} a pair"),
        marked("take no pair"),
        marked("no pair"),
        marked(
            "A pair is the king and the queen of one suit falling in the same trick. Whoever "
            "wins that trick scores {pair}. A king and a queen of different suits, or from "
            "different tricks, count for nothing."
        ),
        question=marked("Who took a king and its queen in one trick?"),
        all_taken=marked("The pack has only four pairs"),
        how_to_tally=marked("Tap a player once for each pair"),
        in_brief=marked(
            "Tricks as usual. A pair is the king and queen of one suit, and counts only within "
            "one trick."
        ),
        in_few_words=marked("A pair must fall in one trick."),
    ),
    "cervene": Wording(
        marked("Avoid hearts: {heart} each"),
        marked("take no heart"),
        marked("no heart"),
        marked(
            "Each of the eight hearts scores {heart} for whoever has it in a trick. "
            "The very first lead of the deal must be of another suit."
        ),
        in_brief=marked(
            "Tricks as usual. No heart on the first lead. Every heart in your tricks counts."
        ),
        in_few_words=marked("No heart on the first lead."),
    ),
    "barnabas": Wording(
        marked("Avoid the king of hearts: {barnabas}"),
        marked("do not take the king of hearts"),
        marked("no king of hearts"),
        marked("Barnabáš is the king of hearts. The trick that holds him scores {barnabas}."),
        question=marked("Who took the king of hearts?"),
        in_brief=marked(
            "Tricks as usual. Barnabáš is the king of hearts, and only the trick that he falls "
            "in counts."
        ),
    ),
    "lorum": Wording(
        marked("Go out first: {lorum_win}; each card left {lorum_card}"),
        marked("go out first"),
        marked("out first"),
        marked(
            "No ordinary tricks here. Any card may start a run. Whoever holds the next higher "
            "card of its suit lays it, wherever they sit. The run ends at four cards, or when "
            "nobody has the next one, and the player who laid last starts another. The first "
            "empty hand stops play and scores {lorum_win}; every card still held scores "
            "{lorum_card}."
        ),
        in_brief=marked(
            "Runs, not tricks: anyone adds the next higher card of the led suit, up to four. "
            "Whoever added last starts the next run."
        ),
    ),
}


SINGLE_THINGS = {
    "last_trick": marked("last trick"),
    "queen_acorns": marked("queen of acorns"),
    "queen_leaves": marked("queen of leaves"),
    "queen_bells": marked("queen of bells"),
    "queen_hearts": marked("queen of hearts"),
    "barnabas": marked("king of hearts"),
    "lorum_win": marked("out first"),
    "maturita_failed": marked("failed Maturita"),
    "retake_failed": marked("failed retake"),
}
"""The prices that a deal has only one of. This table and those below go by a price's key."""
BRIEF_THINGS = {
    "queen_acorns": marked("acorns"),
    "queen_leaves": marked("leaves"),
    "queen_bells": marked("bells"),
    "queen_hearts": marked("hearts"),
}
POINT_LABELS = {
    "durch_trick": marked("Trick in Durch"),
    "betl_trick": marked("Trick in Betl"),
    "lorum_card": marked("Card left in Lórum"),
    "lorum_win": marked("Out first in Lórum"),
}
HOW_MANY = {
    "durch_trick": marked("{name}: how many tricks?"),
    "betl_trick": marked("{name}: how many tricks?"),
    "pair": marked("{name}: how many pairs?"),
    "heart": marked("{name}: how many hearts?"),
}
WHO_TOOK = {
    "last_trick": marked("Who took the last trick?"),
    "queen_acorns": marked("Who took the queen of acorns?"),
    "queen_leaves": marked("Who took the queen of leaves?"),
    "queen_bells": marked("Who took the queen of bells?"),
    "queen_hearts": marked("Who took the queen of hearts?"),
    "barnabas": marked("Who took the king of hearts?"),
}
_BY_ROLE = {own.CARD_LEFT: "lorum_card", own.WINNER: "lorum_win", own.TYPED_POINT: own.TYPED_POINT}
"""For the own prices that a table does not name."""
SUMS_TOO_HIGH = {"pair": marked("Too many pairs: {given}, and the pack has only {limit}.")}


def key_of(t: Translator, price: Price) -> str:
    """The key under which the tables above have words for this price, if they have any.

    An own price borrows those of a standard one that this language calls the same. In any other
    language its name stands as it was typed.
    """
    if not price.name:
        return _BY_ROLE.get(own.role_of(price), price.key)
    key = standard_price_key(price)
    word = t(SINGLE_THINGS[key]) if key in SINGLE_THINGS else unit(t, key, 1)
    return key if word == name_key(price.name) else price.key


def unit(t: Translator, price_key: str, count: int) -> str | None:
    """What a standard price counts, in the form that follows `count`."""
    match price_key:
        case "durch_trick" | "betl_trick":
            return t.plural("trick", "tricks", count)
        case "pair":
            return t.plural("pair", "pairs", count)
        case "heart":
            return t.plural("heart", "hearts", count)
        case "lorum_card":
            return t.plural("card", "cards", count)
        case own.TYPED_POINT:
            return t.plural("point", "points", count)
    return None


def things_taken(t: Translator, sub_game_key: str, count: int) -> str | None:
    """One short word for the things of a standard sub-game, in the form that follows `count`."""
    match sub_game_key:
        case "posledni":
            return t.plural("trick", "tricks", count)
        case "filky":
            return t.plural("queen", "queens", count)
        case "barnabas":
            return t("king")
    return None
