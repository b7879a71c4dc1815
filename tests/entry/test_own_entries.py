"""Entering what only a table's own sub-games have: high totals, typed points, many choices."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorer.entry import errors, kinds
from scorer.entry.entry import Tap, Target
from scorer.i18n import translator
from scorer.i18n.question import question_for
from scorer.rules import own
from scorer.rules.deal import Slot
from scorer.rules.house import STANDARD
from scorer.rules.outcomes import Counts, Typed
from scorer.rules.subgames import Aim
from tests.refusals import refused_as

NAMES = ("Ada", "Bob", "Cyril", "Dana")
NEXT = Tap(Target.NEXT)
SIGN = Tap(Target.SIGN)
MORE = Tap(Target.MORE_CHOICES)
OWN = (
    own.count_game("cards", "Karty", "karta", -1, total=32, at_most=False, aim=Aim.AVOID),
    own.count_game("some", "Hlášky", "hláška", 2, total=12, at_most=True, aim=Aim.TAKE),
    own.free_game("free", "Vlastní body"),
)
RULES = replace(
    STANDARD, sub_games=(*STANDARD.sub_games, *OWN), stages=("cards", "some", "free", "maturita")
)


def tapped(stage, *taps, rules=RULES):
    entry = kinds.blank(Slot(stage, 0), rules, 4, fill_in=True)
    for tap in taps:
        entry = entry.after(tap if isinstance(tap, Tap) else Tap(Target.NUMBER, tap))
    return entry


def asked(entry):
    return question_for(translator("en"), NAMES, entry).spoken


@pytest.mark.parametrize(
    ("taps", "counts"),
    [
        ((1, 2, 8, 0), (12, 8, 0, 12)),
        ((3, 2), (32, 0, 0, 0)),
        ((1, NEXT, 2, NEXT, 9), (1, 2, 9, 20)),
        ((2, 4, 1, 2), (24, 1, 2, 5)),
    ],
)
def test_a_high_count_takes_a_second_digit_only_where_one_could_follow(taps, counts):
    entry = tapped("cards", *taps)
    assert (entry.deal.outcome, entry.is_final) == (Counts(counts), True)


def test_a_deal_does_not_save_itself_while_a_second_digit_could_follow():
    entry = tapped("cards", 4, 4, 1)
    assert (entry.problem, entry.is_final) == (None, False)
    assert entry.after(Tap(Target.NUMBER, 6)).deal.outcome == Counts((4, 4, 16, 8))


def test_a_count_above_the_total_is_refused():
    assert "Tap a second digit, or the arrow" in asked(tapped("cards", 3))
    with refused_as("number_too_high"):
        tapped("cards", 3, 3)


def test_counts_that_need_not_reach_a_high_total_are_each_asked_for():
    assert asked(tapped("some", 2, 0, 3)).startswith("Dana: how many")
    assert tapped("some", 2, 0, 3, 0).deal.outcome == Counts((2, 0, 3, 0))
    assert tapped("some", 9, 3).deal.outcome == Counts((9, 3, 0, 0))
    assert "3 too many" in asked(tapped("some", 9, 3, Tap(Target.SEAT, 1), 6))


def test_free_points_take_their_sign_before_or_after_the_digits():
    entry = tapped("free", SIGN, 1, 5, NEXT, 2, SIGN, 0, NEXT, 0, 7)
    assert (entry.deal.outcome, entry.problem) == (Typed((-15, -20, 0, 7)), None)
    assert not entry.is_final
    assert entry.after(NEXT).is_final


@given(st.lists(st.sampled_from([0, 0, 5, 12, 100]), min_size=4, max_size=4), st.booleans())
def test_free_points_are_the_same_with_or_without_an_arrow_after_a_nought(points, always_arrow):
    taps = []
    for number in points:
        taps += map(int, str(number))
        if number or always_arrow:
            taps.append(NEXT)
    entry = tapped("free", *taps)
    assert (entry.deal.outcome, entry.is_final) == (Typed(tuple(points)), True)


def test_the_arrow_after_a_nought_writes_no_second_one():
    assert tapped("free", 1, 2, NEXT, 0, NEXT, 5, NEXT).values == (12, 0, 5, None)


def test_free_points_are_asked_for_by_name_and_have_a_limit():
    assert asked(tapped("free", 0)).startswith("Bob: how many points?")
    with refused_as("number_too_high"):
        tapped("free", 1, 0, 0, 1)


def test_a_new_digit_replaces_a_number_that_is_corrected():
    entry = tapped("free", 1, 2, NEXT, 0, 0, 0, Tap(Target.SEAT, 0), SIGN, 3)
    assert entry.deal.outcome == Typed((-3, 0, 0, 0))


def test_the_dealer_who_sits_out_is_passed_over():
    rules = replace(RULES, dealer_sits_out=True)
    assert tapped("free", 5, NEXT, 0, 6, rules=rules).deal.outcome == Typed((0, 5, 0, 6))
    assert tapped("cards", 1, 0, 9, rules=rules).deal.outcome == Counts((0, 10, 9, 13))


def test_many_choices_take_pages_with_the_games_own_first_and_no_free_one():
    first, second, third = (tapped("maturita", *[MORE] * turns) for turns in range(3))
    assert [choice.key for choice in first.choices_in_view[:2]] == ["cards", "some"]
    assert {*first.choices_in_view, *second.choices_in_view} == set(RULES.sub_games[:-1])
    assert third.choices_in_view == first.choices_in_view
    assert second.after(second.tap_for_digit(3)).choice == "lorum"
    with refused_as("choose_first"):
        first.after(first.tap_for(OWN[-1]))


@given(
    st.sampled_from(["cards", "some", "free"]),
    st.lists(st.builds(Tap, st.sampled_from(Target), st.integers(0, 10)), max_size=25),
)
def test_whatever_is_tapped_the_pad_has_a_question_and_saves_only_a_possible_deal(stage, taps):
    entry = tapped(stage)
    for tap in taps:
        try:
            entry = entry.after(tap)
        except errors.TapRefused:
            continue
        assert asked(entry)
        if entry.problem is None:
            entry.deal.check(RULES, 4)
