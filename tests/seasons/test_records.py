"""Records of points come only from games that can be compared."""

from dataclasses import replace

import pytest

from scorer.rules import corrections
from scorer.rules.deal import Deal
from scorer.rules.house import STANDARD
from scorer.rules.outcomes import Skipped
from scorer.rules.sitting import Adjustment
from scorer.seasons.season import Feat
from tests import samples
from tests.seasons.test_season import by_name, season_of

PLAIN = samples.sitting()
OTHER_RULES = replace(PLAIN, rules=replace(STANDARD, defenders_score=False))


def extreme(game):
    """Anežka's total, if it is let in, breaks all four records of points."""
    swings = (Adjustment(0, -900, from_paper=True), Adjustment(0, 1000), Adjustment(0, 1000))
    return replace(game, adjustments=(*swings, Adjustment(1, -1000)))


def with_first_deal(outcome):
    return corrections.put(PLAIN, Deal(PLAIN.deals[0].slot, outcome))


def figures(season):
    return {feat: best.figure for feat, best in season.records.items() if feat is not Feat.RUN}


@pytest.mark.parametrize(
    "game",
    [
        samples.sitting(deals=30, ended_early=True),
        with_first_deal(Skipped()),
        with_first_deal(Skipped(meant=True)),
        OTHER_RULES,
    ],
    ids=["ended early", "a forgotten deal", "a deal left out", "other rules"],
)
def test_a_game_that_is_not_like_the_rest_gives_a_win_and_no_record_of_points(game):
    season = season_of(PLAIN, PLAIN, extreme(game))
    assert figures(season) == figures(season_of(PLAIN))
    assert season.records[Feat.RUN].figure == 3
    assert season.best_total(by_name(season)["Anežka"]) == -3


@pytest.mark.parametrize(
    "game", [PLAIN, with_first_deal(Skipped(on_paper=True))], ids=["in the app", "begun on paper"]
)
def test_a_whole_game_by_the_usual_rules_holds_records(game):
    found = figures(season_of(PLAIN, PLAIN, extreme(game)))
    assert len(found) == 4
    assert min(map(abs, found.values())) > 800


def test_the_usual_rules_are_those_of_most_games_and_a_tie_goes_to_the_standard_ones():
    assert figures(season_of(OTHER_RULES, OTHER_RULES, extreme(PLAIN)))[Feat.BEST] < 800
    assert figures(season_of(OTHER_RULES, extreme(PLAIN)))[Feat.BEST] > 800


def test_games_with_totals_only_hold_records_under_any_rules_and_do_not_choose_them():
    old = corrections.totals_only("ABC", (0, 0, -500))
    found = figures(season_of(old, old, old, OTHER_RULES, OTHER_RULES, extreme(PLAIN)))
    assert found[Feat.WORST] == -500


def test_a_season_with_no_whole_game_has_no_record_of_points():
    season = season_of(
        samples.record(samples.sitting(deals=1, ended_early=True), in_statistics=True)
    )
    assert season.records == {}
    assert season.best_total(season.standings[0]) is None
