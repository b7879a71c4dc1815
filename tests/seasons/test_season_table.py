"""The figures that a season shows must explain its places."""

import io
import json
import random
import re

import openpyxl
import pytest

from scorer.formats.record import from_json
from scorer.i18n import translator
from scorer.reports.export.season_text import season_text
from scorer.reports.export.workbook import season_workbook
from scorer.reports.season_sheet import SeasonSheet
from scorer.rules.corrections import totals_only
from scorer.seasons.ranking import Column, Order
from tests import samples
from tests.seasons.test_season import season_of

ENGLISH = translator("en")


def games_in(name):
    return json.loads((samples.DATA / "inputs" / f"{name}.json").read_text("utf-8"))["games"]


def sheet_of(games, column):
    return SeasonSheet(season_of(*map(from_json, games)), ENGLISH, Order(column))


def lines_of(sheet):
    return season_text(sheet).split("\n\n")[1].replace("\u00a0", " ").splitlines()


@pytest.mark.parametrize("other_stake", [None, {"per_point": 1, "currency": "USD"}])
def test_by_money_only_those_who_played_for_it_have_a_place(other_stake):
    games = games_in("money-order-no-stake")
    if other_stake:
        games[1]["stake"] = other_stake
    sheet = sheet_of(games, Column.MONEY)
    names = [line.split(":")[0] for line in lines_of(sheet)]
    assert names == ["1. Alena", "2. Bořek", "3. Cilka", "– Dušan", "– Ema"]
    assert sheet.notes == ["A place by money takes a game with a stake in this currency."]


def test_a_second_decimal_is_shown_where_it_decides():
    games = games_in("same-figures-different-places")
    first, second, _ = lines_of(sheet_of(games, Column.PER_GAME))
    figures = [re.search(r"\+(11\.\d\d) per game", line)[1] for line in (first, second)]
    assert figures[0] > figures[1]
    by_wins = sheet_of(games, Column.WINS)
    assert by_wins.per_game(by_wins.ranking.standings[0]) == "+11.8"


def test_by_points_the_figure_is_the_one_that_is_ranked():
    sheet = sheet_of(games_in("mixed-points-order"), Column.POINTS)
    expected = ["1. Bořek: −20 points", "2. Alena: −25 points", "3. Cilka: −60 points"]
    assert lines_of(sheet) == expected
    assert sheet.line(sheet.ranking.standings[-1]).replace("\u00a0", " ").endswith("−60 points")
    assert sheet.notes == ["A game that the lowest total wins counts with its sign turned."]


@pytest.mark.parametrize("column", [Column.POINTS, Column.WINS])
def test_the_workbook_has_the_same_points_and_explains_their_signs_once(column):
    sheet = sheet_of(games_in("mixed-points-order"), column)
    rows = list(openpyxl.load_workbook(io.BytesIO(season_workbook(sheet)))["Standings"].values)
    assert {row[1]: row[5] for row in rows[1:4]} == {"Bořek": -20, "Alena": -25, "Cilka": -60}
    assert sum("sign turned" in str(row[0]) for row in rows) == 1


@pytest.mark.parametrize("seed", range(10))
def test_the_text_has_no_markdown_list_and_the_same_figures_have_the_same_place(seed):
    chance = random.Random(seed)
    names = [f"Player {letter}" for letter in "ABCDEFGHIJKL"]
    games = [
        totals_only(chance.sample(names, 4), [chance.randint(-3, 3) for _ in range(4)])
        for _ in range(25)
    ]
    season = season_of(*games)
    for column in set(Column) - {Column.NAME, Column.MONEY}:
        sheet = SeasonSheet(season, ENGLISH, Order(column))
        text = season_text(sheet)
        assert not re.search(r"^\d+\. ", text, re.MULTILINE)
        placed = re.findall(r"^(\d+)\.\u00a0Player .: (.+)$", text, re.MULTILINE)
        assert len(placed) == len(sheet.ranking.places) > 0
        places, figures = zip(*placed, strict=True)
        assert len(set(places)) == len(set(figures)) == len(set(placed))
