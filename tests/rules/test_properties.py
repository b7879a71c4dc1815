from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from scorer.formats.result import result_of
from scorer.rules import corrections
from scorer.rules.house import HouseRules
from scorer.rules.scoring import standings_of
from tests import samples
from tests.strategies import games


@given(games(), st.randoms())
def test_the_order_of_entry_changes_nothing(game, random):
    shuffled = replace(game, deals=tuple(random.sample(game.deals, len(game.deals))))
    assert result_of(samples.record(shuffled)) == result_of(samples.record(game))


@given(games(finished=True))
def test_whoever_passed_scores_nothing_in_the_retake(sitting):
    scores = standings_of(sitting).deals
    first_series = [score for score in scores if score.deal.slot.stage == "maturita"]
    passed = [(s.deal.slot.dealer + 1) % sitting.size for s in first_series if s.passed]
    retakes = [score for score in scores if score.deal.slot.stage == "retake"]
    assert len(retakes) == sitting.size - len(passed)
    assert all(score.points[seat] == 0 for score in retakes for seat in passed)


@given(games(st.just(HouseRules()), finished=True))
def test_every_game_ends_within_ten_deals_a_player(sitting):
    assert sitting.finished
    assert 9 * sitting.size <= len(sitting.deals) <= 10 * sitting.size


@given(games(), st.randoms())
def test_points_stay_with_their_people_whatever_the_seating(sitting, random):
    # Under this house rule the order of the retakes, and so the seating, rightly matters.
    sitting = replace(sitting, rules=replace(sitting.rules, retake_pass_exempts=False))
    order = random.sample(range(sitting.size), sitting.size)
    names = [sitting.players[seat] for seat in order]
    after = corrections.reseat(sitting, order, random.randrange(sitting.size), names)
    totals = standings_of(sitting).totals
    assert standings_of(after).totals == tuple(totals[seat] for seat in order)
