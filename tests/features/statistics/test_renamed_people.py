"""After Alena is renamed to Alča."""

import json

import pytest

from scorer.reports.export import export_game
from tests import samples
from tests.features.play.test_play import assert_sees
from tests.headless import App, in_a_loop

PLAYERS = ("Alena", "Bořek", "Cyril")


async def renamed_on_a_phone(folder):
    key = await samples.library_in(folder).receive(samples.found_input("rename"))
    phone = await App(folder).open(f"/game/{key.key}")
    assert_sees(phone, "Alena wins")
    await phone.go("/people")
    await phone.tap("Alena…", "Rename", ("Name", "Alča"), "Apply")
    return phone, key.key


@in_a_loop
async def test_history_results_and_chat_text_say_the_new_name_and_the_record_the_old(folder):
    phone, key = await renamed_on_a_phone(folder)
    assert not any(name.startswith("Part") for name, _ in phone.buttons())
    for address in ("/", "/history", f"/game/{key}", f"/game/{key}/export"):
        await phone.go(address)
        assert_sees(phone, "Alča")
        assert "Alena" not in phone.text()
    sheet = phone.window.desk.results
    for extension in (".txt", ".csv", ".html"):
        assert "Alena" not in export_game(sheet, extension).decode()
    assert tuple(json.loads(export_game(sheet, ".json"))["players"]) == PLAYERS


@in_a_loop
async def test_a_second_alena_is_told_whose_name_it_is_and_can_sit_beside_her(folder):
    phone, _ = await renamed_on_a_phone(folder)
    await phone.go("/new")
    await phone.tap(("Player 1", "Alča"), ("Player 2", "Alena"))
    assert_sees(phone, "Alena counts as Alča.")
    assert_sees(phone, "Alča and Alena count as one person.")
    await phone.tap("Another person: Alena 2", ("Player 3", "Eva"), ("Player 4", "Ota"), "Start")
    assert phone.window.desk.results.players == ("Alča", "Alena 2", "Eva", "Ota")


@pytest.mark.parametrize(("seated", "offered"), [("Eva", "Alena 2"), ("Alena 2", "Alena 3")])
@in_a_loop
async def test_so_is_one_who_joins_during_a_game(folder, seated, offered):
    key = samples.store(
        folder, samples.sitting("three-players", deals=3, players=("Alča", seated, "Ota"))
    )
    await samples.library_in(folder).people.change(lambda old: old.renamed("Alena", "Alča", []))
    phone = await App(folder).open(f"/game/{key}/table")
    await phone.tap(("Name", "Alena"), f"Another person: {offered}", "Apply")
    assert phone.window.desk.game.players == ("Alča", seated, "Ota", offered)
