import json

from hypothesis import given
from hypothesis import strategies as st

from scorer.reports.short_names import short_names
from scorer.widgets import typeface
from tests.tools.font_widths import widths


def within(length):
    return lambda name: len(name) <= length


def test_names_that_begin_alike_show_where_they_part():
    names = ("Jan Novák Starší", "Jan Novák Mladší", "Maximiliána", "Eva")
    assert short_names(names, within(7)) == ("Jan…Sta", "Jan…Mla", "Maximi…", "Eva")


@given(
    st.lists(
        st.text("ab ", min_size=1, max_size=24).map(lambda n: f"A{n}x"),
        min_size=3,
        max_size=6,
        unique=True,
    ),
    st.integers(4, 12),
)
def test_shortened_names_fit_and_differ_within_a_table(names, length):
    shortened = short_names(names, within(length))
    assert len(set(shortened)) == len(names)
    assert all(len(name) <= length for name in shortened)


def test_the_widths_that_we_measure_with_are_the_fonts_own_and_figures_have_one():
    assert json.loads(typeface.WIDTHS.read_bytes()) == widths()
    for bold in (False, True):
        assert len({typeface.width_of(figure, 10, bold) for figure in "0123456789+−"}) == 1
