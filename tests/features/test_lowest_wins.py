"""A game and its mirror image, with every sign turned and the lowest winning, end alike."""

import io
import json
import re
import zipfile
from dataclasses import replace
from decimal import Decimal
from random import Random

import flet_charts
import pytest

from scorer.cli import commands
from scorer.formats.record import from_json, to_json
from scorer.formats.result import result_of
from scorer.i18n import rulebook, translator
from scorer.people.people import People
from scorer.reports.export import export_game, export_season
from scorer.reports.scoresheet import Scoresheet
from scorer.reports.season_sheet import SeasonSheet
from scorer.rules import table_change
from scorer.rules.corrections import totals_only
from scorer.rules.house import STANDARD
from scorer.rules.money import Stake
from scorer.seasons.portrait import Portrait
from scorer.seasons.ranking import Column, Order, Ranking
from scorer.seasons.season import Feat, Season, Selection
from scorer.seasons.summary import summary_of
from tests import examples, samples
from tests.headless import App, in_a_loop
from tests.rules.by_hand import NAMES, SimulatedEvening
from tests.simulated_games import simulated_game

EN = translator("en")
STAKE = Stake(Decimal(1), "Kč")


def mirrored(record):
    document = to_json(record)
    rules = document["rules"]
    rules["points"] = {key: -points for key, points in rules["points"].items()}
    rules["lowest_wins"] = True
    starts = [start for table in document.get("tables", []) for start in table.get("starts", [])]
    for scored in (*document["adjustments"], *starts):
        scored["points"] *= -1
    return from_json(document)


def evening(seed, game):
    return samples.record(
        game, id=f"game{seed}", started=f"2026-03-{seed % 28 + 1:02}", stake=STAKE
    )


def unsigned(words):
    """Without the signs of the numbers, and without the remark that names the switch."""
    return re.sub(r"[+−-](?=\d)|The lowest total wins(; )?", "", words)


def season_of(records):
    return Season([summary_of(r.header.id, r) for r in records][::-1], People(), Selection(), ())


@pytest.mark.many_examples
@pytest.mark.parametrize("seed", range(examples.up_to(150)))
def test_the_result_is_the_same(seed):
    record = evening(seed, simulated_game(seed))
    mirror = mirrored(record)
    assert mirror.game.totals == tuple(-total for total in record.game.totals)
    for key in ("ranks", "balances", "payments"):
        assert result_of(mirror)[key] == result_of(record)[key]
    assert mirror.game.gaps == record.game.gaps
    assert table_change.newcomers_total(mirror.game) == -table_change.newcomers_total(record.game)
    told = [" ".join(Scoresheet(played, EN).story) for played in (record, mirror)]
    assert unsigned(told[0]) == unsigned(told[1])


@pytest.mark.parametrize("deals", range(32, 38))
def test_the_same_players_can_still_win(deals):
    record = samples.record(samples.sitting(deals=deals))
    mirror = mirrored(record)
    assert result_of(mirror).get("can_win") == result_of(record).get("can_win")


@pytest.mark.parametrize("extension", [".txt", ".csv", ".html"])
def test_an_export_differs_in_its_signs_alone(extension):
    record = samples.record(samples.sitting("house-rules"), stake=STAKE)
    sheets = [Scoresheet(played, EN) for played in (record, mirrored(record))]
    assert sheets[0].balances == sheets[1].balances
    plain, mirror = [export_game(sheet, extension).decode() for sheet in sheets]
    assert "The lowest total wins" in mirror
    assert unsigned(plain) == unsigned(mirror)


def test_the_workbook_has_the_same_standings_and_the_first_place_on_top():
    record = samples.record(samples.sitting("house-rules"), stake=STAKE)
    plain, mirror = [
        zipfile.ZipFile(io.BytesIO(export_game(Scoresheet(played, EN), ".xlsx")))
        for played in (record, mirrored(record))
    ]
    for part in ("xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"):
        assert unsigned(plain.read(part).decode()) == unsigned(mirror.read(part).decode())
    assert b"maxMin" in mirror.read("xl/charts/chart1.xml")
    assert b"maxMin" not in plain.read("xl/charts/chart1.xml")


@pytest.fixture(scope="module")
def evenings():
    whole_games = [SimulatedEvening(Random(seed), NAMES[:4]).record for seed in range(6)]
    return [evening(seed, from_json(whole).game) for seed, whole in enumerate(whole_games)]


def test_a_season_has_the_same_records_and_strengths(evenings):
    plain = season_of(evenings)
    mirror = season_of(map(mirrored, evenings))
    assert {Feat.BEST, Feat.WORST, Feat.WIDEST_WIN, Feat.COMEBACK} <= plain.records.keys()
    for feat, best in plain.records.items():
        sign = -1 if feat in (Feat.BEST, Feat.WORST) else 1
        assert mirror.records[feat][:2] == (best.names, sign * best.figure)
    for one, other in zip(plain.standings, mirror.standings, strict=True):
        assert mirror.best_total(other) == -plain.best_total(one)
        assert Portrait(mirror, other).edges == Portrait(plain, one).edges
    for extension in (".txt", ".csv"):
        files = [export_season(SeasonSheet(season, EN), extension) for season in (plain, mirror)]
        assert unsigned(files[0].decode()) == unsigned(files[1].decode())


def test_a_season_of_both_kinds_of_game_keeps_its_order(evenings):
    plain = season_of(evenings)
    mixed = season_of([*evenings[:2], *map(mirrored, evenings[2:])])
    for column in Column:
        assert Ranking(mixed, Order(column)).places == Ranking(plain, Order(column)).places
    for one, other in zip(plain.standings, mixed.standings, strict=True):
        assert (other.per_game, other.money) == (one.per_game, one.money)
        assert Portrait(mixed, other).edges == Portrait(plain, one).edges
    assert [game.regular for game in mixed.games[2:]] == [False] * 4


def test_totals_from_paper_hold_a_record_only_among_games_that_count_the_same_way(evenings):
    paper = samples.record(totals_only(["Eva", "Ota", "Dana"], [900, 0, -900]), id="paper")
    season = season_of([paper, *map(mirrored, evenings)])
    assert not season.can_hold_a_record(season.games[0])


@pytest.mark.parametrize("column", ["wins", "points", "per-game", "money"])
def test_stats_prints_the_same_table(evenings, column, tmp_path, monkeypatch, capsys):
    tables = []
    for name, records in (("plain", evenings[:3]), ("mirror", map(mirrored, evenings[:3]))):
        monkeypatch.setenv("BARNABASKY_DATA", str(tmp_path / name))
        for record in records:
            samples.store(tmp_path / name, record)
        commands.stats(EN, None, None, None, column, as_json=True, output=None)
        tables.append(json.loads(capsys.readouterr().out)["players"])
    assert tables[1] == [row | {"points": -row["points"]} for row in tables[0]]


def drawn(phone):
    """The words of a screen, the colours of its texts, and the lines of its charts."""
    controls = phone.controls()
    charts = [control for control in controls if isinstance(control, flet_charts.LineChart)]
    heights = [point.y for chart in charts for line in chart.data_series for point in line.points]
    return (
        unsigned(phone.text()),
        [getattr(control, "color", None) for control in controls],
        heights,
    )


@pytest.mark.parametrize(
    ("deals", "address"),
    [
        (13, "/game/one"),
        (32, "/game/one"),
        (None, "/game/one"),
        (None, "/game/one/sheet"),
        (None, "/game/one/chart"),
        (None, "/"),
        (None, "/history"),
        (None, "/statistics"),
    ],
)
@pytest.mark.usefixtures("nothing_comes_a_moment_later")
@in_a_loop
async def test_a_screen_differs_in_its_signs_alone(tmp_path, deals, address):
    sitting = samples.sitting(deals=deals, rules=replace(STANDARD, retake_pass_exempts=True))
    record = samples.record(sitting, id="one", started="2026-12-25T18:00+01:00", stake=STAKE)
    screens = []
    for name, played in (("plain", record), ("mirror", mirrored(record))):
        key = samples.store(tmp_path / name, played)
        phone = await App(tmp_path / name).open(address.replace("one", key))
        await phone.finish_jobs()
        await phone.wait_for("Anežka")
        screens.append(drawn(phone))
    assert screens[0] == screens[1]


def test_the_standard_values_turned_round_are_not_listed_as_changes():
    rules = replace(STANDARD.turned_round(), dealer_sits_out=True)
    assert rulebook.differences(EN, rules) == ["The lowest total wins", "The dealer sits out"]
    assert rulebook.differences(EN, rules.with_points({"heart": 2}))[2:] == ["Heart +2"]
    assert STANDARD.turned_round().turned_round() == STANDARD


@in_a_loop
async def test_an_old_game_is_counted_the_way_that_the_table_plays(app, folder):
    samples.store(folder, samples.sitting(deals=0, rules=STANDARD.turned_round()))
    phone = await app.open("/old-game")
    for seat, name in enumerate(["Eva", "Ota", "Dana", "Jan"], 1):
        await phone.tap((f"Player {seat}", name), (f"Total {seat}", str(seat)))
    await phone.tap(("Date", "2026-01-02"), "Add the game")
    await phone.finish_jobs()
    await phone.wait_for("Eva wins")
