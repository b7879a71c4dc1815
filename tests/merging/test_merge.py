import json
from dataclasses import replace
from decimal import Decimal

import pytest

from scorer.formats.ancestry import WRITER_LIMIT
from scorer.formats.errors import TooMany
from scorer.formats.link import code_of, read_link
from scorer.formats.record import from_json, read_record, to_json, write_record
from scorer.library import changes
from scorer.merging.history import History
from scorer.merging.merge import Comparison, Side, merge
from scorer.rules import corrections
from scorer.rules.deal import Slot
from scorer.rules.money import Stake
from scorer.rules.outcomes import Counts, Skipped, Takers
from scorer.rules.sitting import Adjustment
from tests import samples
from tests.merging.copies import BASE, DEALS, PLAYERS, after, clear, put, stripped

END = changes.SetEnded, 0, True
CORRECTION = put(DEALS[0], outcome=Takers((3,)))
PAPER = changes.TakeOver, 0, (1, 2, 3, 4), Slot("filky", 1)


def penalty(points, player=0):
    return changes.Adjust, 0, Adjustment(player, points)


def both_ways(one, other):
    merged, reverse = merge(one, other), merge(other, one)
    assert (merged.game, merged.header) == (reverse.game, reverse.header)
    assert merged.rivals == reverse.rivals == ()
    return merged


def test_the_later_of_two_states_stands():
    later = after(BASE, put(DEALS[6]), CORRECTION, penalty(-5), (changes.SetNote, "Chata"))
    assert both_ways(BASE, later) == later


def test_each_field_comes_from_the_copy_that_changed_it():
    stake = Stake(Decimal(2), "Kč")
    base = after(BASE, (changes.SetNote, "Chata"))
    ours = after(base, (changes.SetStake, stake), (changes.SetDate, "2026-03-02"))
    theirs = after(base, CORRECTION, (changes.SetNote, ""), (changes.SetCounted, False))
    merged = both_ways(ours, theirs)
    assert merged.game == theirs.game
    assert merged.header == replace(ours.header, note="", in_statistics=False)


def test_a_note_that_only_one_has_is_taken_though_both_changed_it():
    base = after(BASE, (changes.SetNote, "Chata"))
    cleared, changed = (after(base, (changes.SetNote, note)) for note in ("", "U Tygra"))
    assert both_ways(cleared, changed).header.note == "U Tygra"


@pytest.mark.parametrize("related", [True, False])
@pytest.mark.parametrize(
    ("shorter", "longer"),
    [
        ([put(DEALS[6])], [put(DEALS[6]), put(DEALS[7]), penalty(-5)]),
        ([put(DEALS[6]), END], [put(DEALS[6]), put(DEALS[7])]),
        ([put(DEALS[6])], [put(DEALS[6]), put(DEALS[7]), END]),
        ([penalty(-5)], [penalty(-5), END]),
        ([put(DEALS[7]), put(DEALS[6])], [put(DEALS[6]), put(DEALS[7]), put(DEALS[8])]),
        ([put(DEALS[6], outcome=Counts((8, 0, 0, 0))), clear(DEALS[6])], [put(DEALS[6])]),
    ],
    ids=["plays-on", "end-gives-way", "ends-later", "end-stands", "other-order", "undone"],
)
def test_a_play_that_continues_the_other_is_taken(shorter, longer, related):
    longer = after(BASE, *longer)
    shorter = after(BASE, *shorter) if related else stripped(after(BASE, *shorter))
    assert both_ways(shorter, longer).game == longer.game


FINED = after(BASE, penalty(-50))
UNFINE = changes.RemoveAdjustment, 0, Adjustment(0, -50)
JOINS = [(changes.ChangeTable, (*PLAYERS, "Ota"), "durch", {"Ota": start}) for start in (0, 13)]
QUESTIONS = {
    "changed-table": tuple(samples.found_input(f"table-changed-{side}") for side in "ab"),
    "moved": tuple(
        after(BASE, (changes.MoveDeal, 0, DEALS[5].slot, DEALS[row].slot)) for row in (6, 7)
    ),
    "paper-and-correction": (after(BASE, PAPER), after(BASE, CORRECTION)),
    "paper-and-penalty": (after(BASE, PAPER), after(BASE, penalty(-5))),
    "replaced-penalty": (after(FINED, UNFINE, penalty(-5)), after(FINED, UNFINE, penalty(-10))),
    "two-penalties": (after(BASE, penalty(-5)), after(BASE, *map(put, DEALS[6:8]), penalty(-5))),
    "joins-before-or-after": (after(BASE, JOINS[0]), after(BASE, put(DEALS[6]), JOINS[1])),
    "corrected-and-played-on": (after(BASE, CORRECTION), after(BASE, put(DEALS[6]))),
    "played-and-skipped": (
        after(BASE, put(DEALS[6])),
        after(BASE, put(DEALS[6], outcome=Skipped())),
    ),
    "end-and-penalty": (after(BASE, END), after(BASE, penalty(-5))),
    "notes": (BASE.with_header(note="a"), BASE.with_header(note="b")),
    "paper-totals": tuple(
        samples.record(corrections.totals_only(PLAYERS, (first, 2, 3, 4))) for first in (5, 6)
    ),
}


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("name", QUESTIONS)
def test_a_question_keeps_both_copies_until_one_choice_settles_it_on_both_phones(name, side):
    ours, theirs = QUESTIONS[name]
    here, there = merge(ours, theirs), merge(theirs, ours)
    assert (replace(here, rivals=()), here.rivals) == (ours, (theirs,))
    assert merge(here, there) == here == from_json(to_json(here))
    kept = ours if side is Side.OURS else theirs
    chosen = after(here, (changes.Choose, side))
    for copy in (there, after(there, (changes.SetCounted, False))):
        settled = both_ways(chosen, copy)
        assert (settled.game, settled.header.note) == (kept.game, kept.header.note)


def test_a_choice_settles_only_what_is_contested():
    ours = after(BASE, (changes.SetNote, "a"))
    theirs = after(BASE, (changes.SetNote, "b"), put(DEALS[6]))
    chosen = after(merge(ours, theirs), (changes.Choose, Side.OURS))
    assert (chosen.header.note, chosen.game) == ("a", theirs.game)


def test_a_later_play_with_fewer_deals_is_a_question_unless_it_was_chosen_over_ours():
    ours = after(BASE, put(DEALS[6]), put(DEALS[7]))
    cleared = after(ours, clear(DEALS[7]), clear(DEALS[6]))
    asked = merge(ours, cleared)
    assert (asked.game, asked.rivals) == (ours.game, (cleared,))
    chosen = after(asked, (changes.Choose, Side.THEIRS), put(DEALS[6]))
    assert both_ways(ours, chosen).game == chosen.game
    assert merge(ours, after(chosen, clear(DEALS[0]))).rivals


def test_an_earlier_copy_changes_nothing_but_is_known_to_have_more_deals():
    entered = after(BASE, put(DEALS[6]))
    cleared = after(entered, clear(DEALS[6]))
    assert merge(cleared, entered) == cleared
    assert Comparison(cleared, entered).theirs_is_earlier_with_more_deals
    assert not Comparison(cleared, BASE).theirs_is_earlier_with_more_deals


def test_opposite_choices_on_two_phones_ask_again():
    ours, theirs = QUESTIONS["corrected-and-played-on"]
    here, there = (
        after(merge(*pair), (changes.Choose, Side.OURS))
        for pair in ((ours, theirs), (theirs, ours))
    )
    assert len(merge(here, there).rivals) == 1


def test_a_rival_goes_once_another_descends_from_it():
    ours, theirs = QUESTIONS["corrected-and-played-on"]
    for later in (after(theirs, put(DEALS[7])), after(theirs, clear(DEALS[1]))):
        assert [rival.game for rival in merge(merge(ours, theirs), later).rivals] == [later.game]


def test_a_value_that_came_back_is_a_change_like_any_other():
    first = after(BASE, (changes.SetNote, "a"))
    second = after(first, (changes.SetNote, "b"))
    back = merge(after(second, (changes.SetNote, "a")), first)
    assert both_ways(back, second).header.note == "a"
    assert merge(back, after(second, (changes.SetNote, "c"))).rivals


def test_after_two_copies_came_to_one_play_either_can_be_corrected():
    one, other = (after(BASE, put(DEALS[6])) for _ in range(2))
    joined = merge(one, other)
    for copy in (one, other):
        assert both_ways(joined, after(copy, CORRECTION)).game.sitting.deals[0].outcome == Takers(
            (3,)
        )


def test_of_two_equal_plays_the_one_with_times_is_kept():
    timed = after(BASE, put(DEALS[6], at="2026-03-01T20:00+01:00"))
    assert both_ways(after(BASE, put(DEALS[6])), timed).game.sitting.deals[-1].at


def test_a_copy_edited_by_hand_is_not_taken_for_a_state_that_we_know():
    ours = after(BASE, put(DEALS[6]))
    edited = to_json(ours)
    edited["deals"][0]["taker"] = 3
    assert len(merge(after(ours, put(DEALS[7])), from_json(edited)).rivals) == 1


def test_another_start_or_table_under_one_id_is_another_game_unless_they_are_related():
    redated = after(BASE, (changes.SetDate, "2020-01-01"))
    six = replace(samples.record(samples.sitting("six-players")), header=BASE.header)
    assert Comparison(redated, BASE.with_header(note="x")).is_one_game
    assert Comparison(BASE, redated).is_one_game
    assert not Comparison(BASE, stripped(redated)).is_one_game
    assert not Comparison(BASE, six).is_one_game


def test_a_former_name_is_in_no_link_and_no_record():
    rude = samples.record(samples.sitting(deals=6, players=("Trouba", *PLAYERS[1:])), id="1-a")
    renamed = after(rude, put(DEALS[6]), (changes.Reseat, range(4), 1, {"Trouba": "Anežka"}))
    stored = json.loads((samples.DATA / "sent-by-version-2/backup.json").read_bytes())["games"]
    [of_version_2] = [game for game in stored if game["id"] == "2-renamed"]
    assert "Cyril" in json.dumps(of_version_2)
    for record, former in ((renamed, b"Trouba"), (from_json(of_version_2), b"Cyril")):
        assert former not in write_record(record) + write_record(read_link(code_of(record)))


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_ancestry_of_very_many_writers_is_refused(version):
    document = to_json(after(BASE, CORRECTION)) | {"version": version}
    document["ancestry"]["writers"] = {f"w{number}": 1 for number in range(50_000)}
    with pytest.raises(TooMany):
        read_record(json.dumps(document).encode())


def test_a_game_with_as_many_writers_as_it_can_hold_can_still_be_changed_and_read():
    document = to_json(after(BASE, CORRECTION))
    writers = document["ancestry"]["writers"]
    writers |= {f"w{number}": 1 for number in range(WRITER_LIMIT - len(writers))}
    assert len(after(from_json(document), put(DEALS[6]), put(DEALS[7])).game.scores) == 8


def test_a_games_first_ancestor_has_the_same_name_in_every_later_release():
    assert History.of(from_json(samples.document("house-rules"))).vector.counts == {
        "27645a747801": 1
    }
