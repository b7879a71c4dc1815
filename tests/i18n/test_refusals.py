import ast
import json
import pickle
import re

import pytest

import scorer
from scorer.i18n import translator
from scorer.i18n.refusals import STORE_ERRORS, explain
from scorer.rules.errors import BadSubGame
from scorer.rules.names import name_problem
from storage.errors import StoreError
from tests import samples

BAD_RECORDS = sorted((samples.DATA / "bad-records").iterdir())
WORDED_WHERE_RAISED = ("Refusal", "Remark", "TapRefused", "Placed")


def faults_in(source):
    """The calls that make a refusal with no code, or with a placeholder that no fact fills."""
    for call in ast.walk(samples.syntax_tree(source)):
        if not isinstance(call, ast.Call):
            continue
        if ast.unparse(call.func).split(".")[-1] in WORDED_WHERE_RAISED:
            placeholders = re.findall(r"{(\w+)", ast.unparse(call.args[0]))
            if not {"code", *placeholders} <= {keyword.arg for keyword in call.keywords}:
                yield ast.unparse(call)


def test_every_refusal_has_a_code_and_the_facts_of_its_message():
    sources = (path.read_bytes() for path in (samples.ROOT / "scorer").rglob("*.py"))
    assert [fault for source in sources for fault in faults_in(source)] == []


@pytest.mark.parametrize(
    "source", [b"Refusal(marked('No.'))", b"errors.Remark(marked('{name}?'), code='a', nam=1)"]
)
def test_a_missing_code_or_fact_is_found(source):
    assert list(faults_in(source))


def test_every_error_of_the_store_has_its_wording():
    assert set(STORE_ERRORS) == set(StoreError.__subclasses__())


@pytest.mark.parametrize("path", BAD_RECORDS, ids=lambda path: path.stem)
def test_a_program_gets_the_sentence_that_a_user_reads_in_english(path):
    with pytest.raises(scorer.Refusal) as refused:
        scorer.score(json.loads(path.read_bytes()))
    assert str(refused.value) == explain(translator("en"), refused.value)


def test_a_refusal_says_its_place_and_its_cause_even_in_another_process():
    refusal = BadSubGame("{Kings}", name_problem("x" * 25, []))
    assert str(pickle.loads(pickle.dumps(refusal))) == (
        "Sub-game “{Kings}”: A name can have 24 characters at most."
    )
