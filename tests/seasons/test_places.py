"""Someone who played no deal of a finished game has no place in it."""

import io
from dataclasses import replace

import openpyxl
import pytest

import scorer
from scorer.formats.record import to_json
from scorer.i18n import translator
from scorer.reports.export import export_game, export_season
from scorer.reports.scoresheet import Scoresheet
from scorer.reports.season_sheet import SeasonSheet
from scorer.rules import corrections, table_change
from scorer.rules.deal import Deal
from scorer.rules.game import Game
from scorer.rules.outcomes import Skipped, Takers
from scorer.rules.sitting import Adjustment
from tests import samples
from tests.reports.test_exports import csv_rows
from tests.seasons.test_season import season_of

ENGLISH = translator("en")
LATE = samples.found_input("wins-without-a-deal")
"""Dana joins on 0, ahead of everyone, and the game ends before her first deal."""


def late_with(**changes):
    game = LATE.game
    return game.with_sitting(game.table, replace(game.sitting, **changes))


def test_the_result_ranks_her_last_and_says_why():
    result = scorer.score(to_json(LATE))
    assert result["totals"] == [-6, -10, -14, 0]
    assert result["ranks"] == [1, 2, 3, 4]
    assert result["did_not_play"] == [3]
    assert result["left"] == []


def test_every_export_gives_her_no_place_and_does_not_say_that_she_left():
    sheet = Scoresheet(LATE, ENGLISH)
    assert sheet.headline == "Alena wins"
    assert "– Dana: 0 points (played no deal)" in export_game(sheet, ".txt").decode()
    assert "played no deal" in export_game(sheet, ".html").decode()
    assert ["Place", "", "", "", "1", "2", "3", ""] in csv_rows(export_game(sheet, ".csv"))
    book = openpyxl.load_workbook(io.BytesIO(export_game(sheet, ".xlsx")))
    assert list(book["Standings"].values)[4] == (None, "Dana", 0, "played no deal")


def test_she_has_no_game_win_or_record_in_the_season():
    season = season_of(LATE)
    table = [(each.name, each.games, each.wins) for each in season.standings]
    assert table == [("Alena", 1, 1), ("Bořek", 1, 0), ("Cyril", 1, 0)]
    assert not [best for best in season.records.values() if "Dana" in best.names]
    rows = csv_rows(export_season(SeasonSheet(season, ENGLISH), ".csv"))
    assert [row[4] for row in rows[1:]] == ["1", "2", "3", ""]
    assert len(season_of(LATE, table_size=3).games) == 1


def test_she_keeps_her_place_while_the_game_goes_on():
    assert late_with(ended_early=False).places == (2, 3, 4, 1)


@pytest.mark.parametrize(
    ("outcome", "place"), [(Takers((1,)), 1), (Skipped(on_paper=True), 1), (Skipped(), None)]
)
def test_one_deal_in_the_app_or_on_paper_gives_her_a_place(outcome, place):
    deal = Deal(LATE.game.sitting.schedule[0], outcome)
    assert late_with(deals=(deal,)).places[3] == place


def test_a_dealer_who_never_held_cards_has_no_place():
    record = samples.found_input("dealer-never-held-cards")
    result = scorer.score(to_json(record))
    assert (result["did_not_play"], result["ranks"][4]) == ([4], 5)
    season = season_of(record.with_header(in_statistics=True))
    assert {each.name for each in season.standings} == {"Alena", "Bořek", "Cilka", "Dušan"}


def test_with_totals_only_everyone_played():
    assert Game.of(corrections.totals_only("ABC", (1, 0, 2))).places == (2, 3, 1)


def test_nobody_wins_a_game_in_which_nothing_was_played():
    sitting = samples.sitting(deals=0, adjustments=(Adjustment(0, 5),), ended_early=True)
    record = samples.record(sitting)
    assert Scoresheet(record, ENGLISH).headline == "Nobody wins"
    result = scorer.score(to_json(record))
    assert result["ranks"] == [4, 4, 4, 4]
    assert result["did_not_play"] == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("last_table", "headline", "winners"),
    [(("Anežka", "X", "Y"), "Anežka wins", ["Anežka"]), (("X", "Y", "Z"), "Nobody wins", [])],
)
def test_a_game_whose_players_made_way_for_newcomers_just_before_its_end(
    last_table, headline, winners
):
    game = table_change.change_table(Game.of(samples.sitting(deals=28)), last_table, "lorum", {})
    record = samples.record(game.with_sitting(1, replace(game.sitting, ended_early=True)))
    assert Scoresheet(record, ENGLISH).headline == headline
    season = season_of(record)
    assert [each.name for each in season.standings if each.wins] == winners
    assert export_season(SeasonSheet(season, ENGLISH), ".txt")
