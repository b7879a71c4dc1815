import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorer.entry.drafts import Draft, Drafts
from scorer.entry.entry import Tap, Target
from scorer.library.games import changes
from scorer.rules.house import STANDARD
from tests import samples
from tests.formats.test_record import any_json, places_in

RECORD = samples.record(samples.sitting(deals=6))
DEALS = samples.sitting().deals
DRAFTS = Drafts().with_upcoming(
    Draft.of(RECORD, RECORD.game.next_spot).after(Tap(Target.NUMBER, 3), STANDARD, fill_in=True)
)


@pytest.mark.parametrize(
    ("change", "outlives"),
    [
        (changes.SetNote(RECORD, "Chata"), True),
        (changes.Reseat(RECORD, range(4), 1, {"Cyril": "Cyda"}), True),
        (changes.ClearDeal(RECORD, 0, DEALS[5].slot), True),
        (changes.PutDeal(RECORD, 0, DEALS[20]), True),
        (changes.PutDeal(RECORD, 0, DEALS[6]), False),
        (changes.Reseat(RECORD, (1, 0, 2, 3), 1, {}), False),
        (changes.Reseat(RECORD, range(4), 2, {}), False),
        (changes.ChangeTable(RECORD, ("Anežka", "Řehoř", "Cyril", "Ota"), "durch", {}), False),
        (changes.GoToMaturita(RECORD, 0), False),
    ],
    ids=lambda value: type(value).__name__,
)
def test_which_changes_a_draft_outlives(change, outlives):
    left = DRAFTS.across_a_change(RECORD, change.apply(RECORD))
    assert [draft.taps for draft in left.upcoming] == [DRAFTS.upcoming[0].taps] * outlives


def test_a_draft_does_not_wait_for_a_deal_that_is_far_off():
    assert DRAFTS.outliving(samples.record(samples.sitting(deals=4))) == Drafts()


@given(st.data(), any_json)
def test_a_damaged_draft_is_dropped_or_still_gives_a_possible_entry(data, value):
    correction = Draft.of(RECORD, RECORD.game.schedule[4], DEALS[4])
    stored = json.loads(json.dumps(Drafts(DRAFTS.upcoming, correction).to_json()))
    node, key = data.draw(st.sampled_from(list(places_in(stored))))
    node[key] = value
    for document in (stored, value):
        drafts = Drafts.from_json(document, RECORD)
        for draft in filter(None, (*drafts.upcoming, drafts.correction)):
            entry = draft.entry(STANDARD, fill_in=True)
            if not entry.problem:
                changes.PutDeal(RECORD, 0, entry.deal).apply(RECORD)


@pytest.mark.parametrize(
    ("number", "start", "spelt"),
    [
        (0, ["Taker", 1], "Taker(seat=1)"),
        (12, ["Queens", [1, 0, 0, 2]], "Queens(takers=(1, 0, 0, 2))"),
    ],
)
def test_the_stored_form_of_a_correction_stays_as_it_is(number, start, spelt):
    record = samples.record()
    spot = record.game.schedule[number]
    names = r"['Ane\u017eka', '\u0158eho\u0159', 'Cyril', '\u017dofie']"
    correction = {
        "spot": [0, *spot.slot],
        "basis": f"({names}, 1, ({spelt}, None))",
        "start": [None, *start],
        "reopened": False,
        "taps": [["queen", 2]],
    }
    stored = {"upcoming": [], "correction": correction}
    drafts = Drafts.from_json(stored, record)
    assert drafts.correction.start == DEALS[number]
    assert json.loads(json.dumps(drafts.to_json())) == stored
