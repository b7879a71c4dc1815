"""A backup never takes the place of something that it lacks."""

import json
import stat
import sys

import pytest

from scorer.cli.arguments import main
from scorer.formats.record import write_record
from tests import samples
from tests.headless import App, in_a_loop
from tests.samples import run

GAME = samples.record(samples.sitting(deals=10), id="1-a")


@pytest.fixture
def library(folder):
    library = samples.library_in(folder)
    run(library.receive(GAME))
    run(library.people.change(lambda people: people.joined("Jan", "Honza", [])))
    run(library.people.change(lambda people: people.joined("Jan", "Jenda", [])))
    return library


@pytest.fixture
def output(library, tmp_path):
    assert back_up(tmp_path / "b.json") == 0
    return tmp_path / "b.json"


def back_up(output):
    return main(["backup", "-o", str(output)])


def kept(output):
    return [path.read_bytes() for path in sorted(output.parent.glob("b-kept-*.json"))]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_only_its_owner_can_read_a_backup(output):
    output.chmod(0o644)
    back_up(output)
    assert stat.S_IMODE(output.stat().st_mode) == 0o600


def test_each_file_that_is_no_backup_is_kept(output):
    files = [b"my thesis", b'{"a": 1}', write_record(GAME), b"PK\x03\x04barnabasky-"]
    for data in files:
        output.write_bytes(data)
        assert back_up(output) == 0
    assert kept(output) == files


def test_a_backup_that_only_adds_replaces_the_old_one(library, output):
    run(library.receive(samples.record(samples.sitting(deals=12), id="1-a")))
    run(library.people.change(lambda people: people.renamed("Jan", "Janek", [])))
    assert (back_up(output), kept(output)) == (0, [])


def test_a_backup_with_a_deal_that_was_lost_since_is_kept(library, output):
    good = output.read_bytes()
    open_game = run(library.open("1-a"))
    run(open_game.undo(open_game.record))
    back_up(output)
    assert kept(output) == [good]


def test_a_damaged_game_is_left_out_and_the_command_exits_2(output, folder, capsys):
    (folder / "games/1-b.json").write_bytes(b"")
    output.unlink()
    assert back_up(output) == 2
    assert len(json.loads(output.read_bytes())["games"]) == 1
    assert "Left out: 1-b.json" in capsys.readouterr().err


def test_an_emptied_list_of_people_does_not_erase_the_backups(output, folder, capsys):
    good = output.read_bytes()
    (folder / "settings/people.json").write_bytes(b"")
    assert back_up(output) == 2
    assert output.read_bytes() == good
    assert "restore the previous list" in capsys.readouterr().err
    (folder / "previous-settings/people.json").unlink()
    assert back_up(output) == 2
    assert kept(output) == [good]


@in_a_loop
async def test_home_offers_the_previous_list_of_people(library, folder):
    (folder / "settings/people.json").write_bytes(b"")
    phone = await App(folder).open("/")
    await phone.tap("The list of people is damaged.…")
    assert "is damaged" not in phone.text()
    assert samples.library_in(folder).people.current.person("Honza").name == "Jan"
