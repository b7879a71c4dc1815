"""A new name that differs from a known one only in its accents."""

import pytest

from scorer.rules import table_change
from scorer.rules.game import Game
from tests import samples
from tests.features.play.test_play import PLAYERS, assert_sees
from tests.headless import App, in_a_loop

OTHERS = ("Eva", "Jana", "Ota")
NAMES = tuple((f"Player {seat}", name) for seat, name in enumerate((*OTHERS, "Rehor"), 1))
TOTALS = tuple((f"Total {seat}", "1") for seat in range(1, 5))
WAYS_IN = {
    "new": (*NAMES, "Start"),
    "old-game": (*NAMES, *TOTALS, ("Date", "2026-03-01"), "Add the game"),
    "table": (("Name", "Rehor"), "Apply"),
}


async def seat_rehor(folder, way):
    key = samples.store(folder, samples.sitting("three-players", deals=3, players=OTHERS))
    phone = await App(folder).open(f"/game/{key}/table" if way == "table" else f"/{way}")
    await phone.tap(*WAYS_IN[way])
    return phone


async def stored_tables(folder):
    library = samples.library_in(folder)
    await library.read_all()
    return {tuple(players) for players in library.game_index.tables()}


@pytest.mark.parametrize("way", WAYS_IN)
@pytest.mark.parametrize(
    ("answer", "name"), [("Yes, it is Řehoř", "Řehoř"), ("No, another person", "Rehor")]
)
@in_a_loop
async def test_seating_asks_who_is_meant_and_either_answer_goes_on(folder, way, answer, name):
    samples.store(folder, samples.sitting())
    phone = await seat_rehor(folder, way)
    assert_sees(phone, "Is this Řehoř?")
    assert await stored_tables(folder) == {PLAYERS, OTHERS}
    await phone.tap(answer)
    assert await stored_tables(folder) - {OTHERS} == {PLAYERS, (*OTHERS, name)}
    assert phone.window.messages.panel is None


@in_a_loop
async def test_another_person_is_not_asked_about_again_even_when_their_game_is_gone(folder):
    samples.store(folder, samples.sitting())
    phone = await seat_rehor(folder, "new")
    await phone.tap("No, another person")
    await phone.window.library.set_deleted(phone.window.desk.open_game.key, deleted=True)
    await seat_rehor(folder, "new")
    assert (*OTHERS, "Rehor") in await stored_tables(folder)


@in_a_loop
async def test_a_list_of_people_that_cannot_be_changed_does_not_hold_up_the_game(folder):
    samples.store(folder, samples.sitting())
    (folder / "settings" / "people.json").mkdir(parents=True)
    phone = await seat_rehor(folder, "new")
    await phone.tap("No, another person")
    assert (*OTHERS, "Rehor") in await stored_tables(folder)


@in_a_loop
async def test_someone_who_comes_back_without_their_accents_has_their_own_total(app, folder):
    stayed = (PLAYERS[0], *PLAYERS[2:])
    game = table_change.change_table(Game.of(samples.sitting(deals=8)), stayed, "betl", {})
    key = samples.store(folder, game)
    phone = await app.open(f"/game/{key}/table")
    await phone.tap(("Name", "Rehor"), "Apply", "Yes, it is Řehoř")
    stored = samples.stored_record(folder, key).game
    assert (stored.players, stored.left, stored.totals) == (PLAYERS, (), game.totals)
