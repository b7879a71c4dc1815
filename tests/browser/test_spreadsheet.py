"""A group moves in, in the offline app."""

import re
from random import Random

from playwright.sync_api import expect

from tests import simulated_sheets
from tests.browser.installed import APP
from tests.browser.phone import Phone
from tests.simulated_sheets import PROGRAMS

NAMES = ("Alena", "Bořek", "Žaneta", "Děda", "Petr ml.", "Řehoř")
MADE = simulated_sheets.results(5, 150, NAMES)


def add_to_a_new_group(phone):
    phone.sees("150 games, 15 Jan 2021")
    phone.tap("Group, …", "New group")
    phone.type("Name of the group", "Chata")
    phone.tap("Add 150 games")
    phone.sees("Added: 150")


def sees_the_season(phone):
    phone.tap("Show the season")
    for name, (games, wins, _) in simulated_sheets.season_of(MADE).items():
        figures = re.compile(rf"{re.escape(name)}.*\b{wins}\swins.*\b{games}\sgames")
        expect(phone.page.get_by_role("button", name=figures)).to_have_count(1)


def test_a_sheet_comes_in_is_taken_back_and_comes_in_again(launch_installed, tmp_path):
    sheet = tmp_path / "Výsledky.csv"
    sheet.write_bytes(simulated_sheets.saved(MADE, PROGRAMS["Czech Excel"], Random(2), NAMES))
    with launch_installed() as browser:
        phone = Phone(browser.new_page()).open(APP)
        phone.tap("Bring games in, …")
        phone.upload("Pick a file", sheet)
        add_to_a_new_group(phone)
        sees_the_season(phone)
        phone.tap("Go back", "Take the import back", "Take back")
        phone.sees("The import has been taken back.")
    with launch_installed() as browser:
        phone = Phone(browser.new_page()).open(APP)
        phone.tap("Bring games in, …")
        cells = simulated_sheets.saved(MADE, PROGRAMS["A paste"], Random(3), NAMES).decode()
        phone.type("Paste a link, a code or cells", cells)
        phone.tap("Open what is pasted")
        add_to_a_new_group(phone)
        sees_the_season(phone)
