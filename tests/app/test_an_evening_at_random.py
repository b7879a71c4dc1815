"""Two windows, random taps, corrections, undo, redo and restarts, against a model of the game."""

import asyncio
from dataclasses import replace
from datetime import datetime

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import scorer
from scorer.formats.record import to_json
from scorer.i18n import number, terms, translator
from scorer.library.library import Library
from scorer.rules import corrections
from scorer.rules.game import Game
from scorer.rules.house import HouseRules
from storage.shelf import Store
from tests import examples, samples, strategies
from tests.memory import Memory
from tests.taps import taps_for
from tests.ui.headless import App

ENGLISH = translator("en")
RULES = HouseRules(stages=("posledni", "durch", "filky_s_kralem", "maturita"), deals_per_stage=2)
windows = st.integers(0, 1)


def row_of(game, slot):
    return slot, game.number_of(slot), game.players


class Evening(RuleBasedStateMachine):
    """`plans` holds, for each window and row, the deal that is meant and the taps still to make."""

    @initialize(random=st.randoms(use_true_random=True), at_last_tap=st.booleans())
    def sit_down(self, random, at_last_tap):
        self.loop, self.random, self.medium = asyncio.new_event_loop(), random, Memory()
        self.game, self.past, self.undone = Game(("Eva", "Petr", "Jana"), 0, RULES), [], []
        self.plans, self.reopened, self.at_last_tap, self.phones = (
            [{}, {}],
            [None, None],
            at_last_tap,
            [],
        )
        library = Library(Store(self.medium))
        self.key = self.do(library.create(samples.record(self.game), datetime.now()))
        self.do(library.settings.change(save_at_last_tap=at_last_tap))
        self.restart()

    def do(self, coroutine):
        return self.loop.run_until_complete(coroutine)

    def teardown(self):
        for task in asyncio.all_tasks(self.loop):
            task.cancel()
        self.do(asyncio.sleep(0))
        self.loop.close()

    def tap(self, window, *names):
        self.phones[window].clock.passed += 60
        if self.phones[window].window.messages.interruption:
            self.do(self.phones[window].tap("Got it"))
        self.do(self.phones[window].tap(*names))

    def agree_if_asked(self, window):
        if self.phones[window].window.messages.panel:
            self.tap(window, "Apply")

    def changed(self, game, entered=None):
        if game != self.game:
            self.past.append((self.game, entered))
            self.game, self.undone = game, []

    def a_deal_for(self, slot):
        while not (deal := strategies.deal(self.random, slot, 3)).was_played:
            pass
        played = replace(self.game, deals=(), rules=HouseRules(stages=("maturita",)))
        as_exam = replace(deal, slot=played.next_slot, choice=deal.choice or slot.stage)
        written = to_json(samples.record(played.record(as_exam)))["deals"][0]
        return deal, taps_for(self.game.players, written)[0 if slot.is_exam else 1 :]

    @rule()
    def restart(self):
        for phone in self.phones:
            self.do(phone.finish_jobs())
        before = [phone.window.pad.entry for phone in self.phones]
        app = App(None, medium=self.medium)
        self.phones = [self.do(app.open(f"/game/{self.key}/play", tab=tab)) for tab in "ab"]
        for window, (phone, entry) in enumerate(zip(self.phones, before, strict=False)):
            if self.plans[window] or self.reopened[window]:
                assert phone.window.pad.entry == entry
            elif phone.window.pad.draft:
                # A tab that never had a draft takes up the other's, which was made for this row.
                while not phone.window.pad.draft.untouched:
                    self.tap(window, "Back")

    @precondition(lambda self: self.game.next_slot)
    @rule(window=windows, taps=st.sampled_from([1, 2, 9, 9, 9]))
    def enter(self, window, taps):
        slot, pad, plans = self.game.next_slot, self.phones[window].window.pad, self.plans[window]
        row = row_of(self.game, slot)
        if pad.draft.start:
            assert self.reopened[window] == (row, pad.entry.deal), (
                "only what Undo has just reopened"
            )
            plans[row] = pad.entry.deal, []
        elif pad.draft.untouched:
            plans[row] = self.a_deal_for(slot)
        deal, left = plans[row]  # A draft that was not made for this row has no plan.
        saves_itself = self.at_last_tap and not pad.draft.reopened
        saves_itself &= (deal.choice or slot.stage) != "filky_s_kralem" or left[-1:] in (
            ["Nobody"],
            ["Concede"],
        )
        self.tap(window, *left[:taps])
        plans[row] = deal, left[taps:]
        if taps >= len(left) and (saves_itself or taps > len(left)):
            self.tap(window, *["Save"] * (not saves_itself))
            self.agree_if_asked(window)
            self.changed(corrections.put(self.game, deal), deal)

    @rule(window=windows)
    def correct_or_enter_out_of_turn(self, window):
        slot = self.random.choice(self.game.schedule)
        if slot != self.game.next_slot:
            (deal, taps), phone, recorded = (
                self.a_deal_for(slot),
                self.phones[window],
                slot in self.game.recorded,
            )
            self.tap(window, "Sheet")
            title = f"{terms.stage_name(ENGLISH, slot.stage)} {self.game.number_of(slot)}, "
            if title not in phone.text():
                self.tap(window, f"{terms.stage_name(ENGLISH, slot.stage)}: …")
            self.tap(window, f"{title}…", *["Back"] * recorded, *taps, "Save")
            self.agree_if_asked(window)
            self.tap(window, "Go back")
            self.changed(
                corrections.put(self.game, deal, drop_retakes=True), None if recorded else deal
            )

    @rule(window=windows, dealer=st.integers(0, 2), swap=st.booleans())
    def reseat(self, window, dealer, swap):
        order, players = ((1, 0, 2) if swap else (0, 1, 2)), self.game.players
        self.tap(window, "Menu", "Names and seating", *[f"Move up: {players[1]}"] * swap)
        self.tap(window, f"Deals first: {players[order[dealer]]}", "Apply")
        self.agree_if_asked(window)
        self.changed(
            corrections.reseat(self.game, order, dealer, [players[seat] for seat in order])
        )

    @precondition(lambda self: self.past)
    @rule(window=windows)
    def undo(self, window):
        self.tap(window, "Undo", "Take back")
        before, entered = self.past.pop()
        self.undone.append((self.game, entered))
        self.game = before

    @precondition(lambda self: self.undone)
    @rule(window=windows)
    def redo(self, window):
        self.tap(window, "Menu", "Redo…")
        after, entered = self.undone.pop()
        self.past.append((self.game, entered))
        self.game = after

    @invariant()
    def screen_store_and_score_agree_with_the_model(self):
        stored, slot = Library(Store(self.medium)).files.load(self.key), self.game.next_slot
        assert stored.evening.game == self.game
        result = scorer.score(to_json(stored))
        for window, phone in enumerate(self.phones):
            shown = phone.text()
            if self.reopened[window] and not (
                slot and self.reopened[window][0] == row_of(self.game, slot)
            ):
                self.reopened[window], self.plans[window][None] = None, None
            for name, total in zip(result["players"], result["totals"], strict=True):
                assert (
                    f"{name}, total {number(total)}" if slot else f"{name}, {number(total)} point"
                ) in shown
            if slot:
                heading = (
                    f"{terms.stage_name(ENGLISH, slot.stage)}, deal {self.game.number_of(slot)} of"
                )
                assert heading in shown
                assert f"Dealer: {result['players'][result['next']['dealer']]}" in shown


TestEvening = pytest.mark.many_examples(Evening.TestCase)
TestEvening.settings = settings(max_examples=examples.up_to(10), stateful_step_count=30)
