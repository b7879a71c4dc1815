import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorer.app.play import readout
from scorer.entry.entry import Entry
from scorer.i18n import translator
from scorer.rules.deal import Slot
from scorer.rules.game import Game
from scorer.rules.outcomes import Conceded, Counts, Queens, Skipped
from tests.strategies import SUB_GAMES, games

GAME = Game(("Anežka", "Řehoř", "Cyril", "Žofie"))


def pressed(stage, *numbers, fill_in=True):
    entry = Entry.blank(Slot(stage, 0), 4, fill_in)
    for number in numbers:
        entry = entry.press(number)
    return entry


def status(entry, language="en"):
    return readout.status(translator(language), GAME, entry, None)


def test_the_remainder_is_filled_in_and_read_back():
    entry = pressed("durch", 2, 2, 1)
    assert (entry.shown, entry.filled_in, entry.problem) == ((2, 2, 1, 3), [3], None)
    assert status(entry) == "Žofie: the other 3"


def test_zeros_are_filled_in_once_nothing_is_left():
    assert pressed("betl", 8).deal.outcome == Counts((8, 0, 0, 0))


def test_without_filling_in_the_sum_is_a_check():
    assert status(pressed("durch", 2, 2, 1, fill_in=False)) == "3 tricks left"
    assert pressed("durch", 8, fill_in=False).problem
    assert not pressed("durch", 2, 2, 1, 3, fill_in=False).problem


def test_a_fresh_seat_refuses_too_much_but_a_typed_one_takes_it():
    entry = pressed("durch", 5)
    assert entry.press(4) is entry
    corrected = pressed("durch", 2, 2, 1, 3).tap_seat(0).press(4)
    assert status(corrected) == "2 too many"


def test_after_the_last_seat_nothing_has_focus():
    entry = pressed("durch", 2, 2, 2, 2)
    assert entry.focus is None
    assert entry.press(1) is entry


def test_a_second_zero_moves_the_lorum_win():
    entry = pressed("lorum", 0, 3, 0, 2)
    assert (entry.values, entry.focus) == ((None, 3, 0, 2), 0)
    assert entry.press(4).problem is None
    assert status(pressed("lorum", 1, 1, 1, 1)) == "Whoever went out needs a 0"


def test_a_tap_on_a_queen_focuses_it():
    entry = pressed("filky").tap_seat(0).tap_seat(1).tap_seat(1).tap_seat(3)
    assert entry.tap_queen(1).tap_seat(2).deal.outcome == Queens((0, 2, 1, 3))


def test_pairs_stop_at_four_and_nobody_clears_them():
    entry = pressed("filky_s_kralem")
    assert entry.problem
    for _ in range(5):
        entry = entry.tap_seat(1)
    assert entry.values == (0, 4, 0, 0)
    assert entry.nobody().deal.outcome == Counts((0, 0, 0, 0))


def test_back_takes_back_each_tap_down_to_the_choice():
    blank = pressed("maturita")
    entry = blank.choose("betl").press(3).concede()
    assert entry.deal.outcome == Conceded()
    assert entry.back().back().back() == blank == blank.back()


@pytest.mark.parametrize(
    ("taken", "words"), [(7, "Zbývá 1 štych"), (6, "Zbývají 2 štychy"), (3, "Zbývá 5 štychů")]
)
def test_the_czech_verb_follows_the_count(taken, words):
    assert status(pressed("durch", taken), "cs") == words


@given(games())
def test_a_reopened_deal_is_the_same_deal(game):
    played = [deal for deal in game.deals if deal.outcome != Skipped()]
    entries = [Entry.reopened(deal, game.size) for deal in played]
    assert [(entry.deal, entry.problem) for entry in entries] == [(deal, None) for deal in played]


taps = st.one_of(
    st.tuples(st.just(Entry.press), st.integers(0, 10)),
    st.tuples(st.sampled_from([Entry.tap_seat, Entry.tap_queen]), st.integers(0, 3)),
    st.tuples(st.just(Entry.choose), st.sampled_from(SUB_GAMES)),
    st.tuples(st.sampled_from([Entry.back, Entry.nobody, Entry.concede])),
)


@given(st.sampled_from([*SUB_GAMES, "maturita"]), st.booleans(), st.lists(taps, min_size=25))
def test_whatever_is_tapped_save_and_the_engine_agree(stage, fill_in, steps):
    entry = pressed(stage, fill_in=fill_in)
    for step, *arguments in steps:
        entry = step(entry, *arguments)
        assert status(entry)
        if entry.problem is None:
            assert GAME.record(entry.deal).deals == (entry.deal,)
