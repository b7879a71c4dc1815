import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorer.export import export
from scorer.formats import errors as format_errors
from scorer.formats import jsonfile
from scorer.formats.record import from_record, read_record, to_record
from scorer.i18n import translator
from scorer.i18n.refusals import explain
from scorer.rules import errors
from scorer.scoresheet.sheet import Sheet
from tests import samples
from tests.strategies import games

BAD_RECORDS = {
    "eight-tricks-with-three-players": (errors.WrongSum, "add up to 8, but the deal has 10"),
    "five-pairs": (errors.TooManyPairs, "pairs: 5"),
    "misspelt-house-rule": (format_errors.UnknownHouseRule, "defender_score"),
    "negative-count": (errors.CountOutOfRange, "−1"),
    "newer-version": (format_errors.NewerVersion, "version 99"),
    "nine-tricks-of-eight": (errors.WrongSum, "add up to 9, but the deal has 8"),
    "queen-missing": (errors.QueenMissing, "queen of hearts"),
    "retake-after-a-pass": (errors.RetakeNotOwed, "Řehoř owes no retake"),
    "same-deal-twice": (errors.DealRecordedTwice, "Deal 2 (Poslední, dealer Anežka)"),
    "same-name-twice": (errors.RepeatedName, "eva"),
    "two-lorum-winners": (errors.NotOneWinner, "not 2"),
}
TEXT = samples.path_of("half-played").read_text(encoding="utf-8")
AS_PEOPLE_SAVE_IT = {
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16-be": TEXT.encode("utf-16-be"),
    "windows-1250": TEXT.encode("cp1250"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "decomposed": unicodedata.normalize("NFD", TEXT).encode(),
    "spaces": TEXT.replace('"Cyril"', '"  Cyril\u00a0"').encode(),
    "3.0": TEXT.replace('"dealer": 3', '"dealer": 3.0').encode(),
    "key-order": json.dumps(json.loads(TEXT), sort_keys=True).encode(),
    "unknown-key": json.dumps({**json.loads(TEXT), "weather": {"rain": True}}).encode(),
}


def refusal(data):
    with pytest.raises(errors.Refusal) as refused:
        read_record(data)
    return refused.value


@pytest.mark.parametrize(
    "path", sorted((samples.DATA / "bad-records").iterdir()), ids=lambda p: p.stem
)
def test_a_bad_record_is_refused_for_its_own_reason(path):
    error, (cause, words) = refusal(path.read_bytes()), BAD_RECORDS[path.stem]
    assert type(getattr(error, "cause", error)) is cause
    assert words in explain(translator("en"), error)
    assert explain(translator("cs"), error) != explain(translator("en"), error)


@pytest.mark.parametrize("spelling", AS_PEOPLE_SAVE_IT)
def test_accepted_spellings(spelling):
    assert read_record(AS_PEOPLE_SAVE_IT[spelling]) == samples.game("half-played")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"players": ["A", "B"]}, errors.TableSize),
        ({"players": list("ABCDEFG")}, errors.TableSize),
        ({"players": ["A", "B", " \u200b"]}, errors.BlankName),
        ({"players": ["A", "B", "C\x1b[2J"]}, errors.ControlCharacterInName),
        ({"players": ["A", "B", "\ud800"]}, errors.ControlCharacterInName),
        ({"players": ["Žofie", "B", "Z\u030cOFIE"]}, errors.RepeatedName),
        ({"players": ["A", "B", "x" * 25]}, errors.NameTooLong),
        ({"first_dealer": True}, format_errors.WrongType),
        ({"first_dealer": 4}, errors.NoSuchSeat),
        ({"deals": None}, format_errors.MissingKey),
        ({"deals": [{"stage": "durch", "dealer": 0}]}, format_errors.NotOneOutcome),
        (
            {"deals": [{"stage": "durch", "dealer": 0, "taker": 0, "skipped": True}]},
            format_errors.NotOneOutcome,
        ),
        ({"note": "x" * 501}, errors.NoteTooLong),
        ({"adjustments": [{"player": 0, "points": 1}] * 201}, errors.TooManyAdjustments),
        ({"adjustments": [{"player": 0, "points": -1001}]}, errors.PointsOutOfRange),
        ({"rules": {"points": {"heart": 1001}}}, errors.PointsOutOfRange),
        ({"rules": {"points": {"hearts": 1}}}, format_errors.UnknownHouseRule),
        ({"rules": {"stages": ["durch"]}}, errors.StageNotPlayed),
        ({"started": "yesterday"}, format_errors.BadValue),
        ({"format": "chess"}, format_errors.NotARecord),
        ({"extra": json.loads("[" * 50 + "]" * 50)}, format_errors.NestedTooDeeply),
        ({"extra": "x" * jsonfile.MEGABYTE}, format_errors.TooLarge),
    ],
)
def test_refusals_and_limits(change, cause):
    error = refusal(json.dumps({**json.loads(TEXT), **change}).encode())
    assert type(getattr(error, "cause", error)) is cause
    assert explain(translator("cs"), error)


def test_bottomless_nesting_is_refused():
    assert isinstance(refusal(b"[" * 500_000), format_errors.NestedTooDeeply)


def test_rules_are_stored_in_full():
    rules = to_record(samples.game())["rules"]
    assert (len(rules["stages"]), len(rules["points"]), rules["defenders_score"]) == (9, 14, True)


@given(games())
def test_a_record_survives_a_round_trip(game):
    assert read_record(jsonfile.to_bytes(to_record(game))) == game


any_json = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(st.characters(), max_size=8)
    | st.sampled_from(
        [0, 1, 3, "maturita", "retake", "durch", "lorum", "\ud800", "0001-01-01T00:00+14:00"]
    ),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=6,
)


def _places_in(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from _places_in(node[key])


@settings(max_examples=600)
@given(st.data(), any_json)
def test_no_json_gets_a_traceback(data, value):
    record = to_record(samples.game(id="a", started="2026-01-01", note="n"))
    record["deals"] = record["deals"][3::9] + record["deals"][32:]
    record["adjustments"] = [{"player": 0, "points": 1, "note": ""}]
    node, key = data.draw(st.sampled_from(list(_places_in(record))))
    node[key] = value
    for document in (record, value):
        try:
            game = read_record(json.dumps(document).encode())
        except errors.Refusal as error:
            assert explain(translator("cs"), error).encode()
        else:
            assert from_record(to_record(game)) == game
            assert export(Sheet(game, translator("cs")), ".html")


@given(st.binary(max_size=40))
def test_no_bytes_get_a_traceback(data):
    assert explain(translator("en"), refusal(data))
