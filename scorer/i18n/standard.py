"""The words of the standard sub-games. Any other sub-game is worded from its definition."""

from typing import NamedTuple

from scorer.i18n import Translator, marked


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


WORDINGS = {
    "posledni": Wording(
        marked("Take the last trick: {last_trick}"),
        marked("take the last trick"),
        marked("last trick"),
        marked(
            "Only the final trick matters, and it brings {last_trick}. The earlier ones are "
            "worth nothing, so spend them on getting the lead at the right moment."
        ),
        question=marked("Who took the last trick?"),
    ),
    "durch": Wording(
        marked("Take tricks: {durch_trick} each"),
        marked("take every trick"),
        marked("all tricks"),
        marked("Win all the tricks you can. Each one scores {durch_trick}."),
    ),
    "betl": Wording(
        marked("Avoid tricks: {betl_trick} each"),
        marked("take no trick"),
        marked("no trick"),
        marked("Durch turned round: stay under the others, as each trick scores {betl_trick}."),
    ),
    "filky": Wording(
        marked("Avoid queens: {queen_acorns}, {queen_leaves}, {queen_bells}, {queen_hearts}"),
        marked("take no queen"),
        marked("no queen"),
        marked(
            "Keep the four queens out of your tricks. Acorns score {queen_acorns}, "
            "leaves {queen_leaves}, bells {queen_bells} and hearts {queen_hearts}."
        ),
        all_taken=marked("All four are taken. Tap a queen to change it"),
    ),
    "filky_s_kralem": Wording(
        marked("Avoid a king with its queen: {pair} a pair"),
        marked("take no pair"),
        marked("no pair"),
        marked(
            "A pair is the king and the queen of one suit falling in the same trick. Whoever "
            "wins that trick scores {pair}. Often no pair falls at all."
        ),
        question=marked("Who took a pair?"),
        all_taken=marked("The pack has only four pairs"),
        how_to_tally=marked("Tap a player once for each pair"),
    ),
    "cervene": Wording(
        marked("Avoid hearts: {heart} each"),
        marked("take no heart"),
        marked("no heart"),
        marked(
            "Each of the eight hearts scores {heart} for whoever has it in a trick. "
            "The very first lead of the deal must be of another suit."
        ),
    ),
    "barnabas": Wording(
        marked("Avoid the king of hearts: {barnabas}"),
        marked("do not take the king of hearts"),
        marked("not the king"),
        marked("Barnabáš is the king of hearts. The trick that holds him scores {barnabas}."),
        question=marked("Who took the king of hearts?"),
    ),
    "lorum": Wording(
        marked("Go out first: {lorum_win}; each card left {lorum_card}"),
        marked("go out first"),
        marked("out first"),
        marked(
            "No ordinary tricks here. A led card starts a run, which climbs in its suit, each "
            "card laid by whoever holds it. The run ends at four cards, or when the next one is "
            "not to be had, and the player who laid last starts another. The first empty hand "
            "stops play and scores {lorum_win}; every card still held scores {lorum_card}."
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
SUMS_TOO_HIGH = {"pair": marked("Too many pairs: {given}, and the pack has only {limit}.")}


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
