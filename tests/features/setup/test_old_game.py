"""Adding a finished game from its totals."""

import pytest

from tests import samples
from tests.features.play.test_play import PLAYERS, assert_sees
from tests.headless import App, in_a_loop

TOTALS = tuple((f"Total {seat}", str(seat * 10)) for seat in range(1, 5))


@pytest.mark.parametrize(
    ("day", "words"), [("0226-03-06", "That day is too long ago."), (" ", "Enter the date, like")]
)
@in_a_loop
async def test_a_mistyped_year_and_a_missing_date_are_refused(folder, day, words):
    samples.store(folder, samples.sitting())
    phone = await App(folder).open("/old-game")
    await phone.tap("As last time…", *TOTALS, ("Date", day), "Add the game")
    assert_sees(phone, words)
    assert len(phone.window.library.files.statuses()) == 1


@pytest.mark.parametrize(
    ("names", "totals"),
    [((), ["10", "20", "30", "40"]), ((("Player 1", PLAYERS[2]),), ["20", "30", "10", "40"])],
)
@in_a_loop
async def test_as_last_time_keeps_the_totals_each_with_its_person(folder, names, totals):
    samples.store(folder, samples.sitting())
    phone = await App(folder).open("/old-game")
    await phone.tap(*names, *TOTALS, "As last time…")
    assert [phone.field(label).value for label, _ in TOTALS] == totals
