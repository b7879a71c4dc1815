"""The question between two copies of a game, and what a link says that it brings."""

import pytest

from scorer.formats.link import code_of
from scorer.library.games import changes
from scorer.rules.outcomes import Takers
from tests import samples
from tests.features.play.test_play import assert_sees
from tests.headless import in_a_loop
from tests.merging.copies import BASE, DEALS, after, clear, put, stripped

OURS = after(BASE, put(DEALS[0], outcome=Takers((2,))), (changes.SetNote, "a"))
THEIRS = after(BASE, put(DEALS[0], outcome=Takers((3,))), put(DEALS[6]), (changes.SetNote, "b"))


async def question(app, ours, theirs):
    await app.library.receive(ours)
    key = (await app.library.receive(theirs)).key
    return await app.open(f"/game/{key}/differences")


@pytest.mark.parametrize(
    ("answer", "kept"), [("Keep this copy", OURS), ("Take the other copy", THEIRS)]
)
@in_a_loop
async def test_the_question_shows_both_totals_and_what_differs_and_takes_one_tap(
    app, folder, answer, kept
):
    phone = await question(app, OURS, THEIRS)
    assert_sees(
        phone,
        "This copy: Řehoř\u00a022, Anežka\u00a017, Cyril\u00a012, Žofie\u00a05, 6 deals played",
        "The other copy: Řehoř\u00a026, ",
        "Poslední 1 | This copy: Cyril",
        "The other copy: Žofie",
        "Durch 3 | This copy: not played",
        "Note | This copy: a",
    )
    assert "Poslední 2" not in phone.text()
    await phone.tap(answer)
    stored = samples.stored_record(folder, "1-a")
    assert (stored.game, stored.header, stored.rivals) == (kept.game, kept.header, ())


@in_a_loop
async def test_a_choice_that_is_taken_back_is_asked_again_also_by_the_same_copy(app, folder):
    phone = await question(app, OURS, THEIRS)
    before = samples.stored_record(folder, "1-a")
    await phone.tap("Take the other copy", "Undo", "Take back")
    await app.library.receive(THEIRS)
    assert stripped(samples.stored_record(folder, "1-a")) == stripped(before)
    await phone.tap("Menu", "Redo…")
    await app.library.receive(OURS)
    stored = samples.stored_record(folder, "1-a")
    assert (stored.game, stored.rivals) == (THEIRS.game, ())


@in_a_loop
async def test_a_table_that_only_one_copy_changed_is_told_in_a_players_words(app):
    phone = await question(app, *(samples.found_input(f"table-changed-{side}") for side in "ab"))
    assert_sees(
        phone,
        "from Durch: Anna, Bob, Cyril, Eva (dealer Anna); Eva joins on 10",
        "Durch 4 | This copy: Anna\u00a08, Bob\u00a00, Cyril\u00a00, Eva\u00a00",
        "The other copy: Anna\u00a08, Bob\u00a00, Cyril\u00a00, Dana\u00a00",
    )
    assert phone.text().count("8 deals played") == 4  # Each copy's, spoken and drawn.


@in_a_loop
async def test_a_rename_is_one_difference_and_not_one_in_every_deal(app):
    renamed = after(BASE, (changes.Reseat, range(4), 1, {"Cyril": "Cyrda"}))
    phone = await question(app, renamed, after(BASE, put(DEALS[6])))
    assert_sees(phone, "Players | This copy: Anežka, Řehoř, Cyrda", "Durch 3")
    assert "Durch 1" not in phone.text()


@pytest.mark.parametrize(
    ("ours", "theirs", "offer", "deals"),
    [
        (BASE, after(BASE, *map(put, DEALS[6:9])), "Add 3 more deals", 9),
        (BASE, after(BASE, (changes.SetNote, "a")), "Update your copy", 6),
        (after(BASE, put(DEALS[6])), BASE, "Open your copy", 7),
    ],
)
@in_a_loop
async def test_a_link_says_what_it_brings(app, folder, ours, theirs, offer, deals):
    await app.library.receive(ours)
    phone = await app.open(f"/add/{code_of(theirs)}")
    assert samples.stored_record(folder, "1-a").game == ours.game
    await phone.tap(offer)
    assert len(samples.stored_record(folder, "1-a").game.sitting.deals) == deals


@pytest.mark.parametrize("later", ["ours", "theirs"])
@in_a_loop
async def test_a_link_neither_removes_a_deal_nor_hides_one_that_was_lost(app, folder, later):
    shorter = after(BASE, clear(DEALS[5]))
    ours, theirs = (shorter, BASE) if later == "ours" else (BASE, shorter)
    await app.library.receive(ours)
    phone = await app.open(f"/add/{code_of(theirs)}")
    await phone.tap("Compare with your copy")
    assert samples.stored_record(folder, "1-a").game == ours.game
    await phone.tap("Take the other copy")
    assert samples.stored_record(folder, "1-a").game == theirs.game


@in_a_loop
async def test_hand_over_says_that_the_note_goes_too(app):
    await app.library.receive(OURS)
    assert_sees(await app.open("/game/1-a/hand-over"), "The game’s note goes with it.")
