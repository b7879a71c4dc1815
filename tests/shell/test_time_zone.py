"""Times and dates are the phone's own. The host's clock shows 20:00, at UTC+1."""

import time
from datetime import datetime
from types import SimpleNamespace

import pytest

from scorer.display.services import BrowserServices
from scorer.features.play.state.expected_end import expected_end
from scorer.rules.game import Game
from scorer.rules.pace import Pace
from scorer.shell.device import Clock, DeviceClock
from tests import samples
from tests.headless import TestClock

NOW = int(TestClock().now().timestamp())
HOUR = 3600


def clock_of_a_browser(time_zone):
    return DeviceClock(TestClock(), BrowserServices(SimpleNamespace(), {"timeZone": time_zone}))


def end_by(clock):
    """Of a game that has 95 minutes to go."""
    return expected_end(Game.of(samples.sitting(deals=0)), Pace(), clock)


@pytest.mark.parametrize(
    ("time_zone", "now", "end"),
    [
        ([[0, 0]], "2026-12-25T19:00:00+00:00", "20:35"),
        ([[0, 345]], "2026-12-26T00:45:00+05:45", "2:20"),
        ([[0, 60], [NOW + HOUR, 120]], "2026-12-25T20:00:00+01:00", "22:35"),
        ([[0, 120], [NOW + HOUR, 60]], "2026-12-25T21:00:00+02:00", "21:35"),
        ([[0, -240], [NOW, -300], [NOW + 2 * HOUR, 0]], "2026-12-25T14:00:00-05:00", "15:35"),
    ],
)
def test_the_time_and_the_end_follow_the_browser(time_zone, now, end):
    clock = clock_of_a_browser(time_zone)
    assert clock.now().isoformat() == now
    assert end_by(clock) == end


@pytest.mark.parametrize("told", [None, [], "Prague", [[0]], [[0, 1440]], [[0, 0], [1, "60"]]])
def test_the_hosts_zone_serves_a_page_that_reports_none(told):
    assert clock_of_a_browser(told).now().isoformat() == "2026-12-25T20:00:00+01:00"


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot set a process's zone")
def test_a_native_app_allows_for_the_clocks_going_back(monkeypatch):
    clock = Clock()
    clock.now = lambda: datetime.fromisoformat("2026-10-25T02:00+02:00")
    try:
        with monkeypatch.context() as patch:
            patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
            time.tzset()
            assert end_by(clock) == "2:35"
    finally:
        time.tzset()
