from tests import samples
from tests.taps import taps_for

QUICK_STAGES = ("posledni", "durch", "betl", "filky", "cervene", "barnabas")
PLAYERS = samples.sitting().players


def test_a_game_with_a_latecomer_a_leaver_an_early_maturita_and_a_stake(phone, server):
    five = [*PLAYERS, "Luboš"]
    phone.open(server.address).tap("New game", "Length…", "Short game…", "Stake…")
    phone.type("For a point", "2")
    for seat, name in enumerate(PLAYERS, 1):
        phone.type(f"Player {seat}", name)
    phone.tap("Start", "Cyril…", "Save", "Cyril…", "Save", "Menu", "Change the table")
    phone.type("Name", "Luboš")
    phone.sees("Take out the 7 and 8 of acorns. Next: Durch, dealer Cyril.")
    phone.tap("Apply", "6", "Save")
    phone.sees_totals(five, (6, 0, 20, 0, 5))
    phone.tap("Menu", "Change the table", "Leaves: Anežka", "Go on to Betl")
    phone.sees("Put the 7 and 8 of acorns back. Next: Betl, dealer Žofie.")
    phone.tap("Apply", "8", "Save", "Menu", "Shorten…", "Go to Maturita now")
    for maturant in ("Luboš", "Řehoř", "Cyril", "Žofie"):
        phone.sees(f"{maturant} chooses")
        phone.tap("Poslední.…", f"{maturant}…", "Save")
    # At 2 a point: −10 −10 +30 −10, then +9.6 and four times −2.4, then −12 +4 +4 +4.
    # All five remainders are equal, so the three units left over go by seat.
    phone.sees(
        "1. Cyril, 30 points, +32 Kč", "2. Luboš, 15 points, +1 Kč", "3. Žofie, 10 points, −9 Kč"
    )
    phone.sees(
        "4. Řehoř, 2 points, −24 Kč",
        "– Anežka, 6 points, 0 Kč. left the table",
        "Řehoř → Cyril: 24 Kč",
    )
    phone.sees("Chart of the running totals")
    phone.does_not_see("Skipped")
    phone.tap("Home", "History")
    phone.sees("1 game")


def test_six_players_get_through_the_exams(phone, open_game):
    record = samples.document("six-players")
    stored = open_game(samples.sitting("six-players", deals=46))
    phone.play(record["players"], record["deals"][46:], already=46)
    phone.sees_places(record["players"], samples.expected("six-players"))
    assert stored().deals == samples.sitting("six-players").deals


def test_nothing_moves_under_the_thumb(phone, open_game):
    open_game(samples.sitting("six-players", deals=11))
    names, places = [f"{name}, …" for name in PLAYERS] + ["Back"], []
    for tap in ("5", "Save", "2", "Undo"):
        places.append([phone.control(name).bounding_box() for name in names])
        phone.tap(tap)
        phone.settle()
    assert places == places[:1] * 4


def test_a_saved_deal_explains_itself(phone, open_game):
    open_game(samples.sitting(deals=2))
    phone.tap("Anežka…", "Save")
    phone.sees("Anežka +10 (last trick)")
    phone.tap("Anežka…", "Save")
    phone.sees("Take tricks: +1 each", "Follow suit; there are no trumps.")
    phone.tap("Rules")
    phone.sees("Win all the tricks you can.")


def test_maturita_shows_each_condition_then_the_stake_then_the_verdict(phone, open_game):
    open_game(samples.sitting(deals=32))
    phone.sees("Cyril chooses")
    phone.tap("Durch. To pass: take every trick. A pass scores +8.", "1", "0", "7")
    phone.sees("Cyril plays Durch: all tricks", "A fail: −30 on top", "Cyril: Maturita failed")
    phone.tap("Save")
    phone.sees("Cyril: Maturita failed", "Cyril −23 (7 tricks +7, failed Maturita −30)")


def test_a_double_tap_enters_nothing_beneath_a_choice_or_in_the_next_deal(phone, open_game):
    stored = open_game(samples.sitting(deals=32), "settings")
    phone.tap("Save at the last tap", "Go back")
    phone.double_tap("Lórum.…")
    phone.sees("plays Lórum: out first", "Anežka: how many cards left?")
    phone.tap("Back", "Poslední.…")
    phone.double_tap("Cyril…")
    phone.sees("Deals recorded: 33/", "Tap the sub-game that was chosen")
    phone.pause()
    phone.tap("Betl.…")
    phone.double_tap("8")
    # The second 8 went to the next player, in the same deal, where it can be seen and taken back.
    phone.sees("8 too many", "Deals recorded: 33/")
    phone.tap("Back")
    phone.sees("Deals recorded: 34/", "Tap the sub-game that was chosen")
    assert len(stored().deals) == 34


def test_fast_taps_are_neither_lost_nor_doubled(phone, open_game):
    deals = samples.document("four-players")["deals"][4:7]
    stored = open_game(samples.sitting(deals=4))
    names = [name for deal in deals for name in (*taps_for(PLAYERS, deal), "Save", "Save")]
    controls = [phone.control(name).element_handle() for name in names]
    phone.page.evaluate("controls => controls.forEach(control => control.click())", controls)
    phone.sees("Deals recorded: 7/", "8 tricks left")
    assert stored().deals == samples.sitting(deals=7).deals


def test_digits_and_enter_enter_a_deal_and_ctrl_z_undoes(phone, open_game):
    stored = open_game(samples.sitting(deals=3))
    phone.sees("Deals recorded: 3/")
    phone.page.keyboard.type("2\n35")
    phone.page.keyboard.press("Backspace")
    phone.page.keyboard.type("14\n")
    phone.sees("Deals recorded: 5/")
    taker, tricks = (deal.outcome for deal in stored().deals[3:])
    assert (taker.seats, tricks.per_seat) == ((1,), (3, 1, 4, 0))
    phone.page.keyboard.press("Control+z")
    phone.sees("Reopened: Durch 1")


def test_the_browsers_back_button_goes_up_one_screen(phone, server, folder):
    samples.store(folder, samples.sitting())
    phone.open(server.address).tap("New game", *(f"Seat {name}" for name in PLAYERS), "Start")
    phone.tap("Sheet", "Go back", "Sheet", "Poslední 2…")
    phone.page.wait_for_url("**/deal")
    for landmark in ("Poslední 3, dealer", "Dealer: Anežka", "Next: Poslední"):
        phone.page.go_back()
        phone.sees(landmark)


def test_the_device_sets_the_language_and_the_next_deal_is_announced(new_phone, server, folder):
    samples.store(folder, samples.sitting(deals=3))
    phone = new_phone(locale="cs-CZ").open(server.address)
    phone.page.evaluate(
        """() => new MutationObserver(() => {
            window.said += document.querySelector("flt-announcement-polite").textContent;
        }).observe(document.body, {subtree: true, childList: true})"""
    )
    phone.tap("Pokračovat", "Cyril…", "Zapsat")
    phone.page.wait_for_function("window.said?.includes('Durch, kolo 1 ze 4, rozdává Řehoř')")
    phone.sees("Rozdává: Řehoř", "Vynáší: Cyril", "Zbývá 8 štychů")
