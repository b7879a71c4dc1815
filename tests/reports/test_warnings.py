"""A game with an open question, or a damaged one, is never counted or left out in silence."""

import io
import json
from dataclasses import replace

import openpyxl
import pytest

from scorer.cli import main
from scorer.merging.merge import merge
from scorer.rules import corrections
from scorer.rules.outcomes import Takers
from tests import samples
from tests.features.play.test_play import assert_sees
from tests.headless import in_a_loop

UNSETTLED = "1 game is unsettled, as its copies differ: 1 Mar 2026."
UNREADABLE = "1 game cannot be opened, and is missing here."
CONTRADICTED = "Another copy of this game contradicts this one."


def contested(game):
    first = game.deals[0]
    other = corrections.put(
        game, replace(first, outcome=Takers(((first.outcome.seats[0] + 1) % 4,)))
    )
    return merge(*(samples.record(each, id="1-a", started="2026-03-01") for each in (game, other)))


@pytest.fixture
def troubled(folder):
    samples.run(samples.library_in(folder).receive(contested(samples.sitting())))
    (folder / "games" / "1-damaged.json").write_bytes(b"")


@pytest.fixture
def printed(capsys):
    def command(*arguments):
        assert main(["--lang", "en", *map(str, arguments)]) == 0
        return capsys.readouterr().out

    return command


def words_in(path):
    if path.suffix != ".xlsx":
        return path.read_text("utf-8")
    book = openpyxl.load_workbook(io.BytesIO(path.read_bytes()))
    return " ".join(str(cell) for row in book["Standings"].values for cell in row)


def test_games_says_so(troubled, printed):
    line, warning = printed("games").splitlines()
    assert "Finished, two copies to compare" in line
    assert warning == UNREADABLE
    assert json.loads(printed("games", "--json"))[0]["rivals"] == 1


def test_stats_says_so_for_the_dates_that_were_asked_for(troubled, printed):
    assert f"1 game\n{UNSETTLED}\n{UNREADABLE}" in printed("stats")
    season = json.loads(printed("stats", "--json"))
    assert season["unsettled"] == ["1-a"]
    assert season["unreadable"] == ["1-damaged.json"]
    later = json.loads(printed("stats", "--from", "2026-03-02", "--json"))
    assert later == {"games": 0, "players": [], "unreadable": ["1-damaged.json"]}


def test_an_unsettled_game_is_named_even_if_our_copy_does_not_count(folder, printed):
    samples.run(samples.library_in(folder).receive(contested(samples.sitting(deals=5))))
    assert UNSETTLED in printed("stats")


@pytest.mark.parametrize("ending", [".txt", ".csv", ".xlsx"])
def test_the_seasons_files_say_so(troubled, printed, tmp_path, ending):
    output = tmp_path / f"season{ending}"
    printed("stats", "-o", output)
    assert UNSETTLED in words_in(output)
    assert UNREADABLE in words_in(output)


@pytest.mark.parametrize("ending", [".txt", ".csv", ".xlsx", ".html"])
def test_the_games_own_files_say_so(troubled, printed, tmp_path, ending):
    output = tmp_path / f"game{ending}"
    printed("export", "1-a", "-o", output)
    assert CONTRADICTED in words_in(output)


def test_score_says_so(troubled, printed, tmp_path):
    output = tmp_path / "game.json"
    printed("export", "1-a", "-o", output)
    assert CONTRADICTED in printed("score", output)
    assert json.loads(printed("score", output, "--json"))["rivals"] == 1


@in_a_loop
async def test_the_screens_and_pictures_say_so_and_lead_to_the_cure(troubled, app):
    phone = await app.open("/game/1-a/picture")
    assert_sees(phone, CONTRADICTED)
    for address in ("/season-picture", "/season-export", "/statistics"):
        await phone.go(address)
        assert_sees(phone, UNSETTLED, UNREADABLE)
    await phone.tap(UNSETTLED)
    assert_sees(phone, "The other copy")
    await phone.go("/statistics")
    await phone.tap(UNREADABLE)
    assert_sees(phone, "Put the file aside")
