import json
import random
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorer.formats import jsonfile
from scorer.formats.backup import read_file
from scorer.formats.record import from_json, id_of, read_record, to_json, write_record
from scorer.i18n import translator
from scorer.i18n.refusals import explain
from scorer.library.games.changes import PutDeal, Reseat
from scorer.merging.descent import descended
from scorer.merging.merge import merge
from scorer.reports.export import export_game
from scorer.reports.scoresheet import Scoresheet
from scorer.rules import errors
from scorer.rules.deal import Deal
from scorer.rules.outcomes import Takers
from scorer.seasons.summary import summary_of
from tests import examples, samples, tour
from tests.refusals import refused_as
from tests.strategies import games

BAD_RECORDS = {
    "eight-tricks-with-three-players": ("wrong_sum", "add up to 8, but the deal has 10"),
    "five-pairs": ("sum_too_high", "pairs: 5"),
    "misspelt-house-rule": ("unknown_house_rule", "defender_score"),
    "negative-count": ("count_out_of_range", "−1"),
    "newer-version": ("newer_version", "version 99"),
    "nine-tricks-of-eight": ("wrong_sum", "add up to 9, but the deal has 8"),
    "queen-missing": ("thing_missing", "queen of hearts"),
    "retake-after-a-pass": ("retake_not_owed", "Řehoř owes no retake"),
    "same-deal-twice": ("deal_recorded_twice", "Deal 2 (Poslední, dealer Anežka)"),
    "same-name-twice": ("repeated_name", "eva"),
    "two-lorum-winners": ("not_one_winner", "not 2"),
}
TEXT = samples.path_of("half-played").read_text(encoding="utf-8")
AS_PEOPLE_SAVE_IT = {
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16-be": ("\ufeff" + TEXT).encode("utf-16-be"),
    "windows-1250": TEXT.encode("cp1250"),
    "fenced-with-bom": f"```json\n{TEXT}```".encode("utf-8-sig"),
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
    assert getattr(error, "cause", error).code == cause
    assert words in explain(translator("en"), error)
    assert explain(translator("cs"), error) != explain(translator("en"), error)


@pytest.mark.parametrize("spelling", AS_PEOPLE_SAVE_IT)
def test_accepted_spellings(spelling):
    assert read_record(AS_PEOPLE_SAVE_IT[spelling]).game.sitting == samples.sitting("half-played")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"players": ["A", "B"]}, "table_size"),
        ({"players": list("ABCDEFG")}, "table_size"),
        ({"players": ["A", "B", " \u200b"]}, "blank_name"),
        ({"players": ["A", "B", "C\x1b[2J"]}, "control_character_in_name"),
        ({"players": ["A", "B", "\ud800"]}, "control_character_in_name"),
        ({"players": ["Žofie", "B", "Z\u030cOFIE"]}, "repeated_name"),
        ({"players": ["A", "B", "x" * 25]}, "name_too_long"),
        ({"first_dealer": True}, "wrong_type"),
        ({"first_dealer": 4}, "no_such_seat"),
        ({"deals": None}, "missing_key"),
        ({"deals": [{"stage": "durch", "dealer": 0}]}, "not_one_outcome"),
        (
            {"deals": [{"stage": "durch", "dealer": 0, "taker": 0, "skipped": True}]},
            "not_one_outcome",
        ),
        ({"note": "x" * 501}, "note_too_long"),
        ({"adjustments": [{"player": 0, "points": 1}] * 201}, "too_many_adjustments"),
        ({"adjustments": [{"player": 0, "points": -1001}]}, "points_out_of_range"),
        ({"rules": {"points": {"heart": 1001}}}, "points_out_of_range"),
        ({"rules": {"points": {"hearts": 1}}}, "unknown_house_rule"),
        ({"rules": {"stages": ["durch"]}}, "stage_not_played"),
        ({"started": "yesterday"}, "bad_value"),
        ({"format": "chess"}, "not_a_record"),
        ({"extra": json.loads("[" * 50 + "]" * 50)}, "nested_too_deeply"),
        ({"extra": "x" * jsonfile.MEGABYTE}, "too_large"),
    ],
)
def test_refusals_and_limits(change, cause):
    error = refusal(json.dumps({**json.loads(TEXT), **change}).encode())
    assert getattr(error, "cause", error).code == cause
    assert explain(translator("cs"), error)


def test_bottomless_nesting_is_refused():
    assert refusal(b"[" * 500_000).code == "nested_too_deeply"


def test_rules_are_stored_in_full():
    rules = to_json(samples.record())["rules"]
    assert (len(rules["stages"]), len(rules["points"]), rules["defenders_score"]) == (9, 14, True)


@given(games())
def test_a_record_survives_a_round_trip(game):
    assert read_record(write_record(samples.record(game))) == samples.record(game)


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


def places_in(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places_in(node[key])


def _with_every_key():
    found = tour.games("four-players", adjustment=-3)
    for record in (found["finished"], found["changed"], found["rival"]):
        changed = descended(record, record.with_header(note="n", in_statistics=False), "w")
        document = to_json(changed)
        if record.game.finished:
            document["deals"] = document["deals"][3::9][:3] + document["deals"][32:]
        yield json.dumps(document)


WITH_EVERY_KEY = list(_with_every_key())


@pytest.mark.many_examples
@settings(max_examples=examples.up_to(900))
@given(st.data(), any_json)
def test_no_json_gets_a_traceback(data, value):
    record = json.loads(data.draw(st.sampled_from(WITH_EVERY_KEY)))
    node, key = data.draw(st.sampled_from(list(places_in(record))))
    node[key] = value
    for document in (record, value):
        try:
            game = read_record(json.dumps(document).encode())
        except errors.Refusal as error:
            assert explain(translator("cs"), error).encode()
        else:
            assert write_record(read_record(write_record(game))) == write_record(game)
            assert merge(game, game).game == game.game
            assert summary_of("", game)
            assert export_game(Scoresheet(game, translator("cs")), ".html")


@given(st.binary(max_size=40))
def test_no_bytes_get_a_traceback(data):
    assert explain(translator("en"), refusal(data))


@pytest.mark.parametrize(
    ("name", "words"),
    [("deals-key-twice", "“deals” is given twice"), ("one-bad-byte", "not valid UTF-8")],
)
def test_a_file_that_cannot_be_read_safely_is_refused_with_the_cause(name, words):
    error = refusal((samples.DATA / f"inputs/{name}.json").read_bytes())
    assert words in explain(translator("en"), error)


def test_one_bad_byte_does_not_turn_a_file_into_another_encoding():
    error = refusal(TEXT.encode().replace(b"Cyril", b"Cyr\xedl"))
    assert error.code == "bad_byte"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_is_read_exactly_and_with_no_remark(encoding):
    document = json.loads(TEXT) | {"note": "🃏🃏 ¿Ω? §§ Привет „Žofie“ ½"}
    remarks = []
    record = read_record(json.dumps(document, ensure_ascii=False).encode(encoding), "", remarks)
    assert (record.header.note, remarks) == (document["note"], [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1250"])
def test_text_is_read_exactly_however_it_looks_and_begins(encoding):
    dice = random.Random(encoding)
    letters = 'aZ09 #`,;"{[\n\t§°×„“ěščřžýáíéůŘŤ' + ("" if encoding == "cp1250" else "¿Ωж李🃏")
    for _ in range(300):
        text = "".join(dice.choices(letters, k=dice.randint(0, 40))) + "Řehoř"
        remarks = []
        assert jsonfile.decoded(text.encode(encoding), remarks) == text
        assert len(remarks) == (encoding == "cp1250")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_its_mark_is_refused(encoding):
    assert refusal(TEXT.encode(encoding)).code == "not_json"


def test_the_library_for_encodings_is_not_loaded_before_a_file_is_read():
    program = "import sys, scorer.library.library; print('charset_normalizer' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


def test_a_bad_byte_is_placed_by_its_line():
    assert refusal("{\nŘ\n".encode() + b"\xff\n}").line == 3


@pytest.mark.parametrize("padding", [0, jsonfile.MEGABYTE], ids=["small", "large"])
def test_a_key_given_twice_is_refused_even_with_the_same_value(padding):
    with refused_as("key_twice") as refused:
        read_file(b'{"b":0,"a":1,"a":1}' + b" " * padding, [])
    assert refused.value.key == "a"


def test_an_assumed_encoding_is_said():
    remarks = []
    read_record((samples.DATA / "inputs/iso-8859-2.json").read_bytes(), "", remarks)
    assert "Windows-1250" in explain(translator("en"), *remarks)


def test_an_id_that_is_too_long_names_the_limit():
    error = refusal(json.dumps({**json.loads(TEXT), "id": "x" * 201}).encode())
    assert "200 characters" in explain(translator("en"), error)


def test_unknown_keys_survive_on_the_record_on_deals_and_through_corrections():
    document = json.loads(TEXT) | {"weather": {"rain": "\ud800"}}
    document["deals"][0] |= {"cards": [1, 2], "at": "2026-01-01T20:00+01:00"}
    record = from_json(document)
    slot = record.game.sitting.deals[0].slot
    record = PutDeal(record, 0, Deal(slot, Takers((3,)), at="2027-01-01T20:00+01:00")).apply(record)
    written = json.loads(write_record(Reseat(record, (1, 0, 2, 3), 2, {}).apply(record)))
    assert written["weather"] == {"rain": "\ud800"}
    assert {"cards": [1, 2], "at": "2026-01-01T20:00+01:00"}.items() <= written["deals"][0].items()


@pytest.mark.parametrize(
    "misfit",
    [{"stake": "pivo"}, {"stake": {"per_point": 0.001}}, {"ancestry": 7}, {"tables": [{}]}],
    ids=str,
)
def test_version_1_keeps_a_value_that_does_not_fit_and_says_so(misfit):
    remarks, [key] = [], misfit
    record = read_record(json.dumps(json.loads(TEXT) | misfit).encode(), "", remarks)
    assert f"“{key}”" in explain(translator("en"), *remarks)
    assert read_record(write_record(record)).header.unknown == {f"{key}_kept": misfit[key]}


def test_every_record_is_written_as_version_3():
    assert to_json(from_json(json.loads(TEXT)))["version"] == 3


def test_a_record_with_no_id_gets_the_one_that_earlier_releases_gave_it():
    finished = tour.games("four-players", adjustment=-3)["finished"]
    document = to_json(finished.with_header(id=None)) | {"weather": "rain"}
    document["deals"][0]["cards"] = 3
    assert id_of(from_json(document)) == "02501b88490ee15f9e05308c"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"stake": "pivo"}, "“stake” must be an object"),
        ({"stake": {"per_point": 0, "currency": "Kč"}}, "must be above 0"),
        ({"stake": {"per_point": True}}, "must be above 0"),
        ({"stake": {"per_point": 1, "currency": "korunovka"}}, "8 characters"),
        ({"rules": {"deals_per_stage": 0}}, "1 to 4 deals"),
        ({"rules": {"deals_per_stage": 5}}, "1 to 4 deals"),
        ({"rules": {"deals_per_stage": 1}}, "Cyril does not deal that sub-game"),
        ({"tables": [{"seats": [0, 1, 2, 3]}, {"seats": [0, 1], "from": "betl"}]}, "first_dealer"),
        ({"tables": [{"seats": [0, 1, 2]}]}, "Žofie does not sit at that table"),
        ({"tables": [{"seats": [1, 0, 2, 3]}], "deals": []}, "order of arrival"),
        ({"version": 4, "rules": {"trumps": 1}}, "from a newer Barnabášky"),
    ],
)
def test_version_2_refuses_what_is_impossible_by_name(change, words):
    error = refusal(json.dumps(json.loads(TEXT) | {"version": 2} | change).encode())
    assert words in explain(translator("en"), error)
