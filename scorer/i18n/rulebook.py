"""The rules in words, always with the values in force."""

from scorer.i18n import Translator, signed, standard, terms
from scorer.i18n.wording import wording_of
from scorer.rules.house import MATURITA, RETAKE, STANDARD, HouseRules
from scorer.rules.pack import PACK_SIZE, TABLE_SIZES, hand_size, pack_is_trimmed
from scorer.rules.prices import Price
from scorer.rules.subgames import LeftGame, SubGame


def pass_condition(t: Translator, sub_game: SubGame) -> str:
    return t("To pass: {condition}", condition=wording_of(t, sub_game).pass_condition)


def penalty(t: Translator, exam: str, rules: HouseRules) -> str:
    return t("A fail: {penalty}", penalty=signed(rules.penalty(exam).points))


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
    if players > TABLE_SIZES.stop:
        return t("Play at two tables.")
    return t(
        "With {players}, the {pack} cards go round only {hand} times and {rest} are left over. "
        "Play at two tables, of {smaller} and {larger}.",
        players=players,
        pack=PACK_SIZE,
        hand=hand_size(players),
        rest=PACK_SIZE % players,
        smaller=players // 2,
        larger=players - players // 2,
    )


def basics(t: Translator) -> str:
    return t(
        "The player after the dealer leads. Follow suit if you can; nothing is trumps and nobody "
        "has to beat. The highest card of the led suit wins the trick and leads next. Everyone "
        "deals each sub-game once, and the highest total wins."
    )


def in_brief(t: Translator, stage: str, rules: HouseRules) -> str:
    """The rule for a stage's first deal: what its goal leaves out, in two lines of a phone."""
    if stage == MATURITA:
        return _maturita_in_brief(t, rules)
    if stage == RETAKE:
        return _retake_in_brief(t, rules)
    wording = wording_of(t, rules.sub_game(stage))
    if stage != _first_with_tricks(rules):
        return wording.in_brief
    if not wording.in_few_words:
        return t(standard.HOW_A_TRICK_WORKS)
    trick = t("Follow suit, else play any card. The highest of the suit led wins.")
    return f"{trick} {wording.in_few_words}"


def _first_with_tricks(rules: HouseRules) -> str | None:
    for stage in rules.stages:
        if stage != MATURITA and not isinstance(rules.sub_game(stage), LeftGame):
            return stage
    return None


def _maturita_in_brief(t: Translator, rules: HouseRules) -> str:
    task = t("Each in turn must fulfil a sub-game of their choice; the rest try to stop them.")
    who_scores = t("All score as usual.") if rules.defenders_score else t("Only they score.")
    return f"{task} {who_scores}"


def _retake_in_brief(t: Translator, rules: HouseRules) -> str:
    if rules.defenders_score:
        return t("Those who failed try once more. Those who passed play along, with no points.")
    return t("Those who failed try once more. The others play along, with no points.")


def stage_help(t: Translator, stage: str, rules: HouseRules) -> list[str]:
    """Paragraphs on a sub-game, or on Maturita with its retake."""
    if stage in rules.sub_games_by_key:
        return [wording_of(t, rules.sub_game(stage)).help]
    paragraphs = _exam_help(t, stage, rules)
    if rules.own_sub_games:
        names = ", ".join(sub_game.name for sub_game in rules.own_sub_games.values())
        paragraphs.append(t("The table’s own sub-games can be named too: {names}.", names=names))
    return paragraphs + [f"{rule}." for rule in _switched(t, rules)]


def _exam_help(t: Translator, exam: str, rules: HouseRules) -> list[str]:
    who_retakes = t(
        "Whoever fails gets one retake, where a second fail adds {retake_failed}. Those who "
        "passed at the first attempt still play, but score nothing either way.",
        retake_failed=signed(rules.retake_failed.points),
    )
    if exam == RETAKE:
        how_to_retake = t(
            "As in Maturita, they look at their hand and name any of the eight sub-games, or "
            "concede before the first card and score the penalty alone."
        )
        return [who_retakes, how_to_retake]
    how_to_sit = t(
        "The leader sits the exam: they look at their hand and name any of the eight "
        "sub-games. It is scored as usual, and missing its pass condition adds "
        "{maturita_failed}. Conceding before the first card scores that penalty alone.",
        maturita_failed=signed(rules.maturita_failed.points),
    )
    return [how_to_sit, who_retakes]


def point_label(t: Translator, price: Price, rules: HouseRules) -> str:
    if price.key in standard.POINT_LABELS:
        return t(standard.POINT_LABELS[price.key])
    unit = terms.unit(t, price, 1)
    for sub_game in rules.own_sub_games.values():
        if price in sub_game.prices:
            return f"{sub_game.name}: {unit}"
    return terms.capitalised(unit)


def differences(t: Translator, rules: HouseRules) -> list[str]:
    """The house rules that are not the standard ones."""
    found = []
    if rules.stages != STANDARD.stages:
        stages = ", ".join(terms.stage_name(t, stage, rules) for stage in rules.stages)
        found.append(t("Stages: {stages}", stages=stages))
    if rules.deals_per_stage:
        found.append(t.plural("{n} deal a sub-game", "{n} deals a sub-game", rules.deals_per_stage))
    found += _switched(t, rules)
    for price in rules.prices:
        if price.points != STANDARD.points.get(price.key):
            found.append(f"{point_label(t, price, rules)} {signed(price.points)}")
    return found


def _switched(t: Translator, rules: HouseRules) -> list[str]:
    found = []
    if not rules.defenders_score:
        found.append(t("Only the maturant scores in Maturita"))
    if rules.retake_pass_exempts:
        found.append(t("Passing the retake exempts from later retakes"))
    return found
