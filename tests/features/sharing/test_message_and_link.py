"""From the message on one phone to the game on another."""

from decimal import Decimal

import flet as ft

from scorer.formats.link import code_of, read_link
from scorer.i18n import translator
from scorer.reports.export.chat_text import game_message
from scorer.reports.scoresheet import Scoresheet
from scorer.rules.money import Stake
from tests import samples
from tests.features.play.test_play import assert_sees
from tests.features.sharing.test_first_visit import offline_app
from tests.headless import in_a_loop

RECORD = samples.record(id="1-a", stake=Stake(Decimal(1), "Kč"))
SHEET = Scoresheet(RECORD, translator("en"))
MESSAGE = game_message(SHEET, "https://cards.example/")


def stored_files(folder):
    return sorted(folder.glob("games/*"))


@in_a_loop
async def test_the_results_send_the_link_where_the_apps_address_is_known(app, folder):
    key = samples.store(folder, RECORD)
    phone = await offline_app(app, f"/game/{key}/play", share=False, copy=True)
    last_line = phone.button("Copy as text").action.data.splitlines()[-1]
    assert last_line.startswith("https://cards.example/#/add/")
    assert read_link(last_line).game == RECORD.game
    await phone.tap("Export")
    assert phone.button("Copy as text").action.data.endswith(last_line)
    assert last_line not in phone.text()


@in_a_loop
async def test_a_link_opens_the_results_and_stores_nothing_before_the_tap(app, folder):
    phone = await offline_app(app, MESSAGE.rpartition("#")[2])
    assert_sees(phone, "Final standings", "Anežka wins by 21 points", "Install the app")
    assert_sees(phone, *SHEET.story, *SHEET.payment_lines)
    assert "Rematch" not in phone.text()
    assert stored_files(folder) == []
    await phone.tap("Add this game")
    assert stored_files(folder)


@in_a_loop
async def test_a_game_under_way_opens_as_its_scoreboard(app):
    phone = await app.open(f"/add/{code_of(samples.record(samples.sitting(deals=5)))}")
    assert_sees(phone, "Next: Durch 2", "1. Řehoř, 31 points")
    assert "Final standings" not in phone.text()


@in_a_loop
async def test_the_whole_message_can_be_pasted(app, folder):
    phone = await app.open("/backup")
    await phone.tap(
        ("Paste a link, a code or cells", MESSAGE), "Open what is pasted", "Add this game"
    )
    assert samples.stored_record(folder, "1-a").game == RECORD.game


@in_a_loop
async def test_exams_are_marks_on_the_screen_and_words_for_a_screen_reader(app):
    phone = await app.open(f"/add/{code_of(RECORD)}")
    drawn = [each.value for each in phone.controls() if isinstance(each, ft.Text)]
    assert "✗✗" in drawn
    assert [words for words in drawn if "Retake failed" in words] == []
    assert_sees(phone, "Retake failed")
