"""House rules as a record and the settings hold them."""

from collections.abc import Container
from dataclasses import replace

from scorer.formats.fields import Json, field, list_of, typed
from scorer.formats.sub_games import sub_game_from, sub_game_to
from scorer.rules.errors import Refusal
from scorer.rules.house import STANDARD, HouseRules
from scorer.rules.messages import marked

_SWITCHES = ("lowest_wins", "dealer_sits_out")
_KEYS = (
    "stages",
    "defenders_score",
    "retake_pass_exempts",
    "points",
    "deals_per_stage",
    *_SWITCHES,
)


def rules_from(source: Json) -> HouseRules:
    """Whatever `source` leaves out is as in the standard game."""
    given_points = field(source, "points", dict, {})
    _check_keys(source, (*_KEYS, "sub_games"))
    _check_keys(given_points, STANDARD.points)
    stages = list_of(source, "stages", str, list(STANDARD.stages))
    defenders_score = field(source, "defenders_score", bool, STANDARD.defenders_score)
    retake_pass_exempts = field(source, "retake_pass_exempts", bool, STANDARD.retake_pass_exempts)
    points = {key: typed(value, key, int) for key, value in given_points.items()}
    deals = source.get("deals_per_stage")
    definitions = field(source, "sub_games", dict, {})
    own_sub_games = tuple(sub_game_from(key, given) for key, given in definitions.items())
    repriced = STANDARD.with_points(points)
    return replace(
        repriced,
        sub_games=repriced.sub_games + own_sub_games,
        stages=tuple(stages),
        defenders_score=defenders_score,
        retake_pass_exempts=retake_pass_exempts,
        lowest_wins=field(source, "lowest_wins", bool, False),
        dealer_sits_out=field(source, "dealer_sits_out", bool, False),
        deals_per_stage=None if deals is None else typed(deals, "deals_per_stage", int),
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
    # Ids and fingerprints hash this, so a standard game must not gain a key.
    switched_on = {key: True for key in _SWITCHES if getattr(rules, key)}
    own_sub_games = {key: sub_game_to(game) for key, game in rules.own_sub_games.items()}
    return {
        "stages": list(rules.stages),
        "defenders_score": rules.defenders_score,
        "retake_pass_exempts": rules.retake_pass_exempts,
        "points": {key: rules.points[key] for key in STANDARD.points},
        **({"sub_games": own_sub_games} if own_sub_games else {}),
        **short,
        **switched_on,
    }
