import json
from dataclasses import replace
from decimal import Decimal

import pytest

from scorer.formats.ancestry import WRITER_LIMIT
from scorer.formats.link import code_of, read_link
from scorer.formats.record import from_json, read_record, to_json, write_record
from scorer.library.games import changes
from scorer.merging.descent import History, descended
from scorer.merging.merge import Comparison, Side, merge
from scorer.rules import corrections
from scorer.rules.deal import Slot
from scorer.rules.money import Stake
from scorer.rules.outcomes import Counts, Skipped, Takers
from scorer.rules.sitting import Adjustment
from tests import samples
from tests.merging.copies import BASE, DEALS, PLAYERS, after, clear, put, stripped
from tests.refusals import refused_as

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


def asks_both_ways(one, other):
    for ours, theirs in ((one, other), (other, one)):
        merged = merge(ours, theirs)
        assert (merged.game, merged.header) == (ours.game, ours.header)
        assert [(rival.game, rival.header) for rival in merged.rivals] == [
            (theirs.game, theirs.header)
        ]


STAKES = [Stake(Decimal(amount), "Kč") for amount in (1, 2)]


@pytest.mark.parametrize(
    ("change", "first", "second", "none"),
    [(changes.SetNote, "Chata", "U Tygra", ""), (changes.SetStake, *STAKES, None)],
)
def test_a_field_that_both_changed_is_a_question_even_where_one_is_empty(
    change, first, second, none
):
    base = after(BASE, (change, first))
    asks_both_ways(after(base, (change, none)), after(base, (change, second)))


def test_with_no_ancestry_a_lone_note_is_taken_but_a_stake_or_a_penalty_is_a_question():
    assert both_ways(BASE, BASE.with_header(note="Chata")).header.note == "Chata"
    asks_both_ways(BASE, BASE.with_header(stake=STAKES[0]))
    asks_both_ways(BASE, stripped(after(BASE, put(DEALS[6]), penalty(-5))))


@pytest.mark.parametrize(
    ("shorter", "longer"),
    [
        ([put(DEALS[6])], [put(DEALS[6]), put(DEALS[7])]),
        ([put(DEALS[6]), END], [put(DEALS[6]), put(DEALS[7])]),
        ([put(DEALS[6])], [put(DEALS[6]), put(DEALS[7]), END]),
        ([penalty(-5)], [penalty(-5), END]),
        ([put(DEALS[7]), put(DEALS[6])], [put(DEALS[6]), put(DEALS[7]), put(DEALS[8])]),
        ([put(DEALS[6], outcome=Counts((8, 0, 0, 0))), clear(DEALS[6])], [put(DEALS[6])]),
    ],
    ids=["plays-on", "end-gives-way", "ends-later", "end-stands", "other-order", "undone"],
)
def test_a_play_that_continues_the_other_is_taken_only_where_there_is_no_ancestry(shorter, longer):
    longer = after(BASE, *longer)
    shorter = after(BASE, *shorter)
    asks_both_ways(shorter, longer)
    assert both_ways(stripped(shorter), stripped(longer)).game == longer.game


@pytest.mark.parametrize("name", ["friend-kept-theirs", "penalty-removed"])
def test_copies_that_once_lost_deals_or_brought_a_penalty_back_are_a_question(name):
    ours, theirs = (samples.found_input(f"{name}-{side}") for side in ("ours", "theirs"))
    merged = merge(ours, theirs)
    assert (merged.game, merged.rivals) == (ours.game, (theirs,))


TAKEN_BACK = {
    "penalty": (penalty(-5), (changes.RemoveAdjustment, 0, Adjustment(0, -5))),
    "last-deal": (put(DEALS[6]), clear(DEALS[6])),
    "to-maturita": ((changes.GoToMaturita, 0), None),
    "paper": (PAPER, None),
    "early-end": (END, (changes.SetEnded, 0, False)),
}


@pytest.mark.parametrize("name", TAKEN_BACK)
def test_what_was_removed_after_a_hand_over_does_not_come_back_unasked(name):
    made, removal = TAKEN_BACK[name]
    handed_over = after(BASE, made)
    ours = after(handed_over, removal) if removal else descended(handed_over, BASE, "a")
    slip_taken_back = after(handed_over, CORRECTION, put(DEALS[0]))
    for theirs in (after(handed_over, CORRECTION), slip_taken_back):
        asks_both_ways(ours, theirs)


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
        settled = merge(copy, chosen)
        if kept.game.played_deals < copy.game.played_deals:
            # That phone loses no deal until the same answer has been given there too.
            assert (settled.game, len(settled.rivals)) == (copy.game, 1)
            settled = after(settled, (changes.Choose, Side.THEIRS))
        settled = both_ways(chosen, settled)
        assert (settled.game, settled.header.note) == (kept.game, kept.header.note)


def test_a_choice_settles_only_what_is_contested():
    ours = after(BASE, (changes.SetNote, "a"))
    theirs = after(BASE, (changes.SetNote, "b"), put(DEALS[6]))
    chosen = after(merge(ours, theirs), (changes.Choose, Side.OURS))
    assert (chosen.header.note, chosen.game) == ("a", theirs.game)


def test_a_later_play_with_fewer_deals_is_a_question_whoever_chose_it():
    ours = after(BASE, put(DEALS[6]), put(DEALS[7]))
    cleared = after(ours, clear(DEALS[7]), clear(DEALS[6]))
    asked = merge(ours, cleared)
    assert (asked.game, asked.rivals) == (ours.game, (cleared,))
    chosen = after(asked, (changes.Choose, Side.THEIRS), put(DEALS[6]))
    assert merge(ours, chosen) == replace(ours, rivals=(chosen,))


def test_an_answer_is_not_overturned_and_a_question_does_not_vanish_when_the_other_plays_on():
    ours, theirs = QUESTIONS["corrected-and-played-on"]
    asked = merge(ours, theirs)
    played_on = after(theirs, put(DEALS[7]))
    for here in (asked, after(asked, (changes.Choose, Side.OURS))):
        merged = merge(here, played_on)
        assert (merged.game, merged.rivals) == (ours.game, (played_on,))


def test_an_earlier_copy_that_the_user_asked_to_compare_waits_for_the_answer():
    cleared = after(BASE, clear(DEALS[5]))
    comparing = replace(cleared, rivals=(BASE,))
    for copy in (BASE, after(cleared, (changes.SetNote, "a"))):
        assert merge(comparing, copy).rivals == (BASE,)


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


def test_a_removal_holds_after_its_play_was_found_equal_to_another_phones():
    removed = after(FINED, UNFINE)
    slipped = after(BASE, CORRECTION, put(DEALS[0]))
    joined = merge(removed, slipped)
    assert joined.rivals == ()
    kept_the_penalty = after(merge(FINED, slipped), (changes.Choose, Side.OURS))
    asks_both_ways(joined, kept_the_penalty)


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
    with refused_as("too_many"):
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
