"""What someone meets who comes by a friend's link."""

from dataclasses import replace

import pytest

from scorer.formats.link import code_of
from tests import samples
from tests.features.play.test_play import assert_sees
from tests.headless import in_a_loop


async def offline_app(app, route, **abilities):
    phone = await app.open(route)
    services = phone.window.device.binding.services
    services.abilities = replace(services.abilities, site="https://cards.example/", **abilities)
    phone.window.device.draw()
    return phone


@in_a_loop
async def test_a_games_link_says_whose_it_is_and_offers_the_rules(app):
    phone = await app.open(f"/add/{code_of(samples.record())}")
    assert_sees(phone, "Anežka wins by 21 points", "a card game for 3 to 6")
    await phone.tap("How to play, …", "Go back", "Add this game")
    assert_sees(phone, "Anežka wins", "The game has been added.")


@pytest.mark.parametrize(
    ("system", "installed", "is_told"),
    [("ios", False, True), ("ios", True, False), ("android", False, False)],
)
@in_a_loop
async def test_an_iphone_is_told_to_install_before_its_first_game(app, system, installed, is_told):
    phone = await offline_app(app, "/", system=system, installed=installed)
    assert ("home screen first" in phone.text()) == is_told


@pytest.mark.parametrize("has_games", [False, True])
@in_a_loop
async def test_settings_always_say_how_to_install(app, folder, has_games):
    if has_games:
        samples.store(folder, samples.sitting())
    phone = await offline_app(app, "/settings", system="ios")
    await phone.tap("Install the app")
    assert_sees(phone, "Add to Home Screen")
    assert ("Save a backup" in phone.text()) == has_games
