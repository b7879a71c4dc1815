"""A served game keeps the phone's own time."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from tests import samples

KATHMANDU = "Asia/Kathmandu"
"""No other zone has its offset, so the server is unlikely to share it."""


def test_a_game_is_timed_in_the_zone_of_the_phone(new_phone, server, folder):
    phone = new_phone(timezone_id=KATHMANDU)
    phone.open(server.address).tap("New game")
    for seat, name in enumerate(samples.sitting().players, 1):
        phone.type(f"Player {seat}", name)
    phone.tap("Start", "Cyril…", "Save")
    phone.sees_totals(samples.sitting().players, (0, 0, 10, 0))
    record = samples.stored_record(folder, phone.page.url.split("/")[-2])
    for saved in (record.header.started, record.game.sitting.deals[0].at):
        assert saved.endswith("+05:45")
        assert abs(datetime.fromisoformat(saved) - datetime.now(UTC)) < timedelta(hours=1)


def test_the_page_reports_the_moments_at_which_the_clocks_change(new_phone, server):
    prague = ZoneInfo("Europe/Prague")
    phone = new_phone(timezone_id=prague.key)
    phone.open(server.address)
    _, *changes = phone.page.evaluate("link.greeting.timeZone")
    assert changes
    for since, minutes in changes:
        assert datetime.fromtimestamp(since, prague).utcoffset() == timedelta(minutes=minutes)
        assert datetime.fromtimestamp(since - 1, prague).utcoffset() != timedelta(minutes=minutes)
