from dataclasses import replace
from decimal import Decimal

import pytest

from scorer.formats.people import Listed
from scorer.rules import corrections
from scorer.rules.house import STANDARD
from scorer.rules.money import Stake
from storage.folder import Folder
from storage.scratch import Scratch
from storage.shelf import Store
from tests import samples, tour
from tests.features.play.test_play import PLAYERS, assert_sees
from tests.headless import App, in_a_loop

NAMES = tuple((f"Player {seat}", name) for seat, name in enumerate(PLAYERS, 1))


@in_a_loop
async def test_names_are_flagged_and_an_error_goes_with_its_cause(app):
    phone = await app.open("/new")
    await phone.tap(("Player 1", "Petr A"), ("Player 2", "petr  a"))
    assert_sees(phone, "is at the table already.", "8 cards each. Use the whole pack.")
    await phone.tap(("Player 2", "Eva"), ("Player 3", "Jana"), "Start")
    assert_sees(phone, "A name is missing.")
    await phone.tap("Remove player")
    assert "is missing" not in phone.text()
    await phone.tap("Go back", "New game", "Start")
    assert_sees(phone, "Dealer: Petr A", "Take out the 7 and 8 of acorns. Deal 10 cards each")


@in_a_loop
async def test_a_seventh_seat_is_refused_with_the_reason(app):
    phone = await app.open("/new")
    await phone.tap(*["Add player"] * 3)
    assert_sees(phone, "Player 6", "Play at two tables")


@in_a_loop
async def test_rules_and_stake_are_remembered_but_a_short_game_is_not(app, folder):
    phone = await app.open("/new")
    assert_sees(phone, "Length, Full game, 36 deals, about 1 h 35 min")
    await phone.tap(*NAMES, "Length…", "Quick game…", "Stake…", ("For a point", "0,5"))
    await phone.tap("House rules…", "Poslední…", ("Last trick", "25"), "Go back")
    assert_sees(phone, "Length, Quick game, 12 deals, about 35 min")
    await phone.tap("Start")
    assert_sees(phone, "Deals recorded: 0/12", "Take the last trick: +25")
    phone = await App(folder).open("/new")
    assert_sees(phone, "36 deals", "Stake: 0.50 Kč a point", "House rules: Last trick +25")
    assert not (folder / "settings/preferences.json").exists()


@in_a_loop
async def test_the_length_comes_from_the_groups_past_games(app, folder):
    samples.store(folder, tour.games("four-players")["finished"])
    assert_sees(await app.open("/new"), "36 deals, about 1 h 55 min")


@in_a_loop
async def test_each_person_is_offered_once_the_last_table_is_one_tap_and_accents_are_noticed(
    app, folder
):
    samples.store(
        folder, samples.sitting(players=("Honza", "Ota", "Eva", "Jana")), started="2026-01-01"
    )
    samples.store(folder, samples.sitting(players=("Jenda", *PLAYERS[1:])))
    await app.library.people.add([Listed("Jan", ("Honza", "Jenda"))], [])
    phone = await app.open("/new")
    offered = [
        name.removeprefix("Seat ") for name, _ in phone.buttons() if name.startswith("Seat ")
    ]
    assert offered == ["Jan", "Řehoř", "Cyril", "Žofie", "Ota", "Eva", "Jana"]
    await phone.tap(
        ("Player 1", "rehor"), "Did you mean Řehoř?", ("Player 2", "Jan"), ("Player 3", "Honza")
    )
    assert phone.field("Player 1").value == "Řehoř"
    assert "Seat Řehoř" not in phone.text()
    assert_sees(phone, "Jan and Honza count as one person.")
    await phone.tap("As last time…", "Start")
    assert phone.window.desk.game.players == ("Jan", *PLAYERS[1:])


@in_a_loop
async def test_a_finished_game_is_added_on_one_screen_and_counts_in_its_year(app):
    phone = await app.open("/history")
    totals = ((f"Total {seat}", total) for seat, total in enumerate(("0", "-30", "12", "0"), 1))
    await phone.tap("Add a finished game", *NAMES, *totals, ("Date", "31. 2. 2019"), "Add the game")
    assert_sees(phone, "“31. 2. 2019” is not a date.")
    await phone.tap(("Date", "28. 2. 2091"), "Add the game")
    assert_sees(phone, "That day is still to come.")
    await phone.tap(("Date", "28. 2. 2019"), "Add the game")
    assert_sees(phone, "February 2019", "Cyril wins, Cyril\u00a012 · Anežka\u00a00")
    await phone.tap("Cyril wins…", "Menu", "Edit the game…", ("Date", "2026-12-26"), "Apply")
    assert_sees(phone, "That day is still to come.")
    await phone.tap(("Date", "2026-12-25"), "Apply")
    assert_sees(phone, "25 Dec 2026")
    await phone.tap("Menu", "Edit the game…", ("Date", "2018-05-01"), "Apply")
    await phone.go("/statistics")
    assert_sees(phone, "2018", "1. Cyril: 1 win · 1 game")


@in_a_loop
async def test_the_choices_are_a_line_each_until_they_are_opened(app):
    phone = await app.open("/new")
    assert_sees(phone, "Who deals first, Seat no. 1", "Stake, none", "House rules, Standard")
    assert "Draw lots" not in phone.text() and "Short game" not in phone.text()
    await phone.tap(*NAMES, "Who deals first…", "Deals first: Cyril", "Length…")
    assert_sees(phone, "Who deals first, Cyril", "Short game, 2 deals of each sub-game: 20 deals")


@in_a_loop
async def test_the_line_about_the_cards_names_the_pack_and_leads_to_the_rules(app):
    phone = await app.open("/new")
    await phone.tap(*NAMES, "A 32-card pack…")
    assert_sees(phone, "With an ordinary pack")
    await phone.tap("Go back", "Start")
    assert phone.window.desk.game.players == PLAYERS


def on_screen(phone, folder):
    """The open game, as it is stored."""
    return samples.stored_record(folder, phone.window.desk.open_game.key)


@in_a_loop
async def test_a_new_game_offers_the_stake_in_force_and_not_one_that_was_undone(app, folder):
    phone = await app.open("/new")
    await phone.tap(*NAMES, "Stake…", ("For a point", "1"), "Start")
    address = phone.window.navigator.address
    await phone.go(address.replace("/play", "/edit"))
    await phone.tap(("For a point", "5"), "Apply")
    await phone.go("/new")
    assert_sees(phone, "Stake: 5 Kč a point")
    await phone.go(address)
    await phone.window.desk.open_game.undo(phone.window.desk.record)
    await phone.go("/new")
    await phone.tap("As last time…", "Start")
    assert on_screen(phone, folder).header.stake == Stake(Decimal(1), "Kč")


@in_a_loop
async def test_a_game_added_from_its_totals_leaves_the_stake_on_offer(app, folder):
    samples.store(folder, samples.sitting(), started="2026-01-01", stake=Stake(Decimal(2), ""))
    samples.store(folder, corrections.totals_only(PLAYERS, range(4)), started="2026-02-01")
    phone = await app.open("/new")
    await phone.tap("As last time…", "Start")
    assert on_screen(phone, folder).header.stake == Stake(Decimal(2), "")


async def restarted(phone, folder):
    await phone.finish_jobs()
    return await App(folder).open(phone.window.navigator.address)


@in_a_loop
async def test_a_finished_games_fields_outlast_a_restart_until_it_is_added(app, folder):
    phone = await app.open("/old-game")
    totals = ((f"Total {seat}", f"{seat}0") for seat in range(1, 6))
    await phone.tap("Add player", *NAMES, ("Player 5", "Ota"), *totals, ("Date", "28. 2. 2019"))
    await phone.tap("Change the sign: Total 2")
    phone = await restarted(phone, folder)
    await phone.tap("Add the game")
    (game,) = phone.window.library.game_index.summaries()
    stored = samples.stored_record(folder, game.key)
    assert stored.game.players == (*PLAYERS, "Ota")
    assert (stored.game.totals, stored.header.started) == ((10, -20, 30, 40, 50), "2019-02-28")
    await phone.tap("Add a finished game")
    for each in (phone, await restarted(phone, folder)):
        assert [each.field(label).value for label in ("Date", "Player 1", "Total 1")] == [""] * 3
    assert list((folder / "forms").iterdir()) == []


@in_a_loop
async def test_a_new_games_names_outlast_a_restart_until_it_starts(app, folder):
    phone = await app.open("/new")
    await phone.tap(*NAMES, "Remove player", "Who deals first…", "Deals first: Cyril")
    phone = await restarted(phone, folder)
    await phone.tap("Start")
    sitting = on_screen(phone, folder).game.sitting
    assert (sitting.players, sitting.first_dealer) == (PLAYERS[:3], 2)
    await phone.go("/new")
    for each in (phone, await restarted(phone, folder)):
        assert [each.field(label).value for label, _ in NAMES] == [""] * 4


@pytest.mark.parametrize(
    "kept", [[], {"names": [1, 2, 3]}, {"names": ["A", "B", "C"], "first_dealer": 3}]
)
@in_a_loop
async def test_kept_fields_that_make_no_sense_give_an_empty_form(folder, kept):
    store = Store(Folder(folder))
    async with store.writing() as lock:
        Scratch(store, "forms").put(lock, "new-game", kept)
    phone = await App(folder).open("/new")
    assert [phone.field(label).value for label, _ in NAMES] == [""] * 4


@in_a_loop
async def test_many_house_rules_are_counted_beside_start(app, folder):
    priced = STANDARD.with_points(
        {"last_trick": 15, "pair": -12, "heart": -2, "barnabas": -15, "retake_failed": -80}
    )
    rules = replace(priced, defenders_score=False, retake_pass_exempts=True)
    samples.store(folder, samples.sitting(deals=0, rules=rules))
    phone = await app.open("/new")
    assert_sees(phone, "Stake: none | House rules: Pair −12; Heart −2; ", ") | Start")
    await phone.tap(*NAMES, "Start")
    assert on_screen(phone, folder).game.rules == rules


@pytest.mark.parametrize(("games", "is_shown"), [(1, True), (2, False)])
@in_a_loop
async def test_the_line_about_the_pack_retires_with_the_other_help(app, folder, games, is_shown):
    for _ in range(games):
        samples.store(folder, samples.sitting())
    phone = await app.open("/new")
    await phone.tap("As last time…")
    assert ("A 32-card pack" in phone.text()) == is_shown
    assert "As last time" not in phone.text()
    await phone.tap("Not playing: Cyril", "Add player", ("Player 4", "Ota"))
    assert_sees(phone, "A 32-card pack", "Seat Cyril")
