"""One game between two phones that have the offline app and no signal."""

import json

from playwright.sync_api import expect

import scorer
from scorer.formats.link import link_to
from tests import samples
from tests.browser.installed import APP
from tests.browser.phone import Phone

RECORD = samples.document("four-players")
PLAYERS, DEALS = RECORD["players"], RECORD["deals"]


def hand_over(giver, taker, offer="Add this game", players=PLAYERS):
    giver.painted().tap("Menu", "Hand over")
    link = giver.scan()
    giver.tap("Go back")
    taker.page.goto("about:blank")
    taker.open(link).sees(*players)
    taker.tap(offer)


def backup_of(phone, path):
    phone.settle()
    phone.visit("/backup")
    path.write_bytes(phone.download("Save a backup")[1])
    return path


def correct(phone, deal, taker):
    phone.tap("Sheet", "Poslední: …", f"Poslední {deal}…", f"{taker}…", "Save")
    phone.sees(f"Saved: correction of Poslední {deal}")


def only_game_in(backup):
    [game] = json.loads(backup.read_bytes())["games"]
    return game


def test_corrections_on_both_phones_raise_a_question_and_one_answer_settles_both(
    host, launch_installed, tmp_path
):
    with launch_installed("a") as first, launch_installed("b") as second:
        a, b = (Phone(browser.new_page()).open(APP) for browser in (first, second))
        host.stop()
        a.set_up(PLAYERS, RECORD["first_dealer"])
        a.play(PLAYERS, DEALS[:2])
        hand_over(a, b)
        b.play(PLAYERS, DEALS[2:4], already=2)
        hand_over(b, a, "Add 2 more deals")
        a.sees("Your copy of the game has been brought up to date.", "Deals recorded: 4/")

        correct(a, 1, "Cyril")
        correct(b, 3, "Žofie")
        of_a = backup_of(a, tmp_path / "a.json")
        of_b = backup_of(b, tmp_path / "b.json")
        for phone, theirs in ((a, of_b), (b, of_a)):
            phone.upload("Pick a file", theirs)
            phone.sees("contradicts the copy stored here", "Compare the copies of")

        a.tap("Compare the copies of…")
        a.sees("Poslední 1", "This copy: Cyril", "Poslední 3", "The other copy: Žofie")
        a.tap("Take the other copy")
        # The play is now the other phone's, whole, so this correction has to be made again.
        a.sees_totals(PLAYERS, scorer.score(only_game_in(of_b))["totals"])
        correct(a, 1, "Cyril")

        b.upload("Pick a file", backup_of(a, tmp_path / "settled.json"))
        b.sees("Updated: 1")
        one = only_game_in(backup_of(a, tmp_path / "after.json"))
        other = only_game_in(backup_of(b, tmp_path / "after.json"))
    assert one == other
    assert "rivals" not in one
    assert [deal["points"].index(10) for deal in scorer.score(one)["deals"]] == [2, 1, 3, 0]


def test_a_link_opened_in_a_second_tab_reaches_the_first(launch_installed):
    link = link_to(samples.record(samples.sitting(deals=5), id="1"), APP)
    with launch_installed() as browser:
        first, second = Phone(browser.new_page()).open(APP), browser.new_page()
        second.goto(link)
        expect(second.locator("#loading-text")).to_contain_text("The game has gone to the tab")
        first.page.bring_to_front()
        first.tap("Add this game")
        first.sees("Deals recorded: 5/")
