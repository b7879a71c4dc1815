"""The play screen and the forms of a game, on clients that stand in for a browser."""

from dataclasses import replace
from decimal import Decimal

import pytest

from scorer.rules import corrections
from scorer.rules.deal import Slot
from scorer.rules.money import Stake
from scorer.rules.outcomes import Conceded, Counts, Skipped, Takers
from scorer.rules.sitting import Adjustment
from scorer.shell.countdown import WAIT_SECONDS
from tests import samples
from tests.headless import in_a_loop
from tests.shell.test_gate import playing
from tests.taps import taps_for

PLAYERS, DEALS = samples.sitting().players, samples.sitting().deals
QUICK_STAGES = ("posledni", "durch", "betl", "filky", "cervene", "barnabas")


def assert_sees(phone, *words):
    assert [each for each in words if each not in phone.text()] == [], phone.text()


@in_a_loop
async def test_at_rest_a_tile_has_total_gap_and_last_deal_and_then_the_entry(app, folder):
    phone, _ = await playing(app, folder, samples.sitting(deals=9))
    assert_sees(
        phone,
        "Anežka, total 18, 2nd, 18 behind, last deal −1",
        "| 18 behind | last −1 |",
        "Řehoř, total 36, 1st, leads by 18, last deal −1",
        "Leads first: Žofie",
    )
    await phone.tap("3")
    assert_sees(phone, "Anežka, total 18, entered: 3 tricks, scores −3")


@pytest.mark.parametrize(("at_last_tap", "most"), [(False, 84), (True, 60)])
@in_a_loop
async def test_the_taps_for_a_whole_game(app, folder, at_last_tap, most):
    phone, stored = await playing(app, folder, samples.sitting(deals=0), "settings")
    await phone.tap(*["Save at the last tap"] * at_last_tap, "Go back")
    counted = 0
    for done, deal in enumerate(samples.document("four-players")["deals"], 1):
        pairs = deal.get("game", deal["stage"]) == "filky_s_kralem" and any(deal["counts"])
        taps = taps_for(PLAYERS, deal) + ["Save"] * (pairs or not at_last_tap)
        await phone.tap(*taps[:-1])
        assert len(stored().deals) == done - 1
        await phone.tap(taps[-1])
        await phone.wait(WAIT_SECONDS)
        await phone.tap(*["Apply"] * ("Before you save" in phone.text()))
        counted += len(taps) * (deal["stage"] in QUICK_STAGES)
    assert (stored().deals, counted) == (DEALS, most)
    assert stored().deals[0].at.startswith("2026-12-25T20:0")


@in_a_loop
async def test_with_save_at_the_last_tap_a_reopened_or_corrected_deal_still_needs_save(app, folder):
    await app.library.settings.change(save_at_last_tap=True)
    phone, stored = await playing(app, folder, samples.sitting(deals=1))
    await phone.tap("Cyril…")
    await phone.wait(WAIT_SECONDS)
    await phone.tap("Undo", "Žofie…", "Back", "Back", "Anežka…")
    await phone.wait(60)
    assert [deal.outcome for deal in stored().deals] == [Takers((1,)), Takers((2,))]
    await phone.tap("Save", "Sheet", "Poslední 1…", "Žofie…")
    await phone.wait(60)
    assert [deal.outcome for deal in stored().deals] == [Takers((1,)), Takers((0,))]


@in_a_loop
async def test_a_leader_with_a_full_hand_in_lorum_is_asked_about(app, folder):
    phone, stored = await playing(app, folder, samples.sitting(deals=28))
    await phone.tap("0", "1", "8", "2", "Save")
    assert_sees(phone, "Cyril led the first card")
    await phone.tap("Keep as it is", "Save", "Apply")
    assert stored().deals[-1].outcome == Counts((0, 1, 8, 2))


@in_a_loop
async def test_the_end_follows_the_pace_and_the_results_give_the_duration(app, folder):
    key = samples.store(folder, samples.sitting(deals=0), started=app.clock.now().isoformat())
    phone = await app.open(f"/game/{key}/play")
    assert_sees(phone, "Ends about 21:35")
    for _ in range(4):
        app.clock.passed += 4 * 60 - 4
        await phone.tap("Cyril…", "Save")
    assert_sees(phone, "Ends about 22:30")
    await phone.tap("Menu", "Shorten…", "End the game early", "End it")
    assert_sees(phone, "Ended early · 16 min")


@in_a_loop
async def test_the_sheet_folds_finished_stages_into_subtotals(app, folder):
    phone, _ = await playing(app, folder, samples.sitting(deals=5), "sheet")
    assert_sees(
        phone,
        "Poslední: Anežka 10, Řehoř 30, Cyril 0, Žofie 0",
        "Durch 2, dealer Cyril, next deal",
        "Betl: not played yet",
    )
    assert "Poslední 1" not in phone.text()
    await phone.tap("Poslední: …", "Running totals")
    assert_sees(phone, "Poslední 4, dealer Anežka: Anežka 10, Řehoř 30")


@in_a_loop
async def test_rows_tell_zero_exempt_skipped_and_unplayed_apart(app, folder):
    sitting = corrections.put(samples.sitting(deals=37), replace(DEALS[8], outcome=Skipped()))
    phone, _ = await playing(app, folder, replace(sitting, ended_early=True), "sheet")
    await phone.tap("Poslední: …", "Betl: …", "Maturita: …", "Retake: …")
    assert_sees(
        phone,
        "Poslední 4, dealer Anežka: Anežka 10, Řehoř 0",
        "Betl 1, dealer Řehoř, skipped",
        "Maturita 2, dealer Cyril, Žofie: Lórum, failed",
        "Anežka points do not count",
        "Retake 2, dealer Anežka, Maturant: Řehoř, not played yet",
    )


@pytest.mark.parametrize(
    ("deals", "taps", "expected"),
    [
        (
            38,
            ("Sheet", "Poslední: …", "Poslední 4…", "Žofie…", "Save"),
            lambda g: g.deals[3].outcome == Takers((3,)),
        ),
        (
            6,
            ("Sheet", "Poslední: …", "Poslední 2…", "Clear"),
            lambda g: g.next_slot == ("posledni", 2),
        ),
        (
            4,
            ("Sheet", "Betl: …", "Betl 2…", "8", "Save"),
            lambda g: g.deals[-1].slot == ("betl", 2),
        ),
        (
            5,
            ("Sheet", "Durch 1…", "Move", "Betl 1…"),
            lambda g: g.deals[-1] == replace(DEALS[4], slot=Slot("betl", 1)),
        ),
        (4, ("Menu", "Shorten…", "Skip this deal"), lambda g: g.deals[-1].outcome == Skipped()),
        (
            4,
            ("Menu", "Edit the game…", ("Player 2", "Petr ml."), "Apply"),
            lambda g: g.players[1] == "Petr ml.",
        ),
        (32, ("Betl.…", "Concede", "Save"), lambda g: g.deals[-1].outcome == Conceded()),
        (
            4,
            ("Menu", "Adjustments", "Cyril", ("Points", "-+5"), "Add the adjustment"),
            lambda g: g.adjustments == (Adjustment(2, 5),),
        ),
        (4, ("Menu", "Shorten…", "End the game early", "End it"), lambda g: g.finished),
        (18, ("Menu", "Shorten…", "End the game early"), lambda g: g.finished),
        (9, ("Menu", "Shorten…", "Go to Maturita now"), lambda g: g.next_slot.is_exam),
        (9, ("Menu", "Change the table", "Leaves: Cyril", "Apply"), lambda g: g.size == 3),
    ],
    ids=lambda each: "-".join(map(str, each[1:3])) if isinstance(each, tuple) else "",
)
@in_a_loop
async def test_each_change_is_made_and_is_one_step_to_undo(app, folder, deals, taps, expected):
    phone, stored = await playing(app, folder, samples.sitting(deals=deals))
    await phone.tap(*taps)
    assert expected(stored())
    await phone.tap("Undo", "Take back")
    assert stored() == samples.sitting(deals=deals)


@in_a_loop
async def test_a_corrected_maturita_shows_its_effect_before_it_applies(app, folder):
    phone, stored = await playing(app, folder, samples.sitting(), "sheet")
    await phone.tap("Maturita: …", "Maturita 2…", "Back", "Poslední.…", "Žofie…", "Save")
    assert_sees(
        phone,
        "Žofie has no retake now",
        "Retake (Žofie) is recorded and will be removed.",
        "instead of −109",
    )
    await phone.tap("Keep as it is")
    assert len(stored().deals) == 38
    await phone.tap("Save", "Apply")
    assert (len(stored().deals), stored().retakers) == (37, (1,))
    await phone.tap("Undo", "Take back")
    assert_sees(phone, "Undone: correction of Maturita (Žofie)")
    assert stored().deals == DEALS


@in_a_loop
async def test_totals_from_paper_take_a_nought_have_their_own_name_and_can_be_edited(app, folder):
    phone, stored = await playing(app, folder, samples.sitting(deals=0), "paper")
    assert_sees(phone, "whatever the house rules")
    await phone.tap(("Anežka", "12"), ("Řehoř", "−7"), "Betl", "Žofie", "Go on from here")
    assert_sees(phone, "Betl, deal 3 of 4, Žofie deals", "Anežka, total 12", "Cyril, total 0")
    await phone.tap("Sheet", "From paper: …", ("Anežka", "21"), "Apply", "Menu", "Adjustments")
    assert "In this game" not in phone.text()
    assert corrections.paper_totals(stored()) == (21, -7, 0, 0)
    await phone.tap("Go back", "Sheet", "Durch: …", "Durch 1…", "8", "Save")
    assert_sees(phone, "it would count twice")


@in_a_loop
async def test_back_leads_to_where_one_was(app, folder):
    samples.store(folder, samples.sitting("six-players"))
    samples.store(folder, samples.sitting(), note="U Tygra")
    phone = await app.open("/history")
    await phone.tap(("Search", "tygr"), "Anežka wins…", "Sheet", "Chart", "Go back")
    assert_sees(phone, "Poslední: ")
    await phone.tap("Go back", "Go back")
    assert (phone.field("Search").value, "1 game" in phone.text()) == ("tygr", True)


@in_a_loop
async def test_a_fifth_joins_in_five_taps_and_the_app_says_what_changes(app, folder):
    phone, stored = await playing(app, folder, samples.sitting(deals=9))
    await phone.tap("Menu", "Change the table", ("Name", "Luboš"), "Sits after Řehoř")
    assert_sees(phone, "Next: Betl afresh, dealer Luboš.")
    await phone.tap("Go on to Filky")
    assert_sees(phone, "6 cards each. Take out the 7 and 8 of acorns. Next: Filky, dealer Luboš.")
    await phone.tap("Apply")
    assert_sees(phone, "Filky, deal 1 of 5", "Dealer: Luboš", "Luboš, total 16")
    await phone.tap("Sheet", "Poslední: …", "Poslední 1…", "Žofie…", "Save")
    assert_sees(phone, "Total: Anežka 18, Řehoř 26, Cyril 5, Žofie 15, Luboš 16")
    assert stored().players == ("Anežka", "Řehoř", "Luboš", "Cyril", "Žofie")


@in_a_loop
async def test_once_the_leader_has_left_gaps_and_paper_go_by_those_at_the_table(app, folder):
    phone, _ = await playing(app, folder, samples.sitting(deals=9))
    await phone.tap("Menu", "Change the table", "Leaves: Řehoř", "Apply")
    assert_sees(phone, "Anežka, total 18, 1st", "Cyril, total 5, 2nd, 13 behind")
    await phone.tap(
        "Menu",
        "Edit the game…",
        "Take over from paper",
        ("Cyril", "20"),
        "Filky",
        "Go on from here",
    )
    assert_sees(phone, "Anežka, total 18, 2nd, 2 behind", "Cyril, total 20, 1st")


@in_a_loop
async def test_a_seventh_is_told_why_not_and_nothing_typed_is_lost(app, folder):
    phone, stored = await playing(app, folder, samples.sitting("six-players", deals=3), "table")
    await phone.tap(("Name", "Ota"), "Apply")
    assert_sees(phone, "4 are left over. Play at two tables, of 3 and 4.")
    await phone.tap("Leaves: Cyril", "Apply")
    assert stored().players[2] == "Ota"


@in_a_loop
async def test_a_stake_set_in_mid_game_shows_in_the_results_and_a_rematch_keeps_it(app, folder):
    phone, _ = await playing(app, folder, samples.sitting(deals=37), "edit")
    await phone.tap(("For a point", "0,005"), "Apply")
    assert_sees(phone, "two decimals at most")
    await phone.tap(
        ("For a point", "2"),
        "Apply",
        *taps_for(PLAYERS, samples.document("four-players")["deals"][-1]),
        "Save",
    )
    assert_sees(phone, "1. Anežka, −3 points, +121 Kč", "Řehoř → Anežka: 109 Kč")
    await phone.tap("Rematch")
    assert phone.window.desk.record.header.stake == Stake(Decimal(2), "Kč")
    assert_sees(phone, "Dealer: Cyril")


@pytest.mark.parametrize(("answer", "counts"), [("End it", False), ("End it and count it", True)])
@in_a_loop
async def test_ending_after_one_deal_says_that_it_will_not_count_and_offers_to(
    app, folder, answer, counts
):
    phone, stored = await playing(app, folder, samples.sitting(deals=1))
    await phone.tap("Menu", "Shorten…", "End the game early")
    assert_sees(phone, "will stay out of the statistics")
    assert not stored().finished
    await phone.tap(answer)
    await phone.go("/statistics")
    assert ("Řehoř: 1 win" in phone.text(), "Best game" in phone.text()) == (counts, False)
