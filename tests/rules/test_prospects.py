"""Who can still win, against every outcome counted out in full."""

import gc
import weakref
from dataclasses import replace
from random import Random

import pytest

import scorer
from scorer.rules.best_case import best_swings
from scorer.rules.deal import Deal, Slot
from scorer.rules.game import Game
from scorer.rules.house import MATURITA, RETAKE, STANDARD, HouseRules
from scorer.rules.outcomes import Conceded, Skipped, Takers
from scorer.rules.prices import Price
from scorer.rules.prospects import can_win
from scorer.rules.sitting import Adjustment, Sitting
from scorer.rules.subgames import TRICKS, Aim, CountGame, LeftGame, ThingsGame
from tests import examples, samples
from tests.rules import counted_out

NAMES = ("Eva", "Ben", "Jan", "Ola", "Ida", "Max")
FAR_BEHIND = -900


@pytest.fixture(autouse=True)
def forget_the_deals():
    yield
    counted_out.every_deal.cache_clear()


def some_sub_game(random, key, size):
    def price(name):
        return Price(f"{key}_{name}", random.randint(-12, 12), name)

    aim = random.choice(list(Aim))
    # Whole hands have too many outcomes to count at every large table.
    whole_hands = size <= 3 or random.random() < 0.1
    kind = random.choice(["things", "count", "count"] + ["left", "tricks"] * whole_hands)
    if kind == "things":
        things = tuple(price(f"thing{number}") for number in range(random.randint(1, 3)))
        return ThingsGame(key, key, things, aim)
    if kind == "left":
        return LeftGame(key, key, price("card"), price("winner"))
    total = TRICKS if kind == "tricks" else random.randint(1, 3)
    return CountGame(key, key, price("unit"), total, at_most=random.random() < 0.5, aim=aim)


def some_rules(random, sub_games):
    rules = HouseRules(
        stages=(sub_games[0].key, MATURITA),
        sub_games=sub_games,
        defenders_score=random.random() < 0.8,
        retake_pass_exempts=random.random() < 0.6,
    )
    penalties = {key: random.randint(-50, 15) for key in ("maturita_failed", "retake_failed")}
    return rules.with_points(penalties)


def at_maturita(rules, size, first_dealer=0):
    sitting = Sitting(NAMES[:size], first_dealer, rules)
    skipped = [Deal(slot, Skipped()) for slot in sitting.schedule if not slot.is_exam]
    return replace(sitting, deals=tuple(skipped))


def some_position(random, rules, size):
    """Some of the exams have been played, in any order."""
    sitting = at_maturita(rules, size, random.randrange(size))
    for _ in range(random.randrange(2 * size)):
        owed = [slot for slot in sitting.schedule if slot not in sitting.recorded]
        deals = counted_out.every_deal(rules, size, random.choice(owed))
        played = sitting.record(random.choice(deals[random.random() < 0.3]))
        if not played.finished:
            sitting = played
    return sitting


def adjusted(sitting, points_by_seat):
    adjustments = [Adjustment(seat, points) for seat, points in points_by_seat.items()]
    return Game.of(replace(sitting, adjustments=tuple(adjustments)))


def assert_exact_for_every_pair(sitting):
    """Each chaser is put where a draw is just in reach, and then one point further back."""
    seats = range(sitting.size)
    for (chaser, rival), lead in counted_out.best_final_leads(Game.of(sitting)).items():
        for shortfall in (0, 1):
            points = dict.fromkeys(seats, FAR_BEHIND) | {chaser: 0, rival: lead + shortfall}
            if sitting.rules.lowest_wins:
                points = {seat: -total for seat, total in points.items()}
            game = adjusted(sitting, points)
            assert can_win(game)[chaser] == (shortfall == 0), (chaser, rival, shortfall)


@pytest.mark.many_examples
@pytest.mark.parametrize("seed", range(examples.up_to(200)))
def test_it_is_exact_to_the_point_under_any_house_rules(seed):
    random = Random(seed)
    size = random.choice([3, 3, 4, 4, 4, 5] if seed < 180 else [6])
    keys = ["first", "second"][: random.randint(1, 2)]
    rules = some_rules(random, tuple(some_sub_game(random, key, size) for key in keys))
    assert_exact_for_every_pair(some_position(random, rules, size))


@pytest.mark.many_examples
@pytest.mark.parametrize("switches", [(True, False), (False, True), (True, True)])
@pytest.mark.parametrize("seed", range(examples.up_to(40)))
def test_it_is_exact_when_the_lowest_wins_or_the_dealer_sits_out(seed, switches):
    random = Random(seed)
    lowest_wins, dealer_sits_out = switches
    in_a_deal = random.choice([3, 3, 4])
    rules = some_rules(random, (some_sub_game(random, "own", in_a_deal),))
    rules = replace(rules, lowest_wins=lowest_wins, dealer_sits_out=dealer_sits_out)
    assert_exact_for_every_pair(some_position(random, rules, in_a_deal + dealer_sits_out))


@pytest.mark.slow
@pytest.mark.parametrize("size", [3, 4, 5, 6])
def test_it_is_exact_to_the_point_under_the_standard_rules(size):
    assert_exact_for_every_pair(some_position(Random(size), STANDARD, size))


@pytest.mark.many_examples
@pytest.mark.parametrize("seed", range(examples.up_to(60)))
def test_it_agrees_with_playing_a_tiny_game_out_in_every_way(seed):
    random = Random(seed)
    thing = Price("thing", random.choice([-20, 20]), "thing")
    rules = some_rules(random, (ThingsGame("tiny", "Tiny", (thing,), random.choice(list(Aim))),))
    points = {seat: random.randint(-80, 80) for seat in range(3)}
    game = adjusted(some_position(random, rules, 3), points)
    finishes = counted_out.every_finish(game)
    for player in range(3):
        always_ahead = [all(end[rival] > end[player] for end in finishes) for rival in range(3)]
        assert can_win(game)[player] == (not any(always_ahead))


@pytest.mark.many_examples
@pytest.mark.parametrize("seed", range(examples.up_to(300)))
def test_the_extreme_outcomes_hold_the_best_pass_and_the_best_fail(seed):
    random = Random(seed)
    sub_game = some_sub_game(random, "own", 3)
    rules = HouseRules(stages=(MATURITA,), sub_games=(sub_game,))
    deals = counted_out.every_deal(rules, 3, Slot.led_by(MATURITA, 0, 3))

    def swing(deal, weights):
        if deal.outcome == Conceded():
            return 0
        by_seat = [sub_game.reasons(deal.outcome, seat) for seat in range(3)]
        return sum(weights[seat] * reason.points for seat in range(3) for reason in by_seat[seat])

    for weights in [(1, -1, 0), (-1, 1, 0), (0, 1, -1), (1, 0, 0), (-1, 0, 0), (0, -1, 0)]:
        best = [max(swing(deal, weights) for deal in deals[passed]) for passed in (True, False)]
        assert list(best_swings((sub_game,), weights)) == best


def test_a_retake_recorded_out_of_turn_stops_counting_for_one_who_then_passes():
    barnabas = STANDARD.sub_game("barnabas")
    rules = HouseRules(stages=(MATURITA,), sub_games=(barnabas,), retake_pass_exempts=True)
    sitting = at_maturita(rules, 3)
    for slot in sitting.schedule:
        sitting = sitting.record(Deal(slot, Conceded(), "barnabas"))
    last_retake = sitting.slots_of(RETAKE)[-1]
    sitting = sitting.record(Deal(last_retake, Takers((sitting.retakers[0],)), "barnabas"))
    assert_exact_for_every_pair(sitting)


def test_someone_who_has_left_neither_wins_nor_stands_in_the_way():
    first = Sitting(NAMES[:4], adjustments=(Adjustment(0, 1000),))
    second = Sitting(("Ida", "Jan", "Ben"), rules=replace(STANDARD, stages=(MATURITA,)))
    game = Game((first, second), starts=(("Ida", FAR_BEHIND),))
    assert game.players == ("Eva", "Ben", "Jan", "Ola", "Ida")
    assert can_win(game) == (False, True, True, False, False)


def test_there_is_no_answer_while_an_ordinary_deal_is_owed_or_once_the_game_is_over():
    sitting = samples.sitting(deals=34)
    assert can_win(Game.of(sitting)) is not None
    assert can_win(Game.of(replace(sitting, deals=sitting.deals[1:]))) is None
    assert can_win(Game.of(replace(sitting, ended_early=True))) is None
    assert can_win(Game.of(samples.sitting())) is None


def test_the_result_has_it_only_when_an_exam_is_next():
    def result_after(deals):
        document = samples.document("four-players")
        return scorer.score(document | {"deals": document["deals"][:deals]})

    assert "can_win" not in result_after(31)
    assert result_after(35)["can_win"] == [True, True, True, False]
    assert "can_win" not in result_after(None)


def test_the_answer_is_kept_without_keeping_the_game_alive():
    game = Game.of(samples.sitting(deals=33))
    assert can_win(game) is can_win(game)
    reference = weakref.ref(game)
    del game
    gc.collect()
    assert reference() is None
