import ast
import re
from fractions import Fraction

import polib
import pytest
from fontTools.ttLib import TTFont

from scorer.i18n import CATALOGUES, best_language, rulebook, terms, translator
from scorer.rules.deal import Slot
from scorer.rules.house import STANDARD
from scorer.rules.sitting import Sitting
from scorer.widgets import typeface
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


_SHOWING = {"Text", "TextSpan", "say", "warn", "Offer", "Question", "Notice"} | {
    node.name
    for path in (samples.ROOT / "scorer/widgets").glob("*.py")
    if path.stem not in ("art", "layout", "theme", "typeface")  # These show no words.
    for node in samples.syntax_tree(path.read_bytes()).body
    if isinstance(node, ast.FunctionDef)
}


def untranslated(source):
    """Words given as they are to something that shows them."""

    def words_in(node):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield from re.findall("[A-Za-z]{2,}", re.sub("^#[0-9A-F]+$", "", node.value))
        elif isinstance(node, ast.IfExp):
            yield from (*words_in(node.body), *words_in(node.orelse))
        elif isinstance(node, ast.JoinedStr | ast.BinOp | ast.BoolOp | ast.List | ast.Tuple):
            for child in ast.iter_child_nodes(node):
                yield from words_in(child)

    for node in ast.walk(samples.syntax_tree(source)):
        if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in _SHOWING:
            for given in (*node.args, *(each.value for each in node.keywords if each.arg != "key")):
                yield from words_in(given)


@pytest.mark.parametrize(
    "source",
    [
        'text("Hello")',
        'muted(f"{n} games")',
        'button(label="Go")',
        'ft.Text(a + " of" if b else c)',
    ],
)
def test_the_search_for_untranslated_words_finds_them(source):
    assert list(untranslated(source))


def test_no_words_reach_a_screen_past_the_catalogue():
    paths = [
        path
        for part in ("shell", "widgets", "features", "display")
        for path in (samples.ROOT / "scorer" / part).rglob("*.py")
    ]
    assert [(path.name, word) for path in paths for word in untranslated(path.read_bytes())] == []


@pytest.mark.parametrize("family", [typeface.REGULAR, typeface.BOLD])
def test_our_font_has_every_character_that_we_show(family):
    texts = [path.read_text("utf-8") for path in CATALOGUES.glob("*.po")]
    for path in (samples.ROOT / "scorer").rglob("*.py"):
        # These only recognise characters.
        if path.name not in (
            "csv_file.py",
            "jsonfile.py",
            "importing.py",
            "shelf.py",
        ):
            nodes = ast.walk(samples.syntax_tree(path.read_bytes()))
            texts += [
                n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)
            ]
    assert set("".join(texts)) - set(map(chr, TTFont(typeface.FILES[family]).getBestCmap())) <= {
        "\n",
        "\r",
    }


def test_wins_have_their_three_czech_forms():
    assert [CZECH.plural("{n} win", "{n} wins", n) for n in (1, 2, 5)] == [
        "1\u00a0výhra",
        "2\u00a0výhry",
        "5\u00a0výher",
    ]


def test_a_half_is_rounded_away_from_zero():
    said = [CZECH.decimal(Fraction(value)) for value in ("2.25", "-2.25", "-0.04", "9.96")]
    assert said == ["2,3", "−2,3", "0,0", "10,0"]


def test_the_retakes_help_opens_with_its_own_penalty_and_english_has_one_word_for_the_queen():
    assert "−50" in rulebook.stage_help(translator("en"), "retake", STANDARD)[0]
    assert not [message for message in source_messages() if re.search("svrš|spodek", message)]


def test_czech_plurals_follow_the_absolute_value():
    said = [terms.points(CZECH, value) for value in (-1, -3, 0, -22)]
    assert said == ["−1\u00a0bod", "−3\u00a0body", "0\u00a0bodů", "−22\u00a0bodů"]


@pytest.mark.parametrize(
    ("players", "words"), [(3, "ze 3"), (4, "ze 4"), (5, "z\u00a05"), (6, "ze 6")]
)
def test_the_czech_preposition_follows_the_number(players, words):
    sitting = Sitting(tuple("ABCDEF"[:players]))
    assert terms.deal_number(CZECH, sitting, Slot("durch", 1)) == f"kolo 2 {words}"


@pytest.mark.parametrize(
    ("tags", "language"),
    [(["cs-CZ"], "cs"), (["Czech_Czechia"], "cs"), (["sk", "cs", "en"], "cs"), (["xx", "C"], "en")],
)
def test_the_language_follows_the_device(tags, language):
    assert best_language(tags) == language
