"""Half-typed rules. The examples are simulated, and were written by the form that kept them."""

import json

import pytest

from scorer.formats.house_rules import rules_from
from scorer.formats.typed_rules import rules_from_typed
from scorer.rules.errors import Refusal
from tests import samples

EXAMPLES = json.loads((samples.DATA / "inputs/typed-rules.json").read_text("utf-8"))


@pytest.mark.parametrize("example", EXAMPLES)
def test_they_are_read_as_the_form_read_them(example):
    assert rules_from_typed(example["typed"]) == rules_from(example["rules"])


@pytest.mark.parametrize(
    "damage",
    [
        {"points": {"heart": "-"}},
        {"points": {"heart": "1001"}},
        {"points": {"heart": 1}},
        {"played": []},
        {"own": [{"key": "esa", "kind": "free", "name": " "}]},
        {"own": [{"key": "esa", "kind": "other", "name": "Esa"}]},
        {"lowest_wins": "yes"},
    ],
)
def test_those_that_are_not_sound_are_refused(damage):
    with pytest.raises(Refusal):
        rules_from_typed(EXAMPLES[0]["typed"] | damage)
