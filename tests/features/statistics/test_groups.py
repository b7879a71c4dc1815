import csv
import io
import zipfile
from xml.sax.saxutils import escape

import pytest

from scorer.i18n import translator
from scorer.library.renaming import rename_group
from scorer.reports.export import export_season, file_name
from scorer.seasons.story import facts
from scorer.seasons.story.of_season import facts_of_season
from tests import samples
from tests.features.play.test_play import assert_sees
from tests.features.statistics.test_season_screens import reloaded, table_of
from tests.headless import App, in_a_loop
from tests.library.test_renaming import labels_in
from tests.two_circles import FAMILY, PUB, add_game, stock

THE_PUB = "Ada, Bob, Cyril"
AWKWARD = ["=1+2", "../x", "{name}", "<b>", "all", "a&b=c#d"]


def people_in(phone):
    return {line.split()[-1] for line in table_of(phone)}


async def rename(phone, name, way="Rename the group"):
    await phone.wait_for(way)
    await phone.tap(way, ("Name of the group", name), "Apply")


async def finish(phone):
    await phone.finish_jobs()
    await phone.settle()


@pytest.mark.parametrize("label", AWKWARD)
@in_a_loop
async def test_statistics_go_by_the_group_and_a_reload_keeps_it(folder, label):
    await stock(folder, label)
    phone = await App(folder).open("/statistics")
    assert people_in(phone) == set(FAMILY)
    for choice, people in ((THE_PUB, PUB), ("All groups", PUB + FAMILY), (label, FAMILY)):
        await phone.tap(choice)
        # The lower half is drawn a moment later, which must not outlast its window.
        await phone.wait_for("Which games count")
        phone = await reloaded(folder, phone)
        assert people_in(phone) == set(people)


@in_a_loop
async def test_history_goes_by_the_group_but_lists_every_deleted_game(folder):
    await stock(folder)
    phone = await App(folder).open("/history")
    assert_sees(phone, "2 games")
    await phone.tap("All groups")
    assert_sees(phone, "3 games", "Chata · ")
    await phone.tap(THE_PUB)
    phone = await reloaded(folder, phone)
    assert_sees(phone, "1 game")
    assert "Babi" not in phone.text()
    await phone.tap("Deleted games")
    assert_sees(phone, "Bring back: Babi", "Chata · ")


@in_a_loop
async def test_home_and_a_persons_page_begin_with_the_newest_games_group(folder):
    await stock(folder)
    phone = await App(folder).open()
    await phone.wait_for("Season 2026 · Chata")
    assert "Bob" not in next(name for name, _ in phone.buttons() if name.startswith("Season"))
    await phone.go("/person/Ada")
    assert_sees(phone, "Ada – Babi")
    await phone.tap(THE_PUB)
    assert_sees(phone, "Ada – Bob")
    assert "Ada – Babi" not in phone.text()


@in_a_loop
async def test_wins_in_another_group_are_no_part_of_the_story(folder):
    library = samples.library_in(folder)
    for day, group in enumerate(["Chata", "", "Chata", "", "chata"], 1):
        await add_game(library, f"2026-01-0{day}", PUB, group)
    await library.read_all()
    games = library.game_index.summaries()
    assert facts_of_season(games[0], games, library.people.current) == [facts.WinningRun(0, 3)]


@in_a_loop
async def test_one_group_shows_nothing_new_but_a_way_to_name_it(folder):
    await add_game(samples.library_in(folder), "2026-01-09", PUB)
    phone = await App(folder).open("/history")
    assert "group" not in phone.text()
    await phone.go("/statistics")
    await phone.wait_for("Name the group")
    assert "All groups" not in phone.text()
    assert "To settle" not in phone.text()
    assert phone.window.state.season_form.sheet(translator("en")).title == "Season 2026"
    await rename(phone, " U Lípy ", "Name the group")
    await finish(phone)
    assert await labels_in(folder) == ["U Lípy"]


@in_a_loop
async def test_payments_are_netted_and_a_month_is_one_tap_away(folder):
    await stock(folder)
    phone = await App(folder).open("/statistics")
    await phone.wait_for("To settle these games")
    assert_sees(phone, "Děda → Babi: 30 Kč", "Děda → Ada: 10 Kč")
    await phone.tap("February 2026")
    phone = await reloaded(folder, phone)
    await phone.wait_for("Děda → Ada: 10 Kč")
    assert "→ Babi" not in phone.text()


@pytest.mark.parametrize("label", AWKWARD)
@in_a_loop
async def test_the_exports_say_the_group_as_text_and_carry_the_payments(folder, label):
    await stock(folder, label)
    phone = await App(folder).open("/statistics")
    sheet = phone.window.state.season_form.sheet(translator("en"))
    lines = [f"Season 2026 · {label}", "To settle these games", "Děda → Babi: 30 Kč"]
    text = export_season(sheet, ".txt").decode()
    book = zipfile.ZipFile(io.BytesIO(export_season(sheet, ".xlsx")))
    for line in lines:
        assert line in text
        assert escape(line) in book.read("xl/sharedStrings.xml").decode()
    assert b"<f>" not in book.read("xl/worksheets/sheet2.xml")
    rows = csv.DictReader(io.StringIO(export_season(sheet, ".csv").decode("utf-8-sig")))
    assert {row["Group"] for row in rows} == {"'=1+2" if label == "=1+2" else label}
    stem = ["1-2", "x", "name", "b", "all", "a-b-c-d"][AWKWARD.index(label)]
    assert file_name(sheet.title, ".txt") == f"barnabasky-season-2026-{stem}.txt"


@pytest.mark.parametrize(
    ("name", "message"),
    [("", "A name is missing"), ("x" * 25, "24 characters at most"), ("a\x07", "control char")],
)
@in_a_loop
async def test_a_bad_name_is_explained_and_changes_nothing(folder, name, message):
    await stock(folder)
    phone = await App(folder).open("/statistics")
    await rename(phone, name)
    assert_sees(phone, message)
    assert await labels_in(folder) == ["Chata", "Chata", "", "Chata"]


@in_a_loop
async def test_taking_anothers_name_joins_the_two_after_a_question(folder):
    await stock(folder)
    phone = await App(folder).open("/statistics")
    await phone.tap(THE_PUB)
    await rename(phone, "chata", "Name the group")
    assert_sees(phone, "There is a group Chata already")
    assert "" in await labels_in(folder)
    await phone.tap("Join the groups")
    await finish(phone)
    assert await labels_in(folder) == ["Chata"] * 4
    assert people_in(phone) == {*PUB, *FAMILY}
    assert "All groups" not in phone.text()


@in_a_loop
async def test_the_same_taps_finish_a_renaming_that_was_cut_short(folder):
    async for done in rename_group(await stock(folder), "Chata", "Rodina"):
        if done > 0.5:
            break
    phone = await App(folder).open("/statistics")
    await rename(phone, "Rodina")
    assert_sees(phone, "If a renaming was cut short, this finishes it.")
    await phone.tap("Join the groups")
    await finish(phone)
    assert_sees(phone, "The group is now called Rodina.")
    assert await labels_in(folder) == ["Rodina", "Rodina", "", "Rodina"]
