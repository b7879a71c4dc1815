"""House rules as a record and the settings hold them."""

from collections.abc import Container
from dataclasses import replace

from scorer.formats.fields import Json, field, list_of, typed
from scorer.formats.sub_games import sub_game_from, sub_game_to
from scorer.rules.errors import Refusal
from scorer.rules.house import STANDARD, SWITCHES, HouseRules
from scorer.rules.messages import marked

_KEYS = ("stages", "points", "deals_per_stage", "sub_games", *(switch.name for switch in SWITCHES))


def rules_from(source: Json) -> HouseRules:
    """Whatever `source` leaves out is as in the standard game."""
    given_points = field(source, "points", dict, {})
    _check_keys(source, _KEYS)
    _check_keys(given_points, STANDARD.points)
    stages = list_of(source, "stages", str, list(STANDARD.stages))
    switches: Json = {
        name: field(source, name, bool, getattr(STANDARD, name)) for name, _ in SWITCHES
    }
    points = {key: typed(value, key, int) for key, value in given_points.items()}
    deals = source.get("deals_per_stage")
    definitions = field(source, "sub_games", dict, {})
    own_sub_games = tuple(sub_game_from(key, given) for key, given in definitions.items())
    repriced = STANDARD.with_points(points)
    return replace(
        repriced,
        sub_games=repriced.sub_games + own_sub_games,
        stages=tuple(stages),
        deals_per_stage=None if deals is None else typed(deals, "deals_per_stage", int),
        **switches,
    )


def _check_keys(given: Json, known: Container[str]) -> None:
    for key in given:
        if key not in known:
            raise Refusal(
                marked("There is no house rule “{key}”."), code="unknown_house_rule", key=key
            )


def rules_to(rules: HouseRules) -> Json:
    """In full, so that a later change of the defaults never rescores a game."""
    short = {"deals_per_stage": rules.deals_per_stage} if rules.deals_per_stage else {}
    always_written = {}
    switched_on = {}
    for switch in SWITCHES:
        is_on = getattr(rules, switch.name)
        if not switch.written_only_when_on:
            always_written[switch.name] = is_on
        elif is_on:
            switched_on[switch.name] = is_on
    own_sub_games = {key: sub_game_to(game) for key, game in rules.own_sub_games.items()}
    return {
        "stages": list(rules.stages),
        **always_written,
        "points": {key: rules.points[key] for key in STANDARD.points},
        **({"sub_games": own_sub_games} if own_sub_games else {}),
        **short,
        **switched_on,
    }
