import gzip

import pytest

from scorer.hosts.build import build_site
from scorer.i18n.errors import FolderNotEmpty


def contents(site):
    return {path: path.read_bytes() for path in site.rglob("*") if path.is_file()}


def test_the_site_is_at_most_16_mb_gzipped_and_builds_the_same_twice(tmp_path):
    build_site(tmp_path)
    first = contents(tmp_path)
    assert sum(len(gzip.compress(data, 6)) for data in first.values()) <= 16_000_000
    build_site(tmp_path)
    assert contents(tmp_path) == first


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(FolderNotEmpty):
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
