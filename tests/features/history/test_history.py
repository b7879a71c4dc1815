import json
import random

import pytest

from scorer.formats.link import link_to
from scorer.formats.record import from_json, write_record
from tests import samples, simulated_seasons
from tests.features.play.test_play import assert_sees
from tests.headless import App, in_a_loop
from tests.library.transfer.test_importing import bring_in
from tests.memory import Memory
from tests.merging.copies import BASE

EVENINGS = simulated_seasons.fridays()


@pytest.fixture(scope="module")
def two_years():
    medium = Memory()
    app = App(None, medium=medium)
    bring_in(app.library, json.dumps(simulated_seasons.backup(EVENINGS, people=[])).encode())
    samples.run(app.library.read_all())
    return medium.files


@pytest.mark.parametrize("words", ["lucja", "soren", "2019", "tygra", "SØREN u tygra", "Lucka"])
@in_a_loop
async def test_the_search_finds_names_without_accents_years_and_notes(app, folder, words):
    samples.store(folder, samples.sitting())
    samples.store(
        folder,
        samples.sitting(players=("Łucja", "Søren", "A", "B")),
        started="2019-03-01",
        note="U Tygra",
    )
    await app.library.people.change(lambda people: people.joined("Łucja", "Lucka", []))
    phone = await app.open("/history")
    await phone.tap(("Search", words))
    assert_sees(phone, "| 1 game |", "March 2019", "Łucja wins")


@in_a_loop
async def test_joining_three_names_takes_a_few_taps_and_names_the_right_champion(two_years):
    phone = await App(None, medium=Memory(two_years)).open("/")
    await phone.tap(
        "Statistics",
        "People",
        "Jan, …",
        "Join with…",
        "Honza",
        "Join with…",
        "Jenda",
        "Go back",
        "Go back",
        "All time",
    )
    games, wins, *_ = simulated_seasons.table(EVENINGS)["Jan"]
    assert_sees(phone, f"Jan: {wins} wins · {games} games")
    await phone.go("/person/Jan")
    await phone.tap("Rename", ("Name", "Cyril"), "Apply")
    assert_sees(phone, "Cyril is already someone’s name.")
    await phone.tap(("Name", "Janek"), "Apply", "Part: Honza")
    assert_sees(phone, "Also as Jan ", "Also as Jenda", "Head to head", "Recent form", "Best at ")
    assert_sees(phone, "Janek – Cyril ")
    await phone.go("/people")
    listed = [name.split(",")[0].lower() for name, _ in phone.buttons()][1:]
    assert [n for n in listed if n[0] in "hcjrř"] == [
        "cyril",
        "hana",
        "hanka",
        "honza",
        "chvalka",
        "janek",
        "radka",
        "řehoř",
    ]


@in_a_loop
async def test_changing_the_year_the_range_or_the_order_reads_no_file(two_years):
    medium = Memory(two_years)
    phone = await App(None, medium=medium).open("/statistics")
    assert not [name for name in medium.reads if name.startswith("games/")]
    medium.reads.clear()
    await phone.tap("The year before", "Sort by: Per game")
    points = [
        float(name.split(" · ")[3].split()[0].replace("−", "-"))
        for name, _ in phone.buttons()
        if " · average place" in name and name[0].isdigit()
    ]
    assert points == sorted(points, reverse=True) and len(points) > 7
    assert_sees(phone, "| – ", "takes a quarter of the games")
    assert_sees(phone, "2025", "52 games")
    await phone.tap("Choose dates", ("To", "2024-01-01"))
    assert_sees(phone, "after its end on 2024-01-01")
    await phone.tap(("To", "17. 1. 2025"))
    assert ("3 games" in phone.text(), medium.reads) == (True, [])


@in_a_loop
async def test_a_record_leads_to_its_game_which_can_be_left_out(app, folder):
    samples.store(folder, samples.sitting())
    phone = await app.open("/statistics")
    await phone.wait_for("Worst game: Řehoř")
    await phone.tap(
        "Worst game…", "Menu", "Edit the game…", "Leave out of the statistics", "Apply", "Go back"
    )
    assert_sees(phone, "No finished game to count yet.")


@in_a_loop
async def test_names_that_differ_in_accents_are_suggested_until_the_user_answers(app, folder):
    for first in ("Žofka", "Zofka", "Sárka", "Sarka"):
        samples.store(folder, samples.sitting(players=(first, "A", "B", "C")))
    phone = await app.open("/people")
    await phone.tap("Two people", "One person")
    assert "one person?" not in phone.text()
    assert_sees(phone, "Žofka, 2 games · Zofka", "Sarka, 1 game", "Sárka, 1 game")


@in_a_loop
async def test_home_reminds_of_a_backup_after_ten_games_without_one(app, folder):
    for count in range(1, 21):
        samples.store(folder, samples.sitting(deals=1))
        phone = await app.open("/", {"save_file": "saved"})
        assert ("have no backup yet" in phone.text()) == (count % 10 == 0)
        if count == 10:
            await phone.tap("Dismiss: 10 games…")
    await phone.tap("20 games have no backup yet.", "Save a backup")
    await phone.finish_jobs()
    await phone.tap("Go back")
    assert "no backup yet" not in phone.text()


@in_a_loop
async def test_damaged_settings_get_a_notice(folder):
    (folder / "settings").mkdir(parents=True)
    (folder / "settings/preferences.json").write_bytes(b'{"_def')
    phone = await App(folder).open("/")
    assert_sees(phone, "back at their defaults. settings/preferences.json: The file is damaged.")
    await phone.tap("Dismiss: Some…")
    assert "defaults" not in (await App(folder).open("/")).text()


@in_a_loop
async def test_a_pasted_link_shows_the_game_and_one_tap_adds_it(app):
    phone, link = await app.open("/backup"), link_to(BASE, "https://a.example/")
    await phone.tap(("Paste a link, a code or cells", link[:-3]), "Open what is pasted")
    assert_sees(phone, "cut short or altered")
    await phone.tap(("Paste a link, a code or cells", link), "Open what is pasted")
    assert_sees(phone, "1 Mar 2026", "1. Řehoř, 32 points")
    await phone.tap("Add this game")
    assert_sees(phone, "Durch, deal 3 of 4", "The game has been added.")


@in_a_loop
async def test_an_import_asks_before_it_brings_back_a_deleted_game(app):
    await app.library.receive(BASE)
    await app.library.set_deleted("1-a", deleted=True)
    phone = await app.open("/backup")
    for answer, deleted in (("Keep as it is", True), ("Bring back", False)):
        await phone.window.gate.run(
            lambda: phone.window.state.import_files([("a.json", write_record(BASE))])
        )
        await phone.wait_for("Bring back 1 deleted game?")
        await phone.tap(answer)
        assert app.library.files.read("1-a").deleted == deleted
        assert ("stays deleted" in phone.text()) == deleted


@in_a_loop
async def test_a_game_too_long_for_a_code_still_has_its_link(app, folder):
    noise = random.Random(1).randbytes(4000).hex()
    key = samples.store(folder, from_json(samples.document("half-played") | {"noise": noise}))
    assert_sees(await app.open(f"/game/{key}/hand-over"), "too long for a QR code", "Copy")


@in_a_loop
async def test_a_game_ended_after_one_deal_is_marked_and_out_of_the_statistics(app, folder):
    key = samples.store(folder, samples.sitting(deals=1, ended_early=True))
    phone = await app.open("/history")
    assert_sees(phone, "Ended early · not in the statistics")
    await phone.go("/statistics")
    assert_sees(phone, "No finished game to count yet.")
    await phone.go(f"/game/{key}/play")
    assert_sees(phone, "Statistics: Not counted, as it ended with more deals owed than played")


@in_a_loop
async def test_home_and_statistics_follow_the_deals_saved_in_another_window(app, folder):
    key = samples.store(folder, samples.sitting(deals=36))
    keeper = await app.open(f"/game/{key}/play")
    home, statistics = await app.open("/"), await app.open("/statistics")
    assert_sees(home, "dealer Cyril")
    await keeper.tap("Poslední.…", "Žofie…", "Save")
    await home.wait_for("dealer Anežka")
    await keeper.tap("Poslední.…", "Řehoř…", "Save")
    await statistics.wait_for("Anežka: 1 win")
    await home.wait_for("Anežka wins")


@pytest.mark.parametrize("address", ["/", "/history"])
@pytest.mark.parametrize("in_statistics", [None, False])
@in_a_loop
async def test_a_game_that_was_given_up_is_listed_with_no_winner(
    app, folder, address, in_statistics
):
    samples.store(folder, samples.sitting(deals=1, ended_early=True), in_statistics=in_statistics)
    client = await app.open(address)
    await client.settle()
    assert_sees(client, "The game was given up")
