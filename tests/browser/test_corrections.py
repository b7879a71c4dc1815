from dataclasses import replace

from playwright.sync_api import expect

from scorer.rules.deal import Slot
from scorer.rules.house import STANDARD
from scorer.rules.outcomes import Conceded, Counts, Skipped, Taker
from tests import samples
from tests.browser.phone import PAUSE

PLAYERS = samples.game().players


def test_an_old_deal_of_a_finished_game_can_be_changed(phone, open_game):
    stored = open_game(samples.game())
    phone.tap("Sheet", "Poslední 4…", "Žofie…", "Save")
    phone.sees(
        "Saved: correction of Poslední 4", "Total: Anežka −13, Řehoř −118, Cyril −24, Žofie −99"
    )
    assert stored().recorded[Slot("posledni", 0)].outcome == Taker(3)


def test_a_deal_can_be_cleared_and_is_then_owed_again(phone, open_game):
    stored = open_game(samples.game(deals=6), "sheet")
    phone.tap("Poslední 2…", PAUSE, "Clear")
    phone.sees("Poslední 2, dealer Cyril, next deal")
    assert len(stored().deals) == 5


def test_the_sheet_opens_at_the_next_deal(phone, open_game):
    open_game(samples.game("six-players", deals=42))
    phone.tap("Sheet")
    expect(phone.control("Lórum 1…")).to_be_in_viewport()


def test_an_unplayed_deal_can_be_entered_out_of_turn(phone, open_game):
    stored = open_game(samples.game(deals=4), "sheet")
    phone.tap("Betl 2…", "8", "Save")
    phone.sees("Betl 2, dealer Cyril: Anežka −8")
    assert stored().next_slot == Slot("durch", 1)


def test_a_deal_in_the_wrong_row_can_be_moved(phone, open_game):
    stored = open_game(samples.game(deals=5), "sheet")
    phone.tap("Durch 1…", "Move", PAUSE, "Betl 1…")
    phone.sees("Saved: moving of Durch 1")
    assert stored().deals[-1] == replace(samples.game().deals[4], slot=Slot("betl", 1))


def test_a_deal_can_be_skipped_and_filled_in_later(phone, open_game):
    stored = open_game(samples.game(deals=4))
    phone.tap("Menu", PAUSE, "Skip this deal")
    phone.sees("Dealer: Cyril")
    assert stored().deals[-1].outcome == Skipped()
    phone.tap("Sheet", "Durch 1, dealer Řehoř, skipped", "0", "8", "Save")
    phone.sees("Durch 1, dealer Řehoř: Anežka 0, Řehoř 8")
    assert stored().deals[-1].outcome == Counts((0, 8, 0, 0))


def test_a_corrected_maturita_shows_its_effect_before_it_applies(phone, open_game):
    stored = open_game(samples.game(), "sheet")
    phone.tap("Maturita 2…", "Back", "Poslední.…", "Žofie…", "Save")
    phone.sees(
        "Žofie has no retake now",
        "Retake (Žofie) is recorded and will be removed.",
        "instead of −109",
    )
    phone.tap("Keep as it is")
    assert len(stored().deals) == 38
    phone.tap(PAUSE, "Save", PAUSE, "Apply")
    phone.sees("Saved: correction of Maturita (Žofie)")
    assert (len(stored().deals), stored().retakers) == (37, (1,))
    phone.tap(PAUSE, "Undo")
    phone.sees("Undone: correction of Maturita (Žofie)")
    assert stored().deals == samples.game().deals


def test_undo_reopens_the_last_deal_even_after_a_restart_and_redo_puts_it_back(phone, open_game):
    stored = open_game(samples.game(deals=6))
    undo = phone.control("Undo").element_handle()
    phone.page.evaluate("undo => { undo.click(); undo.click(); }", undo)
    phone.sees("Undone: entry of Durch 2", "Ready to save")
    assert len(stored().deals) == 5, "a double tap undoes once"
    phone.tap("Redo")
    phone.sees("Redone: entry of Durch 2")
    assert stored().deals == samples.game(deals=6).deals


def test_a_player_can_be_renamed(phone, open_game):
    stored = open_game(samples.game(deals=4))
    phone.tap("Menu", "Names and seating")
    phone.type("Player 2", "Řehořek")
    phone.tap("Apply")
    phone.sees("Dealer: Řehořek")
    assert stored().players[1] == "Řehořek"


def test_wrong_seating_is_corrected_and_points_stay_with_the_people(phone, open_game):
    stored = open_game(samples.game("half-played"), "seating")
    phone.tap("Move up: Řehoř", "Deals first: Žofie", "Apply")
    phone.sees_totals(PLAYERS, samples.expected("half-played")["totals"])
    assert (stored().players[:2], stored().first_dealer) == (("Řehoř", "Anežka"), 3)


def test_a_maturita_can_be_conceded(phone, open_game):
    stored = open_game(samples.game(deals=32))
    phone.tap("Betl.…", "Concede", "Save")
    phone.sees("Cyril −30 (failed Maturita)")
    assert stored().deals[-1].outcome == Conceded()


def test_an_adjustment_needs_no_minus_key_and_can_be_removed(phone, open_game):
    stored = open_game(samples.game(deals=0), "adjustments")
    phone.tap("Cyril")
    phone.type("Points", "5")
    phone.tap("Change the sign: Points")
    phone.type("Note", "renonc")
    phone.tap("Add the adjustment")
    phone.sees_totals(PLAYERS, (0, 0, -5, 0))
    assert stored().adjustments[0].note == "renonc"
    phone.tap("Menu", "Adjustments", PAUSE, "Remove: Cyril −5", "Go back")
    phone.sees_totals(PLAYERS, (0, 0, 0, 0))


def test_a_game_can_be_ended_early_and_reopened(phone, open_game):
    stored = open_game(samples.game("half-played"))
    phone.tap("Menu", PAUSE, "End the game early")
    phone.sees("Žofie wins", "Ended early")
    assert stored().finished
    phone.tap(PAUSE, "Reopen the game")
    phone.sees("Dealer: Žofie")


def test_taking_over_from_paper_warns_against_counting_twice(phone, open_game):
    stored = open_game(samples.game(deals=0))
    phone.tap("Menu", "Take over from paper")
    for name, total in zip(PLAYERS, ("12", "−7", "0", "+3"), strict=True):
        phone.type(name, total)
    phone.tap("Betl", "Žofie", "Go on from here")
    phone.sees("Betl, deal 3 of 4, Žofie deals")
    phone.sees_totals(PLAYERS, (12, -7, 0, 3))
    phone.tap("Sheet", "Betl 1, dealer Řehoř, on paper", "8", "Save")
    phone.sees("it would count twice")
    assert stored().recorded[Slot("betl", 1)].outcome == Skipped(on_paper=True)


def test_house_rules_are_remembered_named_resettable_and_rescore_no_old_game(phone, server, folder):
    old = samples.store(folder, samples.game())
    phone.open(server.address).tap("New game", *(f"Seat {name}" for name in PLAYERS))
    phone.tap("House rules, Standard", "Defenders score in Maturita…", "Lórum")
    phone.type("Last trick", "25")
    phone.tap("Start")
    phone.sees("Take the last trick: +25", "Deals recorded: 0/32")
    phone.tap("Rules")
    phone.sees("it brings +25")
    phone.tap("Close", "Sheet")
    phone.sees("Only the maturant scores in Maturita; Last trick +25")
    phone.tap("Go back", "Home", "New game", "House rules, Stages: Poslední…")
    phone.tap("Reset to the standard rules")
    expect(phone.control("House rules, Standard")).to_be_attached()
    assert samples.stored(folder, old).rules == STANDARD
