"""The rules in words, always with the values in force."""

from collections.abc import Iterable

from scorer.i18n import Translator, signed, standard, terms
from scorer.i18n.wording import definition, wording_of
from scorer.rules.house import EXAMS, MATURITA, RETAKE, STANDARD, HouseRules
from scorer.rules.pack import PACK_SIZE, TABLE_SIZES, hand_size, pack_is_trimmed
from scorer.rules.prices import Price
from scorer.rules.subgames import FreeGame, LeftGame, SubGame


def pass_condition(t: Translator, sub_game: SubGame) -> str:
    return t("To pass: {condition}", condition=wording_of(t, sub_game).pass_condition)


def penalty(t: Translator, exam: str, rules: HouseRules) -> str:
    return t("A fail: {penalty} on top", penalty=signed(rules.penalty(exam).points))


def hands(t: Translator, players: int, rules: HouseRules = STANDARD) -> str:
    dealt_to = rules.in_a_deal(players)
    if dealt_to < TABLE_SIZES[0]:
        return t("The dealer can sit out only at a table of four to six.")
    cards = t.plural("{n} card each.", "{n} cards each.", hand_size(dealt_to))
    if pack_is_trimmed(dealt_to):
        return f"{cards} {t('Take out the 7 and 8 of acorns.')}"
    return f"{cards} {t('Use the whole pack.')}"


def pack_change(t: Translator, before: int, after: int) -> str:
    """`before` and `after` count those who get cards."""
    cards = t.plural("{n} card each.", "{n} cards each.", hand_size(after))
    if pack_is_trimmed(before) == pack_is_trimmed(after):
        return f"{cards} {t('The pack stays as it is.')}"
    if pack_is_trimmed(after):
        return f"{cards} {t('Take out the 7 and 8 of acorns.')}"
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


def idea(t: Translator, rules: HouseRules) -> list[str]:
    who_wins = t(
        "Everyone plays for themselves. The points of all the deals add up, and the highest "
        "total wins. Negative totals are normal, even for the winner."
    )
    if rules.lowest_wins:
        who_wins = t(
            "Everyone plays for themselves. The points of all the deals add up, and at your "
            "table the lowest total wins."
        )
    return [
        t(
            "A game is a series of small card games, the sub-games, each with its own goal. "
            "In some you want to take cards, and in most you want to avoid them."
        ),
        who_wins,
    ]


def dealing(t: Translator, rules: HouseRules) -> str:
    in_turn = t(
        "The dealer deals all the cards out evenly. After each deal the next player clockwise "
        "deals, and in a full game everyone deals each sub-game once."
    )
    if not rules.dealer_sits_out:
        return in_turn
    sits_out = t("At your table the dealer gets no cards and scores 0, in Maturita too.")
    return f"{in_turn} {sits_out}"


def trick(t: Translator) -> list[str]:
    return [
        t(
            "A trick is one card from each player. The player on the dealer’s left leads the "
            "first card, and the others follow clockwise."
        ),
        t(
            "You must play the suit that was led, but need not play higher. If you have none of "
            "that suit, play any card."
        ),
        t(
            "The highest card of the suit led takes the trick; there are no trumps. Whoever takes "
            "it leads to the next, until the hands are empty."
        ),
    ]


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
        if stage != MATURITA and not isinstance(rules.sub_game(stage), LeftGame | FreeGame):
            return stage
    return None


def _maturita_in_brief(t: Translator, rules: HouseRules) -> str:
    task = t("The final exam: each in turn must meet a goal, and the rest try to stop them.")
    who_scores = t("All score as usual.") if rules.defenders_score else t("Only they score.")
    return f"{task} {who_scores}"


def _retake_in_brief(t: Translator, rules: HouseRules) -> str:
    if rules.defenders_score:
        return t(
            "Those who failed try once more. Those who passed play along, and keep their totals."
        )
    return t("Those who failed try once more. The others play along, with no points.")


def stage_help(t: Translator, stage: str, rules: HouseRules) -> list[str]:
    """Paragraphs on a stage. What the game's published rules do not say is marked as such."""
    if stage in EXAMS:
        return _exam_help(t, stage, rules)
    sub_game = rules.sub_game(stage)
    paragraphs = [wording_of(t, sub_game).help]
    if stage in rules.own_sub_games:
        return [*paragraphs, t("Your table’s own sub-game.")]
    return paragraphs + _as_house_rules(t, _repriced(t, sub_game.prices, rules))


def _exam_help(t: Translator, exam: str, rules: HouseRules) -> list[str]:
    paragraphs = _retake_help(t, rules) if exam == RETAKE else _maturita_help(t, rules)
    conceding = t(
        "Our own ruling: a maturant may concede before the first card. That is a fail, and only "
        "the penalty is scored."
    )
    changed = _switched(t, rules) + _repriced(t, [rules.penalty(exam)], rules)
    return [*paragraphs, conceding, *_as_house_rules(t, changed)]


def _maturita_help(t: Translator, rules: HouseRules) -> list[str]:
    who_sits = t(
        "The final exam, which everyone sits once. The player on the dealer’s left is the "
        "maturant: they look at their cards, choose any sub-game and lead."
    )
    task = t(
        "The maturant must meet its condition, and the others try to stop them. A fail scores "
        "{penalty}, on top of the sub-game’s points.",
        penalty=signed(rules.maturita_failed.points),
    )
    if rules.defenders_score:
        task += " " + t("All score as usual.")
    return [who_sits, task, t("Retakes come only when everyone has sat.")]


def _retake_help(t: Translator, rules: HouseRules) -> list[str]:
    who_retakes = t(
        "When everyone has sat Maturita, each who failed gets one more try, and again chooses "
        "any sub-game. A second fail scores a further {penalty}. There is no third try.",
        penalty=signed(rules.retake_failed.points),
    )
    exemption = t(
        "Those who passed the first time play along, but gain and lose nothing. This holds only "
        "during the retakes."
    )
    return [who_retakes, exemption]


def _as_house_rules(t: Translator, changes: Iterable[str]) -> list[str]:
    return [t("Your table’s house rule: {rule}.", rule=change) for change in changes]


def point_label(t: Translator, price: Price, rules: HouseRules) -> str:
    if price.key in standard.POINT_LABELS:
        return t(standard.POINT_LABELS[price.key])
    unit = terms.unit(t, price, 1)
    for sub_game in rules.own_sub_games.values():
        if price in sub_game.prices:
            return f"{sub_game.name}: {unit}"
    return terms.capitalised(unit)


def differences(t: Translator, rules: HouseRules, *, in_full: bool = False) -> list[str]:
    """The house rules that are not the standard ones. `in_full` defines each own sub-game too."""
    found = []
    if rules.lowest_wins:
        found.append(t("The lowest total wins"))
    if rules.dealer_sits_out:
        found.append(t("The dealer sits out"))
    if rules.stages != STANDARD.stages:
        stages = ", ".join(terms.stage_name(t, stage, rules) for stage in rules.stages)
        found.append(t("Stages: {stages}", stages=stages))
    for sub_game in rules.own_sub_games.values():
        if in_full:
            found.append(f"{sub_game.name} ({definition(t, sub_game)})")
        elif not rules.plays(sub_game.key):
            found.append(t("Own sub-game outside the stages: {name}", name=sub_game.name))
    if rules.deals_per_stage:
        found.append(t.plural("{n} deal a sub-game", "{n} deals a sub-game", rules.deals_per_stage))
    return found + _switched(t, rules) + _repriced(t, rules.prices, rules)


def _repriced(t: Translator, prices: Iterable[Price], rules: HouseRules) -> list[str]:
    """Where the lowest wins, the standard values turned round are no news."""
    return [
        f"{point_label(t, price, rules)} {signed(price.points)}"
        for price in prices
        if price.key in STANDARD.points and rules.merit(price.points) != STANDARD.points[price.key]
    ]


def _switched(t: Translator, rules: HouseRules) -> list[str]:
    found = []
    if not rules.defenders_score:
        found.append(t("Only the maturant scores in Maturita"))
    if rules.retake_pass_exempts:
        found.append(t("Passing the retake exempts from later retakes"))
    return found
