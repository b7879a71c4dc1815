import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorer.reports.short_names import short_names
from scorer.widgets import typeface
from tests.tools.font_widths import widths


def within(length):
    return lambda name: len(name) <= length


NAMESAKES = (
    "Jan Novák",
    "Jana Nováková",
    "Jan Novotný",
    "Jana Novotná",
    "Petr Svoboda",
    "Petra Svobodová",
)
# An accent that has no letter of its own, a flag, a skin tone and a family.
PIECES = ("a", "b", "1", "q\u0301", "🇨🇿", "👍🏽", "👩\u200d👩\u200d👧")
WORDS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join)
NAMES = st.lists(WORDS, min_size=1, max_size=3).map(" ".join)


@pytest.mark.parametrize(
    ("length", "labels"),
    [
        (15, ", ".join(NAMESAKES)),
        (10, "Jan Novák, Jana Nová., Jan Novo., Jana Novo., Petr, Petra"),
        (7, "Novák, Nováko…, Novotný, Novotná, Petr, Petra"),
        (5, "Novák, No…vá, No…ný, No…ná, Petr, Petra"),
    ],
)
def test_namesakes_get_labels_that_their_friends_would_recognise(length, labels):
    assert ", ".join(short_names(NAMESAKES, within(length))) == labels


def test_names_that_begin_alike_show_where_they_part():
    names = ("Jan Novák Starší", "Jan Novák Mladší", "Maximiliána", "Eva")
    assert short_names(names, within(7)) == ("Jan S.", "Jan M.", "Maximi…", "Eva")
    assert short_names(("Bohuslav", "Bohuslava"), within(7)) == ("Bohu…av", "Bohu…va")


@given(st.lists(NAMES, min_size=3, max_size=6, unique=True), st.integers(2, 30))
def test_labels_fit_differ_and_are_cut_only_for_want_of_room(names, length):
    labels = short_names(names, within(length))
    assert len(set(labels)) == len(names)
    for name, label in zip(names, labels, strict=True):
        assert 0 < len(label) <= length
        assert (label == name) == (len(name) <= length)
        assert re.fullmatch(f"({'|'.join(PIECES)}|[0-9 .…])+", label)
        assert label.count("…") <= 1


def test_the_widths_that_we_measure_with_are_the_fonts_own_and_figures_have_one():
    assert json.loads(typeface.WIDTHS.read_bytes()) == widths()
    for bold in (False, True):
        assert len({typeface.width_of(figure, 10, bold) for figure in "0123456789+−"}) == 1
