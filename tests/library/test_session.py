import asyncio
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from scorer.library.errors import ChangedElsewhere
from scorer.library.session import Change, Kind
from scorer.rules import corrections
from scorer.rules.game import Game
from scorer.rules.house import HouseRules
from tests import samples, strategies


def enter(session, deal, seen=None):
    after = session.game.record(deal)
    asyncio.run(session.apply(Change(Kind.ENTER, deal), after, seen or session.revision))


def test_a_stale_write_is_refused_and_that_session_catches_up(folder):
    key, deals = samples.store(folder, samples.game(deals=0)), samples.game().deals
    first, second = (samples.library_in(folder).open(key) for _ in range(2))
    enter(first, deals[0])
    with pytest.raises(ChangedElsewhere):
        enter(second, deals[1])
    assert second.game == first.game == samples.stored(folder, key)
    enter(second, deals[1])
    assert samples.stored(folder, key).deals == deals[:2]


def test_a_deleted_game_takes_no_writes_until_it_is_brought_back(folder):
    key, deal = samples.store(folder, samples.game(deals=0)), samples.game().deals[0]
    session, elsewhere = samples.library_in(folder).open(key), samples.library_in(folder)
    asyncio.run(elsewhere.set_deleted(key, True))
    for _ in range(2):
        with pytest.raises(ChangedElsewhere):
            enter(session, deal)
    assert session.deleted
    asyncio.run(elsewhere.set_deleted(key, False))
    session.catch_up()
    enter(session, deal)
    assert samples.stored(folder, key).deals == (deal,)


class Evening(RuleBasedStateMachine):
    """The model is a list of past states, a list of undone ones, and the present one."""

    @initialize(players=st.integers(3, 4), random=st.randoms(use_true_random=True))
    def sit_down(self, players, random):
        self.folder, self.random = Path(tempfile.mkdtemp()), random
        game = Game(strategies.NAMES[:players], 1, HouseRules(stages=("durch", "maturita")))
        self.key = samples.store(self.folder, game)
        self.deals, self.ended = {}, False
        self.restart()

    def teardown(self):
        shutil.rmtree(self.folder)

    def change(self, game, deals, ended):
        asyncio.run(self.session.apply(Change(Kind.CORRECT), game, self.session.revision))
        self.past.append((self.deals, self.ended))
        self.deals, self.ended, self.undone = deals, ended, []

    def put(self, slot):
        game = self.session.game
        deal = strategies.deal(self.random, slot, game.size)
        deals = {**self.deals, slot: deal}
        if slot.stage == "maturita" and deal.passed(game.size):
            deals.pop(("retake", slot.dealer), None)
        self.change(corrections.put(game, deal, drop_retakes=True), deals, self.ended)

    def clearable(self):
        retakes = any(slot.stage == "retake" for slot in self.deals)
        return [slot for slot in self.deals if not (retakes and slot.stage == "maturita")]

    @rule(count=st.integers(1, 5))
    def enter_the_next_deals(self, count):
        for _ in range(count):
            if slot := self.session.game.next_slot:
                self.put(slot)

    @rule()
    def correct_or_fill_in(self):
        self.put(self.random.choice(self.session.game.schedule))

    @precondition(lambda self: self.clearable())
    @rule()
    def clear(self):
        slot = self.random.choice(self.clearable())
        deals = {other: deal for other, deal in self.deals.items() if other != slot}
        self.change(corrections.clear(self.session.game, slot), deals, self.ended)

    @rule()
    def end_early_or_reopen(self):
        game = replace(self.session.game, ended_early=not self.ended)
        self.change(game, self.deals, not self.ended)

    @rule()
    def undo(self):
        possible = bool(self.past or self.ended or self.deals)
        assert bool(asyncio.run(self.session.undo())) == possible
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
        assert bool(asyncio.run(self.session.redo())) == bool(self.undone)
        if self.undone:
            self.past.append((self.deals, self.ended))
            self.deals, self.ended = self.undone.pop()

    @rule()
    def restart(self):
        self.session = samples.library_in(self.folder).open(self.key)
        self.past, self.undone = [], []

    @invariant()
    def the_session_the_file_and_the_model_agree(self):
        game = self.session.game
        assert (game.deals, game.ended_early) == (tuple(self.deals.values()), self.ended)
        assert samples.stored(self.folder, self.key) == game


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=60, stateful_step_count=40)
