"""What the play screen tells a table that has never played."""

import asyncio
from itertools import product
from types import SimpleNamespace

import flet as ft
import pytest

from scorer.features.play.state import briefing
from scorer.features.play.views.band import fit_band
from scorer.features.play.views.cloth import GAP, fit_heading
from scorer.features.play.views.seats import seats_of
from scorer.formats.people import Listed
from scorer.i18n import rulebook, translator
from scorer.rules.game import Game
from scorer.rules.house import STANDARD, HouseRules
from scorer.widgets import motion
from scorer.widgets.layout import Layout
from scorer.widgets.pad.measures import SIDE, Measures
from tests import samples
from tests.drawn import Drawn
from tests.features.play.test_play import PLAYERS, assert_sees
from tests.headless import in_a_loop
from tests.shell.test_gate import playing
from tests.taps import taps_for

DEALS = samples.document("four-players")["deals"]
ENGLISH = translator("en")
NAMESAKES = (
    *("Jan Novák", "Jana Nováková", "Jan Novotný"),
    *("Jana Novotná", "Petr Svoboda", "Petra Svobodová"),
)


def drawn_on(phone, name):
    """The words on a player's tile: the label, the big figure and the small notes."""
    return [words.value for words in Drawn(phone).on(f"{name}, ")]


def shown(phone):
    return " | ".join(words.value for words in Drawn(phone).words)


def figures(phone):
    return [drawn_on(phone, name)[1] for name in PLAYERS]


@in_a_loop
async def test_the_first_deal_says_what_to_do_and_only_it_has_arrows(app, folder):
    def arrows():
        return [
            part for part in phone.controls() if getattr(part, "icon", 0) is ft.Icons.EXPAND_MORE
        ]

    phone, _ = await playing(app, folder, samples.sitting(deals=0))
    assert_sees(phone, "Deal 8 cards each, play, then enter the result here.", "Who took the last")
    assert arrows()
    await phone.tap("Cyril…", "Save")
    assert not arrows()


@pytest.mark.parametrize("first", [*range(0, 36, 4), 36])
@in_a_loop
async def test_a_stage_gives_its_rule_in_its_first_deal_only_in_place_of_the_last_deal(
    app, folder, first
):
    rule = rulebook.in_brief(ENGLISH, DEALS[first]["stage"], STANDARD)
    phone, _ = await playing(app, folder, samples.sitting(deals=first))
    assert rule in shown(phone)
    assert "Last deal: " not in phone.text()
    await phone.tap(*taps_for(PLAYERS, DEALS[first]), "Save")
    await phone.tap(*["Apply"] * ("Before you save" in phone.text()))
    assert rule not in phone.text()


@pytest.mark.parametrize(
    ("deals", "taps", "question", "numbers"),
    [
        (5, (), "Anežka: how many tricks?", ["16", "31", "1", "0"]),
        (5, ("3",), "Řehoř: how many tricks?", ["3", "?", "?", "?"]),
        (5, ("3", "1", "1"), "Žofie: 3\u00a0tricks?", ["3", "1", "1", "(3)"]),
        (5, ("Cyril…",), "Cyril: how many tricks?", ["?", "?", "?", "?"]),
        (1, ("Cyril…",), "Cyril: last trick · Ready to save", ["0", "0", "1", "0"]),
        (12, ("Žofie…",), "Who took the queen of leaves?", ["?", "?", "?", "1"]),
        (16, ("Žofie…",), "Any more?", ["0", "0", "0", "1"]),
        (28, ("2",), "Řehoř: how many cards left?", ["2", "?", "?", "?"]),
        (32, (), "Cyril: which sub-game?", ["−2", "−27", "−27", "−82"]),
        (32, ("Betl.…",), "Cyril plays Betl: no trick", ["−2", "−27", "−27", "−82"]),
    ],
)
@in_a_loop
async def test_the_pad_asks_by_name_and_a_big_number_has_one_meaning(
    app, folder, deals, taps, question, numbers
):
    phone, _ = await playing(app, folder, samples.sitting(deals=deals))
    await phone.tap(*taps)
    assert_sees(phone, question)
    assert figures(phone) == numbers


@in_a_loop
async def test_the_asked_tile_never_looks_like_the_leaders(app, folder):
    phone, _ = await playing(app, folder, samples.sitting(deals=5))
    asked, leader, other = (phone.button(f"{name}, …") for name in PLAYERS[:3])
    assert len({asked.bgcolor, leader.bgcolor, other.bgcolor}) == 3
    assert asked.border != leader.border == other.border
    assert drawn_on(phone, "Řehoř") == ["Řehoř", "31", "leads by 15", "last +1"]


@in_a_loop
async def test_a_verdict_names_the_maturant_whoever_is_entered_last(app, folder):
    phone, _ = await playing(app, folder, samples.sitting(deals=37))
    await phone.tap("Betl.…", "4", "4")
    assert_sees(phone, "The others: 0? · Řehoř: Retake failed")


@in_a_loop
async def test_the_last_maturitas_verdict_comes_before_the_retakes_rule(app, folder):
    phone, _ = await playing(app, folder, samples.sitting(deals=35))
    await phone.tap(*taps_for(PLAYERS, DEALS[35]), "Save")
    assert_sees(phone, "Řehoř: Maturita failed", "Žofie chooses.")
    assert rulebook.in_brief(ENGLISH, "retake", STANDARD) not in phone.text()
    assert drawn_on(phone, "Řehoř")[1] == "−68"


@pytest.mark.parametrize(
    ("earlier", "has_help"),
    [
        ([{}], True),
        ([{}, {}], False),
        ([{}, {"players": (*PLAYERS[:3], "Ota")}], True),
        ([{}, {"players": (*PLAYERS[:3], "Žofka")}], False),
        ([{}, {"deals": 30}], True),
        ([{}, {"deals": 2, "ended_early": True}], True),
    ],
)
@pytest.mark.parametrize("deals", [0, 28])
@in_a_loop
async def test_help_retires_once_everyone_has_finished_two_games(
    app, folder, earlier, has_help, deals
):
    for changes in earlier:
        samples.store(folder, samples.sitting(**changes))
    await app.library.people.add([Listed("Žofie", ("Žofka",))], [])
    await app.library.read_all()
    phone, _ = await playing(app, folder, samples.sitting(deals=deals))
    rule = rulebook.in_brief(ENGLISH, DEALS[deals]["stage"], STANDARD)
    assert (rule in phone.text()) == has_help
    assert ("Low to high" in phone.text()) == (has_help and not deals)
    assert ("Last deal: " in phone.text()) == (deals > 0 and not has_help)
    assert phone.button("Rules")


def swollen(phone):
    texts = (part for part in phone.controls() if isinstance(part, ft.Text))
    return [text.value for text in texts if (text.scale or 1) > 1]


@in_a_loop
async def test_the_totals_that_a_deal_changed_swell_for_a_moment_each_time(
    app, folder, monkeypatch
):
    moments = asyncio.Queue()
    monkeypatch.setattr(motion, "asyncio", SimpleNamespace(sleep=lambda _: moments.get()))
    phone, _ = await playing(app, folder, samples.sitting(deals=0))
    for totals in (["10"], ["20"]):
        await phone.tap("Cyril…", "Save")
        assert swollen(phone) == totals
        moments.put_nowait("is over")
        await phone.settle()
        assert swollen(phone) == []


@in_a_loop
async def test_a_verdict_holds_up_no_tap(app, folder):
    phone, _ = await playing(app, folder, samples.sitting(deals=32))
    await phone.tap(*taps_for(PLAYERS, DEALS[32]), "Save")
    assert "Cyril: Maturita passed" in shown(phone)
    await phone.tap("Betl.…")
    assert_sees(phone, "Žofie plays Betl")
    assert rulebook.in_brief(ENGLISH, "betl", STANDARD) in shown(phone)


@pytest.mark.parametrize(("deals", "marks"), [(34, "►○✓✗"), (37, "✓►✓✓")])
@pytest.mark.parametrize("taps", [(), ("Betl.…", "1")])
@in_a_loop
async def test_in_the_exams_each_tile_marks_where_its_player_stands(
    app, folder, deals, marks, taps
):
    phone, _ = await playing(app, folder, samples.sitting(deals=deals))
    await phone.tap(*taps)
    for name, mark in zip(PLAYERS, marks, strict=True):
        assert set("".join(drawn_on(phone, name))) & set("►○✓✗") == {mark}


@in_a_loop
async def test_tiles_show_only_what_this_entry_would_give(app, folder):
    phone, _ = await playing(app, folder, samples.sitting(deals=33))
    await phone.tap("Betl.…", "Concede")
    assert figures(phone) == ["–"] * 4
    assert [drawn_on(phone, name)[-1] for name in PLAYERS] == [*["0 points"] * 3, "−30 points"]
    phone, _ = await playing(app, folder, samples.sitting(deals=34))
    await phone.tap("Undo", "Back", "Poslední.…", "Žofie…")
    assert [drawn_on(phone, name)[-1] for name in PLAYERS] == [*["0 points"] * 3, "+10 points"]


@in_a_loop
async def test_the_strip_opens_the_running_order_and_a_stage_there_its_rules(app, folder):
    phone, _ = await playing(app, folder, samples.sitting(deals=5))
    await phone.tap("Running order…")
    assert_sees(phone, "Poslední, done", "Durch, deal 2 of 4, Take tricks", "Lórum, Go out first")
    await phone.tap("Lórum, …")
    assert phone.window.messages.panel.stage == "lorum"


@in_a_loop
async def test_a_tap_on_the_cloth_shows_the_scoreboard_and_a_tap_goes_back(app, folder):
    async def touch(controls):
        [area] = [part for part in controls if isinstance(part, ft.GestureDetector)]
        app.clock.passed += 2
        await phone.session.dispatch_event(area._i, "tap", None)
        await phone.settle()

    phone, _ = await playing(app, folder, samples.sitting(deals=5))
    await phone.tap("3")
    await touch(phone.controls_on_top())
    assert_sees(phone, "1. Řehoř, 31 points", "Tap anywhere to go back")
    await touch(phone.controls_on_top())
    assert "Tap anywhere" not in phone.text()
    assert figures(phone) == ["3", "?", "?", "?"]


@in_a_loop
async def test_each_player_keeps_one_label_as_the_deal_moves(app, folder):
    phone, _ = await playing(app, folder, samples.sitting("six-players", 0, players=NAMESAKES))
    labels = [drawn_on(phone, name)[0] for name in NAMESAKES]
    assert len(set(labels)) == 6
    for _ in range(3):
        await phone.tap("Jan Novák, …", "Save")
        assert [drawn_on(phone, name)[0] for name in NAMESAKES] == labels


@in_a_loop
async def test_a_correction_says_how_it_moved_the_score(app, folder):
    phone, _ = await playing(app, folder, samples.sitting(deals=1))
    await phone.tap("Undo", "Cyril…", "Save")
    assert_sees(phone, "Saved: correction of Poslední 1. Řehoř\u00a0−10, Cyril\u00a0+10")


@in_a_loop
async def test_a_corrected_exam_never_shows_its_old_verdict(app, folder):
    phone, _ = await playing(app, folder, samples.sitting(deals=36))
    await phone.tap("Undo", "Back", "Poslední.…", "Řehoř…", "Save")
    assert_sees(phone, "Before you save")
    assert "Maturita failed" not in shown(phone)


def test_a_stage_of_one_deal_has_no_number():
    sitting = samples.sitting(deals=0, rules=HouseRules(deals_per_stage=1))
    heading = briefing.Heading.of(ENGLISH, sitting, sitting.next_slot, None, PLAYERS)
    assert heading.title == "Poslední"


SMALL_SCREENS = [(320, 568), (360, 640), (390, 844), (640, 360), (740, 360), (1366, 650)]


@pytest.mark.parametrize("language", ["en", "cs"])
@pytest.mark.parametrize(
    ("name", "players"),
    [("three-players", None), ("four-players", samples.LONG_NAMES[:4]), ("six-players", NAMESAKES)],
)
def test_a_learner_gets_the_goal_and_the_rule_whole_in_every_deal(language, name, players):
    t = translator(language)
    whole = samples.sitting(name)
    players = players or whole.players
    for deals, screen in product(range(len(whole.deals)), SMALL_SCREENS):
        game = Game.of(samples.sitting(name, deals, players=players))
        slot = game.sitting.next_slot
        size = Measures.of(Layout(*screen, scale=1))
        labels = seats_of(players, size).labels
        for choice in (None, "lorum") if slot.is_exam else (None,):
            words = briefing.Heading.of(t, game.sitting, slot, choice, labels)
            heading = fit_heading(words, size)
            said = briefing.band_for(t, game, choice, labels, just_saved=None, with_help=True)
            room = size.beside - SIDE if size.beside else size.cloth - heading.height
            band = fit_band(said, size, room - GAP)
            assert heading.words == words
            assert (band.title, band.decided) == (said.title, said.decided)
            assert said.title or band.words in said.wordings, (screen, deals, choice)
