"""The rules in words, always with the values in force."""

from typing import NamedTuple

from scorer.i18n import Translator, marked, signed, terms
from scorer.rules.house import RETAKE, STANDARD, HouseRules
from scorer.rules.pack import PACK_SIZE, TABLE_SIZES, hand_size, pack_is_trimmed
from scorer.rules.points import POINT_RULES


class Wording(NamedTuple):
    goal: str
    pass_condition: str
    pass_in_brief: str
    help: str
    question: str = ""
    """Asked where the entry is a single tap on a player."""


_SUB_GAMES = {
    "posledni": Wording(
        marked("Take the last trick: {last_trick}"),
        marked("take the last trick"),
        marked("last trick"),
        marked(
            "Only the final trick matters, and it brings {last_trick}. The earlier ones are "
            "worth nothing, so spend them on getting the lead at the right moment."
        ),
        marked("Who took the last trick?"),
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
    ),
    "filky_s_kralem": Wording(
        marked("Avoid a king with its queen: {pair} a pair"),
        marked("take no pair"),
        marked("no pair"),
        marked(
            "A pair is the king and the queen of one suit falling in the same trick. Whoever "
            "wins that trick scores {pair}. Often no pair falls at all."
        ),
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
        marked("Who took the king of hearts?"),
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


def _values(rules: HouseRules) -> dict[str, str]:
    return {rule: signed(rules.points[rule]) for rule in POINT_RULES}


def goal(t: Translator, sub_game: str, rules: HouseRules) -> str:
    return t(_SUB_GAMES[sub_game].goal, **_values(rules))


def pass_condition(t: Translator, sub_game: str) -> str:
    return t("To pass: {condition}", condition=t(_SUB_GAMES[sub_game].pass_condition))


def pass_in_brief(t: Translator, sub_game: str) -> str:
    return t(_SUB_GAMES[sub_game].pass_in_brief)


def question(t: Translator, sub_game: str) -> str:
    return t(_SUB_GAMES[sub_game].question)


def penalty(t: Translator, exam: str, rules: HouseRules) -> str:
    return t("A fail: {penalty}", penalty=signed(rules.penalty(exam)))


def hands(t: Translator, players: int) -> str:
    cards = t.plural("{n} card each.", "{n} cards each.", hand_size(players))
    if pack_is_trimmed(players):
        return f"{cards} {t('Take out the 7 and 8 of acorns.')}"
    return f"{cards} {t('Use the whole pack.')}"


def pack_change(t: Translator, before: int, after: int) -> str:
    cards = t.plural("{n} card each.", "{n} cards each.", hand_size(after))
    if pack_is_trimmed(before) == pack_is_trimmed(after):
        return f"{cards} {t('The pack stays as it is.')}"
    if pack_is_trimmed(after):
        return hands(t, after)
    return f"{cards} {t('Put the 7 and 8 of acorns back.')}"


def rank_name(t: Translator, rank: str) -> str:
    queen = t.plural("queen", "queens", 1)
    return {"jack": t("jack"), "queen": queen, "king": t("king"), "ace": t("ace")}.get(rank, rank)


def too_many(t: Translator, players: int) -> str:
    return (
        t(
            "With {players}, the {pack} cards go round only {hand} times and {rest} are left over. "
            "Play at two tables, of {smaller} and {larger}.",
            players=players,
            pack=PACK_SIZE,
            hand=hand_size(players),
            rest=PACK_SIZE % players,
            smaller=players // 2,
            larger=players - players // 2,
        )
        if players == TABLE_SIZES.stop
        else t("Play at two tables.")
    )


def basics(t: Translator) -> str:
    return t(
        "The player after the dealer leads. Follow suit if you can; nothing is trumps and nobody "
        "has to beat. The highest card of the led suit wins the trick and leads next. Everyone "
        "deals each sub-game once, and the highest total wins."
    )


def stage_help(t: Translator, stage: str, rules: HouseRules) -> list[str]:
    """Paragraphs on a sub-game, or on Maturita with its retake."""
    values = _values(rules)
    if stage in _SUB_GAMES:
        return [t(_SUB_GAMES[stage].help, **values)]
    paragraphs = [
        t(
            "The leader sits the exam: they look at their hand and name any of the eight "
            "sub-games. It is scored as usual, and missing its pass condition adds "
            "{maturita_failed}. Conceding before the first card scores that penalty alone.",
            **values,
        ),
        t(
            "Whoever fails gets one retake, where a second fail adds {retake_failed}. Those who "
            "passed at the first attempt still play, but score nothing either way.",
            **values,
        ),
    ]
    if stage == RETAKE:
        paragraphs[0] = t(
            "As in Maturita, they look at their hand and name any of the eight sub-games, or "
            "concede before the first card and score the penalty alone."
        )
        paragraphs.reverse()
    return paragraphs + [f"{rule}." for rule in _switched(t, rules)]


def point_label(t: Translator, rule: str) -> str:
    match rule:
        case "durch_trick":
            return t("Trick in Durch")
        case "betl_trick":
            return t("Trick in Betl")
        case "lorum_card":
            return t("Card left in Lórum")
        case "lorum_win":
            return t("Out first in Lórum")
    return terms.capitalised(terms.unit(t, rule, 1))


def differences(t: Translator, rules: HouseRules) -> list[str]:
    """The house rules that are not the standard ones."""
    found = []
    if rules.stages != STANDARD.stages:
        stages = ", ".join(terms.stage_name(t, stage) for stage in rules.stages)
        found.append(t("Stages: {stages}", stages=stages))
    if deals := rules.deals_per_stage:
        found.append(t.plural("{n} deal a sub-game", "{n} deals a sub-game", deals))
    changed = (rule for rule in POINT_RULES if rules.points[rule] != STANDARD.points[rule])
    priced = [f"{point_label(t, rule)} {signed(rules.points[rule])}" for rule in changed]
    return found + _switched(t, rules) + priced


def _switched(t: Translator, rules: HouseRules) -> list[str]:
    found = []
    if not rules.defenders_score:
        found.append(t("Only the maturant scores in Maturita"))
    if rules.retake_pass_exempts:
        found.append(t("Passing the retake exempts from later retakes"))
    return found
