"""The served app when its connection drops."""

import signal
import sys

import pytest
from playwright.sync_api import expect

from scorer.i18n import terms, translator
from scorer.rules.house import STANDARD
from tests import samples
from tests.browser.test_shared_table import keeper_at, watch_link
from tests.reports.test_exports import csv_rows
from tests.taps import taps_for

RECORD = samples.document("four-players")
PLAYERS = RECORD["players"]
TAP_AS_THE_COVER_LIFTS = """name => {
  const lost = document.getElementById("lost");
  new MutationObserver((_, observer) => {
    if (!lost.hidden) return;
    observer.disconnect();
    const buttons = [...document.querySelectorAll("flt-semantics[role=button]")];
    buttons.find(button => button.textContent === name).click();
  }).observe(lost, { attributes: true });
}"""


def test_keeper_and_watcher_follow_the_game_after_a_drop_before_any_tap(new_phone, serve, folder):
    key, server = samples.store(folder, samples.sitting(deals=3)), serve("--lan")
    link = watch_link(keeper_at(new_phone(), server, key), server)
    keeper, watcher = keeper_at(new_phone(), server, key), new_phone().open(link)
    for phone in (keeper, watcher):
        phone.sees("Dealer: Anežka")
        phone.drop_connection()
    keeper.play(PLAYERS, RECORD["deals"][3:5], already=3)
    for phone in (keeper, watcher):
        phone.sees("Durch, deal 2 of 4", "Dealer: Cyril")


def test_a_drop_keeps_the_names_typed_so_far(phone, server):
    phone.open(server.address).tap("New game", "Remove player")
    phone.type("Player 1", "Eva")
    phone.drop_connection()
    phone.type("Player 2", "Petr")
    phone.type("Player 3", "Jana")
    phone.tap("Start")
    phone.sees("Dealer: Eva")


def test_a_tap_counts_from_the_moment_that_the_cover_lifts(phone, open_game):
    open_game(samples.sitting(deals=4))
    for count, left in (("3", 5), ("1", 4)):
        phone.page.evaluate(TAP_AS_THE_COVER_LIFTS, count)
        phone.drop_connection()
        phone.sees(f"{left} tricks left")


def test_with_the_server_gone_the_app_says_so_in_its_language_and_theme(
    phone, open_game, server, serve
):
    stored = open_game(samples.sitting(deals=0), "settings")
    phone.tap("Dark", "Čeština", "Jít zpět", "Cyril…")
    phone.sees("Můžete zapsat")
    save = phone.centre_of("Zapsat")
    server.stop()
    lost = phone.page.locator("#lost")
    expect(lost).to_be_visible()
    expect(lost).to_contain_text("Spojení se přerušilo")
    expect(lost).to_have_css("background-color", "rgb(17, 24, 20)")
    phone.page.mouse.click(*save)
    phone.page.keyboard.press("Enter")
    serve(port=server.port)
    phone.is_connected()
    phone.sees("Rozdává: Řehoř")
    assert stored().deals == ()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a process that can be paused")
def test_a_connection_that_falls_silent_counts_as_lost(phone, open_game, server):
    open_game(samples.sitting(deals=4))
    phone.tap("3")
    phone.sees("5 tricks left")
    server.process.send_signal(signal.SIGSTOP)
    expect(phone.page.locator("#lost")).to_be_visible()
    server.process.send_signal(signal.SIGCONT)
    phone.is_connected()
    phone.tap("5", "Save")
    phone.sees("Deals recorded: 5/")


def test_a_whole_game_comes_through_dropped_connections_and_a_killed_server(
    new_phone, server, serve
):
    phone = new_phone(permissions=["clipboard-read", "clipboard-write"]).open(server.address)
    expected, english, whole = samples.expected("four-players"), translator("en"), samples.sitting()
    phone.drop_connection()
    phone.set_up(PLAYERS, RECORD["first_dealer"])
    for done, (deal, slot) in enumerate(zip(RECORD["deals"], whole.schedule, strict=True)):
        stage = terms.stage_name(english, slot.stage, STANDARD)
        heading = f"{stage}, {terms.deal_number(english, whole, slot)}"
        phone.sees(f"{heading}, {PLAYERS[slot.dealer]} deals", f"Dealer: {PLAYERS[slot.dealer]}")
        first, *rest = taps_for(PLAYERS, deal)
        if done in (0, 4, 21):
            phone.drop_connection()
        phone.tap(first)
        if done in (9, 13, 36):
            phone.answered()
            phone.drop_connection()
        if done == 33:
            phone.tap(rest.pop(0))
            phone.settle()
            server.stop()
            expect(phone.page.locator("#lost")).to_be_visible()
            serve(port=server.port)
            phone.is_connected()
        phone.tap(*rest, "Save")
        if whole.recorded[slot].is_doubtful(whole.rules, 4):
            phone.tap("Apply")
        phone.sees(f"Deals recorded: {done + 1}/")
    phone.sees("Anežka wins")
    phone.sees_places(PLAYERS, expected)
    rows = csv_rows(phone.download("Save as CSV")[1])
    assert ["Total", "", "", "", *map(str, expected["totals"])] in rows
    phone.tap("Copy as text")
    phone.sees("The standings are on the clipboard.")
    assert "4.\u00a0Řehoř: −118 points" in phone.page.evaluate("navigator.clipboard.readText()")
    phone.tap("Rematch")
    phone.sees("Deals recorded: 0/36", "Dealer: Cyril")
