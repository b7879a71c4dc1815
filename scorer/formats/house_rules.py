"""House rules as a record and the settings hold them."""

from scorer.formats import errors
from scorer.formats.fields import Json, field, list_of, typed
from scorer.rules.house import STANDARD, HouseRules
from scorer.rules.points import POINT_RULES, Points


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
        "points": dict(vars(rules.points)),
        **short,
    }
