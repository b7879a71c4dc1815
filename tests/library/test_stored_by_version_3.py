"""What the third release stored and sent opens whole. The games in it are simulated.

That release wrote these fixtures, and the expected results too. The data folder and the browser's
database hold the same, except that the folder's language is Czech.
"""

import json
import shutil

import pytest

from scorer.library.rematches import Rematches
from storage.browser import BrowserDatabase
from tests import samples
from tests.features.play.test_play import assert_sees
from tests.headless import App, in_a_loop
from tests.transfers import backup_files, imported, refusals

FOLDER = samples.DATA / "folders/version-3-in-use"
DATABASE = samples.DATA / "browser-databases/version-3.json"
SENT = samples.DATA / "sent-by-version-3"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())
OUR_TOTALS = EXPECTED["links"]["3-open"]
THEIR_TOTALS = EXPECTED["links"]["3-open-other"]
QUESTION = "Another copy of this game contradicts this one."


class Bridge:
    """Stands in for `database.js`."""

    def __init__(self, files):
        self._files = {file["name"]: file for file in files}
        self._last_stamp = max(file["stamp"] for file in files)

    def stamps(self, prefix):
        names = (name for name in self._files if name.startswith(prefix))
        return json.dumps({name.removeprefix(prefix): self._files[name]["stamp"] for name in names})

    def read(self, name):
        return self._files.get(name, {}).get("text")

    async def commit(self, changes, durable):
        for name, text in json.loads(changes).items():
            self._last_stamp += 1
            self._files[name] = {"text": text, "stamp": self._last_stamp}
            if text is None:
                del self._files[name]
        return ""


@pytest.fixture(params=["folder", "browser"])
def updated(request, folder):
    """Today's app, on what the third release stored."""
    if request.param == "browser":
        return App(folder, medium=BrowserDatabase(Bridge(json.loads(DATABASE.read_bytes()))))
    shutil.copytree(FOLDER, folder)
    app = App(folder)
    samples.run(app.library.settings.change(language="en"))
    return app


def games_in(library):
    samples.run(library.read_all())
    assert not library.game_index.unreadable()
    found = library.game_index.summaries() + library.game_index.summaries(deleted=True)
    return {
        game.key: [list(game.players), list(game.totals), game.finished, game.deleted, game.note]
        for game in found
    }


def totals(library, key):
    return list(library.files.load(key).game.totals)


def take_in(library, name):
    assert refusals(imported(library, (SENT / name).read_bytes(), name)) == []


async def opened(app, address):
    phone = await app.open(address)
    await phone.finish_jobs()
    return phone


async def assert_shows_the_people(app):
    phone = await opened(app, "/people")
    assert_sees(phone, "Alča, 3 games · Alena", "Jan, 2 games · Honza", "Jenda, 1 game")
    people = app.library.people.current
    assert {name: people.person(name).name for name in EXPECTED["people"]} == EXPECTED["people"]


def test_every_game_is_there_and_its_own_backup_and_links_change_none(updated):
    assert games_in(updated.library) == EXPECTED["games"]
    for name in ("backup.json", "3-answered.txt", "3-open.txt", "own-rules.txt"):
        take_in(updated.library, name)
    assert games_in(updated.library) == EXPECTED["games"]


@pytest.mark.parametrize("key", ["3-open", "3-choice-taken-back"])
@pytest.mark.parametrize(
    ("answer", "kept"), [("Keep this copy", OUR_TOTALS), ("Take the other copy", THEIR_TOTALS)]
)
@in_a_loop
async def test_an_open_question_can_be_answered(updated, key, answer, kept):
    phone = await opened(updated, f"/game/{key}/play")
    assert_sees(phone, QUESTION)
    await phone.tap("Compare", answer)
    assert totals(updated.library, key) == kept
    assert QUESTION not in phone.text()


@in_a_loop
async def test_an_answer_holds_against_the_copy_that_it_turned_down(updated):
    take_in(updated.library, "3-answered-other.txt")
    phone = await opened(updated, "/game/3-answered/play")
    assert QUESTION not in phone.text()
    assert totals(updated.library, "3-answered") == OUR_TOTALS


@in_a_loop
async def test_an_answer_can_be_taken_back_and_given_the_other_way(updated):
    phone = await opened(updated, "/game/3-answered/play")
    await phone.tap("Undo", "Take back")
    await phone.go("/game/3-answered/differences")
    await phone.tap("Take the other copy")
    assert totals(updated.library, "3-answered") == THEIR_TOTALS


@in_a_loop
async def test_an_answer_that_was_taken_back_can_be_redone(updated):
    phone = await opened(updated, "/game/3-choice-taken-back/play")
    await phone.tap("Menu", "Redo…")
    assert totals(updated.library, "3-choice-taken-back") == THEIR_TOTALS
    assert QUESTION not in phone.text()


@in_a_loop
async def test_corrections_can_be_redone_and_taken_back(updated):
    uncorrected, corrected_once, corrected_twice = EXPECTED["steps"]
    phone = await opened(updated, "/game/3-steps/play")
    await phone.tap("Menu", "Redo…")
    assert totals(updated.library, "3-steps") == corrected_twice
    for earlier in (corrected_once, uncorrected):
        await phone.tap("Undo", "Take back")
        assert totals(updated.library, "3-steps") == earlier


@in_a_loop
async def test_continue_leads_to_the_half_made_entry(updated):
    phone = await opened(updated, "/")
    await phone.tap("Continue")
    assert_sees(phone, "Durch, deal 2 of 4", "5 tricks left")
    await phone.tap("5", "Save")
    assert totals(updated.library, "3-entry") == [16 + 3, 31 + 5, 1, 0]


@in_a_loop
async def test_a_half_made_correction_can_be_saved(updated):
    """The last trick of the first deal was being moved from Řehoř to Žofie."""
    phone = await opened(updated, "/game/3-correction/deal")
    assert_sees(phone, "Saved as: Řehoř")
    await phone.tap("Save")
    assert totals(updated.library, "3-correction") == [17, 32 - 10, 2, 5 + 10]


@in_a_loop
async def test_people_stay_joined_parted_and_renamed_also_after_the_backup_is_imported(updated):
    await assert_shows_the_people(updated)
    take_in(updated.library, "backup.json")
    await assert_shows_the_people(updated)


def test_deleted_and_erased_games_stay_away_when_their_links_come(updated):
    take_in(updated.library, "3-deleted.txt")
    take_in(updated.library, "3-erased.txt")
    assert games_in(updated.library) == EXPECTED["games"]


@in_a_loop
async def test_new_game_has_the_names_typed_so_far_and_the_remembered_rules(updated):
    phone = await opened(updated, "/new")
    assert [phone.field(f"Player {seat}").value for seat in (1, 2, 3)] == ["Květa", "Luboš", ""]
    await phone.tap(("Player 3", "Věra"), ("Player 4", "Zdeněk"), "Start")
    rules = phone.window.open_desk.game.rules
    assert (rules.sub_game("kralove").name, rules.points["lorum_win"]) == ("Králové", 20)


def test_the_rematch_and_the_backed_up_games_are_still_known(updated):
    library = updated.library
    samples.run(library.read_all())
    assert Rematches(library, library.store).game_before(EXPECTED["rematch"]) == "3-finished"
    assert library.games_without_backup == EXPECTED["without_backup"]


@in_a_loop
async def test_two_games_that_look_alike_are_not_asked_about_again(updated):
    phone = await opened(updated, "/statistics")
    assert_sees(phone, "Žofie")
    assert "They may be one game" not in phone.text()


@pytest.mark.parametrize("backed_up_again", [False, True])
@in_a_loop
async def test_the_backup_gives_a_new_phone_the_games_people_question_and_deletions(
    app, tmp_path, backed_up_again
):
    if backed_up_again:
        between = samples.library_in(tmp_path / "between")
        take_in(between, "backup.json")
        imported(app.library, *backup_files(between))
    else:
        take_in(app.library, "backup.json")
    for name in ("3-deleted.txt", "3-erased.txt", "3-answered-other.txt"):
        take_in(app.library, name)
    left_out = ("3-deleted", "3-after-the-backup")
    held = {key: game for key, game in EXPECTED["games"].items() if key not in left_out}
    assert games_in(app.library) == held
    await assert_shows_the_people(app)
    assert QUESTION not in (await opened(app, "/game/3-answered/play")).text()
    phone = await opened(app, "/game/3-open/play")
    await phone.tap("Compare", "Take the other copy")
    assert totals(app.library, "3-open") == THEIR_TOTALS


@pytest.mark.parametrize("name", EXPECTED["links"])
@in_a_loop
async def test_each_link_adds_its_game(app, name):
    address = (SENT / f"{name}.txt").read_text("utf-8").strip().partition("#")[2]
    phone = await opened(app, address)
    await phone.tap("Add this game")
    assert list(phone.window.open_desk.game.totals) == EXPECTED["links"][name]
