"""A table's own sub-games in a record: what they score, what is kept and what is refused."""

import json
import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

import scorer
from scorer.formats.link import link_to, read_link
from scorer.formats.record import from_json, id_of, to_json
from scorer.i18n import translator
from scorer.i18n.refusals import explain
from scorer.merging.fields import fingerprint
from scorer.rules.house import STANDARD
from scorer.widgets.sharing import _qr
from tests import own_rules, samples, tour
from tests.own_rules import DOMINO, FIRST_AND_LAST, FOUR, FREE, KINGS, document

RULES = {"sub_games": FOUR, "stages": [*FOUR, "maturita"]}


def refusal_of(record):
    """In English. The Czech message must differ from it."""
    with pytest.raises(scorer.Refusal) as refused:
        scorer.score(record)
    english, czech = (explain(translator(language), refused.value) for language in ("en", "cs"))
    assert english != czech
    return english


@pytest.mark.parametrize("version", [1, 2, 3])
def test_the_example_of_the_manual(version):
    deals = [
        {"stage": "prpo", "dealer": 0, "takers": [2, 1]},
        {"stage": "kralove", "dealer": 0, "counts": [1, 0, 3, 0]},
    ]
    assert scorer.score(document(RULES, deals) | {"version": version})["totals"] == [2, 4, 10, 0]


@pytest.mark.parametrize("seed", range(60))
def test_random_rules_score_as_worked_out_from_the_json(seed):
    random = Random(seed)
    players = random.randint(3, 6)
    rules = own_rules.random_rules(random, players)
    record = own_rules.whole_game(random, rules, players)
    totals = own_rules.totals_of(record)
    best_first = sorted(totals, reverse=not rules["lowest_wins"])

    result = scorer.score(record)
    assert result["finished"]
    assert result["totals"] == totals
    assert result["ranks"] == [best_first.index(total) + 1 for total in totals]

    written = json.loads(json.dumps(to_json(from_json(record))))
    assert written["deals"] == record["deals"]
    assert from_json(written) == from_json(record)

    winners = [seat for seat in range(players) if result["ranks"][seat] == 1]
    for played in range(len(record["deals"]) - players, len(record["deals"])):
        can_win = scorer.score(record | {"deals": record["deals"][:played]})["can_win"]
        assert all(can_win[seat] for seat in winners)


def test_own_prices_stay_out_of_the_standard_points():
    written = to_json(from_json(document(RULES)))["rules"]
    assert written["points"] == STANDARD.points
    assert written["sub_games"]["kralove"] == KINGS | {"aim": "avoid"}
    assert "sub_games" not in to_json(samples.record())["rules"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"stage": "prpo", "takers": [2, 1]}, {"stage": "prpo", "takers": [1, 2]}),
        ({"stage": "body", "points": [1, 0, 0, 0]}, {"stage": "body", "points": [2, 0, 0, 0]}),
    ],
)
def test_another_result_makes_another_id_and_fingerprint(one, other):
    first, second = (from_json(document(RULES, [deal | {"dealer": 0}])) for deal in (one, other))
    assert id_of(first) != id_of(second)
    assert fingerprint(first.game) != fingerprint(second.game)


@pytest.mark.parametrize("key", ["takers", "points"])
def test_in_a_standard_deal_their_keys_are_unknown_ones_that_are_kept(key):
    deal = {"stage": "maturita", "dealer": 0, "game": "posledni", "taker": 1}
    plain = from_json(document(RULES, [deal]))
    annotated = from_json(document(RULES, [deal | {key: [3]}]))
    assert to_json(annotated)["deals"][0][key] == [3]
    assert fingerprint(annotated.game) == fingerprint(plain.game)


def things(*names, points=1):
    return FIRST_AND_LAST | {
        "name": "Králové",
        "things": [{"name": name, "points": points} for name in names],
    }


@pytest.mark.parametrize(
    ("key", "definition", "cause"),
    [
        ("Kral", KINGS, "Its key “Kral” can hold only"),
        ("král\n", KINGS, "can hold only"),
        ("", KINGS, "can hold only"),
        ("durch", KINGS, "belongs to another stage"),
        ("retake", KINGS, "belongs to another stage"),
        ("k", KINGS | {"kind": "sum"}, "“kind” cannot be “sum”"),
        ("k", KINGS | {"kind": None}, "“kind” is missing"),
        ("k", KINGS | {"aim": "win"}, "one of: avoid, take"),
        ("k", KINGS | {"winner": 1}, "“winner” does not belong here"),
        ("k", KINGS | {"unit": " "}, "What is counted: A name is missing"),
        ("k", KINGS | {"unit": "x" * 25}, "24 characters at most"),
        ("k", KINGS | {"total": 0}, "from 1 to 32"),
        ("k", KINGS | {"total": 33}, "from 1 to 32"),
        ("k", KINGS | {"total": "all"}, "from 1 to 32"),
        ("k", KINGS | {"total": True}, "from 1 to 32"),
        ("k", KINGS | {"total": None}, "“total” is missing"),
        ("k", KINGS | {"points": 1001}, "between −1000 and 1000"),
        ("k", KINGS | {"points": 1.5}, "“points” must be a whole number"),
        ("k", KINGS | {"at_most": 1}, "true or false"),
        ("k", DOMINO | {"name": "Králové", "winner": None}, "“winner” is missing"),
        ("k", FREE | {"name": "Králové", "aim": "take"}, "“aim” does not belong here"),
        ("k", things(), "1 to 8 things, not 0"),
        ("k", things(*"abcdefghi"), "1 to 8 things, not 9"),
        ("k", things("a", "A"), "Two of its things"),
        ("k", things("a", "b\tc"), "Thing 2: A name cannot hold control characters"),
        ("k", things("a", points=None), "Thing 1: “points” is missing"),
    ],
)
def test_a_bad_definition_is_refused_by_name_and_cause(key, definition, cause):
    message = refusal_of(document({"sub_games": {key: definition}}))
    assert message.startswith("Sub-game “Králové”: ")
    assert cause in message


@pytest.mark.parametrize(
    ("sub_games", "message"),
    [
        ({"k": 5}, "Sub-game “k”: “k” must be an object."),
        ({"k": {"kind": "free"}}, "Sub-game “k”: “name” is missing."),
        ({"k": FREE | {"name": " "}}, "Sub-game “k”: A name is missing."),
        ({"k": FREE | {"name": "durch"}}, "Sub-game “durch”: Another stage has this name already."),
        (
            {"a": FREE | {"name": "{x}"}, "b": KINGS | {"name": "{X}"}},
            "Sub-game “{X}”: Another stage has this name already.",
        ),
        (
            {f"g{number}": FREE | {"name": f"G{number}"} for number in range(13)},
            "Sub-game “G12”: A table can have 12 sub-games of its own at most.",
        ),
    ],
)
def test_a_bad_name_or_one_too_many_is_refused(sub_games, message):
    assert refusal_of(document({"sub_games": sub_games})) == message


@pytest.mark.parametrize(
    ("deal", "name", "cause"),
    [
        ({"stage": "prpo", "taker": 1}, "První a poslední", "needs “takers”"),
        ({"stage": "prpo", "takers": [1]}, "První a poslední", "(seats: 1, things: 2)"),
        ({"stage": "prpo", "takers": [1, 4]}, "První a poslední", "no seat 4"),
        ({"stage": "kralove", "points": [4, 0, 0, 0]}, "Králové", "needs “counts”"),
        ({"stage": "kralove", "counts": [1, 1, 1, 0]}, "Králové", "add up to 3"),
        ({"stage": "domino", "counts": [0, 0, 1, 1]}, "Domino", "Exactly one player"),
        ({"stage": "body", "counts": [1, 1, 1, 1]}, "Vlastní body", "needs “points”"),
        ({"stage": "body", "points": [1, 1, 1]}, "Vlastní body", "numbers: 3"),
        ({"stage": "body", "points": [1001, 0, 0, 0]}, "Vlastní body", "and 1000"),
        ({"stage": "maturita", "game": "body", "conceded": True}, "Vlastní body", "be chosen"),
        ({"stage": "maturita", "game": "kralove", "counts": [0] * 4}, "Králové", "add up to 0"),
    ],
)
def test_a_bad_deal_is_refused_by_name_and_cause(deal, name, cause):
    message = refusal_of(document(RULES, [deal | {"dealer": 0}]))
    assert name in message
    assert cause in message


def test_a_finished_game_of_six_with_four_own_sub_games_fits_a_qr_code():
    standard = samples.document("six-players")
    own_part = own_rules.whole_game(Random(1), RULES, players=6)
    own_deals = [deal for deal in own_part["deals"] if deal["stage"] in FOUR]
    rules = {"sub_games": FOUR, "stages": [*FOUR, *STANDARD.stages]}
    start = datetime(2026, 3, 31, 18, tzinfo=UTC)
    random = Random(2)
    deals = [
        deal | {"at": (start + timedelta(minutes=3 * turn + random.randint(0, 2))).isoformat()}
        for turn, deal in enumerate([*own_deals, *standard["deals"]])
    ]
    record = from_json(standard | {"rules": rules, "deals": deals})
    record = replace(record, header=replace(record.header, id=id_of(record)))
    assert record.game.finished

    link = link_to(record, tour.SITE)
    assert _qr(link)
    assert read_link(link).game == record.game


def test_a_stored_folder_keeps_its_own_rules_in_games_and_settings(folder):
    shutil.copytree(samples.DATA / "folders/version-3-own-rules", folder)
    remembered = samples.library_in(folder).settings.current.house_rules
    record = samples.stored_record(folder, "3-own-rules")
    assert list(remembered.own_sub_games) == list(FOUR)
    assert remembered.own_sub_games == record.game.rules.own_sub_games
    assert list(record.game.totals) == own_rules.totals_of(to_json(record))
