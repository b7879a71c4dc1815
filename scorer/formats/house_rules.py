"""House rules as a record and the settings hold them."""

from scorer.formats import errors
from scorer.formats.fields import Json, field, list_of, typed
from scorer.rules.house import STANDARD, HouseRules
from scorer.rules.points import POINT_RULES, Points

# The first release refuses any other, so a later point value is written only where it is changed.
_FIRST_POINT_RULES = (
    *("last_trick", "durch_trick", "betl_trick"),
    *("queen_acorns", "queen_leaves", "queen_bells", "queen_hearts"),
    *("pair", "heart", "barnabas", "lorum_win", "lorum_card", "maturita_failed", "retake_failed"),
)


def rules_from(source: Json) -> HouseRules:
    points = field(source, "points", dict, {})
    for given, known in ((source, vars(STANDARD)), (points, POINT_RULES)):
        for key in given:
            if key not in known:
                raise errors.UnknownHouseRule(key)
    short = source.get("deals_per_stage")
    return HouseRules(
        stages=tuple(list_of(source, "stages", str, list(STANDARD.stages))),
        defenders_score=field(source, "defenders_score", bool, STANDARD.defenders_score),
        retake_pass_exempts=field(
            source, "retake_pass_exempts", bool, STANDARD.retake_pass_exempts
        ),
        points=Points(**{rule: typed(value, rule, int) for rule, value in points.items()}),
        deals_per_stage=None if short is None else typed(short, "deals_per_stage", int),
    )


def rules_to(rules: HouseRules) -> Json:
    """In full, so that a later change of the defaults never rescores a game."""
    short = {"deals_per_stage": rules.deals_per_stage} if rules.deals_per_stage else {}
    return {
        "stages": list(rules.stages),
        "defenders_score": rules.defenders_score,
        "retake_pass_exempts": rules.retake_pass_exempts,
        "points": {
            rule: value
            for rule, value in vars(rules.points).items()
            if rule in _FIRST_POINT_RULES or value != STANDARD.points[rule]
        },
        **short,
    }


def needs_version_2(rules: HouseRules) -> bool:
    return rules.deals_per_stage is not None
