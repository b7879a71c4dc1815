"""Short games and changed tables, against totals that `by_hand` works out on its own."""

import random
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest

import scorer
from scorer.formats.record import from_json, to_json
from scorer.rules import corrections, money, table_change
from scorer.rules.deal import Slot
from scorer.rules.game import Game
from scorer.rules.house import STANDARD, HouseRules
from scorer.rules.outcomes import Skipped
from scorer.rules.sitting import Adjustment, Sitting
from tests import samples
from tests.refusals import refused_as
from tests.rules.by_hand import NAMES, SimulatedEvening

FOUR = samples.sitting().players


def dealers(game):
    return [slot.dealer for slot in game.schedule]


def test_the_deal_moves_on_across_the_stages_of_a_short_game():
    short = HouseRules(deals_per_stage=1)
    assert dealers(Sitting(tuple("ABCD"), 0, short)) == [0, 1, 2, 3] * 3
    assert dealers(Sitting(tuple("ABCDE"), 0, short))[7:] == [2, 3, 4, 0, 1, 2]


def simulated(size, deals_per_stage, seed, with_changes):
    dice, table, changes = random.Random(seed), NAMES[:size], {}
    first = table
    for after in sorted(dice.sample(range(1, 6), 3)) if with_changes else ():
        while set(new := dice.sample(NAMES, dice.randint(3, 6))) == set(table) or not set(
            new
        ) & set(table):
            pass
        changes[after], table = (new, dice.random() < 0.5), new
    return SimulatedEvening(dice, first, seed % size, deals_per_stage, changes)


@pytest.mark.parametrize("with_changes", [False, True], ids=["one-table", "changed"])
@pytest.mark.parametrize("deals_per_stage", [None, 2, 1])
@pytest.mark.parametrize("size", [3, 4, 5, 6])
def test_totals_and_money_are_those_worked_out_by_hand(size, deals_per_stage, with_changes):
    for seed in range(6):
        game = simulated(size, deals_per_stage, seed, with_changes)
        result = scorer.score(game.record | {"stake": {"per_point": 3, "currency": "Kč"}})
        assert dict(zip(result["players"], result["totals"], strict=True)) == game.totals
        assert result["finished"] and len(result["deals"]) == len(game.deals)
        left = [name for name in game.everyone if name not in game.table]
        assert [result["players"][at] for at in result.get("left", [])] == left
        assert all(result["ranks"][at] > len(game.table) for at in result.get("left", []))
        assert sum(result["balances"]) == 0
        for name, balance in zip(result["players"], result["balances"], strict=True):
            assert abs(balance - 3 * game.money[name]) < 1


@pytest.mark.parametrize("deals_per_stage", [None, 2])
@pytest.mark.parametrize("size", [3, 4, 5, 6])
def test_changing_the_table_step_by_step_gives_the_game_worked_out_by_hand(size, deals_per_stage):
    for seed in range(6):
        whole = from_json(simulated(size, deals_per_stage, seed, True).record).game
        game = Game.of(whole.sittings[0])
        for sitting in whole.sittings[1:]:
            game = table_change.change_table(game, sitting.players, sitting.rules.stages[0], {})
            game = game.with_sitting(game.table, replace(game.sitting, deals=sitting.deals))
        assert game == whole == from_json(to_json(samples.record(whole))).game


def changed(players=(*FOUR, "Luboš"), deals=9, stage="betl", **starts):
    return table_change.change_table(Game.of(samples.sitting(deals=deals)), players, stage, starts)


def test_a_newcomer_starts_on_the_mean_unless_told_and_whoever_returns_has_their_own_total():
    assert (changed().totals, changed(Luboš=-3).totals[4]) == ((18, 36, 5, 5, 16), -3)
    without = changed(FOUR[:3])
    without = without.with_sitting(1, corrections.adjust(without.sitting, Adjustment(0, -9)))
    back = table_change.change_table(without, FOUR, "betl", {})
    assert (without.left, without.ranks, back.left, back.totals) == (
        (3,),
        (2, 1, 3, 4),
        (),
        (9, 36, 5, 5),
    )


def test_a_starting_total_is_no_money():
    stake = money.Stake(Decimal(1))
    assert money.balances(changed(Luboš=500), stake) == (2, 20, -11, -11, 0)
    assert Fraction(sum(money.balances(changed(), stake))) == 0


def test_a_stage_under_way_can_be_played_afresh_or_left():
    assert table_change.stages_to_begin_at(Game.of(samples.sitting(deals=9))) == ("betl", "filky")
    assert table_change.stages_to_begin_at(Game.of(samples.sitting(deals=12))) == ("filky",)
    assert changed(stage="filky").next_spot.slot.stage == "filky"


def test_a_table_that_played_nothing_leaves_no_trace():
    assert len(changed(deals=0, stage="posledni").sittings) == 1
    twice = table_change.change_table(changed(Luboš=7), (*FOUR, "Luboš", "Eva"), "betl", {})
    assert (len(twice.sittings), twice.totals[4]) == (2, 7)


def test_a_deal_of_an_earlier_table_can_be_corrected_and_stays_a_row_when_cleared():
    game, slot = changed(), Slot("posledni", 1)
    cleared = game.with_sitting(0, corrections.clear(game.sittings[0], slot))
    assert (cleared.totals[1], cleared.sittings[0].recorded[slot].outcome) == (26, Skipped())
    assert cleared.next_spot == game.next_spot


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"players": (*FOUR, "A", "B", "C")}, "table_size"),
        ({"players": FOUR[:2]}, "table_size"),
        ({"players": FOUR[::-1]}, "table_unchanged"),
        ({"players": (*FOUR[:3], "žofie")}, "repeated_name"),
        ({"stage": "lorum"}, "stage_not_played"),
        ({"deals": 33, "stage": "maturita"}, "too_late_to_change_table"),
        ({"Cyril": 4}, "not_a_newcomer"),
        ({"Luboš": 1001}, "points_out_of_range"),
    ],
)
def test_an_impossible_change_is_refused(arguments, cause):
    with refused_as(cause):
        changed(**arguments)


def test_a_change_of_rules_that_would_move_a_recorded_deal_is_refused():
    short = replace(STANDARD, deals_per_stage=2)
    assert table_change.with_rules(Game.of(samples.sitting(deals=2)), short).next_spot.slot == (
        "durch",
        3,
    )
    with refused_as("deal_would_move"):
        table_change.with_rules(Game.of(samples.sitting(deals=3)), short)


def without(*stages):
    return replace(STANDARD, stages=tuple(each for each in STANDARD.stages if each not in stages))


def test_a_new_tables_first_stage_can_be_switched_off_and_on_again():
    game = changed(deals=8)
    shorter = table_change.with_rules(game, without("betl"))
    assert (shorter.next_spot.slot.stage, shorter.totals) == ("filky", game.totals)
    assert from_json(to_json(samples.record(shorter))).game == shorter
    assert table_change.with_rules(shorter, STANDARD) == game


def test_stages_can_change_places_on_either_side_of_a_change_of_table():
    game = changed(deals=8)
    stages = ("durch", "posledni", "filky", "betl", *STANDARD.stages[4:])
    reordered = table_change.with_rules(game, replace(STANDARD, stages=stages))
    assert (reordered.sitting.rules.stages, reordered.totals) == (stages[2:], game.totals)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        (without("durch"), "stage_has_deals"),
        (without(*STANDARD.stages[2:]), "no_stage_for_new_table"),
        (replace(STANDARD, stages=("posledni", "betl", "durch")), "stage_was_over"),
    ],
)
def test_rules_that_do_not_fit_a_changed_table_are_refused_for_the_true_reason(rules, cause):
    with refused_as(cause):
        table_change.with_rules(changed(deals=8), rules)


def test_a_stage_that_was_played_on_paper_cannot_be_switched_off():
    sitting = corrections.take_over(samples.sitting(deals=0), range(4), Slot("durch", 1))
    with refused_as("stage_has_deals"):
        table_change.with_rules(Game.of(sitting), without("posledni"))


def test_going_to_maturita_forgets_nothing():
    game = Game.of(corrections.go_to_maturita(samples.sitting(deals=9)))
    assert (game.next_spot.slot, game.forgotten) == (("maturita", 1), [])


def test_a_rematch_seats_those_who_stayed_and_moves_the_first_deal_on():
    assert table_change.rematch(Game.of(samples.sitting())).sitting == Sitting(FOUR, 2)
    assert table_change.rematch(changed(FOUR[:3])).sitting.schedule[0].stage == "posledni"


@pytest.mark.parametrize(("points", "start"), [(7, 1), (-1, -1), (-8, -2)])
def test_a_newcomer_starts_on_the_mean_rounded_down_also_below_zero(points, start):
    game = Game.of(samples.sitting(deals=0, adjustments=(Adjustment(0, points),)))
    assert table_change.change_table(game, (*FOUR, "Ota"), "posledni", {}).totals[-1] == start
