import io
import random
from dataclasses import replace
from datetime import date
from fractions import Fraction
from itertools import groupby
from statistics import mean, mode

import openpyxl
import pytest

import scorer
from scorer.formats.people import people_from
from scorer.formats.record import from_json
from scorer.i18n import translator
from scorer.people.people import People
from scorer.reports.export import export_season
from scorer.reports.season_sheet import SeasonSheet
from scorer.rules import corrections
from scorer.rules.deal import Deal
from scorer.rules.outcomes import Skipped
from scorer.rules.sitting import Adjustment
from scorer.seasons.portrait import Portrait
from scorer.seasons.ranking import Column, Order, Ranking
from scorer.seasons.season import Feat, Season, Selection, Span
from scorer.seasons.summary import summary_of
from tests import samples, simulated_seasons
from tests.reports.test_exports import AWKWARD, AWKWARD_GAME, csv_rows
from tests.rules.by_hand import SimulatedEvening

EVENINGS = simulated_seasons.fridays()


def season_of(*games, people=(), **selection):
    summaries = [summary_of(str(at), samples.record(game)) for at, game in enumerate(games)]
    return Season(summaries[::-1], People(tuple(people)), Selection(**selection), unreadable=())


def ended_and_counted(game):
    return samples.record(replace(game, ended_early=True), in_statistics=True)


def by_name(season):
    return {each.name: each for each in season.standings}


def two_years(**selection):
    return season_of(
        *(from_json(record) for record, *_ in EVENINGS),
        people=people_from(simulated_seasons.PEOPLE),
        **selection,
    )


TWO_YEARS = two_years()
PEOPLE = {simulated_seasons.person_called(each.name): each for each in TWO_YEARS.standings}


@pytest.mark.parametrize(
    ("span", "weeks"),
    [
        (Span(), slice(None)),
        (Span.of_year(2025), slice(52)),
        (Span(date(2025, 1, 10), date(2025, 1, 24)), slice(1, 4)),
    ],
)
def test_the_table_is_the_one_worked_out_by_hand(span, weeks):
    found = {
        simulated_seasons.person_called(each.name): (
            each.games,
            each.wins,
            each.average_place,
            each.points,
        )
        for each in two_years(span=span).standings
        if each.games
    }
    assert found == simulated_seasons.table(EVENINGS[weeks])


def test_money_is_kept_by_currency_and_a_leavers_counts():
    expected = {person: {} for person in PEOPLE}
    for record, _, totals, _ in EVENINGS:
        for person, balance in zip(totals, scorer.score(record).get("balances", ()), strict=False):
            currency = record["stake"]["currency"]
            expected[person][currency] = expected[person].get(currency, 0) + balance
    assert {person: each.money for person, each in PEOPLE.items()} == expected
    assert TWO_YEARS.currencies == ["Kč", "€"]
    richest = Ranking(TWO_YEARS, Order(Column.MONEY, "€")).standings[0]
    assert richest.money["€"] == max(own.get("€", 0) for own in expected.values())


def test_the_records_and_duels_are_those_worked_out_by_hand():
    stayed = [{p: t for p, t in totals.items() if p not in left} for _, _, totals, left in EVENINGS]
    lengths = [record.get("rules", {}).get("deals_per_stage") for record, *_ in EVENINGS]
    usual = [each for each, own in zip(stayed, lengths, strict=True) if own == mode(lengths)]
    ordered = [sorted(each.values(), reverse=True) for each in usual]
    runs = [
        len(list(run))
        for person in PEOPLE
        for won, run in groupby(
            each[person] == max(each.values()) for each in stayed if person in each
        )
        if won
    ]
    figures = {
        feat: best.figure for feat, best in TWO_YEARS.records.items() if feat is not Feat.COMEBACK
    }
    assert figures == {
        Feat.BEST: max(each[0] for each in ordered),
        Feat.WORST: min(each[-1] for each in ordered),
        Feat.WIDEST_WIN: max(each[0] - each[1] for each in ordered),
        Feat.RUN: max(runs),
    }
    assert figures[Feat.BEST] in TWO_YEARS.records[Feat.BEST].game.totals
    gaps = [each["Jan"] - each["Hana"] for each in stayed if {"Jan", "Hana"} <= each.keys()]
    duel = "Hana", sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps), gaps.count(0)
    assert duel in Portrait(TWO_YEARS, PEOPLE["Jan"]).duels
    assert TWO_YEARS.race(PEOPLE["Jan"])[-1] == PEOPLE["Jan"].wins


def test_the_greatest_comeback_is_the_most_that_a_winner_was_behind_after_the_opening():
    running, behind = [0] * 4, 0
    deals = samples.expected("four-players")["deals"]
    for number, deal in enumerate(deals, 1):
        running = [total + points for total, points in zip(running, deal["points"], strict=True)]
        if number > len(deals) // 3:
            behind = max(behind, max(running) - running[0])
    assert season_of(samples.sitting()).records[Feat.COMEBACK][:2] == (("Anežka",), behind)


def test_two_who_set_a_record_in_one_game_share_it_and_a_later_equal_does_not():
    def game(day, *totals):
        totals_only = corrections.totals_only(["Věra", "Jan", "Ota"], totals)
        return samples.record(totals_only, started=day)

    season = season_of(game("2026-06-12", 30, 30, -5), game("2026-07-01", 0, 1, 30))
    best = SeasonSheet(season, translator("en")).records[0]
    assert (best.title, best.name, best.game.day) == ("Best game", "Jan, Věra", "2026-06-12")


@pytest.mark.parametrize("seat", range(6))
def test_sub_game_averages_against_the_expected_results_of_the_simulated_games(seat):
    results = [samples.expected(name) for name in samples.GAMES]
    results = [each for each in results if each["finished"] and len(each["totals"]) > seat]
    season = season_of(*map(samples.sitting, samples.GAMES))
    portrait = Portrait(season, by_name(season)[samples.sitting("six-players").players[seat]])
    lorum = [
        deal["points"] for each in results for deal in each["deals"] if deal["stage"] == "lorum"
    ]
    own, others = (
        mean(Fraction(p[seat]) for p in lorum),
        mean(Fraction(x) for p in lorum for at, x in enumerate(p) if at != seat),
    )
    assert (portrait.per_deal["lorum"].value, dict(portrait.edges)["lorum"]) == (own, own - others)


def test_pass_rates_by_chosen_sub_game():
    # Read off six-players.json: Anežka fails Filky s králem, then passes Barnabáš in the retake.
    season = season_of(samples.sitting("six-players"))
    passes = Portrait(season, by_name(season)["Anežka"]).passes
    assert {key: (rate.total, rate.count) for key, rate in passes.items()} == {
        "filky_s_kralem": (0, 1),
        "barnabas": (1, 1),
    }


def test_neither_a_skipped_deal_nor_totals_from_paper_count_in_an_average():
    sitting = samples.sitting()
    skipped = corrections.put(sitting, Deal(sitting.deals[3].slot, Skipped()))
    season = season_of(skipped, corrections.totals_only(sitting.players, (1, 2, 3, 4)))
    standing = by_name(season)["Řehoř"]
    assert (standing.games, Portrait(season, standing).per_deal["posledni"].value) == (2, 10)


def test_the_filters():
    sitting = samples.sitting()
    games = (
        sitting,
        samples.sitting("house-rules"),
        replace(sitting, ended_early=True),
        samples.sitting("six-players"),
    )
    assert [len(each.players) for each in season_of(*games, regular_only=True).games] == [4, 6]
    assert [len(each.players) for each in season_of(*games, table_size=6).games] == [6]


def after_a_leaver():
    """Four begin, and three play the rest of the game to its end by the standard rules."""
    names = ["A", "B", "C", "D"]
    game = SimulatedEvening(random.Random(1), names, changes={8: (names[:3], True)})
    return from_json(game.record)


def test_the_size_filter_goes_by_those_who_stayed():
    sizes = [size for size in (3, 4) if season_of(after_a_leaver(), table_size=size).games]
    assert sizes == [3]


def test_a_game_with_a_changed_table_is_not_regular():
    assert len(season_of(after_a_leaver()).games) == 1
    assert season_of(after_a_leaver(), regular_only=True).games == []


def test_a_shared_win_counts_for_each_winner():
    season = season_of(corrections.totals_only("ABC", (0, 0, -1)))
    assert [(each.wins, Portrait(season, each).shared_wins) for each in season.standings] == [
        (1, 1),
        (1, 1),
        (0, 0),
    ]
    assert list(season.places.values()) == [1, 1, 3]


def test_what_counts_nowhere():
    adjusted_only = samples.sitting(deals=0, adjustments=(Adjustment(0, 5),), ended_early=True)
    left_out, unfinished = samples.record(in_statistics=False), samples.sitting(deals=9)
    assert (
        season_of(samples.found_input("never-dealt"), adjusted_only, left_out, unfinished).standings
        == []
    )


def test_two_spellings_of_one_name_at_one_table_count_apart():
    season = season_of(ended_and_counted(samples.found_input("double-space").game.sitting))
    games = {each.name: each.games for each in season.standings}
    assert games == {"Petr A": 1, "Petr  A": 1, "Jana": 1}


def test_the_shape_of_an_apostrophe_makes_no_other_person():
    games = (
        samples.found_input(f"{shape}-apostrophe").game.sitting for shape in ("straight", "curly")
    )
    assert by_name(season_of(*map(ended_and_counted, games)))["D’Arcy"].games == 2


def test_a_games_date_is_the_one_written_with_no_change_of_zone():
    games = [
        samples.record(started=at)
        for at in ("2026-12-31T23:30-08:00", "2027-01-01T00:30+09:00", "20261231", None)
    ]
    assert [
        len(season_of(*games, span=span).games)
        for span in (Span.of_year(2026), Span(last=date(2030, 1, 1)), Span())
    ] == [2, 3, 4]


def test_the_exports_hold_the_table_and_the_games_and_keep_names_as_text():
    sheet = SeasonSheet(TWO_YEARS, translator("cs"))
    rows = csv_rows(export_season(sheet, ".csv"), "cs")
    assert len(rows) == 1 + sum(len(totals) for _, _, totals, _ in EVENINGS)
    assert sum(int(row[5]) for row in rows if row[2] == "Jan" and row[4]) == PEOPLE["Jan"].points
    book = openpyxl.load_workbook(io.BytesIO(export_season(sheet, ".xlsx")))
    assert [row[1:4] for row in list(book["Pořadí"].values)[1:9]] == [
        (e.name, e.games, e.wins) for e in TWO_YEARS.standings
    ]
    assert book["Partie"].max_row == len(rows)
    awkward = SeasonSheet(season_of(AWKWARD_GAME), translator("en"))
    assert [row[2] for row in csv_rows(export_season(awkward, ".csv"))[1:]] == [
        "'=1+2",
        *AWKWARD[1:4],
        "'007",
        AWKWARD[5],
    ]
    book = openpyxl.load_workbook(io.BytesIO(export_season(awkward, ".xlsx")))
    assert "f" not in {cell.data_type for page in book for row in page.rows for cell in row}
    assert tuple(row[2] for row in list(book["Games"].values)[1:]) == AWKWARD
