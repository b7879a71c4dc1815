"""Double taps, stale forms, drafts and undo, on clients that stand in for a browser."""

import gc
from dataclasses import replace

import pytest

from scorer.rules import corrections
from scorer.rules.deal import Deal, Slot
from scorer.rules.house import STANDARD
from scorer.rules.outcomes import Counts, Skipped, Takers
from scorer.shell.debounce import Touch
from tests import samples
from tests.headless import App, in_a_loop

DEALS = samples.sitting().deals


async def playing(app, folder, game, screen="play", **more):
    """The phone, and a function that reads its game back from its file."""
    key = samples.store(folder, game)
    phone = await app.open(f"/game/{key}/{screen}", **more)
    phone.address = f"/game/{key}/play"
    return phone, lambda: samples.stored(folder, key)


async def touch(phone, name, x, after, by_its_clock=None, edition=None, y=0):
    phone.clock.passed += after
    gate = phone.window.gate
    at = phone.clock.passed if by_its_clock is None else by_its_clock
    gate.note_touch(Touch(x, y, at, gate.edition if edition is None else edition))
    await phone.click(phone.button(name))


@in_a_loop
async def test_quick_taps_on_the_keypad_all_count_and_so_does_one_elsewhere_after_save(app, folder):
    phone, stored = await playing(app, folder, samples.sitting(deals=4))
    for name, x in (("2", 0), ("2", 0), ("2", 0), ("Save", 200), ("Save", 200), ("3", 60)):
        await touch(phone, name, x, after=0.2)
    assert stored().deals[4].outcome == Counts((2, 2, 2, 2))
    assert "5 tricks left" in phone.text()


@pytest.mark.parametrize(
    ("after", "by_its_clock", "reopened"),
    [(0.2, None, "Durch 2"), (0.5, None, "Durch 1"), (3, 0.2, "Durch 2")],
)
@in_a_loop
async def test_undo_twice_in_one_place_is_once_unless_a_moment_has_passed(
    app, folder, after, by_its_clock, reopened
):
    phone, stored = await playing(app, folder, samples.sitting(deals=6))
    await touch(phone, "Undo", 0, after=0)
    await touch(phone, "Undo", 10, after, by_its_clock)
    assert f"Reopened: {reopened}" in phone.text()
    assert len(stored().deals) == 6


@in_a_loop
async def test_where_a_device_does_not_say_where_a_tap_landed_time_alone_decides(app, folder):
    phone, stored = await playing(app, folder, samples.sitting(deals=6))
    await phone.tap("Undo", "Take back")
    await phone.click(phone.button("Redo"))
    assert len(stored().deals) == 5


@in_a_loop
async def test_a_question_left_open_cannot_overwrite_a_later_change(app, folder):
    first, stored = await playing(app, folder, samples.sitting(deals=37), "sheet")
    second = await app.open(first.address)
    await first.tap("Maturita: …", "Maturita 1…", "Back", "Betl.…", "Concede", "Save")
    await second.tap("Poslední.…", "Cyril…", "Save")
    await first.tap("Apply")
    assert (
        "changed in another window, so this was not saved. Retake (Řehoř): Poslední: Cyril"
        in first.text()
    )
    assert len(stored().deals) == 38


@in_a_loop
async def test_a_note_changed_in_another_window_is_not_reverted_unawares(app, folder):
    first, _ = await playing(app, folder, samples.sitting(deals=3), "edit")
    second = await app.open(first.address.replace("play", "edit"))
    await first.tap(("Note", "Chata"), "Apply")
    await second.tap(("Note", "U Tygra"), "Apply")
    assert "so this was not saved. Note: Chata" in second.text()
    assert (first.window.desk.record.header.note, second.field("Note").value) == (
        "Chata",
        "U Tygra",
    )
    await second.tap("Apply")
    assert first.window.desk.record.header.note == "U Tygra"


@in_a_loop
async def test_house_rules_changed_in_another_window_are_not_reverted_even_at_the_second_try(
    app, folder
):
    first, stored = await playing(app, folder, samples.sitting(deals=0), "house-rules")
    second = await app.open(first.address.replace("play", "house-rules"))
    await first.tap("Poslední, …", ("Last trick", "25"), "Apply")
    await second.tap("Defenders score in Maturita", "Apply")
    assert "so this was not saved. House rules: Last trick +25" in second.text()
    await second.tap("Defenders score in Maturita", "Apply")
    assert (stored().rules.points["last_trick"], stored().rules.defenders_score) == (25, False)


@pytest.mark.parametrize("correction", ["Deals first: Cyril", "Move up: Cyril"])
@in_a_loop
async def test_a_draft_does_not_outlive_a_change_of_dealer_or_seats(app, folder, correction):
    phone, stored = await playing(app, folder, samples.sitting(deals=0))
    await phone.tap("Žofie…", "Menu", "Edit the game…", correction, "Apply")
    for _ in range(4):
        await phone.tap("Save")
        assert "Tap the player who took it" in phone.text()
        await phone.tap("Anežka…", "Save")
    assert [deal.outcome for deal in stored().deals] == [Takers((0,))] * 4


@in_a_loop
async def test_an_entry_out_of_turn_that_is_undone_reopens_at_once_and_never_later(app, folder):
    phone, stored = await playing(app, folder, samples.sitting(deals=16), "sheet")
    await phone.tap("Filky s králem 2…", "Cyril…", "Save", "Undo")
    assert (
        "Reopened: Filky s králem 2" in phone.text()
        and "Cyril, total" in phone.text()
        and "1 pair" in phone.text()
    )
    await phone.tap("Take back", "Nobody", "Save", "Žofie…", "Save")
    assert stored().deals[-1].outcome == Counts((0, 0, 0, 1))


@in_a_loop
async def test_undo_takes_back_the_adjustment_after_a_visit_to_other_games(app, folder):
    phone, stored = await playing(app, folder, samples.sitting(deals=3), "adjustments")
    await phone.tap("Cyril", ("Points", "-5"), "Add the adjustment")
    for _ in range(6):
        await phone.go(f"/game/{samples.store(folder, samples.sitting())}/play")
    gc.collect()
    await phone.go(phone.address)
    await phone.tap("Undo", "Take back")
    assert stored() == samples.sitting(deals=3)


@in_a_loop
async def test_after_a_restart_undo_skips_again_the_deal_that_was_filled_in_last(app, folder):
    skipped = corrections.put(samples.sitting(), Deal(DEALS[2].slot, Skipped()))
    phone, stored = await playing(app, folder, skipped)
    await phone.tap("Skipped, and not in these totals: Poslední 3…", "Cyril…", "Save")
    phone = await App(folder).open(phone.address)
    await phone.tap("Undo", "Take back")
    assert stored() == skipped
    phone = await App(folder).open(phone.window.navigator.address)
    await phone.tap("Menu", "Redo…")
    assert stored().deals[2].outcome == Takers((2,))


@pytest.mark.parametrize(
    ("taps", "words"),
    [
        (("Červené.…", "3"), ("Cyril plays Červené: no heart", "5 hearts left")),
        (("Undo",), ("Reopened: Lórum 4", "Ready to save")),
        (("Sheet", "Betl: …", "Betl 2…", "Back", "1"), ("Correction", "7 tricks left")),
    ],
    ids=["choice", "reopened", "correction"],
)
@in_a_loop
async def test_a_draft_outlives_a_restart(app, folder, taps, words):
    phone, _ = await playing(app, folder, samples.sitting(deals=32))
    await phone.tap(*taps)
    await phone.finish_jobs()
    again = await App(folder).open(phone.window.navigator.address)
    assert [each for each in words if each not in again.text()] == []


@in_a_loop
async def test_each_tab_gets_its_own_draft_back_and_a_new_one_that_of_the_last_to_go(app, folder):
    first, _ = await playing(app, folder, samples.sitting(deals=4), tab="a")
    second = await app.open(first.address, tab="b")
    for phone, number in ((first, "1"), (second, "2")):
        await phone.tap(number)
        await phone.finish_jobs()
    assert "8 tricks left" in (await app.open(first.address, tab="c")).text()
    for tab, words in (("a", "7 tricks left"), ("b", "6 tricks left"), ("d", "6 tricks left")):
        assert words in (await App(folder).open(first.address, tab=tab)).text()


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-9], lambda data: data.replace(b"3]", b"4]")]
)
@in_a_loop
async def test_a_damaged_draft_is_dropped_and_harms_nothing(app, folder, damage):
    phone, stored = await playing(app, folder, samples.sitting(deals=4))
    await phone.tap("3")
    await phone.finish_jobs()
    [file] = (folder / "drafts").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    again = await App(folder).open(phone.address)
    assert "8 tricks left" in again.text()
    await again.tap("8", "Save")
    assert len(stored().deals) == 5


@in_a_loop
async def test_a_keypad_tap_is_drawn_before_its_draft_is_written(app, folder):
    phone, _ = await playing(app, folder, samples.sitting(deals=4))
    await phone.window.gate.admit(phone.button("3").on_click.__self__)
    assert ("5 tricks left" in phone.text(), (folder / "drafts").exists()) == (True, False)


def with_exempting_retakes(*retakes):
    """Žofie and then Řehoř retake."""
    rules = replace(STANDARD, retake_pass_exempts=True)
    return replace(samples.sitting(), rules=rules, deals=DEALS[:36] + retakes)


ZOFIE_PASSES = Deal(Slot("retake", 2), Takers((3,)), "posledni")
REHOR_FAILS = Deal(Slot("retake", 0), Counts((0, 2, 0, 6)), "durch")


@pytest.mark.parametrize(
    ("game", "taps"),
    [
        (
            with_exempting_retakes(ZOFIE_PASSES, REHOR_FAILS),
            ("Menu", "Edit the game…", "Deals first: Anežka", "Apply"),
        ),
        (
            with_exempting_retakes(ZOFIE_PASSES, REHOR_FAILS),
            ("Sheet", "Retake: …", "Retake 1…", "Cyril…", "Save"),
        ),
        (with_exempting_retakes(REHOR_FAILS), ("Poslední.…", "Žofie…", "Save")),
        (samples.sitting(), ("Menu", "House rules", "Poslední, …", ("Last trick", "25"), "Apply")),
    ],
    ids=["first-dealer", "verdict", "owed-retake", "house-rules"],
)
@in_a_loop
async def test_a_change_that_moves_the_points_of_other_deals_shows_that_first(
    app, folder, game, taps
):
    phone, stored = await playing(app, folder, game)
    await phone.tap(*taps)
    assert "This also changes the points of: " in phone.text() and " instead of " in phone.text()
    assert stored() == game
    await phone.tap("Apply")
    assert stored() != game
