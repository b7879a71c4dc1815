import asyncio
import shutil
import tempfile
from contextlib import nullcontext
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from scorer.library.errors import ChangedElsewhere, NoSuchGame
from scorer.library.games.changes import (
    Adjust,
    Choose,
    ClearDeal,
    PutDeal,
    Reseat,
    SetDate,
    SetEnded,
    SetNote,
)
from scorer.merging.merge import Side, merge
from scorer.rules.house import HouseRules
from scorer.rules.sitting import Adjustment, Sitting
from tests import examples, samples, strategies
from tests.refusals import refused_as

DEALS = samples.sitting().deals


def opened(folder, key):
    return asyncio.run(samples.library_in(folder).open(key))


def enter(game, deal):
    asyncio.run(game.apply(PutDeal(game.record, 0, deal)))


def test_a_stale_write_is_refused_and_that_game_catches_up(folder):
    key = samples.store(folder, samples.sitting(deals=0))
    first, second = opened(folder, key), opened(folder, key)
    enter(first, DEALS[0])
    with pytest.raises(ChangedElsewhere):
        enter(second, DEALS[1])
    assert second.record == first.record == samples.stored_record(folder, key)
    enter(second, DEALS[1])
    assert samples.stored(folder, key).deals == DEALS[:2]


def test_a_change_goes_through_if_nothing_that_it_rests_on_has_changed(folder):
    key = samples.store(folder, samples.sitting(deals=0))
    first, second = opened(folder, key), opened(folder, key)
    enter(first, DEALS[0])
    asyncio.run(second.apply(SetNote(second.record, "Chata")))
    stored = samples.stored_record(folder, key)
    assert (stored.game.sitting.deals, stored.header.note) == (DEALS[:1], "Chata")


def test_an_adjustment_is_refused_if_its_seat_has_become_someone_elses(folder):
    key = samples.store(folder, samples.sitting(deals=3))
    first, second = opened(folder, key), opened(folder, key)
    asyncio.run(first.apply(Reseat(first.record, (1, 0, 2, 3), 1, {})))
    with pytest.raises(ChangedElsewhere):
        asyncio.run(second.apply(Adjust(second.record, 0, Adjustment(0, -5))))
    assert samples.stored(folder, key).adjustments == ()


def test_undo_is_refused_if_the_game_is_not_as_it_was_seen(folder):
    key = samples.store(folder, samples.sitting(deals=3))
    first, second = opened(folder, key), opened(folder, key)
    enter(first, DEALS[3])
    with pytest.raises(ChangedElsewhere):
        asyncio.run(second.undo(second.record))
    assert samples.stored(folder, key).deals == DEALS[:4]


def test_a_deleted_game_takes_no_writes_until_it_is_brought_back(folder):
    key = samples.store(folder, samples.sitting(deals=0))
    open_game, elsewhere = opened(folder, key), samples.library_in(folder)
    asyncio.run(elsewhere.set_deleted(key, deleted=True))
    for _ in range(2):
        with pytest.raises(NoSuchGame):
            enter(open_game, DEALS[0])
    asyncio.run(elsewhere.set_deleted(key, deleted=False))
    asyncio.run(open_game.catch_up())
    enter(open_game, DEALS[0])
    assert samples.stored(folder, key).deals == DEALS[:1]


def test_another_devices_file_copied_over_an_open_game_is_merged(folder, tmp_path):
    key = samples.store(folder, samples.sitting(deals=2))
    shutil.copytree(folder, tmp_path / "other")
    ours, theirs = opened(folder, key), opened(tmp_path / "other", key)
    enter(ours, DEALS[2])
    enter(theirs, DEALS[5])
    shutil.copy(tmp_path / "other/games" / f"{key}.json", folder / "games")
    enter(ours, DEALS[3])
    stored = samples.stored_record(folder, key)
    assert stored.game.sitting.deals == DEALS[:4]
    assert [rival.game.sitting.deals for rival in stored.rivals] == [(*DEALS[:2], DEALS[5])]


def test_a_deal_taken_back_by_another_process_is_followed_with_no_question(folder):
    key = samples.store(folder, samples.sitting(deals=2))
    ours, theirs = opened(folder, key), opened(folder, key)
    asyncio.run(theirs.undo(theirs.record))
    asyncio.run(ours.catch_up())
    assert (ours.record.game.sitting.deals, ours.record.rivals) == (DEALS[:1], ())


@pytest.mark.parametrize("content", [b"", b"[]", b'{"check":"00000000","body":{}}'])
def test_damaged_undo_steps_are_dropped_and_the_last_deal_can_still_be_taken_back(folder, content):
    key = samples.store(folder, samples.sitting(deals=2))
    enter(opened(folder, key), DEALS[2])
    (folder / "undo" / f"{key}.json").write_bytes(content)
    open_game = opened(folder, key)
    asyncio.run(open_game.undo(open_game.record))
    assert samples.stored(folder, key).deals == DEALS[:2]


def test_undo_steps_left_from_another_state_of_the_game_are_dropped(folder):
    key = samples.store(folder, samples.sitting(deals=2))
    open_game, steps = opened(folder, key), folder / "undo" / f"{key}.json"
    enter(open_game, DEALS[2])
    of_the_third_deal = steps.read_bytes()
    enter(open_game, DEALS[3])
    steps.write_bytes(of_the_third_deal)  # As when the power goes before they reach the disk.
    open_game = opened(folder, key)
    asyncio.run(open_game.undo(open_game.record))
    assert samples.stored(folder, key).deals == DEALS[:3]


class Game(RuleBasedStateMachine):
    """The model is a list of past states, a list of undone ones, and the present one."""

    @initialize(players=st.integers(3, 4), random=st.randoms(use_true_random=True))
    def sit_down(self, players, random):
        self.folder, self.random = Path(tempfile.mkdtemp()), random
        sitting = Sitting(strategies.NAMES[:players], 1, HouseRules(stages=("durch", "maturita")))
        self.key = samples.store(self.folder, sitting)
        self.deals, self.ended = {}, False
        self.past, self.undone = [], []
        self.restart()

    def teardown(self):
        shutil.rmtree(self.folder)

    def change(self, kind, what, deals, ended):
        asyncio.run(self.game.apply(kind(self.game.record, 0, what)))
        if (deals, ended) == (self.deals, self.ended):
            return
        self.past.append((self.deals, self.ended))
        self.deals, self.ended, self.undone = deals, ended, []

    def put(self, slot):
        sitting = self.game.record.game.sitting
        deal = strategies.deal(self.random, slot, sitting.size)
        deals = {**self.deals, slot: deal}
        if slot.stage == "maturita" and deal.passed(sitting.rules, sitting.size):
            deals.pop(("retake", slot.dealer), None)
        self.change(PutDeal, deal, deals, self.ended)

    def clearable(self):
        retakes = any(slot.stage == "retake" for slot in self.deals)
        return [slot for slot in self.deals if not (retakes and slot.stage == "maturita")]

    @rule(count=st.integers(1, 5))
    def enter_the_next_deals(self, count):
        for _ in range(count):
            if slot := self.game.record.game.sitting.next_slot:
                self.put(slot)

    @rule()
    def correct_or_fill_in(self):
        self.put(self.random.choice(self.game.record.game.sitting.schedule))

    @precondition(lambda self: self.clearable())
    @rule()
    def clear(self):
        slot = self.random.choice(self.clearable())
        deals = {other: deal for other, deal in self.deals.items() if other != slot}
        self.change(ClearDeal, slot, deals, self.ended)

    @rule()
    def end_early_or_reopen(self):
        self.change(SetEnded, not self.ended, self.deals, not self.ended)

    @rule()
    def undo(self):
        possible = bool(self.past or self.ended or self.deals)
        with nullcontext() if possible else refused_as("nothing_to_undo"):
            asyncio.run(self.game.undo(self.game.record))
        if possible:
            self.undone.append((self.deals, self.ended))
        if self.past:
            self.deals, self.ended = self.past.pop()
        elif self.ended:
            self.ended = False
        elif self.deals:
            last = self.clearable()[-1]
            self.deals = {slot: deal for slot, deal in self.deals.items() if slot != last}

    @rule()
    def redo(self):
        with nullcontext() if self.undone else refused_as("nothing_to_redo"):
            asyncio.run(self.game.redo(self.game.record))
        if self.undone:
            self.past.append((self.deals, self.ended))
            self.deals, self.ended = self.undone.pop()

    @rule()
    def restart(self):
        self.game = opened(self.folder, self.key)

    @invariant()
    def the_game_the_file_and_the_model_agree(self):
        sitting = self.game.record.game.sitting
        assert (sitting.deals, sitting.ended_early) == (tuple(self.deals.values()), self.ended)
        assert samples.stored(self.folder, self.key) == sitting


TestEvening = pytest.mark.many_examples(Game.TestCase)
TestEvening.settings = settings(max_examples=examples.up_to(60), stateful_step_count=40)


def test_a_change_after_a_choice_was_taken_back_reaches_a_phone_that_had_the_choice(tmp_path):
    def phone_with(name, record):
        library = samples.library_in(tmp_path / name)
        return opened(tmp_path / name, asyncio.run(library.receive(record)).key)

    base = samples.record(samples.sitting(deals=3), id="1-a")
    ours, theirs = phone_with("ours", base), phone_with("theirs", base)
    asyncio.run(ours.apply(SetNote(ours.record, "ours")))
    asyncio.run(theirs.apply(SetNote(theirs.record, "theirs")))
    asyncio.run(ours.receive(theirs.record))
    asyncio.run(ours.apply(Choose(ours.record, Side.OURS)))
    for _ in range(2):
        enter(ours, DEALS[3])
        asyncio.run(ours.undo(ours.record))
    asyncio.run(theirs.receive(ours.record))
    asyncio.run(ours.undo(ours.record))
    asyncio.run(ours.apply(SetDate(ours.record, "2020-01-02")))
    merged = merge(theirs.record, ours.record)
    assert merged.header.started == "2020-01-02"
