"""Which games count in the seasons, and the players' own choice about it."""

from dataclasses import replace

import pytest

import scorer
from scorer.formats.link import code_of, read_link
from scorer.formats.record import to_json
from scorer.i18n import translator
from scorer.i18n.differences import what_changed
from scorer.library.games import changes
from scorer.library.games.changes import EndAndCount
from scorer.library.games.open_game import OpenGame
from scorer.merging.merge import merge
from scorer.reports.export import export_game
from scorer.reports.scoresheet import Scoresheet
from scorer.rules import corrections, table_change
from scorer.rules.game import Game
from tests import samples
from tests.merging.copies import BASE, DEALS, after, put
from tests.seasons.test_season import season_of

ENGLISH = translator("en")


def ended(game, **header):
    return samples.record(replace(game, ended_early=True), **header)


def from_paper(deals):
    fresh = samples.sitting(deals=0)
    return corrections.take_over(fresh, (1, 2, 3, 4), fresh.schedule[deals])


# Four players owe 36 deals, so 18 are just enough.
@pytest.mark.parametrize(
    ("record", "reason"),
    [
        (ended(samples.sitting(deals=1)), "too_short"),
        (ended(samples.sitting(deals=17)), "too_short"),
        (ended(samples.sitting(deals=18)), None),
        (ended(samples.sitting(deals=1), in_statistics=True), None),
        (ended(samples.sitting(deals=18), in_statistics=False), "left_out"),
        (ended(samples.sitting(deals=0), in_statistics=True), "not_played"),
        (ended(from_paper(17)), "too_short"),
        (ended(from_paper(18)), None),
        (ended(corrections.go_to_maturita(samples.sitting(deals=3))), "too_short"),
        (ended(corrections.go_to_maturita(samples.sitting(deals=4))), None),
        (samples.record(corrections.totals_only("ABC", (0, 0, 0))), None),
    ],
)
def test_the_record_the_result_and_the_season_agree_on_what_counts(record, reason):
    assert scorer.score(to_json(record)).get("not_counted") == reason
    assert record.counts == (reason is None)
    assert len(season_of(record).games) == (reason is None)
    text = export_game(Scoresheet(record, ENGLISH), ".txt").decode()
    assert ("Statistics: Not counted" in text) == (reason is not None)


def test_deals_played_at_an_earlier_table_count_towards_the_half():
    before = Game.of(samples.sitting(deals=24))
    game = table_change.change_table(before, before.players[:3], "barnabas", {})
    assert not samples.record(game).too_short_if_ended


@pytest.mark.parametrize(
    ("deals", "choice", "expected"),
    [(17, None, True), (18, None, False), (0, None, False), (1, True, False), (1, False, False)],
)
def test_whether_ending_now_should_offer_to_count_the_game(deals, choice, expected):
    record = samples.record(samples.sitting(deals=deals), in_statistics=choice)
    assert record.too_short_if_ended == expected
    assert not record.counts


def test_a_game_from_paper_that_is_ended_at_once_was_ended_early():
    record = ended(from_paper(8))
    assert Scoresheet(record, ENGLISH).status == "Ended early"
    assert corrections.was_cut_short(record.game.sitting)


@pytest.mark.parametrize("choice", [None, True, False])
def test_the_choice_survives_storing_a_link_and_a_merge(folder, choice):
    record = BASE.with_header(in_statistics=choice)
    stored = samples.stored_record(folder, samples.store(folder, record))
    merged = merge(after(BASE, put(DEALS[6])), record)
    copies = (stored, read_link(code_of(record)), merged)
    assert [copy.header.in_statistics for copy in copies] == [choice] * 3
    assert ("in_statistics" in to_json(record)) == (choice is not None)


def test_opposite_choices_on_two_phones_are_a_question():
    counted = after(BASE, (changes.SetCounted, True))
    left_out = after(BASE, (changes.SetCounted, False))
    assert len(merge(counted, left_out).rivals) == 1
    assert what_changed(ENGLISH, left_out, counted) == "Statistics: counted"
    assert what_changed(ENGLISH, counted, BASE) == "Statistics: counted unless it is too short"


def test_ending_and_counting_is_one_step_to_undo_and_to_redo(folder):
    key = samples.store(folder, BASE)

    def opened():
        library = samples.library_in(folder)
        return OpenGame(library.files, library.recent, key)

    open_game = opened()
    samples.run(open_game.apply(EndAndCount(open_game.record)))
    open_game = opened()
    assert open_game.record.counts
    samples.run(open_game.undo(open_game.record))
    assert (open_game.record.game, open_game.record.header.in_statistics) == (BASE.game, None)
    samples.run(open_game.redo(open_game.record))
    assert opened().record.counts
