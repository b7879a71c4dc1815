"""The rules that earlier releases kept in New game's unsent form, each field as it was typed."""

import re

from scorer.formats.errors import bad_value
from scorer.formats.fields import Json, field, list_of
from scorer.formats.house_rules import rules_from
from scorer.rules.house import MATURITA, HouseRules

_SWITCHES = ("defenders_score", "retake_pass_exempts", "lowest_wins", "dealer_sits_out")
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")


def rules_from_typed(source: Json) -> HouseRules:
    """Refuses rules that were left half-typed."""
    played = list_of(source, "played", str)
    order = (*list_of(source, "order", str), MATURITA)
    points = field(source, "points", dict)
    own = list_of(source, "own", dict)
    return rules_from(
        {
            "stages": [stage for stage in order if stage in played],
            "points": {key: _number(points, key) for key in points},
            "sub_games": {field(typed, "key", str): _definition(typed) for typed in own},
            **{name: field(source, name, bool) for name in _SWITCHES},
        }
    )


def _definition(typed: Json) -> Json:
    """The form had the fields of every kind. Only those of the chosen kind count."""
    kind = field(typed, "kind", str)
    definition: Json = {"name": _words(typed, "name"), "kind": kind}
    if kind == "things":
        definition["aim"] = field(typed, "aim", str)
        definition["things"] = [
            {"name": _words(thing, "name"), "points": _number(thing, "points")}
            for thing in list_of(typed, "things", dict)
        ]
    elif kind == "count":
        definition |= {
            "aim": field(typed, "aim", str),
            "unit": _words(typed, "unit"),
            "points": _number(typed, "each"),
            "total": "tricks" if field(typed, "one_a_trick", bool) else _number(typed, "total"),
            "at_most": field(typed, "at_most", bool),
        }
    elif kind == "left":
        definition |= {"points": _number(typed, "each"), "winner": _number(typed, "winner")}
    return definition


def _words(typed: Json, key: str) -> str:
    return " ".join(field(typed, key, str).split())


def _number(typed: Json, key: str) -> int:
    text = re.sub("[−–]", "-", "".join(field(typed, key, str).split()))
    if not _WHOLE_NUMBER.fullmatch(text):
        raise bad_value(key)
    return int(text)
