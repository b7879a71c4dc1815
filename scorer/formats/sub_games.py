"""A table's own sub-games, as `rules.sub_games` holds them."""

from typing import assert_never

from scorer.formats import errors
from scorer.formats.fields import Json, clean_text, field, list_of, typed
from scorer.rules import errors as rule_errors
from scorer.rules import own
from scorer.rules.errors import Refusal
from scorer.rules.messages import marked
from scorer.rules.subgames import TRICKS, Aim, CountGame, FreeGame, LeftGame, SubGame, ThingsGame

_KEYS_BY_KIND = {
    "things": ("name", "kind", "things", "aim"),
    "count": ("name", "kind", "unit", "points", "total", "at_most", "aim"),
    "left": ("name", "kind", "points", "winner"),
    "free": ("name", "kind"),
}
_KEYS_OF_A_THING = ("name", "points")
_TRICKS = "tricks"


def sub_game_from(key: str, definition: object) -> SubGame:
    with own.naming("", key):
        source = typed(definition, key, dict)
        name = clean_text(field(source, "name", str))
    with own.naming(name, key):
        kind = _one_of(source, "kind", tuple(_KEYS_BY_KIND))
        _check_keys(source, _KEYS_BY_KIND[kind])
        aim = Aim(_one_of(source, "aim", tuple(Aim), default=Aim.AVOID.value))
        if kind == "things":
            return own.things_game(key, name, _things(source), aim)
        if kind == "count":
            unit = clean_text(field(source, "unit", str))
            points = field(source, "points", int)
            at_most = field(source, "at_most", bool, False)
            return own.count_game(key, name, unit, points, _total(source), at_most, aim)
        if kind == "left":
            points = field(source, "points", int)
            return own.left_game(key, name, points, field(source, "winner", int))
        return own.free_game(key, name)


def _one_of(source: Json, key: str, known: tuple[str, ...], default: str | None = None) -> str:
    value = field(source, key, str, default)
    if value not in known:
        raise Refusal(
            marked("“{key}” cannot be “{value}”. It must be one of: {known}."),
            code="not_one_of",
            key=key,
            value=value,
            known=", ".join(known),
        )
    return value


def _check_keys(source: Json, known: tuple[str, ...]) -> None:
    for key in source:
        if key not in known:
            raise Refusal(
                marked("“{key}” does not belong here. The keys are: {known}."),
                code="unknown_key",
                key=key,
                known=", ".join(known),
            )


def _things(source: Json) -> list[tuple[str, int]]:
    things = []
    for position, thing in enumerate(list_of(source, "things", dict), 1):
        try:
            _check_keys(thing, _KEYS_OF_A_THING)
            things.append((clean_text(field(thing, "name", str)), field(thing, "points", int)))
        except Refusal as cause:
            raise rule_errors.bad_thing(position, cause) from None
    return things


def _total(source: Json) -> int | None:
    if source.get("total") == _TRICKS:
        return TRICKS
    try:
        return field(source, "total", int)
    except errors.WrongType:
        raise rule_errors.bad_total(own.TOTAL_LIMIT) from None


def sub_game_to(sub_game: SubGame) -> Json:
    written: Json = {"name": sub_game.name}
    match sub_game:
        case ThingsGame():
            things = [{"name": thing.name, "points": thing.points} for thing in sub_game.things]
            written |= {"kind": "things", "things": things, "aim": sub_game.aim.value}
        case CountGame():
            written |= {
                "kind": "count",
                "unit": sub_game.unit.name,
                "points": sub_game.unit.points,
                "total": sub_game.total or _TRICKS,
                "aim": sub_game.aim.value,
            }
            if sub_game.at_most:
                written["at_most"] = True
        case LeftGame():
            written |= {
                "kind": "left",
                "points": sub_game.unit.points,
                "winner": sub_game.winner.points,
            }
        case FreeGame():
            written["kind"] = "free"
        case other:
            assert_never(other)
    return written


def outcome_key(sub_game: SubGame) -> str:
    """The key under which a deal of an own sub-game says what happened."""
    if isinstance(sub_game, ThingsGame):
        return "takers"
    return "points" if isinstance(sub_game, FreeGame) else "counts"
