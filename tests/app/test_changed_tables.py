"""Putting right an evening whose table has changed, through the screens."""

from dataclasses import replace

from scorer.rules import table_change
from scorer.rules.deal import Deal
from scorer.rules.evening import Evening
from scorer.rules.outcomes import Skipped
from tests import samples
from tests.app.test_play import PLAYERS, assert_sees
from tests.ui.headless import in_a_loop


async def opened(app, folder, evening, screen):
    """A phone on that screen of the game, and a way to read the evening as it is stored."""
    key = samples.store(folder, evening)
    phone = await app.open(f"/game/{key}/{screen}")
    return phone, lambda: samples.stored_record(folder, key).evening


@in_a_loop
async def test_stages_with_no_played_deal_can_be_switched_off_after_a_change_of_table(app, folder):
    game = samples.game(deals=4)
    skips = tuple(Deal(slot, Skipped()) for slot in game.slots_of("durch"))
    before = Evening.of(replace(game, deals=game.deals + skips))
    evening = table_change.change_table(before, (*PLAYERS, "Ota"), "betl", {})
    phone, stored = await opened(app, folder, evening, "house-rules")
    await phone.tap("Play earlier: Betl", "Apply")
    assert_sees(phone, "Durch was over when the table changed, so it cannot come after Betl.")
    assert stored() == evening
    await phone.tap("Durch", "Betl", "Apply")
    assert stored().rules.stages[:2] == ("posledni", "filky")
    assert (stored().next_spot.slot.stage, stored().totals) == ("filky", evening.totals)
