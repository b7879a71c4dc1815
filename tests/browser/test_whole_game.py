from playwright.sync_api import expect

from tests import samples
from tests.browser.phone import taps_for
from tests.export.test_exports import csv_rows

QUICK_STAGES = ("posledni", "durch", "betl", "filky", "cervene", "barnabas")
PLAYERS = samples.game().players


def test_four_players_from_the_names_to_the_csv(new_phone, server):
    phone = new_phone(permissions=["clipboard-read", "clipboard-write"]).open(server.address)
    record, expected = samples.record("four-players"), samples.expected("four-players")
    phone.set_up(PLAYERS, record["first_dealer"])
    quick_taps = 0
    for done, deal in enumerate(record["deals"]):
        if done == 36:
            phone.sees(
                "To retake: Žofie, Řehoř", "Points do not count: Anežka, Cyril", "A fail: −50"
            )
        before = phone.taps
        phone.play(PLAYERS, [deal], done)
        quick_taps += (phone.taps - before) * (deal["stage"] in QUICK_STAGES)
    print(f"Taps for the 24 deals: {quick_taps}")
    assert quick_taps <= 84
    phone.sees("Anežka wins")
    phone.sees_places(PLAYERS, expected)
    rows = csv_rows(phone.download("Save as CSV")[1])
    assert [[int(cell) for cell in row[4:]] for row in rows if row[0] == "Total"] == [
        expected["totals"]
    ]
    phone.tap("Copy as text")
    phone.sees("The standings are on the clipboard.")
    assert "4. Řehoř: −118 points" in phone.page.evaluate("navigator.clipboard.readText()")
    phone.tap("Rematch")
    phone.sees("Deals recorded: 0/36", "Dealer: Cyril")


def test_six_players_last_the_whole_evening(phone, open_game):
    record = samples.record("six-players")
    stored = open_game(samples.game("six-players", deals=0))
    phone.play(record["players"], record["deals"])
    phone.sees_places(record["players"], samples.expected("six-players"))
    assert stored().deals == samples.game("six-players").deals


def test_set_up_flags_names_at_their_fields_and_says_how_to_deal(phone, server):
    phone.open(server.address).tap("New game")
    phone.sees("8 cards each. Use the whole pack.")
    phone.tap("Remove player")
    phone.sees("10 cards each. Take out the 7 and 8 of acorns.")
    phone.type("Player 1", "Eva")
    phone.type("Player 2", " EVA")
    phone.sees("The name “EVA” is at the table already.")
    phone.type("Player 2", "Petr")
    phone.tap("Start")
    phone.sees("A name is missing.")
    phone.type("Player 3", "Jana")
    phone.tap("Draw lots")
    drawn = phone.text("The lot fell on").first.text_content().split()[-1].rstrip(".")
    phone.tap("Start")
    phone.sees(f"Dealer: {drawn}")


def test_a_saved_deal_explains_itself_and_a_stage_ends_with_the_standings(phone, open_game):
    open_game(samples.game(deals=3))
    phone.tap("Anežka…", "Save")
    phone.sees("Anežka +10 (last trick)", "Standings after Poslední", "Take tricks: +1 each")
    phone.tap("Rules")
    phone.sees("Win all the tricks you can.")


def test_maturita_shows_each_condition_then_the_stake_then_the_verdict(phone, open_game):
    open_game(samples.game(deals=32))
    phone.sees("Maturant: Cyril")
    phone.tap("Durch. To pass: take every trick. A pass scores +8.", "1", "0", "7")
    phone.sees("To pass: take every trick", "A fail: −30", "Maturita failed")
    phone.tap("Save")
    phone.sees("Cyril: Maturita failed", "Cyril −23 (7 tricks +7, failed Maturita −30)")


def test_no_control_appears_beneath_a_maturita_choice(phone, open_game):
    open_game(samples.game(deals=32))
    for choice in ("Poslední.…", "Lórum.…"):
        x, y = phone.centre_of(choice)
        phone.page.mouse.click(x, y)
        expect(phone.control("Concede")).to_be_visible()
        phone.page.mouse.click(x, y)
        phone.tap("Back")
        expect(phone.control(choice)).to_be_visible()


def test_on_a_short_screen_a_double_tap_on_a_choice_enters_nothing(phone, open_game):
    phone.resize(640, 360)
    open_game(samples.game(deals=32))
    phone.control("Lórum.…").evaluate(
        """async choice => {
            choice.click();
            const key = () => [...document.querySelectorAll("[role=button]")]
                .find(button => button.textContent === "3");
            while (!key()) await new Promise(requestAnimationFrame);
            key().click();
        }"""
    )
    phone.sees("To pass: go out first · A fail: −30")
    phone.page.wait_for_timeout(500)
    phone.tap("2")
    phone.sees("Anežka, total −2, 2 cards")


def test_fast_taps_are_neither_lost_nor_doubled(phone, open_game):
    deals = samples.record("four-players")["deals"][4:7]
    stored = open_game(samples.game(deals=4))
    names = [name for deal in deals for name in (*taps_for(PLAYERS, deal), "Save", "Save")]
    controls = [phone.control(name).element_handle() for name in names]
    phone.page.evaluate("controls => controls.forEach(control => control.click())", controls)
    phone.sees("Deals recorded: 7/", "8 tricks left")
    assert stored().deals == samples.game(deals=7).deals


def test_digits_and_enter_enter_a_deal_and_ctrl_z_undoes(phone, open_game):
    stored = open_game(samples.game(deals=3))
    phone.sees("Deals recorded: 3/")
    phone.page.keyboard.type("2\n35")
    phone.page.keyboard.press("Backspace")
    phone.page.keyboard.type("14\n")
    phone.sees("Deals recorded: 5/")
    taker, tricks = (deal.outcome for deal in stored().deals[3:])
    assert (taker.seat, tricks.per_seat) == (1, (3, 1, 4, 0))
    phone.page.keyboard.press("Control+z")
    phone.sees("Undone: entry of Durch 1")


def test_the_browsers_back_button_goes_up_one_screen(phone, server, folder):
    samples.store(folder, samples.game())
    phone.open(server.address).tap("New game", *(f"Seat {name}" for name in PLAYERS), "Start")
    phone.tap("Sheet", "Go back", "Sheet", "Poslední 2…")
    phone.page.wait_for_url("**/deal")
    for landmark in ("Running totals", "Dealer: Anežka", "Earlier games"):
        phone.page.go_back()
        phone.sees(landmark)


def test_the_device_sets_the_language_and_the_next_deal_is_announced(new_phone, server, folder):
    samples.store(folder, samples.game(deals=3))
    phone = new_phone(locale="cs-CZ").open(server.address)
    phone.page.evaluate(
        """() => new MutationObserver(() => {
            window.said += document.querySelector("flt-announcement-polite").textContent;
        }).observe(document.body, {subtree: true, childList: true})"""
    )
    phone.tap("Pokračovat", "Cyril…", "Zapsat")
    phone.page.wait_for_function("window.said?.includes('Durch, kolo 1 ze 4, rozdává Řehoř')")
    phone.sees("Rozdává: Řehoř", "Vynáší: Cyril", "Zbývá 8 štychů")
