"""The page's own words come from the catalogue, and are in the page when it arrives."""

import json
import re
import shutil
import sys
from urllib.request import ProxyHandler, build_opener

import polib
import pytest

from scorer import i18n
from scorer.hosts import STATIC, page_words
from scorer.hosts.build import build_site
from tests.browser.hosts import Server

AWKWARD = '</script> "ä" & \\'


def words_for_scripts(page):
    return json.loads(re.search(r"var WORDS_BY_LANGUAGE = (.*?);</script>", page)[1])


@pytest.fixture
def german(tmp_path, monkeypatch):
    """A third language, whose every message is its English after some awkward characters."""
    catalogues = tmp_path / "catalogues"
    catalogues.mkdir()
    catalogue = polib.pofile(shutil.copy(i18n.CATALOGUES / "cs.po", catalogues))
    for entry in catalogue:
        entry.msgstr = AWKWARD + entry.msgid
    catalogue.save(catalogues / "de.po")
    monkeypatch.setattr(i18n, "CATALOGUES", catalogues)
    for module in (i18n, page_words):
        monkeypatch.setattr(module, "LANGUAGES", ("cs", "de", "en"))
    yield
    i18n.translator.cache_clear()


def test_a_new_catalogue_alone_gives_the_site_a_language(german, tmp_path):
    site = tmp_path / "site"
    build_site(site)
    page, manifest, not_found = (
        (site / name).read_text("utf-8") for name in page_words.FILES_WITH_WORDS
    )
    words = words_for_scripts(page)
    assert words["cs"]["starting"] == "Mícháme karty…"
    assert words["de"] == {name: AWKWARD + english for name, english in words["en"].items()}
    assert f" · {AWKWARD}Score keeper" in json.loads(manifest)["description"]
    escaped = "&lt;/script&gt; &quot;ä&quot; &amp; \\"
    assert page.count(f" · {escaped}Keeps the score") == 2
    assert f"<noscript>Zapněte JavaScript. · {escaped}Please turn" in page
    assert f'<p lang="de">{escaped}There is nothing' in not_found


def test_the_scripts_use_every_message_and_no_other():
    scripts = "".join(path.read_text("utf-8") for path in STATIC.parent.rglob("*.js"))
    page = page_words.with_words((STATIC / "index.html").read_bytes()).decode()
    names = set(words_for_scripts(page)["en"])
    read = set(re.findall(r"\bwords\.(\w+)", scripts))
    said = set(re.findall(r'\b(?:say\(|failWith\(|reject\(|throw )"(\w+)"', scripts))
    assert read | said <= names
    assert names <= read | set(re.findall(r'"(\w+)"', scripts))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without warning")
def test_the_served_page_has_its_words_and_leaves_no_copy_behind(folder, tmp_path):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    with Server(folder, TMPDIR=str(temporary)) as server:
        with build_opener(ProxyHandler({})).open(server.address) as answer:
            page = answer.read().decode()
        assert words_for_scripts(page)["cs"]["starting"] == "Mícháme karty…"
        assert "$" not in page
        assert list(temporary.glob("*/boot.js"))
        server.process.terminate()
        server.process.wait()
    assert list(temporary.glob("*/boot.js")) == []
