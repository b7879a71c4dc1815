from dataclasses import replace
from datetime import datetime, timedelta
from itertools import accumulate

import pytest

from scorer.rules import pace
from scorer.rules.game import Game
from tests import samples

START = datetime.fromisoformat("2026-10-24T20:00+02:00")


def timed(*gaps):
    sitting = samples.sitting(deals=len(gaps))
    times = ((START + timedelta(minutes=at)).isoformat() for at in accumulate(gaps))
    deals = (replace(deal, at=at) for deal, at in zip(sitting.deals, times, strict=True))
    return Game.of(replace(sitting, deals=tuple(deals)))


@pytest.mark.parametrize("odd_gap", [3, 15, 45, 1440, -60], ids=str)
def test_neither_a_break_nor_a_clock_that_goes_back_spoils_the_pace(odd_gap):
    game = timed(3, 3, 3, odd_gap, 3, 3)
    # Thirty deals are owed, and two of the four maturants can be expected to fail.
    assert pace.minutes_to_come(game, pace.Pace()) == 32 * 3


def test_the_groups_usual_pace_serves_until_the_game_has_one():
    assert pace.minutes_to_come(timed(9), pace.Pace(100, 400)) == 37 * 4
    assert pace.minutes_to_come(timed(0, 0, 0, 0, 0), pace.Pace()) == 33 * pace.USUAL_MINUTES


def test_the_duration_has_the_breaks_but_not_the_night_between():
    assert pace.duration(timed(4, 3, 45, 1440, 3, -60, 2), START.isoformat()) == 57
    assert pace.duration(Game.of(samples.sitting()), START.isoformat()) == 0


def test_known_fails_count_as_retakes_to_come():
    assert [pace.deals_to_come(samples.sitting(deals=n)) for n in (32, 34, 36, 38)] == [6, 4, 2, 0]
