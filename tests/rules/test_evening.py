"""Short games and changed tables, against totals that `by_hand` works out on its own."""

import random
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest

import scorer
from scorer.formats.record import from_json, to_json
from scorer.rules import corrections, errors, money, table_change
from scorer.rules.deal import Slot
from scorer.rules.evening import Evening
from scorer.rules.game import Adjustment, Game
from scorer.rules.house import STANDARD, HouseRules
from scorer.rules.outcomes import Skipped
from tests import samples
from tests.rules.by_hand import NAMES, SimulatedEvening

FOUR = samples.game().players


def dealers(game):
    return [slot.dealer for slot in game.schedule]


def test_the_deal_moves_on_across_the_stages_of_a_short_game():
    short = HouseRules(deals_per_stage=1)
    assert dealers(Game(tuple("ABCD"), 0, short)) == [0, 1, 2, 3] * 3
    assert dealers(Game(tuple("ABCDE"), 0, short))[7:] == [2, 3, 4, 0, 1, 2]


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
        evening = simulated(size, deals_per_stage, seed, with_changes)
        result = scorer.score(evening.record | {"stake": {"per_point": 3, "currency": "Kč"}})
        assert dict(zip(result["players"], result["totals"], strict=True)) == evening.totals
        assert result["finished"] and len(result["deals"]) == len(evening.deals)
        left = [name for name in evening.everyone if name not in evening.table]
        assert [result["players"][at] for at in result.get("left", [])] == left
        assert all(result["ranks"][at] > len(evening.table) for at in result.get("left", []))
        assert sum(result["balances"]) == 0
        for name, balance in zip(result["players"], result["balances"], strict=True):
            assert abs(balance - 3 * evening.money[name]) < 1


@pytest.mark.parametrize("deals_per_stage", [None, 2])
@pytest.mark.parametrize("size", [3, 4, 5, 6])
def test_changing_the_table_step_by_step_gives_the_evening_worked_out_by_hand(
    size, deals_per_stage
):
    for seed in range(6):
        whole = from_json(simulated(size, deals_per_stage, seed, True).record).evening
        evening = Evening.of(whole.games[0])
        for game in whole.games[1:]:
            evening = table_change.change_table(evening, game.players, game.rules.stages[0], {})
            evening = evening.with_game(evening.table, replace(evening.game, deals=game.deals))
        assert evening == whole == from_json(to_json(samples.record(whole))).evening


def changed(players=(*FOUR, "Luboš"), deals=9, stage="betl", **starts):
    return table_change.change_table(Evening.of(samples.game(deals=deals)), players, stage, starts)


def test_a_newcomer_starts_on_the_mean_unless_told_and_whoever_returns_has_their_own_total():
    assert (changed().totals, changed(Luboš=-3).totals[4]) == ((18, 36, 5, 5, 16), -3)
    without = changed(FOUR[:3])
    without = without.with_game(1, corrections.adjust(without.game, Adjustment(0, -9)))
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
    assert table_change.stages_to_begin_at(Evening.of(samples.game(deals=9))) == ("betl", "filky")
    assert table_change.stages_to_begin_at(Evening.of(samples.game(deals=12))) == ("filky",)
    assert changed(stage="filky").next_spot.slot.stage == "filky"


def test_a_table_that_played_nothing_leaves_no_trace():
    assert len(changed(deals=0, stage="posledni").games) == 1
    twice = table_change.change_table(changed(Luboš=7), (*FOUR, "Luboš", "Eva"), "betl", {})
    assert (len(twice.games), twice.totals[4]) == (2, 7)


def test_a_deal_of_an_earlier_table_can_be_corrected_and_stays_a_row_when_cleared():
    evening, slot = changed(), Slot("posledni", 1)
    cleared = evening.with_game(0, corrections.clear(evening.games[0], slot))
    assert (cleared.totals[1], cleared.games[0].recorded[slot].outcome) == (26, Skipped())
    assert cleared.next_spot == evening.next_spot


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"players": (*FOUR, "A", "B", "C")}, errors.TableSize),
        ({"players": FOUR[:2]}, errors.TableSize),
        ({"players": FOUR[::-1]}, errors.TableUnchanged),
        ({"players": (*FOUR[:3], "žofie")}, errors.RepeatedName),
        ({"stage": "lorum"}, errors.StageNotPlayed),
        ({"deals": 33, "stage": "maturita"}, errors.TooLateToChangeTable),
        ({"Cyril": 4}, errors.NotANewcomer),
        ({"Luboš": 1001}, errors.PointsOutOfRange),
    ],
)
def test_an_impossible_change_is_refused(arguments, cause):
    with pytest.raises(cause):
        changed(**arguments)


def test_a_change_of_rules_that_would_move_a_recorded_deal_is_refused():
    short = replace(STANDARD, deals_per_stage=2)
    assert table_change.with_rules(Evening.of(samples.game(deals=2)), short).next_spot.slot == (
        "durch",
        3,
    )
    with pytest.raises(errors.DealWouldMove):
        table_change.with_rules(Evening.of(samples.game(deals=3)), short)


def without(*stages):
    return replace(STANDARD, stages=tuple(each for each in STANDARD.stages if each not in stages))


def test_a_new_tables_first_stage_can_be_switched_off_and_on_again():
    evening = changed(deals=8)
    shorter = table_change.with_rules(evening, without("betl"))
    assert (shorter.next_spot.slot.stage, shorter.totals) == ("filky", evening.totals)
    assert from_json(to_json(samples.record(shorter))).evening == shorter
    assert table_change.with_rules(shorter, STANDARD) == evening


def test_stages_can_change_places_on_either_side_of_a_change_of_table():
    evening = changed(deals=8)
    stages = ("durch", "posledni", "filky", "betl", *STANDARD.stages[4:])
    reordered = table_change.with_rules(evening, replace(STANDARD, stages=stages))
    assert (reordered.game.rules.stages, reordered.totals) == (stages[2:], evening.totals)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        (without("durch"), errors.StageHasDeals),
        (without(*STANDARD.stages[2:]), errors.NoStageForNewTable),
        (replace(STANDARD, stages=("posledni", "betl", "durch")), errors.StageWasOver),
    ],
)
def test_rules_that_do_not_fit_a_changed_table_are_refused_for_the_true_reason(rules, cause):
    with pytest.raises(cause):
        table_change.with_rules(changed(deals=8), rules)


def test_a_stage_that_was_played_on_paper_cannot_be_switched_off():
    game = corrections.take_over(samples.game(deals=0), range(4), Slot("durch", 1))
    with pytest.raises(errors.StageHasDeals):
        table_change.with_rules(Evening.of(game), without("posledni"))


def test_going_to_maturita_forgets_nothing():
    evening = Evening.of(corrections.go_to_maturita(samples.game(deals=9)))
    assert (evening.next_spot.slot, evening.forgotten) == (("maturita", 1), [])


def test_a_rematch_seats_those_who_stayed_and_moves_the_first_deal_on():
    assert table_change.rematch(Evening.of(samples.game())).game == Game(FOUR, 2)
    assert table_change.rematch(changed(FOUR[:3])).game.schedule[0].stage == "posledni"


@pytest.mark.parametrize(("points", "start"), [(7, 1), (-1, -1), (-8, -2)])
def test_a_newcomer_starts_on_the_mean_rounded_down_also_below_zero(points, start):
    evening = Evening.of(samples.game(deals=0, adjustments=(Adjustment(0, points),)))
    assert table_change.change_table(evening, (*FOUR, "Ota"), "posledni", {}).totals[-1] == start
