from dataclasses import replace

import pytest

from scorer.rules import corrections, errors
from scorer.rules.deal import Deal, Slot
from scorer.rules.outcomes import Counts, Skipped
from scorer.rules.scoring import standings_of
from tests import samples
from tests.refusals import refused_as
from tests.rules.test_scoring import EXAMS

B_PASSES = Deal(Slot("maturita", 0), Counts((4, 0, 4, 0)), "betl")


def test_a_recorded_retake_is_never_dropped_unasked():
    with pytest.raises(errors.BadDeal) as refused:
        corrections.put(EXAMS, B_PASSES)
    assert refused.value.cause.code == "retake_not_owed"


def test_a_corrected_maturita_changes_who_retakes_and_who_is_exempt():
    after = corrections.put(EXAMS, B_PASSES, drop_retakes=True)
    effect = corrections.exam_effect(EXAMS, after)
    assert (effect.now_pass, effect.now_retake, effect.dropped) == ((1,), (), (EXAMS.deals[4],))
    assert standings_of(after).totals == (6, -2, -81, -5)


def test_maturita_cannot_be_cleared_under_retakes():
    with refused_as("retakes_depend_on_it"):
        corrections.clear(EXAMS, Slot("maturita", 0))
    assert corrections.clear(replace(EXAMS, deals=EXAMS.deals[:4]), Slot("maturita", 0)).deals


def test_moving_a_deal_rescores_it_and_frees_its_row():
    sitting = samples.sitting(deals=5)
    moved = corrections.move(sitting, Slot("durch", 1), Slot("betl", 2))
    counts = sitting.deals[4].outcome.per_seat
    assert standings_of(moved).deals[-1].points == tuple(-count for count in counts)
    assert moved.next_slot == Slot("durch", 1)


def test_moving_onto_a_played_deal_swaps_the_two():
    sitting = samples.sitting(deals=6)
    first, second = sitting.deals[4:]
    swapped = corrections.move(sitting, first.slot, second.slot).recorded
    assert (swapped[first.slot].outcome, swapped[second.slot].outcome) == (
        second.outcome,
        first.outcome,
    )


def test_a_deal_moves_only_where_its_result_is_possible():
    targets = corrections.move_targets(samples.sitting(deals=1), Slot("posledni", 1))
    assert {slot.stage for slot in targets} == {"posledni", "barnabas", "maturita"}


def test_an_ordinary_deal_keeps_its_number_when_the_first_dealer_changes():
    sitting = samples.sitting(deals=2)
    after = corrections.reseat(sitting, range(4), 3, sitting.players)
    assert [deal.slot.dealer for deal in after.deals] == [3, 0]
    assert after.next_slot == Slot("posledni", 1)


def test_taking_over_from_paper():
    sitting = corrections.take_over(samples.sitting(deals=2), (12, -7, 0, -40), Slot("filky", 3))
    assert standings_of(sitting).totals == (12, -7, 0, -40)
    assert sitting.next_slot == Slot("filky", 3)
    assert corrections.counts_twice(sitting, Slot("betl", 0))
    assert not corrections.counts_twice(sitting, sitting.deals[0].slot)


def test_a_deal_skipped_before_the_takeover_is_on_paper_too():
    sitting = samples.sitting(deals=0).record(Deal(Slot("posledni", 1), Skipped()))
    sitting = corrections.take_over(sitting, (0, 9, 0, 0), Slot("durch", 1))
    assert corrections.counts_twice(sitting, Slot("posledni", 1))


def test_nothing_counts_twice_where_the_paper_brought_no_points():
    sitting = corrections.take_over(samples.sitting(deals=0), (0,) * 4, Slot("durch", 1))
    assert corrections.is_on_paper(sitting, Slot("posledni", 1))
    assert not corrections.counts_twice(sitting, Slot("posledni", 1))


def test_taking_over_twice_leaves_one_total_from_paper_for_each_player():
    sitting = corrections.take_over(samples.sitting(deals=2), (1, 2, 3, 4), Slot("durch", 1))
    sitting = corrections.take_over(sitting, (5, 6, 7, 8), Slot("betl", 1))
    assert (standings_of(sitting).totals, len(sitting.adjustments)) == ((5, 6, 7, 8), 4)


def test_a_stage_with_recorded_deals_cannot_be_left_out():
    with refused_as("stage_has_deals"):
        corrections.with_rules(samples.sitting(deals=1), EXAMS.rules)


def test_paper_reaches_the_first_maturita_deal_and_no_further():
    sitting = samples.sitting(deals=0)
    assert corrections.take_over(sitting, (0,) * 4, Slot("maturita", 1)).next_slot.is_exam
    with refused_as("too_late_for_paper"):
        corrections.take_over(sitting, (0,) * 4, Slot("maturita", 2))
