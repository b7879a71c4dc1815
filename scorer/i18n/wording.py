"""A sub-game's goal, rule and questions: written for a standard one, derived for any other."""

from functools import lru_cache

from scorer.i18n import Translator, signed, terms
from scorer.i18n.standard import HOW_MANY, WHO_TOOK, WORDINGS, Wording
from scorer.rules.prices import Price
from scorer.rules.subgames import Aim, CountGame, FreeGame, LeftGame, SubGame, ThingsGame


@lru_cache(128)
def wording_of(t: Translator, sub_game: SubGame) -> Wording:
    """Translated, and with the sub-game's own values. The play screen asks at every tap."""
    if sub_game.key in WORDINGS:
        values = {price.key: signed(price.points) for price in sub_game.prices}
        messages = WORDINGS[sub_game.key]
        return Wording(*[t(message, **values) if message else "" for message in messages])
    match sub_game:
        case ThingsGame():
            return _of_things(t, sub_game)
        case CountGame():
            return _of_count(t, sub_game)
        case LeftGame():
            return _of_left(t, sub_game)
        case FreeGame():
            return _of_free(t)


def how_many(t: Translator, sub_game: CountGame | LeftGame, name: str) -> str:
    """Asks for one player's count."""
    if isinstance(sub_game, LeftGame):
        return t("{name}: how many cards left?", name=name)
    if sub_game.unit.key in HOW_MANY:
        return t(HOW_MANY[sub_game.unit.key], name=name)
    return t("{name}: how many ({unit})?", name=name, unit=sub_game.unit.name)


def who_took(t: Translator, thing: Price) -> str:
    if thing.key in WHO_TOOK:
        return t(WHO_TOOK[thing.key])
    return t("Who took it: {things}?", things=thing.name)


def _of_things(t: Translator, sub_game: ThingsGame) -> Wording:
    names = [terms.unit(t, thing, 1) for thing in sub_game.things]
    values = [signed(thing.points) for thing in sub_game.things]
    priced = ", ".join(f"{name} {value}" for name, value in zip(names, values, strict=True))
    rule = t("Each of these scores for the player who takes it: {things}.", things=priced)
    wording = _by_aim(t, sub_game.aim, priced, ", ".join(names), rule)
    return wording._replace(
        all_taken=t("All are taken. Tap one to change it"),
        in_brief=t("Your table’s own sub-game. Each thing named scores for whoever takes it."),
    )


def _of_count(t: Translator, sub_game: CountGame) -> Wording:
    name = terms.unit(t, sub_game.unit, 1)
    priced = t("{unit}, {points} each", unit=name, points=signed(sub_game.unit.points))
    total = sub_game.total or t("as many as there are tricks")
    if sub_game.at_most:
        in_a_deal = t("In a deal at most: {total}.", total=total)
    else:
        in_a_deal = t("In a deal: {total}.", total=total)
    what_counts = t("Count what you take: {things}.", things=priced)
    rule = f"{what_counts} {in_a_deal}"
    return _by_aim(t, sub_game.aim, priced, name, rule)._replace(
        all_taken=t("A deal has no more of them"),
        how_to_tally=t("Tap a player once for each: {unit}", unit=name),
        in_brief=f"{t('Your table’s own sub-game.')} {in_a_deal}",
    )


def _by_aim(t: Translator, aim: Aim, priced: str, names: str, rule: str) -> Wording:
    """`priced` lists what counts with its values, and `names` lists it without them."""
    question = t("Who took it: {things}?", things=names)
    if aim is Aim.TAKE:
        goal = t("Take: {things}", things=priced)
        return Wording(goal, t("take everything that counts"), t("everything"), rule, question)
    goal = t("Avoid: {things}", things=priced)
    return Wording(goal, t("take nothing that counts"), t("nothing"), rule, question)


def _of_left(t: Translator, sub_game: LeftGame) -> Wording:
    winner = signed(sub_game.winner.points)
    card = signed(sub_game.unit.points)
    return Wording(
        goal=t("Go out first: {winner}; each card left {card}", winner=winner, card=card),
        pass_condition=t("go out first"),
        pass_in_brief=t("out first"),
        help=t(
            "The first empty hand stops play and scores {winner}; every card still held "
            "scores {card}.",
            winner=winner,
            card=card,
        ),
        in_brief=t(
            "Your table’s own sub-game. The first empty hand stops play; the others count "
            "their cards."
        ),
    )


def _of_free(t: Translator) -> Wording:
    return Wording(
        goal=t("Play by your table’s own rule"),
        pass_condition="",
        pass_in_brief="",
        help=t(
            "Play it as your table does, and enter the points that each player scored. "
            "It cannot be chosen in Maturita."
        ),
        in_brief=t("Your table’s own sub-game. Enter the points that each player scored."),
    )
