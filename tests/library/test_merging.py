import random
from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorer.formats.record import from_json, to_json
from scorer.library import changes, lineage
from scorer.library.facts import Key, facts_of
from scorer.library.merging import Comparison, is_same_game, merge
from scorer.rules import corrections, table_change
from scorer.rules.deal import Deal
from scorer.rules.errors import Refusal
from scorer.rules.game import Adjustment
from scorer.rules.house import STANDARD
from scorer.rules.money import Stake
from scorer.rules.outcomes import Counts, Skipped, Taker
from scorer.rules.points import Points
from tests import examples, samples, strategies

DEALS = samples.game().deals
PLAYERS = samples.game().players
BASE = samples.record(samples.game(deals=6), id="1-a", started="2026-03-01T19:00:00+01:00")


def after(record, *steps, writer=None):
    """Each step is a kind of change and its arguments. The result has been through a file."""
    writer = writer or lineage.new_writer()
    for kind, *arguments in steps:
        record = kind(record, *arguments).next_state(record, writer)
    return from_json(to_json(record))


def put(deal, **changed):
    return changes.PutDeal, 0, replace(deal, **changed)


def clear(deal):
    return changes.ClearDeal, 0, deal.slot


def stripped(record):
    """As the first release would pass it on."""
    return replace(record, ancestry=None, renamed={})


def both_ways(one, other):
    merged, reverse = merge(one, other), merge(other, one)
    assert (merged.evening, merged.rivals) == (reverse.evening, ())
    return merged


def test_an_earlier_state_changes_nothing_even_after_a_clear():
    entered = after(BASE, put(DEALS[6]))
    cleared = after(entered, clear(DEALS[6]), clear(DEALS[2]))
    for earlier in (BASE, entered):
        assert merge(cleared, earlier) == cleared == merge(earlier, cleared)


def test_changes_made_apart_are_joined_fact_by_fact():
    stake, rules = Stake(Decimal(2), "Kč"), replace(STANDARD, points=Points(heart=-2))
    ours = after(
        BASE,
        put(DEALS[0], outcome=Taker(3)),
        clear(DEALS[1]),
        (changes.SetStake, stake),
        (changes.SetDate, "2026-03-02"),
    )
    theirs = after(
        BASE,
        put(DEALS[6]),
        (changes.SetNote, "Chata"),
        (changes.SetRules, rules),
        (changes.Adjust, 0, Adjustment(1, -5)),
        (changes.MoveDeal, 0, DEALS[5].slot, DEALS[9].slot),
    )
    merged = both_ways(ours, theirs)
    game = merged.evening.game
    assert set(game.deals) == {
        replace(DEALS[0], outcome=Taker(3)),
        *DEALS[2:5],
        DEALS[6],
        replace(DEALS[5], slot=DEALS[9].slot),
    }
    assert (game.rules, game.adjustments) == (rules, (Adjustment(1, -5),))
    assert (merged.header.note, merged.header.stake, merged.header.started) == (
        "Chata",
        stake,
        "2026-03-02",
    )


def test_a_deal_entered_under_the_old_seats_and_names_follows_its_people():
    reseat = changes.Reseat, (2, 0, 3, 1), 2, {"Anežka": "Cyril", "Cyril": "Anežka"}
    merged = both_ways(after(BASE, reseat), after(BASE, put(DEALS[6])))
    assert merged.evening == after(BASE, put(DEALS[6]), reseat).evening


def test_a_correction_at_the_old_table_meets_a_changed_one():
    change = changes.ChangeTable, (*PLAYERS, "Luboš"), "betl", {"Luboš": 4}
    correction = put(DEALS[0], outcome=Taker(3))
    assert (
        both_ways(after(BASE, change), after(BASE, correction)).evening
        == after(BASE, correction, change).evening
    )


def test_a_deal_entered_and_undone_contradicts_nothing():
    ours = after(BASE, put(DEALS[6], outcome=Counts((8, 0, 0, 0))), clear(DEALS[6]))
    assert both_ways(ours, after(BASE, put(DEALS[6]))).evening.game.deals == DEALS[:7]


def test_with_no_common_ancestry_what_only_one_has_is_joined_and_played_beats_skipped():
    ours = stripped(
        after(BASE, put(DEALS[6], outcome=Skipped()), put(DEALS[8]), (changes.SetNote, "Chata"))
    )
    merged = both_ways(ours, stripped(after(BASE, put(DEALS[6]), put(DEALS[7]))))
    assert (set(merged.evening.game.deals), merged.header.note) == (set(DEALS[:9]), "Chata")


def test_after_such_a_join_either_side_can_correct_without_a_false_contradiction():
    theirs = stripped(after(BASE, put(DEALS[6])))
    joined = after(merge(BASE, theirs), (changes.SetNote, "Chata"))
    assert both_ways(joined, after(theirs, put(DEALS[0], outcome=Taker(3)))).evening.totals[3] > 10


def test_an_early_end_is_dropped_only_if_the_other_copy_played_on():
    ended = after(BASE, (changes.SetEnded, 0, True))
    assert not both_ways(ended, after(BASE, put(DEALS[6]))).evening.finished
    assert both_ways(ended, after(BASE, put(DEALS[0], outcome=Taker(3)))).evening.finished


def test_of_two_times_the_earlier_stays_and_they_make_no_difference():
    times = "2026-03-01T20:30+02:00", "2026-03-01T20:00+01:00"
    merged = both_ways(*(after(BASE, put(DEALS[6], at=at)) for at in times))
    assert merged.evening.game.deals[-1].at == times[0]


def test_a_copy_edited_by_hand_is_not_taken_for_a_state_that_we_know():
    ours = after(BASE, put(DEALS[6]))
    edited = to_json(ours)
    edited["deals"][0]["taker"] = 3
    assert len(merge(after(ours, put(DEALS[7])), from_json(edited)).rivals) == 1


RETAKE_OWED = samples.record(samples.game(deals=36), id="1-a")


@pytest.mark.parametrize(
    ("ours", "theirs", "differences"),
    [
        (
            after(BASE, put(DEALS[0], outcome=Taker(2))),
            after(BASE, put(DEALS[0], outcome=Taker(3)), put(DEALS[6])),
            ["posledni 1"],
        ),
        (
            after(BASE, clear(DEALS[0])),
            after(BASE, put(DEALS[0], outcome=Taker(3))),
            ["posledni 1"],
        ),
        (BASE.with_header(note="a"), BASE.with_header(note="b"), ["note"]),
        (BASE, stripped(after(BASE, (changes.Reseat, (1, 0, 2, 3), 0, {}))), ["seating"]),
        (
            after(RETAKE_OWED, put(Deal(DEALS[33].slot, Taker(3), "posledni"))),
            after(RETAKE_OWED, put(DEALS[36])),
            ["maturita:Žofie", "retake:Žofie"],
        ),
    ],
    ids=[
        "both-corrected",
        "cleared-and-corrected",
        "no-ancestry",
        "reseated",
        "refused-by-the-rules",
    ],
)
def test_a_contradiction_waits_for_a_choice_which_settles_it_on_both_phones(
    ours, theirs, differences
):
    here, there = merge(ours, theirs), merge(theirs, ours)
    assert (replace(here, rivals=()), len(here.rivals)) == (ours, 1)
    assert merge(here, there) == here == from_json(to_json(here))
    assert sorted(Comparison(ours, theirs).differences()) == differences
    for take_theirs in (False, True):
        chosen = after(here, (changes.Choose, dict.fromkeys(differences, take_theirs)))
        wanted = facts_of(theirs if take_theirs else ours)
        assert [facts_of(chosen).get(key) for key in differences] == [
            wanted.get(key) for key in differences
        ]
        carried_on = after(there, (changes.SetCounted, False))
        assert merge(there, chosen).evening == merge(carried_on, chosen).evening == chosen.evening
        assert (merge(chosen, there), merge(carried_on, chosen).rivals) == (chosen, ())


def test_another_start_or_table_under_one_id_is_another_game_unless_they_are_related():
    redated = after(BASE, (changes.SetDate, "2020-01-01"))
    assert is_same_game(redated, BASE.with_header(note="x")) and is_same_game(BASE, redated)
    assert not is_same_game(BASE, stripped(redated))
    assert not is_same_game(
        BASE, replace(samples.record(samples.game("six-players")), header=BASE.header)
    )


def any_change(dice, record):
    evening = record.evening
    table = dice.randrange(len(evening.games))
    game, spot = evening.games[table], dice.choice(evening.schedule[: len(evening.scores) + 2])
    upcoming, names = evening.next_spot or spot, list(evening.game.players)
    stages = table_change.stages_to_begin_at(evening) if table_change.can_change(evening) else [""]
    return dice.choice(
        [
            *[
                changes.PutDeal(
                    record,
                    upcoming.table,
                    strategies.deal(dice, upcoming.slot, evening.games[upcoming.table].size),
                )
            ]
            * 4,
            *[
                changes.PutDeal(
                    record,
                    spot.table,
                    strategies.deal(dice, spot.slot, evening.games[spot.table].size),
                )
            ]
            * 2,
            changes.ClearDeal(record, *spot),
            changes.Adjust(
                record, table, Adjustment(dice.randrange(game.size), dice.randint(-2, -1))
            ),
            changes.SetNote(record, dice.choice(["", "a", "b"])),
            changes.SetEnded(record, evening.table, not evening.game.ended_early),
            changes.Reseat(record, dice.sample(range(len(names)), len(names)), 0, {}),
            changes.Reseat(
                record,
                range(len(names)),
                evening.game.first_dealer,
                {dice.choice(names): dice.choice("XYZ")},
            ),
            changes.ChangeTable(
                record, [*names[dice.randint(0, 1) :], dice.choice("XYQ")], stages[-1], {}
            ),
        ]
    )


def wandered(dice, record, steps):
    writer = lineage.new_writer()
    for _ in range(steps):
        try:
            record = any_change(dice, record).next_state(record, writer)
        except Refusal:
            continue
    return from_json(to_json(record))


@st.composite
def copies(draw):
    dice = random.Random(draw(st.integers()))
    start = samples.record(samples.game(deals=draw(st.sampled_from([0, 5, 31, 35]))), id="1-a")
    base = wandered(dice, start, draw(st.integers(0, 4)))
    return base, *(wandered(dice, base, draw(st.integers(0, 4))) for _ in range(2))


@pytest.mark.many_examples
@settings(max_examples=examples.up_to(300))
@given(copies(), st.booleans())
def test_twice_is_once_and_either_order_ends_alike(three, through_the_first_release):
    _, ours, theirs = three
    theirs = stripped(theirs) if through_the_first_release else theirs
    merged, reverse = merge(ours, theirs), merge(theirs, ours)
    assert to_json(merge(merged, theirs)) == to_json(merged) == to_json(merge(merged, ours))
    assert len(merged.rivals) == len(reverse.rivals)
    if not merged.rivals:
        assert merged.evening.totals == reverse.evening.totals
        assert merged.evening.scores == reverse.evening.scores
        assert merged.header == reverse.header
        assert merge(merged, reverse).rivals == ()


@pytest.mark.many_examples
@settings(max_examples=examples.up_to(300))
@given(copies())
def test_nothing_is_lost_and_a_merge_is_what_a_comparison_with_the_base_gives(three):
    base, ours, theirs = map(facts_of, three)
    merged = merge(*three[1:])
    keys = {*base, *ours, *theirs} - {"ended"}
    changed = {
        key: [own.get(key) for own in (ours, theirs) if own.get(key) != base.get(key)]
        for key in keys
    }
    if merged.rivals:
        assert (facts_of(merged), merged.rivals[0].evening) == (ours, three[2].evening)
        comparison = Comparison(*three[1:])
        for side in (False, True):
            assert comparison.chosen(dict.fromkeys(comparison.differences(), side))
        return
    found = facts_of(merged)
    for key, values in changed.items():
        if Key.of(key).kind != "name" or key in found:
            assert all(found.get(key) == value for value in values or [base.get(key)]), key


@pytest.mark.many_examples
@settings(max_examples=examples.up_to(60))
@given(
    st.integers(),
    st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2)), min_size=8, max_size=14),
)
def test_three_phones_that_swap_and_choose_end_with_one_game(seed, swaps):
    dice, phones = random.Random(seed), [BASE] * 3

    def receive(at, other):
        record = merge(phones[at], phones[other])
        while record.rivals:
            differences = Comparison(replace(record, rivals=()), record.rivals[0]).differences()
            record = after(
                record, (changes.Choose, dict.fromkeys(differences, dice.random() < 0.5))
            )
        phones[at] = record

    for at, other in swaps:
        phones[at] = wandered(dice, phones[at], 1)
        receive(at, other)
    for at, other in ((0, 1), (0, 2), (1, 0), (2, 0)):
        receive(at, other)
    assert phones[0].evening == phones[1].evening == phones[2].evening


def test_totals_from_paper_never_add_up_across_copies():
    base = samples.record(corrections.totals_only(PLAYERS, (1, 2, 3, 4)), id="1-a")
    one, other = (after(base, (changes.SetPaperTotals, 0, (first, 2, 3, 4))) for first in (5, 6))
    assert merge(one, other).evening.totals == (5, 2, 3, 4)
    assert Comparison(one, other).differences() == ["paper:Anežka"]
