"""Sub-games defined only here are entered, scored, examined and exported like the eight."""

import io
import json
import re
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

import scorer
from scorer.formats import house_rules
from scorer.formats.record import from_json, to_json
from scorer.i18n import translator
from scorer.i18n.refusals import explain
from scorer.merging.fields import fingerprint
from scorer.reports.export import export_game
from scorer.reports.scoresheet import Scoresheet
from scorer.rules import errors
from scorer.rules.deal import Deal, Slot
from scorer.rules.game import Game
from scorer.rules.house import STANDARD
from scorer.rules.outcomes import Counts, Takers
from scorer.rules.prices import Price
from scorer.rules.sitting import Sitting
from scorer.rules.subgames import Aim, CountGame, LeftGame, ThingsGame
from tests import samples
from tests.headless import in_a_loop
from tests.shell.test_gate import playing

ENDS = ThingsGame(
    "prpo",
    "První a poslední",
    (Price("prpo.1", 4, "první štych"), Price("prpo.2", 3, "poslední štych")),
    aim=Aim.TAKE,
)
KINGS = CountGame("kralove", "Králové", Price("kralove", -2, "král"), total=4)
MARRIAGES = CountGame(
    "hlasky", "Hlášky", Price("hlasky", 5, "hláška"), total=2, at_most=True, aim=Aim.TAKE
)
DOMINO = LeftGame("domino", "Domino", Price("domino", -3, "karta"), Price("domino.1", 20, "vítěz"))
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


@pytest.fixture(autouse=True)
def records_are_read_with_these_sub_games(monkeypatch):
    """A record cannot define sub-games, so its reader is told of them."""
    monkeypatch.setattr(house_rules, "STANDARD", RULES)


def assert_sees(phone, *words):
    assert [word for word in words if word not in phone.text()] == [], phone.text()


@in_a_loop
async def test_a_whole_game_is_entered_on_screen(app, folder):
    phone, stored = await playing(app, folder, FRESH)
    assert_sees(phone, "Take: první štych +4, poslední štych +3", "Who took it: první štych?")
    await phone.tap("Cyril, …", "Ada, …", "Poslední štych, +3, Ada", "Bob, …", "Ada, …")
    assert_sees(phone, "All are taken", "Bob, total 0, 1 taken, scores +3")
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
    await phone.tap("Menu", "House rules", ("Králové: král", "-5"), "Apply")
    assert stored().rules == RULES.with_points({"kralove": -5}) != RULES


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


def test_other_takers_make_another_fingerprint():
    one = FRESH.record(DEALS[0])
    other = FRESH.record(replace(DEALS[0], outcome=Takers((1, 2))))
    assert fingerprint(Game.of(one)) != fingerprint(Game.of(other))


def test_takers_in_a_standard_deal_is_an_unknown_key_that_is_kept():
    deal = {"stage": "maturita", "dealer": 0, "game": "posledni", "taker": 1, "takers": [3]}
    document = to_json(samples.record(FRESH)) | {"deals": [deal]}
    assert to_json(from_json(document))["deals"][0]["takers"] == [3]


@pytest.mark.parametrize(
    "clashing",
    [
        replace(KINGS, key="durch"),
        replace(KINGS, key="retake"),
        replace(KINGS, unit=Price("pair", 1)),
    ],
)
def test_a_key_cannot_be_used_twice(clashing):
    with pytest.raises(ValueError, match="a key of its own"):
        replace(STANDARD, sub_games=(*STANDARD.sub_games, clashing))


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
