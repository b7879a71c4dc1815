import shutil

from playwright.sync_api import expect

from scorer.display import windows
from tests import samples
from tests.library.test_library import enter_the_sixth_deal

PLAYERS = samples.sitting().players


def test_a_half_made_entry_outlives_turning_the_sheet_a_language_and_a_reload(phone, open_game):
    open_game(samples.sitting(deals=4))
    phone.tap("3", "1")
    for size in ((640, 360), (1280, 800), (360, 640)):
        phone.resize(*size)
        phone.sees("4 tricks left")
    phone.tap("Sheet", "Go back", "Menu", "Settings", "Dark", "Čeština", "Jít zpět")
    phone.sees("Zbývají 4 štychy")
    phone.page.wait_for_url("**/play")
    phone.reload().tap("4", "Zapsat")
    phone.sees("Anežka +3 (3 štychy) · Řehoř +1 (1 štych) · Cyril +4 (4 štychy)")


def test_a_failed_save_says_so_and_keeps_the_entry_and_the_file(phone, open_game, folder):
    stored = open_game(samples.sitting(deals=4))
    # Unlike a read-only folder, this stops root too.
    (folder / "games/.writing").mkdir()
    phone.tap("8", "Save")
    phone.sees("That was not saved.")
    assert len(stored().deals) == 4
    (folder / "games/.writing").rmdir()
    phone.tap("Save")
    phone.sees("Anežka +8 (8 tricks)")


def test_a_second_process_is_refused_and_catches_up(phone, new_phone, open_game, serve_with):
    stored = open_game(samples.sitting(deals=0))
    # It would notice the other's deal within seconds. Here its Save must come before that.
    second = serve_with(windows, "_SECONDS_BETWEEN_LOOKS", 3600)
    other = new_phone().open(f"{second.address}/#/game/{phone.key}/play")
    other.tap("Žofie…")
    phone.tap("Cyril…", "Save")
    phone.sees("Deals recorded: 1/")
    other.tap("Save")
    other.sees("Poslední 1 has just been saved in another window.")
    other.tap("Got it")
    other.sees("changed in another window", "Dealer: Cyril")
    assert [deal.outcome.seats for deal in stored().deals] == [(2,)]


def test_a_damaged_file_is_named_and_its_previous_state_offered(phone, server, folder):
    samples.store(folder, samples.sitting("three-players"))
    key = samples.store(folder, samples.sitting(deals=5))
    enter_the_sixth_deal(samples.library_in(folder), key)
    (folder / "games" / f"{key}.json").write_bytes(b'{"_default": {"1": {"lay')
    phone.open(server.address).sees(f"{key}.json: The file is damaged.", "Anežka wins")
    phone.tap("Restore the previous state", "Continue")
    phone.sees("Deals recorded: 5/")


def test_a_deleted_game_can_be_brought_back(phone, open_game):
    open_game(samples.sitting(deals=5))
    phone.tap("Menu", "Delete the game")
    phone.sees("moved to the deleted games")
    expect(phone.control("Continue")).to_have_count(0)
    phone.tap("History", "Deleted games", "Bring back: Anežka…", "Go back", "Continue")
    phone.sees("Deals recorded: 5/")


def test_a_folder_of_the_first_format_opens_in_the_app(phone, serve, folder):
    shutil.copytree(samples.DATA / "folders/version-1", folder)
    phone.open(serve().address).tap("Pokračovat")
    phone.sees("Rozdává: Žofie", "Zapsaná kola: 18/36")
