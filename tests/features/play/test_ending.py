"""The results, and the way from them to the group chat."""

import flet as ft

from scorer.reports.export.chat_text import game_message
from tests import samples
from tests.features.play.test_play import PLAYERS, assert_sees
from tests.headless import in_a_loop
from tests.shell.test_gate import playing
from tests.taps import taps_for

SHARED = {"share_text": {"status": "success", "raw": ""}}


@in_a_loop
async def test_from_the_last_save_one_tap_opens_the_share_sheet_with_the_story(app, folder):
    phone, _ = await playing(app, folder, samples.sitting(deals=37), answers=SHARED)
    await phone.tap(*taps_for(PLAYERS, samples.document("four-players")["deals"][-1]), "Save")
    sheet = phone.window.desk.results
    assert sheet.story
    assert_sees(phone, "Anežka wins by 21 points", "Řehoř: Retake failed", *sheet.story)
    await phone.tap("Send to chat")
    await phone.finish_jobs()
    [call] = [call for call in phone.calls if call.name == "share_text"]
    assert call.arguments["text"] == game_message(sheet, "")
    assert sheet.story[0] in call.arguments["text"]


@in_a_loop
async def test_a_device_with_no_share_sheet_copies_instead(app, folder):
    desktop, _ = await playing(app, folder, samples.sitting(), platform=ft.PagePlatform.LINUX)
    assert desktop.button("Copy as text").action.data == game_message(
        desktop.window.desk.results, ""
    )


@in_a_loop
async def test_the_picture_has_the_same_story_and_the_files_fold_under_more(app, folder):
    phone, _ = await playing(app, folder, samples.sitting(), "export")
    assert "CSV table" not in phone.text()
    await phone.tap("More, …")
    assert_sees(phone, "CSV table", "Excel workbook", "Page to print", "Game record", "Text file")
    await phone.tap("Picture…")
    assert_sees(phone, "Anežka wins by 21 points", *phone.window.desk.results.story)
