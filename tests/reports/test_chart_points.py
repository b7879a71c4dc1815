"""An adjustment counts where it was made, and a shortened game says that it was."""

from dataclasses import replace

import pytest

from scorer.formats.link import code_of, read_link
from scorer.formats.record import from_json, id_of, read_record, to_json, write_record
from scorer.i18n import translator
from scorer.library.games import changes
from scorer.merging.fields import fingerprint
from scorer.merging.merge import merge
from scorer.reports.listing import status_of
from scorer.reports.scoresheet import Scoresheet
from scorer.rules import corrections
from scorer.rules.deal import Deal
from scorer.rules.outcomes import Conceded
from scorer.rules.sitting import Adjustment
from scorer.seasons.summary import summary_of
from tests import samples
from tests.headless import in_a_loop
from tests.reports.test_exports import words_in

ENGLISH = translator("en")
FINE = Adjustment(2, -50, "renonc")


def fined_after(*counts):
    """The sample game, played deal by deal, with a fine after each of these counts of deals."""
    record = samples.record(samples.sitting(deals=0))
    for count, deal in enumerate(samples.sitting().deals, 1):
        record = changes.PutDeal(record, 0, deal).apply(record)
        if count in counts:
            record = changes.Adjust(record, 0, FINE).apply(record)
    return record


def places_of(record):
    return [adjustment.after_deals for adjustment in record.game.sitting.adjustments]


def test_an_adjustment_during_a_stage_counts_from_that_stage_on():
    plain = Scoresheet(samples.record(), ENGLISH).after_each_stage
    sheet = Scoresheet(fined_after(6), ENGLISH)
    assert [row.title for row in sheet.rows[5:8]] == ["Durch 2", "Adjustment", "Durch 3"]
    assert sheet.rows[6].detail == "renonc"
    fined = [(title, [a, b, c - 50, d]) for title, (a, b, c, d) in plain[1:]]
    assert sheet.after_each_stage == [plain[0], *fined]


def test_an_adjustment_between_stages_has_a_line_of_its_own():
    titles = [title for title, _ in Scoresheet(fined_after(4), ENGLISH).after_each_stage]
    assert titles[:3] == ["Poslední", "Adjustment", "Durch"]


def test_an_adjustment_of_an_older_record_comes_last_and_says_why():
    sheet = Scoresheet(samples.record(samples.sitting(adjustments=(FINE,))), ENGLISH)
    assert sheet.rows[-1].detail == "renonc · time unknown"
    assert sheet.after_each_stage[-1] == ("Adjustment, time unknown", list(sheet.totals))


def test_its_place_travels_and_changes_neither_id_nor_fingerprint():
    placed = fined_after(6)
    older = samples.record(samples.sitting(adjustments=(FINE,)))
    assert id_of(placed) == id_of(older)
    assert fingerprint(placed.game) == fingerprint(older.game)
    assert places_of(read_record(write_record(placed))) == [6]
    assert places_of(read_link(code_of(placed))) == [6]


def test_its_place_comes_through_a_merge_from_either_side():
    start = samples.record(samples.sitting(deals=6), id="one")
    fined = changes.Adjust(start, 0, FINE).next_state(start, "ours")
    noted = changes.SetNote(start, "Friday").next_state(start, "theirs")
    assert places_of(merge(fined, noted)) == places_of(merge(noted, fined)) == [6]


def test_its_place_outlasts_a_move_and_a_new_seating():
    record = fined_after(6)
    first, second = record.game.sitting.schedule[:2]
    record = changes.MoveDeal(record, 0, first, second).apply(record)
    record = changes.Reseat(record, [1, 0, 2, 3], 2, {}).apply(record)
    assert Scoresheet(record, ENGLISH).rows[6].title == "Adjustment"


def test_of_two_equal_adjustments_the_chosen_one_is_removed():
    record = fined_after(2, 6)
    later = record.game.sitting.adjustments[1]
    assert places_of(changes.RemoveAdjustment(record, 0, later).apply(record)) == [2]


@pytest.mark.parametrize("value", ["soon", -1, True, 2.5])
def test_a_value_that_is_no_count_is_kept_and_not_read(value):
    document = to_json(fined_after(6))
    document["adjustments"][0]["after_deals"] = value
    record = from_json(document)
    assert places_of(record) == [None]
    assert to_json(record)["adjustments"] == document["adjustments"]


def test_a_count_beyond_the_last_deal_stands_at_the_end():
    sitting = samples.sitting(adjustments=(replace(FINE, after_deals=999),))
    sheet = Scoresheet(samples.record(sitting), ENGLISH)
    assert (sheet.rows[-1].title, sheet.rows[-1].running) == ("Adjustment", sheet.totals)


@pytest.mark.parametrize("extension", [".txt", ".csv", ".html", ".xlsx"])
def test_a_game_that_went_to_maturita_early_is_called_shortened(extension):
    sitting = corrections.go_to_maturita(samples.sitting(deals=5))
    assert Scoresheet(samples.record(sitting), ENGLISH).status == "Not finished"
    while sitting.next_slot:
        sitting = sitting.record(Deal(sitting.next_slot, Conceded(), "betl"))
    record = samples.record(sitting)
    assert "Finished, shortened" in words_in(record, extension)
    assert status_of(ENGLISH, summary_of("key", record)) == "Finished, shortened"
    assert "shortened" not in words_in(samples.record(), extension)


@in_a_loop
async def test_its_place_outlasts_undo_and_redo(folder):
    library = samples.library_in(folder)
    game = await library.open((await library.receive(fined_after(6))).key)
    await game.apply(changes.RemoveAdjustment(game.record, 0, FINE))
    await game.undo(game.record)
    assert places_of(game.record) == [6]
    await game.apply(changes.Adjust(game.record, 0, FINE))
    await game.undo(game.record)
    await game.redo(game.record)
    assert places_of(game.record) == [6, len(game.record.game.schedule)]
