from dataclasses import fields, replace
from itertools import product

import pytest

from scorer.formats.house_rules import rules_from, rules_to
from scorer.rules.house import STANDARD, SWITCHES, HouseRules

NAMES = [switch.name for switch in SWITCHES]


def test_the_table_lists_every_switch():
    assert set(NAMES) == {field.name for field in fields(HouseRules) if field.type is bool}


def test_a_standard_game_never_gains_a_key_as_that_would_change_its_id():
    assert list(rules_to(STANDARD)) == [
        "stages",
        "defenders_score",
        "retake_pass_exempts",
        "points",
    ]


@pytest.mark.parametrize("values", list(product((False, True), repeat=len(NAMES))))
def test_any_switches_are_read_as_they_were_written(values):
    rules = replace(STANDARD, **dict(zip(NAMES, values, strict=True)))
    assert rules_from(rules_to(rules)) == rules
