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
