"""Putting right a game whose table has changed, through the screens."""

from dataclasses import replace

import pytest

from scorer.rules import corrections, table_change
from scorer.rules.deal import Deal
from scorer.rules.game import Game
from scorer.rules.outcomes import Counts, Skipped
from tests import samples
from tests.features.play.test_play import PLAYERS, assert_sees
from tests.headless import in_a_loop


async def opened(app, folder, game, screen):
    """A phone on that screen of the game, and a way to read the game as it is stored."""
    key = samples.store(folder, game)
    phone = await app.open(f"/game/{key}/{screen}")
    return phone, lambda: samples.stored_record(folder, key).game


@in_a_loop
async def test_stages_with_no_played_deal_can_be_switched_off_after_a_change_of_table(app, folder):
    sitting = samples.sitting(deals=4)
    skips = tuple(Deal(slot, Skipped()) for slot in sitting.slots_of("durch"))
    before = Game.of(replace(sitting, deals=sitting.deals + skips))
    game = table_change.change_table(before, (*PLAYERS, "Ota"), "betl", {})
    phone, stored = await opened(app, folder, game, "house-rules")
    await phone.tap("Betl, …", "Play earlier: Betl", "Apply")
    assert_sees(phone, "Durch was over when the table changed, so it cannot come after Betl.")
    assert stored() == game
    await phone.tap("Durch, …", "Play it: Durch", "Play it: Betl", "Apply")
    assert stored().rules.stages[:2] == ("posledni", "filky")
    assert (stored().next_spot.slot.stage, stored().totals) == ("filky", game.totals)


def with_a_deal(game, *counts):
    sitting = corrections.put(game.sitting, Deal(game.sitting.next_slot, Counts(counts)))
    return game.with_sitting(game.table, sitting)


def jana_comes_back_as(name):
    """Jana leaves, misses a Betl, and takes 2 tricks in the next."""
    others = PLAYERS[:3]
    game = Game.of(samples.sitting(deals=8, players=(*others, "Jana")))
    game = with_a_deal(table_change.change_table(game, others, "betl", {}), 5, 3, 2)
    game = table_change.change_table(game, (*others, name), "betl", {})
    return with_a_deal(game, 1, 4, 1, 2)


@pytest.mark.parametrize("typed", ["Jana", "jana "])
@in_a_loop
async def test_renaming_a_mistyped_returner_gives_them_their_own_total(app, folder, typed):
    mistyped = jana_comes_back_as("Jnaa")
    phone, stored = await opened(app, folder, mistyped, "edit")
    await phone.tap(("Player 4", typed), "Apply")
    assert stored() == jana_comes_back_as("Jana")
    assert stored().totals[3] == stored().by_table[0].totals[3] - 2
    await phone.window.desk.open_game.undo(phone.window.desk.record)
    assert stored() == mistyped


@in_a_loop
async def test_two_who_sat_at_one_table_cannot_get_one_name(app, folder):
    game = jana_comes_back_as("Jnaa")
    phone, stored = await opened(app, folder, game, "edit")
    await phone.tap(("Player 3", "Jana"), "Apply")
    assert_sees(phone, "Cyril and Jana sat at one table in this game")
    assert stored() == game


def two_newcomers(second_table, ota_starts_on, first_dealer, counts):
    """Ota joins for a Betl, and Eva after it."""
    game = Game.of(samples.sitting(deals=8))
    game = table_change.change_table(game, second_table, "betl", {"Ota": ota_starts_on})
    seated = replace(game.sitting, first_dealer=second_table.index(first_dealer))
    game = with_a_deal(game.with_sitting(1, seated), *counts)
    game = table_change.change_table(game, (*PLAYERS, "Ota", "Eva"), "filky", {"Eva": 7})
    return game.with_sitting(2, replace(game.sitting, first_dealer=0))


@in_a_loop
async def test_an_earlier_change_of_table_is_corrected_from_its_row_in_one_step(app, folder):
    mistyped = two_newcomers((*PLAYERS, "Ota"), 160, "Řehoř", (0, 1, 0, 2, 3))
    phone, stored = await opened(app, folder, mistyped, "sheet")
    await phone.tap("New table, Ota joins on 160…")
    assert phone.field("Ota").value == "160"
    assert "Eva" not in phone.text()
    await phone.tap(("Ota", "1600"), "Apply")
    assert_sees(phone, "Points must lie between")
    assert stored() == mistyped
    await phone.tap(("Ota", "16"), "Move up: Ota", "Deals first: Cyril", "Apply")
    assert stored() == two_newcomers((*PLAYERS[:3], "Ota", "Žofie"), 16, "Cyril", (0, 1, 0, 3, 2))
    assert_sees(phone, "Sheet", "Ota joins on 16:")
    await phone.window.desk.open_game.undo(phone.window.desk.record)
    assert stored() == mistyped


@in_a_loop
async def test_the_address_of_a_new_table_leads_back_to_it(app, folder):
    game = two_newcomers((*PLAYERS, "Ota"), 16, "Řehoř", (0, 1, 0, 2, 3))
    phone, stored = await opened(app, folder, game, "sheet")
    await phone.tap("New table, Eva joins…")
    address = phone.window.navigator.address
    phone = await app.open(address)
    await phone.tap("Change the sign: Eva", "Apply")
    assert stored().starts == (("Ota", 16), ("Eva", -7))
    await phone.go(f"{address}9")
    assert_sees(phone, "This game has no such table.")


@in_a_loop
async def test_the_first_tables_seats_can_be_corrected_after_a_change_of_table(app, folder):
    game = jana_comes_back_as("Jana")
    phone, stored = await opened(app, folder, game, "edit")
    await phone.tap("Seats at table 1…", "Move up: Jana", "Apply")
    assert stored().sittings[0].players == (*PLAYERS[:2], "Jana", PLAYERS[2])
    assert stored().sittings[1:] == game.sittings[1:]
    assert totals_by_name(stored()) == totals_by_name(game)


@in_a_loop
async def test_someone_who_has_left_can_be_given_a_penalty(app, folder):
    game = table_change.change_table(
        jana_comes_back_as("Jana"), (*PLAYERS[1:3], "Jana"), "betl", {}
    )
    phone, stored = await opened(app, folder, game, "adjustments")
    await phone.tap(PLAYERS[0], ("Points", "-5"), "Add the adjustment")
    assert totals_by_name(stored()) == totals_by_name(game) | {PLAYERS[0]: game.totals[0] - 5}
    assert [len(sitting.adjustments) for sitting in stored().sittings] == [0, 0, 1, 0]


def totals_by_name(game):
    return dict(zip(game.players, game.totals, strict=True))
