import json
import re
from decimal import Decimal
from urllib.parse import unquote

import flet as ft
import pytest

from scorer.features.statistics.views.season_table import SeasonTable, _balances, _month_labels
from scorer.formats.record import from_json
from scorer.i18n import translator
from scorer.library.transfer.importing import Import
from scorer.reports.season_sheet import SeasonSheet
from scorer.rules.corrections import totals_only
from scorer.rules.money import Stake
from scorer.seasons.ranking import Column, Order
from tests import samples
from tests.features.play.test_play import assert_sees
from tests.headless import App, in_a_loop
from tests.seasons.test_season import EVENINGS, TWO_YEARS


async def add_game(folder, day, players=("Ada", "Bob", "Cyril"), totals=(3, 2, 1)):
    record = samples.record(totals_only(players, totals), started=day, id=day)
    return (await samples.library_in(folder).receive(record)).key


async def reloaded(folder, phone):
    """Flutter undoes the percent-encoding of what it writes into the address bar."""
    return await App(folder).open(unquote(phone.window.navigator.address))


def table_of(phone):
    return [name.split(":")[0] for name, _ in phone.buttons() if "average place" in name]


@in_a_loop
async def test_places_and_the_export_follow_the_column(folder):
    await add_game(folder, "2026-01-01", totals=(3, 2, -50))
    await add_game(folder, "2026-01-02", totals=(-90, 2, 3))
    phone = await App(folder).open("/statistics")
    assert table_of(phone) == ["1. Ada", "1. Cyril", "3. Bob"]
    await phone.tap("Sort by: Per game")
    assert table_of(phone) == ["1. Bob", "2. Cyril", "3. Ada"]
    await phone.tap("Export")
    assert re.findall(r"(\d)\.\s(\w+):", phone.text())[:3] == [
        ("1", "Bob"),
        ("2", "Cyril"),
        ("3", "Ada"),
    ]
    await phone.tap("Picture…")
    assert_sees(await reloaded(folder, phone), "Bob leads", "Order: Per game")


@in_a_loop
async def test_a_past_years_picture_has_a_winner_and_outlasts_a_reload(folder):
    for day in ("2025-01-03", "2025-01-10", "2025-12-05", "2026-01-02"):
        await add_game(folder, day)
    phone = await App(folder).open("/statistics")
    await phone.tap("The year before", "Export", "Picture…")
    phone = await reloaded(folder, phone)
    assert_sees(phone, "Season 2025", "Ada wins")
    sheet = phone.window.state.season_form.sheet(translator("en"))
    assert list(_month_labels(sheet).values()) == ["1/25", "12/25"]


@pytest.mark.parametrize("name", ["A/B? #1 50%", "..", "a~2F%2F", "Řehoř & syn+"])
@in_a_loop
async def test_a_persons_page_outlasts_a_reload(folder, name):
    await add_game(folder, "2026-01-01", (name, "Bob", "Cyril"))
    phone = await App(folder).open("/statistics")
    await phone.tap("1. …")
    assert_sees(await reloaded(folder, phone), f"{name} – Bob")


@in_a_loop
async def test_an_earlier_releases_address_and_senseless_options_still_open(folder):
    await add_game(folder, "2026-01-01", ("A/B? #1 50%", "Bob", "Cyril"))
    phone = await App(folder).open("/person/A%2FB%3F%20%231%2050%25")
    assert_sees(phone, "A/B? #1 50% – Bob")
    for query in ("year=0&by=luck&players=x", "from=2026-02-01&to=2026-01-01", "year=" + "9" * 30):
        await phone.go(f"/statistics?{query}")
        assert len(table_of(phone)) == 3
        assert phone.window.navigator.address == "/statistics"


@in_a_loop
async def test_a_persons_page_names_the_filter_and_opens_with_the_figures(folder):
    await add_game(folder, "2026-01-01")
    phone = await App(folder).open("/statistics")
    await phone.wait_for("Which games count")
    await phone.tap("All time", "3 players", "1. Ada…")
    said = (await reloaded(folder, phone)).text()
    assert said.index("All time · 3 players") < said.index("Head to head") < said.index("Rename")


@in_a_loop
async def test_people_and_the_season_count_alike_for_someone_who_left(folder):
    record, *_, left = next(evening for evening in EVENINGS if evening[3])
    await samples.library_in(folder).receive(from_json(record))
    phone = await App(folder).open("/people")
    leavers = [name for name, _ in phone.buttons() if name.endswith(", 0 games")]
    assert len(leavers) == len(left)
    await phone.tap(leavers[0])
    assert_sees(phone, "No finished game to count yet.", "Rename")


@in_a_loop
async def test_two_who_were_always_level_have_a_head_to_head(folder):
    data = (samples.DATA / "inputs" / "always-level.json").read_bytes()
    async for _ in Import(samples.library_in(folder), bring_back=False).of_file(
        "always-level.json", data
    ):
        pass
    phone = await App(folder).open("/person/Dana")
    assert_sees(phone, "Dana – Emil 0\u00a0:\u00a00, level in 2 games")


@in_a_loop
async def test_the_year_on_view_is_named_after_its_last_game_is_deleted(folder):
    key = await add_game(folder, "2025-01-01")
    await add_game(folder, "2026-01-01")
    app = App(folder)
    phone = await app.open("/statistics")
    await phone.tap("The year before")
    await app.library.set_deleted(key, deleted=True)
    await phone.tap("People", "Go back")
    assert phone.button("2025").content.selected
    await phone.tap("The year after")
    assert len(table_of(phone)) == 3


@in_a_loop
async def test_with_no_game_it_says_what_to_do_and_leads_to_people(folder):
    phone = await App(folder).open("/statistics")
    assert_sees(phone, "Play a game to its end")
    names = [name for name, _ in phone.buttons()]
    assert names == ["Go back", "New game", "Add a finished game", "People"]


def test_balances_in_one_column_have_the_same_decimals():
    sheet = SeasonSheet(TWO_YEARS, translator("en"))
    for currency in TWO_YEARS.currencies:
        figures = set(_balances(sheet, currency).values()) - {"–"}
        assert len({"." in figure for figure in figures}) == 1


@pytest.mark.parametrize("column", Column)
@pytest.mark.parametrize("width", [286, 326])
def test_a_person_has_one_line_on_a_phone_with_the_figure_that_is_ranked(column, width):
    """The widths are those of the table on screens of 320 and 360 pixels."""
    sheet = SeasonSheet(TWO_YEARS, translator("cs"), Order(column))
    table = SeasonTable(sheet, width, scale=1)
    assert not table.stacked
    assert {column, Column.WINS, Column.MONEY} - {Column.NAME} <= set(table.titles)
    assert Column.GAMES in SeasonTable(sheet, 590, scale=1).titles


@pytest.mark.parametrize("width", [320, 360, 390])
@pytest.mark.parametrize("screen", ["statistics", "season-picture"])
@in_a_loop
async def test_the_czech_titles_of_a_table_with_money_can_be_read(app, folder, screen, width):
    samples.store(folder, samples.sitting("six-players"), stake=Stake(Decimal("0.5"), "Kč"))
    await app.library.settings.change(language="cs")
    phone = await app.open(f"/{screen}")
    await phone.finish_jobs()
    phone.resize(width, 640)
    await phone.settle()
    drawn = (each for each in phone.controls() if isinstance(each, ft.Text))
    # All the titles share one size.
    title = next(words for words in drawn if words.value == "Výhry")
    assert title.size >= 11


@in_a_loop
async def test_a_picture_names_a_winner_only_by_merit_and_says_who_is_left_out(folder):
    for day in range(1, 7):
        await add_game(folder, f"2025-01-0{day}", [f"{letter}{day}" for letter in "ABC"])
    await add_game(folder, "2025-02-01", ["A1", "B1", "C1"])
    phone = await App(folder).open("/season-picture")
    await phone.finish_jobs()
    assert_sees(phone, "A1 wins", "Not in the picture: C5, C6")
    for order in ("games", "name"):
        await phone.go(f"/season-picture?by={order}")
        assert_sees(phone, f"Order: {order.title()}")
        assert not re.search(r"[ABC]\d (win|lead)", phone.text())


@in_a_loop
async def test_nobody_is_best_or_worst_at_sub_games_that_are_level(folder):
    data = (samples.DATA / "inputs" / "best-worst-all-level.json").read_text("utf-8")
    await samples.library_in(folder).receive(from_json(json.loads(data)))
    phone = await App(folder).open("/person/Alena")
    assert_sees(phone, "Sub-games")
    assert "Best at" not in phone.text()


@in_a_loop
async def test_the_card_on_home_opens_the_table_that_it_shows(folder):
    await add_game(folder, "2025-01-01", totals=(1, 2, 3))
    await add_game(folder, "2026-01-01")
    phone = await App(folder).open()
    await phone.tap("Statistics", "The year before", "Sort by: Name", "Go back")
    await phone.wait_for("Season 2026")
    await phone.tap("Season 2026…")
    assert table_of(phone) == ["1. Ada", "2. Bob", "3. Cyril"]
    assert phone.window.navigator.address == "/statistics?year=2026"
