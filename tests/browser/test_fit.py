"""Every screen at every size, with six 24-character names and three-digit negative totals."""

from dataclasses import replace
from decimal import Decimal

import pytest

from scorer.rules.house import STANDARD
from scorer.rules.money import Stake
from scorer.widgets import typeface
from tests import samples, tour
from tests.browser import fit
from tests.browser.test_shared_table import keeper_at, watch_link
from tests.browser.tour import walk

# The others are one scrolling column, whatever the window's shape.
SHAPED = {
    *("at-rest", "durch", "reopened", "filky", "filky-s-kralem", "lorum", "retake", "retake-entry"),
    *("first-deal", "first-lorum", "first-maturita", "chosen", "large-scoreboard"),
    "exam-scoreboard",
    *("sheet", "menu", "results", "hand-over", "season", "watching", "watching-results"),
}


@pytest.fixture
def watched(new_phone):
    def make(**options):
        phone = new_phone(**options)
        phone.page.add_init_script(path=fit.WATCH_TEXT)
        return phone

    return make


@pytest.mark.parametrize(
    ("language", "text_size", "size", "scenes"),
    [
        ("cs", 100, (360, 640), None),
        ("cs", 200, (320, 568), None),
        ("en", 100, (320, 568), SHAPED),
        ("cs", 100, (820, 1180), SHAPED),
        ("cs", 100, (740, 360), SHAPED),
        ("en", 200, (1920, 1080), SHAPED),
    ],
    ids=lambda each: "some" if each is SHAPED else str(each or "all"),
)
def test_every_screen_fits(watched, serve, folder, language, text_size, size, scenes):
    records = tour.prepare(folder, "six-players", samples.LONG_NAMES, adjustment=-123)
    server, phone, found = serve("--lan"), watched(locale=language), []
    if (text_size, scenes) == (100, None):
        # One tour takes every screen through the renderer too, which must not fail on any.
        phone.painted()
    phone.resize(*size)
    phone.open(server.link).set_text_size(text_size)
    for scene in walk(phone, server, records, language, scenes):
        seen = fit.look(phone.page)
        assert seen["lines"], scene
        # The play screen has no list: all of it must be in view at once.
        entry = any(each["name"] in ("Zapsat", "Save") for each in seen["controls"])
        found += [f"{scene}: {fault}" for fault in fit.faults(seen, may_scroll=not entry)]
    assert not found, "\n".join(dict.fromkeys(found))


def test_the_checks_notice_what_the_app_would_cut_if_it_did_not_measure(
    watched, serve_with, folder
):
    """With every character taken for narrower than it is, numbers no longer fit their cells."""
    records = tour.prepare(folder, "six-players", samples.LONG_NAMES, adjustment=-123, weeks=1)
    server, phone = serve_with(typeface, "_KERNING", 0.6, "--lan"), watched(locale="cs")
    phone.open(server.link).set_text_size(200)
    found = {
        scene: list(fit.faults(fit.look(phone.page)))
        for scene in walk(phone, server, records, "cs", {"finished-sheet", "at-rest"})
    }
    assert any("“−1" in fault and "is cut" in fault for fault in found["finished-sheet"])
    assert any("is cut" in fault or "overlaps" in fault for fault in found["at-rest"])


def test_each_check_can_fail():
    control = {"name": "", "field": False, "box": [0, 0, 40, 40]}
    line = {"text": "a", "whole": "", "brokenAt": "18", "shortened": False, "missing": [1]}
    line |= {"box": [5, 5, 50, 15], "clip": [0, 0, 45, 30]}
    seen = {"controls": [control] * 2, "lists": [], "lines": [line] * 2, "size": [30, 30]}
    assert len(set(fit.faults(seen))) == 9


def test_an_emoji_in_a_name_is_drawn_in_colour_and_bold_is_a_font_of_its_own(
    watched, server, folder
):
    key = samples.store(folder, samples.sitting(players=("Eva 🐸", "👩‍🚀", "Ωμέγα", "Женя")))
    phone, fonts = watched().painted(), []
    phone.page.on("response", lambda response: fonts.append(response.url))
    phone.open(f"{server.address}/#/game/{key}/picture").sees("Eva 🐸")
    phone.settle()
    lines = fit.look(phone.page)["lines"]
    assert any("🐸" in line["text"] for line in lines)
    assert [line["text"] for line in lines if line["missing"]] == []
    assert any(url.endswith("SourceSans3-Bold.ttf") for url in fonts)
    picture = phone.picture("Save the picture")
    assert (0x77, 0xB2, 0x55) in {colour for _, colour in picture.getcolors(10**6)}, (
        "the frog's green"
    )


def test_the_sheet_shows_every_one_of_many_house_rules(watched, server, folder):
    doubled = {key: value * 2 for key, value in STANDARD.points.items()}
    rules = replace(STANDARD.with_points(doubled), defenders_score=False)
    key = samples.store(folder, replace(samples.sitting(deals=0), rules=rules))
    phone = watched(locale="cs").open(f"{server.address}/#/game/{key}/sheet")
    phone.page.mouse.move(180, 320)
    phone.page.mouse.wheel(0, 5000)
    phone.settle()
    lines = [line for line in fit.look(phone.page)["lines"] if "Domácí pravidla" in line["whole"]]
    assert len(lines) > 5
    assert " ".join(line["text"] for line in lines) == lines[0]["whole"]


@pytest.mark.parametrize("size", [(640, 360), (360, 640), (1280, 800)])
def test_a_screen_reader_gets_the_keys_in_order_and_then_back(new_phone, server, folder, size):
    key = samples.store(folder, samples.sitting(deals=5))
    phone = new_phone()
    phone.resize(*size)
    phone.open(f"{server.address}/#/game/{key}/play").sees("how many tricks?")
    names = [control["name"] for control in phone.page.evaluate(fit.CONTROLS_IN_READING_ORDER)]
    first = names.index("0")
    assert names[first : first + 11] == [*"012345678", "Back", "Save"]


@pytest.mark.parametrize("deals", [0, 5])
def test_a_screen_readers_finger_finds_each_tile_where_it_is(phone, open_game, deals):
    sitting = samples.sitting("five-players", deals)
    open_game(sitting)
    for name in sitting.players:
        place = phone.centre_of(f"{name}, total…")
        found = phone.page.evaluate("at => document.elementFromPoint(...at).textContent", place)
        assert found.startswith(f"{name}, total")


def lines_in_view(phone):
    seen = fit.look(phone.page)
    _, height = seen["size"]
    lines = seen["lines"]
    return {line["text"] for line in lines if line["box"][3] <= min(line["clip"][3], height)}


def test_all_six_places_are_in_view_on_a_phone_held_sideways(watched, server, folder):
    sitting = samples.sitting("six-players")
    key = samples.store(folder, sitting, stake=Stake(Decimal("0.5"), "Kč"))
    phone = watched()
    phone.open(f"{server.address}/#/game/{key}/play")
    # The last is what a browser's own bars leave.
    for size in ((740, 360), (568, 320), (667, 280)):
        phone.resize(*size)
        phone.settle()
        assert {*sitting.players, "Cyril wins"} <= lines_in_view(phone), size
    phone.tap("Copy as text")
    phone.sees("The standings are on the clipboard.")
    phone.settle()
    assert "Cyril wins" in lines_in_view(phone)


def test_a_watcher_sees_all_six_on_a_phone_held_sideways(watched, serve, folder):
    sitting = samples.sitting("six-players", deals=20)
    key = samples.store(folder, sitting)
    server = serve("--lan")
    phone = watched()
    link = watch_link(keeper_at(phone, server, key), server)
    phone.resize(667, 280)
    phone.page.goto(link)
    phone.sees("Watching")
    phone.settle()
    assert set(sitting.players) <= lines_in_view(phone)


def test_the_seasons_choices_share_a_row_on_the_narrowest_phone(new_phone, server, folder):
    for year in (2025, 2026):
        samples.store(folder, samples.sitting(), id=str(year), started=f"{year}-05-01")
    phone = new_phone(locale="cs")
    phone.resize(320, 568)
    phone.open(f"{server.address}/#/statistics")
    _, all_time = phone.centre_of("Celá doba")
    _, calendar = phone.centre_of("Vybrat období")
    assert calendar == pytest.approx(all_time, abs=2)
