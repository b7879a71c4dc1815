from decimal import Decimal

import flet as ft
import pytest

from scorer.rules import corrections
from scorer.rules.money import Stake
from tests import samples
from tests.features.play.test_play import PLAYERS, assert_sees
from tests.headless import in_a_loop

EDIT = ("Menu", "Edit the game…")


def from_paper():
    fresh = samples.sitting(deals=0)
    return corrections.take_over(fresh, (1, 2, 3, 4), samples.sitting(deals=8).next_slot)


@in_a_loop
async def test_the_menu_of_a_game_under_way_has_nine_items(app, folder):
    key = samples.store(folder, samples.sitting(deals=9))
    phone = await app.open(f"/game/{key}/play")
    await phone.tap("Menu")
    assert [name.split(",")[0] for name, _ in phone.buttons()] == [
        *("Close", "Adjustments", "Change the table", "Shorten", "Edit the game", "House rules"),
        *("Hand over", "Export", "Settings", "Delete the game"),
    ]


@in_a_loop
async def test_everything_is_applied_at_once_and_can_be_taken_back(app, folder):
    key = samples.store(folder, from_paper())
    before = samples.stored_record(folder, key)
    phone = await app.open(f"/game/{key}/play")
    await phone.tap(*EDIT, ("Player 1", "Anna"), "Move up: Řehoř", ("Anežka", "10"))
    await phone.tap(("Date", "6. 3. 2026"), ("Note", "Chata"), ("For a point", "2"))
    await phone.tap("Leave out of the statistics", "Apply")
    stored = samples.stored_record(folder, key)
    assert stored.game.players == ("Řehoř", "Anna", *PLAYERS[2:])
    assert stored.game.totals == (2, 10, 3, 4)
    assert stored.header.started.startswith("2026-03-06")
    assert (stored.header.note, stored.header.stake) == ("Chata", Stake(Decimal(2), "Kč"))
    assert stored.header.in_statistics is False
    await phone.tap("Undo", "Take back")
    stored = samples.stored_record(folder, key)
    assert (stored.game, stored.header) == (before.game, before.header)
    await phone.tap(*EDIT)
    assert phone.field("Note").value == ""


@in_a_loop
async def test_one_bad_field_stores_nothing_and_loses_nothing(app, folder):
    key = samples.store(folder, samples.sitting())
    phone = await app.open(f"/game/{key}/edit")
    await phone.tap(("Note", "Chata"), ("Date", "31. 2. 2026"), "Apply")
    assert_sees(phone, "is not a date")
    assert samples.stored_record(folder, key).header.note == ""
    await phone.tap(("Date", "28. 2. 2026"), "Apply")
    assert samples.stored_record(folder, key).header.note == "Chata"


@pytest.mark.parametrize(
    ("answer", "stake"), [("Apply", Stake(Decimal(2), "Kč")), ("Discard", None)]
)
@in_a_loop
async def test_a_typed_stake_is_asked_about_on_the_way_to_paper(app, folder, answer, stake):
    key = samples.store(folder, samples.sitting(deals=5))
    phone = await app.open(f"/game/{key}/edit")
    await phone.tap(("For a point", "2"), "Take over from paper", answer, "Betl", "Go on from here")
    stored = samples.stored_record(folder, key)
    assert (stored.header.stake, stored.game.next_spot.slot.stage) == (stake, "betl")


@in_a_loop
async def test_a_game_is_filed_under_a_new_group_a_stored_one_or_none(app, folder):
    samples.store(folder, samples.sitting(), group="U Tygra")
    key = samples.store(folder, samples.sitting(deals=5))
    phone = await app.open(f"/game/{key}/play")
    await phone.tap(*EDIT)
    assert "New group" not in phone.text()
    await phone.tap("Group, …", "New group", ("Name of the group", "x" * 25), "Apply")
    assert samples.stored_record(folder, key).header.group == ""
    await phone.tap(("Name of the group", " Chata "), "Apply")
    assert samples.stored_record(folder, key).header.group == "Chata"
    await phone.tap(*EDIT, "Group, Chata", "U Tygra", "Apply")
    assert samples.stored_record(folder, key).header.group == "U Tygra"
    await phone.tap("Undo", "Take back")
    assert samples.stored_record(folder, key).header.group == "Chata"
    await phone.tap(*EDIT, "Group, Chata", "No group", "Apply")
    assert samples.stored_record(folder, key).header.group == ""


@in_a_loop
async def test_a_field_that_was_left_alone_does_not_revert_another_windows_change(app, folder):
    key = samples.store(folder, samples.sitting(deals=5))
    first = await app.open(f"/game/{key}/edit")
    second = await app.open(f"/game/{key}/edit")
    await first.tap(("Player 1", "Anna"), ("For a point", "2"), "Apply")
    await second.tap(("Note", "Chata"), "Apply")
    stored = samples.stored_record(folder, key)
    assert (stored.game.players[0], stored.header.note) == ("Anna", "Chata")
    assert stored.header.stake == Stake(Decimal(2), "Kč")


@pytest.mark.parametrize("address", ["seating", "date", "note", "stake", "no-such-screen"])
@in_a_loop
async def test_an_address_that_does_not_exist_opens_its_game(app, folder, address):
    key = samples.store(folder, from_paper())
    phone = await app.open(f"/game/{key}/{address}")
    assert phone.window.navigator.address == f"/game/{key}/play"


@pytest.mark.parametrize(
    ("address", "first_field"), [("edit", "Player 1"), ("paper-totals", "Anežka")]
)
@in_a_loop
async def test_the_address_of_a_part_opens_with_that_part_on_top(app, folder, address, first_field):
    phone = await app.open(f"/game/{samples.store(folder, from_paper())}/{address}")
    labels = [field.label for field in phone.controls() if isinstance(field, ft.TextField)]
    assert labels[0] == first_field
    assert {"Note", "Player 4", "Currency"} <= set(labels)


END = ("Menu", "Shorten…", "End the game early")


@in_a_loop
async def test_a_game_that_was_counted_and_reopened_asks_again_when_it_is_ended(app, folder):
    key = samples.store(folder, samples.sitting(deals=1))
    phone = await app.open(f"/game/{key}/play")
    await phone.tap(*END, "End it and count it", "Reopen…", *END, "End it")
    assert not samples.stored_record(folder, key).counts
    await phone.tap(*EDIT, "Leave out of the statistics", "Apply")
    assert samples.stored_record(folder, key).counts


@in_a_loop
async def test_a_game_that_was_left_out_and_let_back_in_asks_when_it_is_ended(app, folder):
    phone = await app.open(f"/game/{samples.store(folder, samples.sitting(deals=1))}/play")
    await phone.tap(*(*EDIT, "Leave out of the statistics", "Apply") * 2, *END)
    assert_sees(phone, "will stay out of the statistics")
