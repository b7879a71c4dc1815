import ast
import re
from pathlib import Path

import flet_web
import polib
import pytest
from fontTools.ttLib import TTFont

from scorer.i18n import CATALOGUES, best_language, terms, translator
from scorer.rules.deal import Slot
from scorer.rules.game import Game
from tests import samples
from tests.tools.catalogues import source_messages

CZECH = translator("cs")
each_catalogue = pytest.mark.parametrize(
    "path", sorted(CATALOGUES.glob("*.po")), ids=lambda p: p.stem
)


def translations(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


@each_catalogue
def test_the_catalogue_has_every_message_and_no_other(path):
    assert {
        entry.msgid: entry.msgid_plural for entry in polib.pofile(str(path))
    } == source_messages()


@each_catalogue
def test_every_message_is_translated_with_the_same_placeholders(path):
    catalogue = polib.pofile(str(path))
    forms = int(re.search(r"nplurals=(\d)", catalogue.metadata["Plural-Forms"])[1])
    for entry in catalogue:
        assert len(translations(entry)) == (forms if entry.msgid_plural else 1), entry.msgid
        for text in translations(entry):
            assert text, entry.msgid
            assert set(re.findall(r"{(\w+)", text)) == set(re.findall(r"{(\w+)", entry.msgid))


def test_no_words_reach_a_screen_past_the_catalogue():
    shown = {"Text", "line", "muted", "heading", "button", "link", "chip", "entry_row", "spoken"}
    for path in (samples.ROOT / "scorer/ui").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in shown:
                literal = node.args[0].value if isinstance(node.args[0], ast.Constant) else ""
                assert not re.search("[A-Za-z]", literal), f"{path.name}:{node.lineno}"


def test_the_bundled_font_has_every_character_that_we_show():
    font = TTFont(Path(flet_web.__file__).parent / "web/assets/fonts/roboto.woff2")
    texts = [path.read_text("utf-8") for path in CATALOGUES.glob("*.po")]
    for path in (samples.ROOT / "scorer").rglob("*.py"):
        if path.name not in ("csv_file.py", "jsonfile.py"):  # These only recognise characters.
            nodes = ast.walk(ast.parse(path.read_bytes()))
            texts += [
                n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)
            ]
    assert set("".join(texts)) - set(map(chr, font.getBestCmap())) <= {"\n", "\r"}


def test_czech_plurals_follow_the_absolute_value():
    said = [terms.points(CZECH, value) for value in (-1, -3, 0, -22)]
    assert said == ["−1 bod", "−3 body", "0 bodů", "−22 bodů"]


@pytest.mark.parametrize(("players", "words"), [(3, "ze 3"), (4, "ze 4"), (5, "z 5"), (6, "z 6")])
def test_the_czech_preposition_follows_the_number(players, words):
    game = Game(tuple("ABCDEF"[:players]))
    assert terms.deal_number(CZECH, game, Slot("durch", 1)) == f"kolo 2 {words}"


@pytest.mark.parametrize(
    ("tags", "language"),
    [(["cs-CZ"], "cs"), (["Czech_Czechia"], "cs"), (["sk", "cs", "en"], "cs"), (["de", "C"], "en")],
)
def test_the_language_follows_the_device(tags, language):
    assert best_language(tags) == language
