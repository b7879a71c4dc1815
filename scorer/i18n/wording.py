"""A sub-game's goal, rule and questions: written for a standard one or a copy, else derived."""

from functools import lru_cache

from scorer.i18n import Translator, signed, terms
from scorer.i18n.standard import HOW_MANY, WHO_TOOK, WORDINGS, Wording, key_of
from scorer.rules.names import name_key
from scorer.rules.prices import Price
from scorer.rules.standard_originals import standard_original
from scorer.rules.subgames import Aim, CountGame, FreeGame, LeftGame, SubGame, ThingsGame


@lru_cache(128)
def wording_of(t: Translator, sub_game: SubGame) -> Wording:
    """Translated, and with the sub-game's own values. The play screen asks at every tap."""
    original = standard_original(sub_game)
    if original:
        values = {price.key: signed(price.points) for price in original.prices}
        messages = WORDINGS[original.key]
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
    key = key_of(t, sub_game.unit)
    if key in HOW_MANY:
        return t(HOW_MANY[key], name=name)
    if _counts_kings(t, sub_game):
        return t("{name}: how many kings?", name=name)
    return t("{name}: how many ({unit})?", name=name, unit=sub_game.unit.name)


def who_took(t: Translator, thing: Price) -> str:
    key = key_of(t, thing)
    if key in WHO_TOOK:
        return t(WHO_TOOK[key])
    # A name that ends in the word for a trick fits the question as it is, even in Czech.
    if thing.name.islower() and thing.name.endswith(" " + t.plural("trick", "tricks", 1)):
        return t("Who took the {trick}?", trick=thing.name)
    return t("Who took it: {things}?", things=thing.name)


def definition(t: Translator, sub_game: SubGame) -> str:
    """All that an own sub-game's definition says, so that two which differ never read alike."""
    match sub_game:
        case ThingsGame():
            return _goal(t, sub_game.aim, _priced_things(t, sub_game))
        case CountGame():
            goal = _goal(t, sub_game.aim, _priced_unit(t, sub_game))
            return f"{goal}. {_in_a_deal(t, sub_game)}".removesuffix(".")
        case LeftGame():
            return _of_left(t, sub_game).goal
        case FreeGame():
            return t("Points are typed in")


def _counts_kings(t: Translator, sub_game: CountGame) -> bool:
    """The ready sub-game Králové does, and so has words of its own."""
    return name_key(sub_game.unit.name) == t("king")


def _priced_things(t: Translator, sub_game: ThingsGame) -> str:
    priced = [f"{terms.unit(t, thing, 1)} {signed(thing.points)}" for thing in sub_game.things]
    return ", ".join(priced)


def _priced_unit(t: Translator, sub_game: CountGame) -> str:
    name = terms.unit(t, sub_game.unit, 1)
    return t("{unit}, {points} each", unit=name, points=signed(sub_game.unit.points))


def _in_a_deal(t: Translator, sub_game: CountGame) -> str:
    total = sub_game.total or t("as many as there are tricks")
    if sub_game.at_most:
        return t("In a deal at most: {total}.", total=total)
    return t("In a deal: {total}.", total=total)


def _goal(t: Translator, aim: Aim, priced: str) -> str:
    if aim is Aim.TAKE:
        return t("Take: {things}", things=priced)
    return t("Avoid: {things}", things=priced)


def _of_things(t: Translator, sub_game: ThingsGame) -> Wording:
    names = [terms.unit(t, thing, 1) for thing in sub_game.things]
    priced = _priced_things(t, sub_game)
    rule = t("Each of these scores for the player who takes it: {things}.", things=priced)
    wording = _by_aim(t, sub_game.aim, priced, ", ".join(names), rule)
    if sub_game.has_one_thing:
        wording = wording._replace(question=who_took(t, sub_game.things[0]))
    return wording._replace(
        all_taken=t("All are taken. Tap one to change it"),
        in_brief=t("Your table’s own sub-game. Each thing named scores for whoever takes it."),
    )


def _of_count(t: Translator, sub_game: CountGame) -> Wording:
    name = terms.unit(t, sub_game.unit, 1)
    priced = _priced_unit(t, sub_game)
    in_a_deal = _in_a_deal(t, sub_game)
    what_counts = t("Count what you take: {things}.", things=priced)
    wording = _by_aim(t, sub_game.aim, priced, name, f"{what_counts} {in_a_deal}")
    if sub_game.aim is Aim.TAKE and sub_game.at_most:
        wording = wording._replace(pass_condition=t("take at least one, and let nobody else"))
    if sub_game.aim is Aim.AVOID and _counts_kings(t, sub_game):
        wording = wording._replace(
            goal=t("Avoid kings: {points} each", points=signed(sub_game.unit.points)),
            pass_condition=t("take no king"),
            pass_in_brief=t("no king"),
        )
    return wording._replace(
        all_taken=t("A deal has no more of them"),
        how_to_tally=t("Tap a player once for each: {unit}", unit=name),
        in_brief=f"{t('Your table’s own sub-game.')} {in_a_deal}",
    )


def _by_aim(t: Translator, aim: Aim, priced: str, names: str, rule: str) -> Wording:
    """`priced` lists what counts with its values, and `names` lists it without them."""
    question = t("Who took it: {things}?", things=names)
    goal = _goal(t, aim, priced)
    if aim is Aim.TAKE:
        return Wording(goal, t("take everything that counts"), t("take them all"), rule, question)
    return Wording(goal, t("take nothing that counts"), t("take nothing"), rule, question)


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
