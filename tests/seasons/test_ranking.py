import io
from fractions import Fraction

import openpyxl
import pytest

from scorer.i18n import translator
from scorer.reports.export import export_season
from scorer.reports.season_sheet import SeasonSheet
from scorer.rules.corrections import totals_only
from scorer.seasons.ranking import Column, Order, Ranking
from tests.reports.test_exports import csv_rows
from tests.seasons.test_season import EVENINGS, PEOPLE, season_of

USUAL = totals_only(["Ada", "Bob", "Cyril"], [-10, -20, -60])
WITH_A_GUEST = totals_only(["Ada", "Bob", "Guest"], [-30, -30, -1])


def places(usual_games, *order):
    ranking = Ranking(season_of(*[USUAL] * usual_games, WITH_A_GUEST), Order(*order))
    return [(standing.name, ranking.places.get(standing.key)) for standing in ranking.standings]


def test_per_game_is_the_one_worked_out_by_hand():
    results = {person: [] for person in PEOPLE}
    for _, _, totals, left in EVENINGS:
        stayed = {person: total for person, total in totals.items() if person not in left}
        mean = Fraction(sum(stayed.values()), len(stayed))
        for person, total in stayed.items():
            results[person].append(total - mean)
    expected = {person: sum(found) / len(found) for person, found in results.items()}
    assert {person: standing.per_game for person, standing in PEOPLE.items()} == expected


@pytest.mark.parametrize("column", [Column.PLACE, Column.PER_GAME])
def test_a_place_by_an_average_takes_a_quarter_of_the_games(column):
    assert places(3, column) == [("Guest", 1), ("Ada", 2), ("Bob", 3), ("Cyril", 4)]
    assert places(4, column) == [("Ada", 1), ("Bob", 2), ("Cyril", 3), ("Guest", None)]
    assert places(4, column, None, True) == [("Cyril", 3), ("Bob", 2), ("Ada", 1), ("Guest", None)]


def test_other_orders_place_everyone_and_equal_figures_share_a_place():
    assert places(4, Column.POINTS) == [("Guest", 1), ("Ada", 2), ("Bob", 3), ("Cyril", 4)]
    assert places(4, Column.GAMES) == [("Ada", 1), ("Bob", 1), ("Cyril", 3), ("Guest", 4)]
    assert places(4, Column.NAME) == [(name, None) for name in ("Ada", "Bob", "Cyril", "Guest")]


def test_the_files_follow_the_order_and_keep_the_plain_sum():
    season = season_of(*[USUAL] * 4, WITH_A_GUEST)
    sheet = SeasonSheet(season, translator("en"), Order(Column.PER_GAME))
    text = export_season(sheet, ".txt").decode()
    assert "\n1.\u00a0Ada: +14.1 per game\n" in text
    assert "\n–\u00a0Guest: " in text
    rows = list(openpyxl.load_workbook(io.BytesIO(export_season(sheet, ".xlsx"))).active.values)
    assert rows[1] == (1, "Ada", 5, 4, 1.2, -70, pytest.approx(211 / 15))
    assert rows[4][:2] == (None, "Guest")
    against_mean = [row[-2] for row in csv_rows(export_season(sheet, ".csv"))]
    assert against_mean[:4] == ["Against the mean", "20.00", "10.00", "-30.00"]
