"""The message that goes to the chat after a game."""

import random
import re
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

import pytest

from scorer.formats.link import code_of, read_link
from scorer.formats.record import to_json
from scorer.i18n import terms, translator
from scorer.library.games import changes
from scorer.merging.version_vector import new_writer
from scorer.reports.export import export_game
from scorer.reports.export.chat_text import game_message
from scorer.reports.scoresheet import SITS_OUT, Scoresheet
from scorer.rules.deal import Deal
from scorer.rules.house import STANDARD
from scorer.rules.money import Stake
from scorer.rules.outcomes import Takers
from scorer.rules.sitting import Sitting
from tests import samples, strategies, tour
from tests.simulated_games import simulated_game

ENGLISH, CZECH = translator("en"), translator("cs")
SITE = "https://cards.example/"
STAKE = Stake(Decimal(1), "Kč")


def sheet_of(play, **header):
    return Scoresheet(samples.record(play, **header), ENGLISH)


@pytest.mark.parametrize("seed", range(20))
def test_the_last_line_is_the_link_and_the_whole_message_reads_as_the_game(seed):
    record = samples.record(simulated_game(seed), id="1", stake=STAKE, note="B2 100% ready")
    sheet = Scoresheet(record, (ENGLISH, CZECH)[seed % 2])
    message = game_message(sheet, SITE)
    words, link = message.rsplit("\n", 1)
    assert link == f"{SITE}#/add/{code_of(record)}"
    assert words == game_message(sheet, "")
    assert to_json(read_link(message)) == to_json(record)
    assert [line for line in (*sheet.story, *sheet.payment_lines) if line not in words] == []


def test_house_rules_are_three_words_in_a_message_and_a_list_in_a_file():
    sheet = Scoresheet(samples.found_input("chat-ties"), ENGLISH)
    assert game_message(sheet, "").endswith("Finished\nWith house rules")
    file = export_game(sheet, ".txt").decode()
    assert file.endswith(f"House rules: {sheet.house_rules}\n")


def test_no_place_looks_like_an_item_of_a_markdown_list():
    message = game_message(Scoresheet(samples.found_input("chat-ties"), ENGLISH), "")
    assert re.findall(r"(?m)^(\d)\.\u00a0", message) == ["1", "1", "3", "4"]
    assert not re.search(r"(?m)^\d+[.)][ \t]", message)


def test_winners_are_joined_with_and():
    names = ("Honza", "Marie", "Ota", "Eva")
    assert terms.lead(CZECH, names, (1, 1, 3, 4), finished=True) == "Vyhrávají Honza a Marie"
    assert terms.lead(ENGLISH, names, (1, 1, 1, 4), finished=False) == "Honza, Marie and Ota lead"


@pytest.mark.parametrize("in_statistics", [None, False])
def test_a_game_ended_after_one_deal_was_given_up(in_statistics):
    sheet = sheet_of(samples.sitting(deals=1, ended_early=True), in_statistics=in_statistics)
    message = game_message(sheet, "")
    assert message.startswith("The game was given up\n")
    assert "win" not in message
    assert (sheet.margin, sheet.story) == ("", [])


@pytest.mark.parametrize(("deals", "in_statistics"), [(1, True), (30, None), (30, False)])
def test_an_early_end_has_a_winner_if_it_came_late_or_the_players_count_it(deals, in_statistics):
    sheet = sheet_of(samples.sitting(deals=deals, ended_early=True), in_statistics=in_statistics)
    assert sheet.headline.endswith(" wins")


def test_money_is_explained_wherever_the_table_changed():
    seen = set()
    for seed in range(20):
        sheet = sheet_of(simulated_game(seed), stake=STAKE)
        changed = len(sheet.game.sittings) > 1
        seen.add(changed)
        page = export_game(sheet, ".html").decode()
        for words in (game_message(sheet, ""), page):
            assert ("each table settles its own points" in words) == changed
    assert seen == {True, False}


def test_a_dealer_who_only_sat_out_has_a_dash_and_not_a_zero():
    sitting = Sitting(("Eva", "Ota", "Jan", "Ema"), 0, replace(STANDARD, dealer_sits_out=True))
    dashes = []
    for _ in range(2):
        sitting = sitting.record(Deal(sitting.next_slot, Takers((2,))))
        [(_, cells)] = sheet_of(sitting).by_stage
        dashes.append([cell == SITS_OUT for cell in cells])
    assert dashes == [[True, False, False, False], [False] * 4]


@pytest.mark.parametrize("seed", range(10))
def test_a_finished_four_player_game_with_its_times_takes_under_700_characters(seed):
    dice, writer, now = random.Random(seed), new_writer(), tour.BEGAN
    header = {"id": "20261218-190000-0a1b2c3d", "started": "2026-12-18T19:00:00+01:00"}
    record = samples.record(samples.sitting(deals=0), stake=STAKE, **header)
    while slot := record.game.sitting.next_slot:
        now += timedelta(minutes=dice.randint(1, 6))
        deal = replace(strategies.deal(dice, slot, 4), at=now.isoformat(timespec="minutes"))
        record = changes.PutDeal(record, 0, deal).next_state(record, writer)
    assert len(code_of(record)) < 700
