import gzip
import shutil

import pytest
from fontTools.ttLib import TTFont

from scorer.cli import main
from scorer.hosts import STATIC
from scorer.hosts.build import ICON_FONT, build_site
from tests.refusals import refused_as
from tests.tools import icon_font


def contents(site):
    return {path: path.read_bytes() for path in site.rglob("*") if path.is_file()}


def test_the_site_is_at_most_13_and_a_half_mb_gzipped_and_builds_the_same_twice(tmp_path):
    build_site(tmp_path)
    first = contents(tmp_path)
    assert sum(len(gzip.compress(data, 6)) for data in first.values()) <= 13_500_000
    build_site(tmp_path)
    assert contents(tmp_path) == first


def test_what_a_mac_leaves_in_the_sources_is_no_part_of_the_site(tmp_path, monkeypatch):
    page = shutil.copytree(STATIC, tmp_path / "page")
    (page / ".AppleDouble").mkdir()
    for name in (".DS_Store", "icons/.DS_Store", "._boot.js", ".AppleDouble/boot.js"):
        (page / name).write_bytes(b"Finder")
    monkeypatch.setattr("scorer.hosts.build.STATIC", page)
    build_site(tmp_path / "site")
    assert list((tmp_path / "site").rglob(".*")) == []
    assert b"DS_Store" not in (tmp_path / "site/service-worker.js").read_bytes()


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with refused_as("folder_not_empty"):
        build_site(tmp_path)
    assert contents(tmp_path) == {tmp_path / "index.html": b"mine"}


def test_the_site_carries_the_licence_of_all_that_it_ships(site):
    text = (site / "licences.txt").read_text("utf-8-sig")
    _, *parts = text.split("=" * 79 + "\n", maxsplit=30)
    by_title = dict(zip(parts[::2], parts[1::2], strict=True))
    words_by_part = {
        "Barnabášky": "MIT License",
        "Pyodide": "Mozilla Public License Version 2.0",
        "Python": "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Flet": "Apache License",
        "flet_charts": "Apache License",
        "Flutter": "The Flutter Authors",
        "charset_normalizer": "TAHRI",
        "msgpack": "INADA Naoki",
        "polib": "David Jean Louis",
        "repath": "Permission is hereby granted",
        "segno": "Lars Heuer",
        "six": "Benjamin Peterson",
        "tinydb": "Markus Siemens",
        "xlsxwriter": "John McNamara",
        "The fonts": "SIL OPEN FONT LICENSE",
    }
    for part, words in words_by_part.items():
        [licence] = [body for title, body in by_title.items() if title.startswith(part)]
        assert words in licence, part


def test_the_icon_font_has_just_the_icons_in_use():
    """If this fails, run `uv run python -m tests.tools.icon_font`."""
    assert set(TTFont(ICON_FONT).getBestCmap()) == icon_font.needed_code_points()


def test_the_sites_address_gives_chats_a_picture(tmp_path):
    assert main(["build-web", "-o", str(tmp_path), "--site", "https://127.0.0.1/a&b/"]) == 0
    page = (tmp_path / "index.html").read_text("utf-8")
    picture = "icons/icon-maskable-512.png"
    assert f'<meta property="og:image" content="https://127.0.0.1/a&amp;b/{picture}">' in page
    assert (tmp_path / picture).exists()


def test_half_an_address_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["--lang", "en", "build-web", "-o", str(tmp_path), "--site", "127.0.0.1/app"])
    assert "whole address" in capsys.readouterr().err
