"""What someone meets who comes by a friend's link."""

from dataclasses import replace
from unittest.mock import Mock

import pytest

from scorer.display.services import BrowserServices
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


async def page_that_says(app, route, **greeting):
    """Gives the phone, and its line to the page."""
    phone = await app.open(route)
    link = Mock()
    greeting = {"site": "https://cards.example/", **greeting}
    phone.window.device.binding.services = BrowserServices(link, greeting)
    phone.window.device.draw()
    return phone, link


@pytest.mark.parametrize(
    ("system", "names"),
    [
        ("android", ["Install and create shortcut", "Add to Home screen", "Install app"]),
        ("ios", ["Share button", "••• menu", "View More", "Add to Home Screen"]),
    ],
)
@in_a_loop
async def test_the_steps_name_the_menus_of_new_and_old_browsers(app, system, names):
    phone, _ = await page_that_says(app, "/install", system=system)
    assert_sees(phone, *names)
    assert "Install" not in dict(phone.buttons())


@in_a_loop
async def test_where_the_browser_offers_to_install_one_button_replaces_the_steps(app):
    phone, link = await page_that_says(app, "/install", system="android", offersInstall=True)
    assert "browser’s menu" not in phone.text()
    await phone.tap("Install")
    link.send.assert_any_call("install")


@in_a_loop
async def test_safari_on_a_mac_is_told_before_its_first_game(app):
    mac, _ = await page_that_says(app, "/", macSafari=True)
    await mac.tap("Add the app to your Dock first…")
    assert_sees(mac, "does not get Safari’s games", "Add to Dock")
    in_the_dock, _ = await page_that_says(app, "/", macSafari=True, installed=True)
    assert "Dock" not in in_the_dock.text()


@pytest.mark.parametrize(
    ("said", "is_offered"),
    [
        ({"system": "ios"}, True),
        ({"macSafari": True}, True),
        ({"macSafari": True, "installed": True}, False),
        ({"system": "android"}, False),
    ],
)
@in_a_loop
async def test_a_link_in_safari_offers_its_code_for_the_installed_app(app, said, is_offered):
    phone, _ = await page_that_says(app, f"/add/{code_of(samples.record())}", **said)
    assert ("It has its own games: copy the code" in phone.text()) == is_offered


@in_a_loop
async def test_safari_on_a_mac_carries_its_games_over_in_a_backup(app, folder):
    samples.store(folder, samples.sitting())
    mac, _ = await page_that_says(app, "/install", macSafari=True)
    assert_sees(mac, "1. Save a backup", "Add to Dock", "choose the backup")
    assert "Your games will be in" not in mac.text()


@pytest.mark.parametrize("system", ["android", "ios"])
@in_a_loop
async def test_in_a_chats_browser_the_steps_lead_out_of_it(app, folder, system):
    samples.store(folder, samples.sitting())
    phone, _ = await page_that_says(app, "/install", system=system, inChat=True)
    assert_sees(phone, "your usual browser", "https://cards.example/", "Hand over")
    assert "add to home screen" not in phone.text().lower()
    assert "Backup and import" not in dict(phone.buttons())
