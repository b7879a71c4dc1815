"""Windows expands no patterns, and gives one error for several causes. We imitate it elsewhere."""

import errno
import os
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest

from scorer.cli import main
from tests import samples

FOUR = samples.path_of("four-players")


def denied(file, other_file=None):
    return OSError(errno.EACCES, "Access is denied", str(file), None, other_file)


@pytest.fixture(autouse=True)
def errors_of_windows(monkeypatch):
    really_open, really_replace = Path.open, Path.replace

    def check_the_name(path):
        if set('*?"<>|:') & set(path.name):
            raise OSError(errno.EINVAL, "Invalid argument", str(path))

    def open_(path, *arguments, **options):
        check_the_name(path)
        if path.is_dir():
            raise denied(path)
        return really_open(path, *arguments, **options)

    def replace(source, target):
        check_the_name(target)
        return really_replace(source, target)

    if sys.platform != "win32":
        monkeypatch.setattr(Path, "open", open_)
        monkeypatch.setattr(Path, "replace", replace)


@contextmanager
def open_in_excel(path):
    def refuse(source, target):
        raise denied(source, str(target))

    if sys.platform == "win32":
        with path.open("rb"):
            yield
    else:
        with patch.object(Path, "replace", refuse), patch.object(Path, "rename", refuse):
            yield


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def command(*arguments):
        status = main(["--lang", "en", *map(str, arguments)])
        return status, "".join(capsys.readouterr()).strip()

    return command


def test_import_expands_a_pattern(run, tmp_path):
    games = tmp_path / "Řehoř [2026]"
    games.mkdir()
    for name in ("four-players", "six-players"):
        shutil.copy(samples.path_of(name), games)
    (games / "._four-players.json").write_bytes(b"What a Mac leaves on a memory stick.")
    assert run("import", games / "*.json") == (0, "Added: 2")


def test_a_pattern_that_matches_nothing_is_no_such_file(run):
    status, printed = run("import", "*.json")
    assert status == 2
    assert "*.json: There is no such file or folder." in printed


@pytest.mark.parametrize("command", [["export", FOUR], ["stats"], ["backup"]])
@pytest.mark.parametrize("sign", '*?"<>|')
def test_a_name_that_windows_forbids_is_blamed_and_nothing_is_left(run, tmp_path, command, sign):
    (tmp_path / "out").mkdir()
    status, printed = run(*command, "-o", f"out/who won{sign}.csv")
    assert status == 2
    assert f"who won{sign}.csv: The name has a character that is not allowed here" in printed
    assert list((tmp_path / "out").iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="Wine allows a colon")
def test_the_colon_of_a_time_in_the_name_is_blamed_too(run):
    assert "not allowed here" in run("export", FOUR, "-o", "game 19:30.csv")[1]


@pytest.mark.parametrize("command", [["score"], ["import"], ["link"], ["export", FOUR, "-o"]])
def test_a_folder_is_called_a_folder(run, tmp_path, command):
    (tmp_path / "games.csv").mkdir()
    status, printed = run(*command, "games.csv")
    assert status == 2
    assert "games.csv: This is a folder, not a file." in printed


@pytest.mark.parametrize("command", [["export", FOUR], ["stats"], ["backup"]])
def test_a_file_that_is_open_in_excel_is_left_whole_and_the_cause_named(run, tmp_path, command):
    (tmp_path / "out").mkdir()
    sheet = tmp_path / "out/game.xlsx"
    sheet.write_bytes(b"older")
    with open_in_excel(sheet):
        status, printed = run(*command, "-o", sheet)
    assert status == 2
    assert "game.xlsx: It seems to be open in another program" in printed
    assert [path.read_bytes() for path in sheet.parent.iterdir()] == [b"older"]


def test_a_file_that_is_read_only_is_not_said_to_be_open(run, tmp_path, monkeypatch):
    sheet = tmp_path / "game.xlsx"
    sheet.write_bytes(b"older")
    monkeypatch.setattr(os, "access", lambda path, _: path != sheet)
    with open_in_excel(sheet):
        assert "Access is not permitted." in run("export", FOUR, "-o", sheet)[1]


def test_a_folder_that_takes_no_new_file_is_not_blamed_on_excel(run, tmp_path):
    (tmp_path / "game.xlsx").write_bytes(b"older")
    with patch("storage.folder.open", side_effect=denied(tmp_path / ".tmp"), create=True):
        assert "Access is not permitted." in run("export", FOUR, "-o", "game.xlsx")[1]
