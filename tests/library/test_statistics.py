from dataclasses import replace
from statistics import mean

import pytest

from scorer.library.statistics import player_records
from scorer.library.summary import summary_of
from scorer.rules.game import Adjustment, Game
from tests import samples


def records_of(*games):
    return {each.name: each for each in player_records(summary_of("", game) for game in games)}


@pytest.mark.parametrize("seat", range(6))
def test_against_the_expected_results_of_the_simulated_games(seat):
    """The figures come from the `.expected.json` files, which the engine had no hand in."""
    results = [samples.expected(name) for name in samples.GAMES]
    results = [each for each in results if each["finished"] and len(each["totals"]) > seat]
    name = samples.record("six-players")["players"][seat]
    record = records_of(*map(samples.game, samples.GAMES))[name]
    assert record.games == len(results)
    assert record.wins == sum(each["ranks"][seat] == 1 for each in results)
    assert record.place.value == pytest.approx(mean(each["ranks"][seat] for each in results))
    assert record.points.value == pytest.approx(mean(each["totals"][seat] for each in results))
    assert record.best_points == max(each["totals"][seat] for each in results)
    lorum = [d["points"][seat] for each in results for d in each["deals"] if d["stage"] == "lorum"]
    assert record.per_deal["lorum"].value == pytest.approx(mean(lorum))


def test_pass_rates_by_chosen_sub_game():
    # Read off six-players.json: Anežka fails Filky s králem, then passes Barnabáš in the retake.
    passes = records_of(samples.game("six-players"))["Anežka"].passes
    assert {key: (rate.total, rate.count) for key, rate in passes.items()} == {
        "filky_s_kralem": (0, 1),
        "barnabas": (1, 1),
    }


def test_a_shared_win_counts_for_each_winner():
    records = records_of(Game(("A", "B", "C"), adjustments=(Adjustment(2, -1),), ended_early=True))
    assert [(each.wins, each.shared_wins) for each in records.values()] == [(1, 1), (1, 1), (0, 0)]


def test_case_and_spacing_do_not_make_another_player():
    game = Game(("Jan Novák", "Petra", "C"), ended_early=True)
    records = records_of(game, replace(game, players=("jan  NOVÁK", "Petr A", "c")))
    assert {name: each.games for name, each in records.items()} == {
        "Jan Novák": 2,
        "C": 2,
        "Petra": 1,
        "Petr A": 1,
    }
