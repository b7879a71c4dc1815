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


FATHER_AND_SON = "Maxmilián Dvořák st.; Maxmilián Dvořák ml."


@pytest.mark.parametrize(
    ("names", "length", "labels"),
    [
        (FATHER_AND_SON, 13, "Maxmilián st.; Maxmilián ml."),
        (FATHER_AND_SON, 9, "Maxm… st.; Maxm… ml."),
        (FATHER_AND_SON, 6, "MD st.; MD ml."),
        (FATHER_AND_SON, 4, "MDst; MDml"),
        (f"{FATHER_AND_SON}; Maxmilián Král ml.", 10, "Dvořák st.; Dvořák ml.; Král"),
        ("Maxmilián Dvořák; Maxmilián Dvořák ml.", 9, "Maxmilián; Maxm… ml."),
        ("Maxmilián Dvořák; Maxmilián ml.", 9, "Dvořák; Maxm… ml."),
        ("Maxmilián Dvořák ml.; Eva", 9, "Maxmilián; Eva"),
        ("Ing. Jan Novák, Ph.D.; paní Věra Malá", 9, "Jan; Věra"),
        ("Ing. Jan Novák; Mgr. Jan Novák", 9, "Ing. Jan; Mgr. Jan"),
        ("Ing. Jan Novák ml.; Jan Novák st.", 9, "Jan ml.; Jan st."),
        ("Bohuslav z Brna; Bohuslav ze Zlína", 8, "z Brna; ze Zlína"),
        ("Vincent van Dyk; Vincent de Wit", 10, "Vincent D.; Vincent W."),
        ("Vincent van Dyk; Vincent de Wit", 6, "Dyk; de Wit"),
        ("Maxmilián K.; Maxmilián N.", 8, "Maxm… K.; Maxm… N."),
        ("Al Svoboda; Junior", 4, "Al; Jun…"),
    ],
)
def test_titles_suffixes_and_particles_go_only_with_a_name(names, length, labels):
    assert "; ".join(short_names(names.split("; "), within(length))) == labels


FULL_NAMES = st.tuples(
    st.sampled_from(("", "Ing.", "MUDr.", "doc. Ing.", "pan")),
    st.sampled_from(("Jan", "Maxmilián", "Řehoř")),
    st.sampled_from(("", "ze", "van der")),
    st.sampled_from(("Dvořák", "Dvořáček", "Žerotín")),
    st.sampled_from(("", "ml.", "st", "Jr.", "III", "(ml.)", "mladší")),
)


@given(st.lists(FULL_NAMES, min_size=3, max_size=6, unique=True), st.integers(2, 30))
def test_every_label_shows_a_part_of_the_first_name_or_the_surname(people, length):
    names = [" ".join(filter(None, person)) for person in people]
    labels = short_names(names, within(length))
    assert len(set(labels)) == len(names)
    for (title, first, _, surname, suffix), label in zip(people, labels, strict=True):
        assert len(label) <= length
        rest = label
        for addition in (*title.split(), suffix):
            rest = rest.replace(addition.rstrip("."), "", 1)
        assert first[0] in rest or surname[0] in rest, label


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
