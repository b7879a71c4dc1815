"""A table's own sub-games: their limits, and the only way to make one."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from scorer.rules import errors
from scorer.rules.errors import Placed, Refusal
from scorer.rules.house import EXAMS, OWN_SUB_GAME_LIMIT, HouseRules
from scorer.rules.messages import marked
from scorer.rules.names import NAME_LIMIT, clean_name, name_key, name_problem
from scorer.rules.pack import PACK_SIZE
from scorer.rules.points import check_points
from scorer.rules.prices import Price
from scorer.rules.standard import STANDARD_KEYS
from scorer.rules.subgames import TRICKS, Aim, CountGame, FreeGame, LeftGame, ThingsGame

SUB_GAME_LIMIT = OWN_SUB_GAME_LIMIT
THING_LIMIT = 8
TOTAL_LIMIT = PACK_SIZE
TEXT_LIMIT = NAME_LIMIT
"""Of the name of a sub-game, a thing or a unit."""

# The key of an own price is its sub-game's key, a dot and one of these or the number of a thing.
# No other key has a dot, so no two prices can get the same one.
UNIT = "unit"
CARD_LEFT = "card"
WINNER = "winner"
TYPED_POINT = "point"

_KEY = re.compile("[a-z0-9_]+")
_RESERVED_KEYS = (*STANDARD_KEYS, *EXAMS)
_LONGEST_NEW_KEY = 10
"""Every deal in a link repeats the key."""
_KEY_OF_A_NAME_WITHOUT_LETTERS = "own"


def things_game(
    key: str, name: str, things: Sequence[tuple[str, int]], aim: Aim = Aim.AVOID
) -> ThingsGame:
    """Each of `things` is a name and its points."""
    with naming(name, key):
        _check_key(key)
        name = _checked_text(name)
        if not 1 <= len(things) <= THING_LIMIT:
            raise Refusal(
                marked("It can have 1 to {limit} things, not {given}."),
                code="bad_number_of_things",
                given=len(things),
                limit=THING_LIMIT,
            )
        prices: list[Price] = []
        for position, (thing_name, points) in enumerate(things, 1):
            price = _thing(key, position, thing_name, points)
            if any(name_key(price.name) == name_key(earlier.name) for earlier in prices):
                raise Refusal(
                    marked("Two of its things are called “{name}”."),
                    code="thing_named_twice",
                    name=price.name,
                )
            prices.append(price)
        return ThingsGame(key, name, tuple(prices), aim)


def count_game(
    key: str,
    name: str,
    unit: str,
    points: int,
    total: int | None,
    at_most: bool = False,
    aim: Aim = Aim.AVOID,
) -> CountGame:
    """`total` is a number or `TRICKS`."""
    with naming(name, key):
        _check_key(key)
        name = _checked_text(name)
        try:
            unit = _checked_text(unit)
        except Refusal as cause:
            raise Placed(marked("What is counted"), code="bad_unit", cause=cause) from None
        if total is not TRICKS and not 1 <= total <= TOTAL_LIMIT:
            raise errors.bad_total(TOTAL_LIMIT)
        return CountGame(key, name, Price(f"{key}.{UNIT}", points, unit), total, at_most, aim)


def left_game(key: str, name: str, points: int, winner: int) -> LeftGame:
    """`points` are for each card left, and `winner` for going out first."""
    with naming(name, key):
        _check_key(key)
        card_price = Price(f"{key}.{CARD_LEFT}", points)
        winner_price = Price(f"{key}.{WINNER}", winner)
        return LeftGame(key, _checked_text(name), card_price, winner_price)


def free_game(key: str, name: str) -> FreeGame:
    with naming(name, key):
        _check_key(key)
        return FreeGame(key, _checked_text(name), Price(f"{key}.{TYPED_POINT}", 1))


def new_key(name: str, rules: HouseRules) -> str:
    """A key that recalls the name, and that no stage of `rules` has."""
    letters = unicodedata.normalize("NFKD", name).lower()
    stem = "".join(_KEY.findall(letters))[:_LONGEST_NEW_KEY] or _KEY_OF_A_NAME_WITHOUT_LETTERS
    key = stem
    number = 1
    while key in rules.sub_games_by_key or key in _RESERVED_KEYS:
        number += 1
        key = f"{stem}_{number}"
    return key


def role_of(price: Price) -> str:
    """What an own price is for, such as `WINNER`. It is empty for a standard price."""
    return price.key.partition(".")[2]


@contextmanager
def naming(name: str, key: str) -> Iterator[None]:
    """Makes any refusal that arises inside name the sub-game."""
    try:
        yield
    except errors.BadSubGame:
        raise
    except Refusal as cause:
        raise errors.BadSubGame(clean_name(name) or key, cause) from None


def _check_key(key: str) -> None:
    if not _KEY.fullmatch(key):
        raise Refusal(
            marked("Its key “{key}” can hold only the letters a to z, digits and underscores."),
            code="bad_sub_game_key",
            key=key,
        )
    if key in _RESERVED_KEYS:
        raise errors.sub_game_key_taken(key)


def _checked_text(text: str) -> str:
    problem = name_problem(text, others=())
    if problem:
        raise problem
    return clean_name(text)


def _thing(key: str, position: int, name: str, points: int) -> Price:
    try:
        check_points(points)
        return Price(f"{key}.{position}", points, _checked_text(name))
    except Refusal as cause:
        raise errors.bad_thing(position, cause) from None
