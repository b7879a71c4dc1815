"""No form of an open game keeps changes out of sight."""

import pytest

from scorer.rules import table_change
from scorer.rules.game import Game
from tests import samples
from tests.features.play.test_play import PLAYERS, assert_sees
from tests.headless import in_a_loop

QUESTION = "Apply your changes?"
CHANGES = {
    "edit": [("Note", "Chata")],
    "adjustments": ["Cyril", ("Points", "-5")],
    "paper": [("Cyril", "20")],
    "table": ["Leaves: Cyril"],
    "new-table/0": ["Move up: Cyril"],
    "new-table/1": [("Ota", "7")],
}
every_form = pytest.mark.parametrize("screen", CHANGES)


async def opened(app, folder, screen):
    game = Game.of(samples.sitting(deals=8))
    key = samples.store(folder, table_change.change_table(game, (*PLAYERS, "Ota"), "betl", {}))

    def stored():
        record = samples.stored_record(folder, key)
        return record.game, record.header.note

    return await app.open(f"/game/{key}/{screen}"), stored


@every_form
@pytest.mark.parametrize("answer", ["Apply", "Discard"])
@pytest.mark.parametrize("way", ["button", "address"])
@in_a_loop
async def test_leaving_asks_and_then_goes_on(app, folder, screen, answer, way):
    phone, stored = await opened(app, folder, screen)
    navigator = phone.window.navigator
    before = stored()
    wanted = navigator.previous.screen if way == "button" else "settings"
    await phone.tap(*CHANGES[screen])
    await (phone.tap("Go back") if way == "button" else phone.go("/settings"))
    assert_sees(phone, QUESTION)
    assert stored() == before
    await phone.tap(answer)
    assert (navigator.route.screen, QUESTION in phone.text()) == (wanted, False)
    assert (stored() != before) == (answer == "Apply")


@every_form
@in_a_loop
async def test_an_untouched_form_is_left_without_a_question(app, folder, screen):
    phone, _ = await opened(app, folder, screen)
    await phone.go("/settings")
    assert phone.window.navigator.route.screen == "settings"


@every_form
@in_a_loop
async def test_the_form_of_a_game_deleted_elsewhere_can_be_left(app, folder, screen):
    phone, _ = await opened(app, folder, screen)
    await phone.tap(*CHANGES[screen])
    other = await app.open(f"/game/{phone.window.navigator.route.game_key}/play")
    await other.tap("Menu", "Delete the game")
    await phone.go("/settings")
    assert phone.window.navigator.route.screen == "settings"


@in_a_loop
async def test_what_cannot_be_applied_stays_in_sight(app, folder):
    phone, _ = await opened(app, folder, "edit")
    await phone.tap(("For a point", "x"), "Go back", "Apply")
    assert_sees(phone, "Enter an amount")
    assert phone.field("For a point").value == "x"
