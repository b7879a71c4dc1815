from dataclasses import replace
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from scorer.i18n import translator
from scorer.reports.course import course_of
from scorer.reports.scoresheet import Scoresheet
from scorer.rules import corrections, table_change
from scorer.rules.deal import Deal
from scorer.rules.game import Game
from scorer.rules.outcomes import Counts, Skipped
from scorer.widgets.chart import spread_out
from tests import samples

PLAYERS = samples.sitting().players


def course(play):
    return course_of(Scoresheet(samples.record(play), translator("en")))


def after_a_deal(game, *counts):
    sitting = game.sitting.record(Deal(game.sitting.next_slot, Counts(counts)))
    return game.with_sitting(game.table, sitting)


def test_every_line_ends_at_its_total_in_the_last_column():
    whole = course(samples.sitting())
    totals = samples.expected("four-players")["totals"]
    assert [line[-1] for line in whole.totals] == [(10, total) for total in totals]


def test_a_line_is_level_while_its_player_is_away():
    game = table_change.change_table(Game.of(samples.sitting(deals=4)), PLAYERS[1:], "durch", {})
    for _ in range(3):
        game = after_a_deal(game, 10, 0, 0)
    game = after_a_deal(table_change.change_table(game, PLAYERS, "betl", {}), 8, 0, 0, 0)
    line = course(game).totals[0]
    assert {total for stages, total in line if 1 <= stages <= 2} == {10}
    assert line[-2:] == [(2, 10), (2.25, 2)]


def test_a_stage_that_was_never_played_has_no_column_and_a_skipped_deal_is_level():
    begun = samples.sitting(deals=5)
    shortened = begun
    for slot in corrections.before_maturita(begun):
        shortened = shortened.record(Deal(slot, Skipped(meant=True)))
    shortened = replace(shortened, deals=(*shortened.deals, samples.sitting().deals[32]))
    drawn = course(shortened)
    assert drawn.stages == ["Poslední", "Durch", "Maturita"]
    assert {total for stages, total in drawn.totals[0] if 1.25 <= stages <= 2} == {16}


@given(st.lists(st.floats(0, 170), min_size=1, max_size=10))
def test_names_at_the_ends_of_lines_keep_their_order_and_never_overlap(ends):
    tops = spread_out(ends, 17, 170)
    in_order = [top for _, top in sorted(zip(ends, tops, strict=True))]
    assert all(lower - upper > 16.99 for upper, lower in pairwise(in_order))
    assert -0.01 < in_order[0] <= in_order[-1] < 153.01
