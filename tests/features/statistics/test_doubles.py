"""One game from paper, added twice."""

from decimal import Decimal

import pytest

from scorer.rules import corrections
from scorer.rules.money import Stake
from tests import samples
from tests.features.play.test_play import PLAYERS, assert_sees
from tests.features.setup.test_old_game import TOTALS
from tests.headless import App, in_a_loop
from tests.seasons.test_spellings_and_order import from_paper

QUESTION = "They may be one game, added twice."
CROWNS, EUROS = Stake(Decimal(2), "Kč"), Stake(Decimal(1), "€")


async def phone_with_both(folder, order="12"):
    phone = await App(folder).open("/backup")
    names = [f"paper-twice-{number}.json" for number in order]
    files = [(name, (samples.DATA / "inputs" / name).read_bytes()) for name in names]
    await phone.window.gate.run(lambda: phone.window.state.import_files(files))
    await phone.wait_for(QUESTION)
    return phone


@pytest.mark.parametrize("order", ["12", "21"])
@in_a_loop
async def test_an_import_asks_and_every_phone_keeps_the_same_copy(folder, order):
    phone = await phone_with_both(folder, order)
    await phone.tap("One game")
    assert QUESTION not in phone.text()
    game_index = phone.window.library.game_index
    assert [game.id for game in game_index.summaries()] == ["20261225-210004-4f610824"]
    assert len(game_index.summaries(deleted=True)) == 1


@in_a_loop
async def test_statistics_ask_too_until_told_that_they_are_two_games(folder):
    phone = await phone_with_both(folder)
    await phone.go("/statistics")
    await phone.tap("Two games")
    restarted = await App(folder).open("/statistics")
    assert QUESTION not in restarted.text()
    assert restarted.window.state.season_form.season.standings[0].wins == 2


@in_a_loop
async def test_adding_a_game_again_asks_first_and_only_once(folder):
    samples.store(folder, corrections.totals_only(PLAYERS, (10, 20, 30, 40)), started="2026-03-06")
    phone = await App(folder).open("/old-game")
    library = phone.window.library
    await phone.tap("As last time…", *TOTALS, ("Date", "6. 3. 2026"), "Add the game")
    assert_sees(phone, "Is this game here already?")
    assert len(library.files.statuses()) == 1
    await phone.tap("Add it as another game")
    assert (len(library.game_index.summaries()), library.doubles.in_doubt()) == (2, [])


@in_a_loop
async def test_a_double_has_the_same_day_people_and_totals_and_the_scored_game_stays(folder):
    library = samples.library_in(folder)
    scored = samples.record(samples.sitting(), id="scored", started="2026-03-06T19:00")
    totals = scored.game.totals
    for record in (
        scored,
        from_paper(totals[::-1], PLAYERS[::-1], id="other-seats", started="2026-03-06"),
        from_paper(totals[::-1], PLAYERS, id="other-totals", started="2026-03-06"),
        from_paper(totals, PLAYERS, id="other-day", started="2026-03-07"),
    ):
        await library.receive(record)
    await library.read_all()
    doubles = [(original.id, copy.id) for original, copy in library.doubles.in_doubt()]
    assert doubles == [("scored", "other-seats")]


async def answered_one_game(app, original, copy, scored=False):
    """`original` and `copy` are each a note and a stake. The game that stays has the id 1."""
    paper = corrections.totals_only(PLAYERS, samples.record().game.totals)
    games = {"1": (samples.sitting() if scored else paper, *original), "2": (paper, *copy)}
    for game_id, (play, note, stake) in games.items():
        record = samples.record(play, id=game_id, started="2026-03-06", note=note, stake=stake)
        await app.library.receive(record)
    phone = await app.open("/statistics")
    await phone.wait_for(QUESTION)
    await phone.tap("One game")
    await phone.finish_jobs()
    return phone


def note_and_stake(folder, key):
    header = samples.library_in(folder).files.read(key).record.header
    return header.note, header.stake


@pytest.mark.parametrize(
    ("original", "copy", "kept"),
    [
        (("", None), ("Chata", CROWNS), ("Chata", CROWNS)),
        (("Chata", CROWNS), ("", None), ("Chata", CROWNS)),
        (("Chata", CROWNS), ("Silvestr", EUROS), ("Chata · Silvestr", CROWNS)),
        (("Chata", None), ("Chata", EUROS), ("Chata", EUROS)),
        (("Chata · Silvestr", None), ("Silvestr", None), ("Chata · Silvestr", None)),
    ],
)
@in_a_loop
async def test_one_game_keeps_both_notes_and_a_stake(app, folder, original, copy, kept):
    await answered_one_game(app, original, copy)
    assert [game.id for game in app.library.game_index.summaries()] == ["1"]
    assert note_and_stake(folder, "1") == kept
    assert note_and_stake(folder, "2") == copy


@pytest.mark.parametrize("scored", [False, True])
@in_a_loop
async def test_what_the_copy_gave_is_one_step_for_undo(app, folder, scored):
    await answered_one_game(app, ("Chata", None), ("Silvestr", CROWNS), scored)
    assert note_and_stake(folder, "1") == ("Chata · Silvestr", CROWNS)
    restarted = await App(folder).open("/game/1/play")
    await restarted.tap("Undo", "Take back")
    assert note_and_stake(folder, "1") == ("Chata", None)


@in_a_loop
async def test_both_games_stay_if_their_notes_are_too_long_for_one(app, folder):
    phone = await answered_one_game(app, ("a" * 300, None), ("b" * 300, CROWNS))
    assert_sees(phone, "A note can have 500 characters at most.", QUESTION)
    assert len(app.library.game_index.summaries()) == 2
    assert note_and_stake(folder, "1") == ("a" * 300, None)
