"""The line that says what is at stake. Ben is the first maturant."""

from dataclasses import replace

import pytest

from scorer.i18n import translator
from scorer.i18n.prospects import at_stake
from scorer.rules.deal import Deal
from scorer.rules.game import Game
from scorer.rules.house import MATURITA, STANDARD
from scorer.rules.outcomes import Conceded
from scorer.rules.sitting import Adjustment, Sitting

NAMES = ("Eva", "Ben", "Jan", "Ola", "Ida", "Max")
ONLY_MATURITA = replace(STANDARD, stages=(MATURITA,))
FAR = -900


def table(totals, rules=ONLY_MATURITA):
    adjustments = tuple(Adjustment(seat, points) for seat, points in enumerate(totals))
    return Sitting(NAMES[: len(totals)], rules=rules, adjustments=adjustments)


def line(sitting, language="en"):
    return at_stake(translator(language), Game.of(sitting), sitting.players)


@pytest.mark.parametrize(
    ("totals", "english", "czech"),
    [
        ((0, FAR, FAR), "Eva cannot be caught", "Eva má vítězství jisté"),
        ((0, 5, FAR), "Only Ben and Eva can still win", "Vyhrát už mohou jen Ben a Eva"),
        ((9, 0, 5, FAR), "Ola can no longer win", "Ola už nemůže vyhrát"),
        (
            (9, 0, -5, FAR, FAR, FAR),
            "Ola, Ida and Max can no longer win",
            "Ola, Ida a Max už nemohou vyhrát",
        ),
        ((0, 9, 5, FAR), "−30 would put Ben behind Jan", "Po −30 na tom bude Ben hůř než Jan"),
        ((9, 0, -29), "−30 would put Ben behind Jan", "Po −30 na tom bude Ben hůř než Jan"),
        ((9, 0, -30), "Ben is 9 behind Eva", "Vede Eva, Ben ztrácí 9"),
        ((0, 30, -4), "Ben is 30 ahead of the rest", "Ben vede o 30"),
    ],
)
def test_the_most_telling_sentence_is_chosen(totals, english, czech):
    assert line(table(totals)) == english
    assert line(table(totals), "cs") == czech


def test_a_fail_that_costs_nothing_puts_nobody_behind():
    rules = ONLY_MATURITA.with_points({"maturita_failed": 0})
    assert line(table((0, 0, 0), rules)) == "Ben shares the lead"


def test_a_retake_has_its_own_penalty():
    sitting = table((0, 40, 0))
    for slot in sitting.schedule:
        sitting = sitting.record(Deal(slot, Conceded(), "betl"))
    assert line(sitting) == "−50 would put Ben behind Eva"


def test_nothing_is_said_before_maturita():
    assert line(table((0, FAR, FAR), STANDARD)) == ""


def test_names_go_by_player_and_someone_who_has_left_is_not_mentioned():
    second = Sitting(("Ola", "Jan", "Ben"), rules=ONLY_MATURITA, adjustments=(Adjustment(0, 7),))
    game = Game((table((500, 0, -40, 0), STANDARD), second))
    assert at_stake(translator("en"), game, ["E", "B", "J", "O"]) == "J is 47 behind O"
