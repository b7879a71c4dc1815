"""Which own sub-games are copies. A record does not say, so their definitions are compared."""

from functools import lru_cache

from scorer.rules.names import name_key
from scorer.rules.prices import Price
from scorer.rules.standard import PRICE_NAMES, STANDARD_KEYS, STANDARD_SUB_GAMES
from scorer.rules.subgames import CountGame, FreeGame, LeftGame, SubGame, ThingsGame


def shape_of(sub_game: SubGame) -> tuple[object, ...]:
    """What decides which deals are possible: the kind, the total and the number of things."""
    match sub_game:
        case ThingsGame():
            return "things", len(sub_game.things)
        case CountGame():
            return "count", sub_game.total, sub_game.at_most
        case LeftGame():
            return ("left",)
        case FreeGame():
            return ("free",)


def plays_like(copy: SubGame, original: SubGame) -> bool:
    """Whether the two are played for the same things with the same aim, whatever their points."""
    if shape_of(copy) != shape_of(original):
        return False
    if isinstance(copy, LeftGame | FreeGame) or isinstance(original, LeftGame | FreeGame):
        # These kinds name nothing but themselves, and quite different games are scored alike.
        return name_key(original.name) in name_key(copy.name)
    prices = zip(copy.prices, original.prices, strict=True)
    same_things = all(_names_of(one) & _names_of(other) for one, other in prices)
    return same_things and copy.aim is original.aim


def is_unchanged_copy(copy: SubGame, original: SubGame) -> bool:
    return _values_of(copy) == _values_of(original) and plays_like(copy, original)


@lru_cache(128)
def standard_original(sub_game: SubGame) -> SubGame | None:
    """The standard sub-game that this one is, or whose rule is true of it, with its values."""
    if sub_game.key in STANDARD_KEYS:
        return sub_game
    for standard in STANDARD_SUB_GAMES:
        if plays_like(sub_game, standard):
            keys = [price.key for price in standard.prices]
            return standard.with_points(dict(zip(keys, _values_of(sub_game), strict=True)))
    return None


def standard_price_key(price: Price) -> str:
    """The key of the standard price that has this one's name, or else its own key."""
    if price.name:
        for key, names in PRICE_NAMES.items():
            if name_key(price.name) in names:
                return key
    return price.key


def _names_of(price: Price) -> set[str]:
    return set(PRICE_NAMES.get(price.key, [name_key(price.name)]))


def _values_of(sub_game: SubGame) -> list[int]:
    return [price.points for price in sub_game.prices]
