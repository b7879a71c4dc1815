"""Five play a whole game by their own rules, on two phones with the offline app."""

import csv
import io

from tests.browser.installed import APP
from tests.browser.phone import Phone
from tests.browser.test_two_phones import hand_over

PLAYERS = ("Anežka", "Řehoř", "Cyril", "Žofie", "Ota")
SEATS = range(5)


def tile(seat):
    return f"{PLAYERS[seat]}, …"


def ordinary_deals(dealer):
    """By stage: the taps, and the points by seat as the table would pencil them. Low is good."""
    a, b, c, d = (seat for seat in SEATS if seat != dealer)
    return {
        "Poslední": ([tile(a)], {a: -10}),
        "Durch": (["3", "1", "0"], {a: -3, b: -1, d: -4}),
        "Betl": (["2", "6"], {a: 2, b: 6}),
        "Filky": ([tile(a), tile(d), tile(b), tile(d)], {a: 1, b: 3, d: 6}),
        "Filky s králem": ([tile(c)], {c: 10}),
        "Červené": (["0", "5", "1"], {b: 5, c: 1, d: 2}),
        "Barnabáš": ([tile(d)], {d: 10}),
        "Lórum": (["2", "0", "4", "1"], {a: 2, b: -10, c: 4, d: 1}),
        "První a poslední": ([tile(c), tile(a)], {a: 4, c: 4}),
        "Králové": (["1", "0", "3"], {a: 2, c: 6}),
        "Vlastní body": (
            ["1", "2", "Next player", "Change the sign", "7", "Next player", "0", "3"],
            {a: 12, b: -7, d: 3},
        ),
    }


def whole_game():
    """Each deal as its stage, its dealer, its taps and its points."""
    for stage in ordinary_deals(0):
        for dealer in SEATS:
            yield stage, dealer, *ordinary_deals(dealer)[stage]
    # Each maturant chooses První a poslední. Only Cyril takes a trick that counts, and fails.
    for dealer in SEATS:
        maturant = (dealer + 1) % 5
        taker = maturant if maturant == 2 else (dealer + 2) % 5
        points = {taker: 8 + (30 if taker == maturant else 0)}
        choice = ["More sub-games", "První a poslední.…"]
        yield "Maturita", dealer, [*choice, tile(taker), tile(taker)], points
    # He passes the retake, in which the others' kings count for nothing.
    yield "Retake", 1, ["More sub-games", "Králové.…", "4"], {}


def set_up(phone):
    phone.tap("New game", "Add player")
    for seat, name in enumerate(PLAYERS, 1):
        phone.type(f"Player {seat}", name)
    phone.tap("Stake, …")
    phone.type("For a point", "2")
    phone.tap("House rules, …")
    phone.tap("The lowest total wins", "The dealer sits out")
    for ready in ("První a poslední", "Králové", "Vlastní body"):
        phone.tap("Add a sub-game", f"{ready}, …")
    phone.tap("Done")
    phone.sees("The lowest total wins")
    phone.tap("Start")
    phone.sees("Deal 8 cards each")


def test_five_play_three_own_sub_games_lowest_wins_the_dealer_sits_out(launch_installed):
    deals = list(whole_game())
    totals = [sum(points.get(seat, 0) for *_, points in deals) for seat in SEATS]
    with launch_installed("a") as first, launch_installed("b") as second:
        phone, other = (Phone(browser.new_page()).open(APP) for browser in (first, second))
        set_up(phone)
        for count, (stage, dealer, taps, _) in enumerate(deals, 1):
            if count == len(deals) // 2:
                hand_over(phone, other, players=PLAYERS)
                phone = other
            phone.sees(f"Dealer: {PLAYERS[dealer]}", stage)
            phone.tap(*taps, "Save")
            phone.sees(f"Deals recorded: {count}/")

        best, second_best, *_ = sorted(totals)
        winner = PLAYERS[totals.index(best)]
        phone.sees(f"{winner} wins by {second_best - best} points")
        balance = round((sum(totals) / 5 - best) * 2)
        phone.sees(f"1. {winner}, {best} points, +{balance}")
        exported = phone.download("Save as CSV")[1].decode("utf-8-sig")
    [total_row] = [row for row in csv.reader(io.StringIO(exported)) if row[:1] == ["Total"]]
    assert total_row[-5:] == [str(total) for total in totals]
