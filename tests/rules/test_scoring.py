from dataclasses import replace

import pytest

import scorer
from scorer.rules import errors
from scorer.rules.deal import Deal, Slot
from scorer.rules.house import STANDARD, HouseRules
from scorer.rules.outcomes import Conceded, Counts, Skipped, Takers
from scorer.rules.scoring import standings_of
from scorer.rules.sitting import Adjustment, Sitting
from tests import samples
from tests.refusals import refused_as

EXAMS = Sitting(
    ("A", "B", "C", "D"),
    3,
    HouseRules(stages=("maturita",)),
    (
        Deal(Slot("maturita", 3), Takers((0,)), "posledni"),
        Deal(Slot("maturita", 0), Counts((3, 1, 4, 0)), "betl"),
        Deal(Slot("maturita", 1), Counts((0, 2, 3, 5)), "lorum"),
        Deal(Slot("maturita", 2), Takers((0,)), "barnabas"),
        Deal(Slot("retake", 0), Counts((2, 0, 3, 3)), "cervene"),
        Deal(Slot("retake", 1), Counts((0, 2, 6, 0)), "durch"),
    ),
)


@pytest.mark.parametrize("name", samples.GAMES)
def test_simulated_game_gives_its_expected_result(name):
    result, expected = scorer.score(samples.document(name)), samples.expected(name)
    assert {key: result[key] for key in expected} == expected


def test_maturita_and_retake_deal_by_deal():
    standings = standings_of(EXAMS)
    assert [score.points for score in standings.deals] == [
        (10, 0, 0, 0),
        (-3, -31, -4, 0),
        (10, -2, -33, -5),
        (-10, 0, 0, 0),
        (0, 0, -3, 0),
        (0, 2, -44, 0),
    ]
    assert standings.totals == (7, -31, -84, -5)
    assert EXAMS.finished, "there is no third series"


def test_a_score_carries_its_reasons():
    reasons = standings_of(EXAMS).deals[-1].reasons
    found = [(reason.price.key, reason.times, reason.points) for reason in reasons[2]]
    assert found == [("durch_trick", 6, 6), ("retake_failed", 1, -50)]


@pytest.mark.parametrize(
    ("change", "totals"),
    [
        ({"retake_pass_exempts": True}, (7, -33, -84, -5)),
        ({"defenders_score": False}, (10, -31, -77, 0)),
        # With tricks worth nothing, B still fails: the verdict never follows from the points.
        ({"sub_games": STANDARD.with_points({"betl_trick": 0}).sub_games}, (10, -30, -80, -5)),
    ],
)
def test_house_rules(change, totals):
    assert standings_of(replace(EXAMS, rules=replace(EXAMS.rules, **change))).totals == totals


def test_conceding_scores_the_penalty_alone():
    sitting = replace(EXAMS, deals=(Deal(Slot("maturita", 3), Conceded(), "lorum"),))
    assert standings_of(sitting).totals == (-30, 0, 0, 0)


def test_retakes_exist_only_once_everyone_has_sat_maturita():
    assert replace(EXAMS, deals=EXAMS.deals[:3]).retakers == ()
    assert replace(EXAMS, deals=EXAMS.deals[:4]).next_slot == Slot("retake", 0)


def test_equal_totals_share_a_place_and_adjustments_count():
    sitting = Sitting(("A", "B", "C"), adjustments=(Adjustment(0, 5), Adjustment(2, 5)))
    assert standings_of(sitting).ranks == (1, 3, 1)


def test_a_game_ended_early_is_finished():
    assert Sitting(("A", "B", "C"), ended_early=True).next_slot is None


def test_what_a_pass_brings():
    brings = [sub_game.pass_points(3) for sub_game in STANDARD.sub_games]
    assert brings == [10, 10, 0, 0, 0, 0, 0, 10]


@pytest.mark.parametrize(
    ("stage", "outcome", "cause"),
    [
        ("posledni", Takers((4,)), "no_such_seat"),
        ("posledni", Takers((-1,)), "no_such_seat"),
        ("posledni", Counts((8, 0, 0, 0)), "wrong_kind_of_outcome"),
        ("posledni", Conceded(), "only_exams_are_conceded"),
        ("durch", Counts((8, 0, 0)), "wrong_number_of_counts"),
        ("cervene", Counts((2, 2, 2, 1)), "wrong_sum"),
        ("filky", Takers((0, 1, 2, 9)), "no_such_seat"),
        ("lorum", Counts((1, 1, 1, 1)), "not_one_winner"),
        ("lorum", Counts((0, 9, 1, 1)), "count_out_of_range"),
        ("maturita", Skipped(), "exam_cannot_be_skipped"),
        ("maturita", Takers((0,)), "choice_missing"),
        ("mariáš", Takers((0,)), "stage_not_played"),
    ],
)
def test_an_impossible_outcome_cannot_be_recorded(stage, outcome, cause):
    with pytest.raises(errors.BadDeal) as refused:
        Sitting(EXAMS.players).record(Deal(Slot(stage, 0), outcome))
    assert refused.value.cause.code == cause


def test_one_of_six_players_may_take_all_eight_hearts():
    sitting = Sitting(tuple("ABCDEF")).record(Deal(Slot("cervene", 0), Counts((8, 0, 0, 0, 0, 0))))
    assert standings_of(sitting).totals[0] == -8


@pytest.mark.parametrize("stages", [(), ("durch", "durch"), ("maturita", "durch")])
def test_impossible_stages(stages):
    with refused_as("bad_stages"):
        HouseRules(stages=stages)
