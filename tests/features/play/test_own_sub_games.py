"""A table's own sub-games are entered, scored, examined and exported like the eight."""

import csv
import html
import io
import json
import re
import zipfile
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import scorer
from scorer.formats.record import from_json
from scorer.i18n import number, translator
from scorer.i18n.refusals import explain
from scorer.people.people import People
from scorer.reports.export import export_game
from scorer.reports.scoresheet import Scoresheet
from scorer.rules import errors, own
from scorer.rules.corrections import totals_only
from scorer.rules.deal import Deal, Slot
from scorer.rules.house import STANDARD
from scorer.rules.outcomes import Counts, Takers
from scorer.rules.sitting import Sitting
from scorer.rules.subgames import Aim
from scorer.seasons.portrait import Portrait
from scorer.seasons.season import Season, Selection
from scorer.seasons.summary import summary_of
from tests import own_rules, samples
from tests.headless import in_a_loop
from tests.shell.test_gate import playing

ENDS = own.things_game(
    "prpo", "První a poslední", [("první štych", 4), ("poslední štych", 3)], Aim.TAKE
)
KINGS = own.count_game("kralove", "Králové", "král", -2, total=4)
MARRIAGES = own.count_game("hlasky", "Hlášky", "hláška", 5, total=2, at_most=True, aim=Aim.TAKE)
DOMINO = own.left_game("domino", "Domino", -3, winner=20)
OWN = (ENDS, KINGS, MARRIAGES, DOMINO)
RULES = replace(
    STANDARD,
    sub_games=(*STANDARD.sub_games, *OWN),
    stages=("prpo", "kralove", "hlasky", "domino", "maturita"),
    deals_per_stage=1,
)
FRESH = Sitting(("Ada", "Bob", "Cyril"), rules=RULES)
DEALS = (
    Deal(Slot("prpo", 0), Takers((2, 1))),  # 0, 3, 4
    Deal(Slot("kralove", 1), Counts((1, 0, 3))),  # -2, 0, -6
    Deal(Slot("hlasky", 2), Counts((0, 1, 0))),  # 0, 5, 0
    Deal(Slot("domino", 0), Counts((2, 0, 1))),  # -6, 20, -3
    Deal(Slot("maturita", 1), Takers((2, 2)), "prpo"),  # Cyril passes: 0, 0, 7
    Deal(Slot("maturita", 2), Counts((1, 3, 0)), "kralove"),  # Ada fails: -32, -6, 0
    Deal(Slot("maturita", 0), Counts((0, 2, 0)), "hlasky"),  # Bob passes: 0, 10, 0
    Deal(Slot("retake", 2), Counts((0, 4, 4)), "domino"),  # Only Ada scores: 20, 0, 0
)
TOTALS = [-20, 32, 2]


def assert_sees(phone, *words):
    assert [word for word in words if word not in phone.text()] == [], phone.text()


@in_a_loop
async def test_a_whole_game_is_entered_on_screen(app, folder):
    # A table that has played before is told the last deal, where a new one is told the rule.
    for _ in range(2):
        samples.store(folder, totals_only(FRESH.players, [1, 2, 3]))
    await app.library.read_all()
    phone, stored = await playing(app, folder, FRESH)
    assert_sees(phone, "Take: první štych +4, poslední štych +3", "Who took it: první štych?")
    await phone.tap("Cyril, …", "Ada, …", "Poslední štych, +3, Ada", "Bob, …", "Ada, …")
    assert_sees(phone, "All are taken", "Bob, total 0, entered: 1 taken, scores +3")
    await phone.tap("Save")
    assert_sees(phone, "Avoid: král, −2 each", "Left to enter: 4")
    await phone.tap("1", "0", "Save")
    assert_sees(phone, "Who took it: hláška?", "once for each: hláška", "(král:\u00a03)")
    await phone.tap("Bob, …", "Save")
    assert_sees(phone, "Go out first: +20; each card left −3")
    await phone.tap("2", "0", "1", "Save")

    assert_sees(phone, "První a poslední. To pass: take everything that counts. A pass scores +7.")
    await phone.tap("První a poslední.…", "Cyril, …", "Cyril, …")
    assert_sees(phone, "Maturita passed")
    await phone.tap("Save", "Králové.…", "1", "3")
    assert_sees(phone, "Maturita failed")
    await phone.tap("Save", "Hlášky.…", "Bob, …", "Bob, …", "Bob, …")
    assert_sees(phone, "A deal has no more of them")
    await phone.tap("Save", "Domino.…", "0", "4", "4", "Save")

    assert_sees(phone, "Bob wins")
    assert stored().deals == DEALS


@in_a_loop
async def test_a_deal_is_reopened_and_corrected(app, folder):
    phone, stored = await playing(app, folder, FRESH)
    await phone.tap("Cyril, …", "Bob, …", "Save", "Undo")
    assert_sees(phone, "Reopened: První a poslední 1", "první štych\u00a0Cyril")
    await phone.tap("První štych, +4, Cyril", "Ada, …", "Save")
    assert stored().deals[0].outcome == Takers((0, 1))


@in_a_loop
async def test_the_house_rules_screen_changes_their_points(app, folder):
    phone, stored = await playing(app, folder, replace(FRESH, deals=DEALS[:1]))
    await phone.tap("Menu", "House rules", "Králové, …")
    await phone.tap(("For each", "-5"), "Apply")
    assert stored().rules == RULES.with_points({KINGS.unit.key: -5}) != RULES


@pytest.mark.parametrize(
    ("sub_game", "outcome", "passes"),
    [
        (ENDS, Takers((0, 0)), True),
        (ENDS, Takers((0, 1)), False),
        (KINGS, Counts((0, 4, 0)), True),
        (KINGS, Counts((1, 3, 0)), False),
        (MARRIAGES, Counts((1, 0, 0)), True),
        (MARRIAGES, Counts((1, 1, 0)), False),
        (MARRIAGES, Counts((0, 0, 0)), False),
        (DOMINO, Counts((0, 1, 1)), True),
        (DOMINO, Counts((1, 0, 1)), False),
    ],
)
def test_the_verdict_follows_the_aim(sub_game, outcome, passes):
    sitting = FRESH.record(Deal(Slot("maturita", 2), outcome, sub_game.key))
    assert sitting.verdict("maturita", 0) is passes


@pytest.mark.parametrize(
    ("deal", "words"),
    [
        (replace(DEALS[0], outcome=Takers((0, None))), "Nobody is given for: poslední štych"),
        (
            replace(DEALS[1], outcome=Counts((1, 1, 1))),
            "add up to 3, but the deal has král:\u00a04",
        ),
        (replace(DEALS[2], outcome=Counts((1, 1, 1))), "has at most hláška:\u00a02"),
    ],
)
def test_an_impossible_deal_is_refused_in_the_tables_own_words(deal, words):
    with pytest.raises(errors.BadDeal) as refused:
        FRESH.record(deal)
    assert words in explain(translator("en"), refused.value)


def exported(extension):
    record = samples.record(replace(FRESH, deals=DEALS))
    return export_game(Scoresheet(record, translator("en")), extension)


def test_the_record_gives_the_totals_that_were_worked_out_by_hand():
    document = json.loads(exported(".json"))
    assert document["deals"][0] == {"stage": "prpo", "dealer": 0, "takers": [2, 1]}
    assert scorer.score(document)["totals"] == TOTALS


@pytest.mark.parametrize("extension", [".txt", ".csv", ".html", ".xlsx"])
def test_every_export_names_them_and_has_the_totals(extension):
    content = exported(extension)
    if extension == ".xlsx":
        workbook = zipfile.ZipFile(io.BytesIO(content))
        content = b"".join(map(workbook.read, workbook.namelist()))
    text = content.decode().replace("−", "-")
    assert [sub_game.name for sub_game in OWN if sub_game.name not in text] == []
    assert re.search(r"-20\b", text) and re.search(r"\b32\b", text)
    assert "prpo" not in text


HOSTILE = own.count_game("x", "=1+{a}<b>&", "<i>{0}", 1, total=4)


@pytest.mark.parametrize("language", ["en", "cs"])
def test_a_name_and_a_unit_stay_text_in_every_export(language):
    rules = replace(STANDARD, sub_games=(*STANDARD.sub_games, HOSTILE), stages=("x",))
    deal = Deal(Slot("x", 0), Counts((1, 0, 3)))
    record = samples.record(Sitting(FRESH.players, rules=rules, deals=(deal,)))
    sheet = Scoresheet(record, translator(language))

    chat = export_game(sheet, ".txt").decode()
    assert HOSTILE.name in chat
    assert HOSTILE.unit.name in chat

    page = export_game(sheet, ".html").decode()
    assert html.escape(HOSTILE.name) in page
    assert "{a}<b>" not in page
    assert HOSTILE.unit.name not in page

    lines = export_game(sheet, ".csv").decode("utf-8-sig").splitlines()
    cells = [cell for row in csv.reader(lines, delimiter=sheet.t.list_separator) for cell in row]
    assert any(HOSTILE.name in cell for cell in cells)
    assert [cell for cell in cells if cell.startswith("=")] == []

    workbook = zipfile.ZipFile(io.BytesIO(export_game(sheet, ".xlsx")))
    parts = b"".join(map(workbook.read, workbook.namelist())).decode()
    assert html.escape(HOSTILE.name) in parts
    assert not re.search(r"<f>[^<]*\{a\}", parts)


@in_a_loop
async def test_the_sheet_of_a_game_of_every_kind_names_them_and_has_the_totals(app, folder):
    rules = {"sub_games": own_rules.FOUR, "stages": [*own_rules.FOUR, "maturita"]}
    switches = {"lowest_wins": True, "dealer_sits_out": True}
    document = own_rules.whole_game(Random(1), rules | switches, players=5)
    totals = own_rules.totals_of(document)
    phone, _ = await playing(app, folder, from_json(document).game.sitting)
    assert_sees(phone, f"{document['players'][totals.index(min(totals))]} wins")
    await phone.tap("Sheet")
    assert_sees(phone, *(definition["name"] for definition in own_rules.FOUR.values()))
    assert_sees(phone, *map(number, totals))


@in_a_loop
async def test_home_names_the_own_sub_game_that_is_next(app, folder):
    phone, _ = await playing(app, folder, replace(FRESH, deals=DEALS[:1]))
    await phone.go("/")
    assert_sees(phone, "Next: Králové")


def test_on_a_persons_page_one_name_is_one_row_whatever_its_key():
    summaries = []
    for key, name in (("kralove", "Králové"), ("k2", "králové")):
        kings = own.count_game(key, name, "král", -2, total=4)
        sub_games = (*STANDARD.sub_games, kings)
        rules = replace(STANDARD, sub_games=sub_games, stages=(key,), deals_per_stage=1)
        deal = Deal(Slot(key, 0), Counts((1, 0, 3)))
        record = samples.record(Sitting(FRESH.players, rules=rules, deals=(deal,)))
        summaries.append(summary_of(key, record))
    season = Season(summaries, People(), Selection(), unreadable=())
    portrait = Portrait(season, next(one for one in season.standings if one.name == "Ada"))
    rows = [(portrait.names[key].lower(), mean.count) for key, mean in portrait.per_deal.items()]
    assert rows == [("králové", 2)]


def test_only_the_standard_games_definition_words_and_art_spell_a_sub_games_key():
    source = Path(scorer.__file__).parent
    keys = "|".join(sub_game.key for sub_game in STANDARD.sub_games)
    a_key = re.compile(rf"(?<![a-z])({keys})(?![a-z])")
    files = [*source.rglob("*.py"), *source.rglob("*.js")]
    spelling = [path for path in files if a_key.search(path.read_text(encoding="utf-8"))]
    assert {path.relative_to(source).as_posix() for path in spelling} == {
        "rules/standard.py",
        "i18n/standard.py",
        "widgets/art.py",
        "widgets/standard_cards.py",
        "widgets/theme.py",
        # Its compression dictionary is text that old links depend on. It decides nothing.
        "formats/link.py",
    }
