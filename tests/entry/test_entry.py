import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorer.entry import errors, kinds
from scorer.entry.drafts import Draft, Drafts
from scorer.entry.entry import Tap, Target
from scorer.i18n import translator
from scorer.i18n.question import question_for
from scorer.rules.deal import Slot
from scorer.rules.game import Spot
from scorer.rules.house import STANDARD
from scorer.rules.outcomes import Conceded, Counts, Takers
from scorer.rules.sitting import Sitting
from tests import samples
from tests.strategies import SUB_GAMES, games

GAME = Sitting(("Anežka", "Řehoř", "Cyril", "Žofie"))
SEAT = [Tap(Target.SEAT, seat) for seat in range(4)]


def tapped(stage, *taps, fill_in=True):
    entry = kinds.blank(Slot(stage, 0), STANDARD, 4, fill_in=fill_in)
    for tap in taps:
        entry = entry.after(tap if isinstance(tap, Tap) else Tap(Target.NUMBER, tap))
    return entry


def status(entry, language="en", refusal=None):
    return question_for(translator(language), GAME.players, entry, refusal).spoken


def test_the_remainder_is_filled_in_and_read_back():
    entry = tapped("durch", 2, 2, 1)
    assert (entry.shown, entry.share(3).filled_in, entry.problem) == ((2, 2, 1, 3), True, None)
    assert status(entry) == "Žofie: 3\u00a0tricks? · If so, tap Save"


def test_zeros_are_filled_in_once_nothing_is_left():
    assert tapped("betl", 8).deal.outcome == Counts((8, 0, 0, 0))


def test_without_filling_in_the_sum_is_a_check():
    assert (
        status(tapped("durch", 2, 2, 1, fill_in=False)) == "Žofie: how many tricks? · 3 tricks left"
    )
    assert tapped("durch", 8, fill_in=False).problem
    assert not tapped("durch", 2, 2, 1, 3, fill_in=False).problem


def test_a_typed_seat_takes_more_than_is_left():
    assert status(tapped("durch", 2, 2, 1, 3, SEAT[0], 4)) == "Řehoř: how many tricks? · 2 too many"


@pytest.mark.parametrize(
    ("stage", "taps", "words"),
    [
        ("durch", (5, 4), "4 is too many · Řehoř: how many tricks? · 3 tricks left"),
        ("durch", (2, 2, 2, 2, 1), "Tap a player to change their number"),
        ("filky", (*SEAT, SEAT[0]), "All four are taken"),
        ("filky_s_kralem", (SEAT[1],) * 5, "only four pairs"),
        ("maturita", (SEAT[0],), "First tap the sub-game"),
        ("maturita", (Tap(Target.CHOICE, 1), Tap(Target.CONCEDE), 3), "It is conceded"),
    ],
)
def test_a_refused_tap_says_why(stage, taps, words):
    with pytest.raises(errors.TapRefused) as refused:
        tapped(stage, *taps)
    assert words in status(tapped(stage, *taps[:-1]), refusal=refused.value)


def test_a_second_zero_moves_the_lorum_win():
    entry = tapped("lorum", 0, 3, 0, 2)
    assert (entry.values, entry.focus) == ((None, 3, 0, 2), 0)
    assert tapped("lorum", 0, 3, 0, 2, 4).problem is None
    assert (
        status(tapped("lorum", 1, 1, 1, 1))
        == "Tap 0 for whoever has no cards left · Tap a player to change their number"
    )


def test_a_tap_on_a_queen_focuses_it():
    entry = tapped("filky", SEAT[0], SEAT[1], SEAT[1], SEAT[3], Tap(Target.THING, 1), SEAT[2])
    assert entry.deal.outcome == Takers((0, 2, 1, 3))


def test_nobody_clears_the_pairs_and_only_that_is_final():
    assert tapped("filky_s_kralem").problem
    some = tapped("filky_s_kralem", SEAT[1], SEAT[1])
    none = some.after(Tap(Target.NOBODY))
    assert (some.values, some.problem, some.is_final) == ((0, 2, 0, 0), None, False)
    assert (none.deal.outcome, none.is_final) == (Counts((0, 0, 0, 0)), True)


def test_back_takes_back_each_tap_down_to_the_choice():
    draft = blank = Draft.of(samples.record(GAME), Spot(0, Slot("maturita", 0)))
    for tap in (Tap(Target.CHOICE, 2), Tap(Target.NUMBER, 3), Tap(Target.NUMBER, 1)):
        draft = draft.after(tap, STANDARD, fill_in=True)
    assert draft.entry(STANDARD, fill_in=True).values == (3, 1, None, None)
    conceded = draft.back().back().after(Tap(Target.CONCEDE), STANDARD, fill_in=True)
    assert conceded.entry(STANDARD, fill_in=True).deal.outcome == Conceded()
    assert conceded.back().back() == blank
    assert draft.back().back().back() == blank == blank.back()


@pytest.mark.parametrize(
    ("taken", "words"), [(7, "Zbývá 1 štych"), (6, "Zbývají 2 štychy"), (3, "Zbývá 5 štychů")]
)
def test_the_czech_verb_follows_the_count(taken, words):
    assert status(tapped("durch", taken), "cs") == f"Řehoř: kolik štychů? · {words}"


@given(games())
def test_a_reopened_deal_is_the_same_deal_also_after_being_stored(game):
    record = samples.record(game)
    for deal in [deal for deal in game.deals if deal.was_played][-8:]:
        stored = json.dumps(Drafts(correction=Draft.of(record, Spot(0, deal.slot), deal)).to_json())
        entry = Drafts.from_json(json.loads(stored), record).correction.entry(
            STANDARD, fill_in=True
        )
        assert (entry.deal, entry.problem) == (deal, None)


taps = st.builds(Tap, st.sampled_from(Target), st.integers(-1, 10))


@given(st.sampled_from([*SUB_GAMES, "maturita"]), st.booleans(), st.lists(taps, min_size=40))
def test_whatever_is_tapped_save_and_the_engine_agree(stage, fill_in, steps):
    entry = tapped(stage, fill_in=fill_in)
    for tap in steps:
        try:
            entry, refusal = entry.after(tap), None
        except errors.TapRefused as refused:
            refusal = refused
        assert status(entry, refusal=refusal)
        if entry.problem is None:
            assert GAME.record(entry.deal).deals == (entry.deal,)
