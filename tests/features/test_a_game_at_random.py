"""Two windows, with slips, corrections, undo, redo and restarts, against a model of the game."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import scorer
from scorer.entry.entry import Tap
from scorer.entry.errors import TapRefused
from scorer.formats.record import to_json
from scorer.i18n import number, terms, translator
from scorer.library.library import Library
from scorer.rules import corrections
from scorer.rules.house import STANDARD, HouseRules
from scorer.rules.sitting import Sitting
from scorer.shell.countdown import WAIT_SECONDS
from scorer.shell.debounce import DOUBLE_TAP_SECONDS, Touch
from scorer.shell.screens import KeyPress
from storage.shelf import Store
from tests import examples, samples, strategies
from tests.headless import App
from tests.memory import Memory
from tests.taps import taps_for

ENGLISH = translator("en")
RULES = HouseRules(stages=("posledni", "durch", "filky_s_kralem", "maturita"), deals_per_stage=2)
A_DEAL_IN_SECONDS = 60
BOUNCE_SECONDS = 0.1
SECOND_TAP_AFTER = (BOUNCE_SECONDS, 0.2, 0.35, 0.5)
windows = st.integers(0, 1)


def row_of(game, slot):
    return slot, game.number_of(slot), game.players


def tap_of(control):
    """What a key or a tile gives to the entry. None for any other control."""
    arguments = control.on_click.__self__.action.args
    return arguments[0] if arguments and isinstance(arguments[0], Tap) else None


def keys_of(phone):
    return [control for name, control in phone.buttons() if tap_of(control) or name == "Back"]


def after_a_key(draft, control):
    """The entry as the key should leave it, whether the setting is on or off."""
    tap = tap_of(control)
    if tap is None:
        return draft.back()
    with suppress(TapRefused):
        return draft.after(tap, RULES, fill_in=True)
    return draft


class GameAtRandom(RuleBasedStateMachine):
    """`plans` holds, for each window and row, the deal that is meant and the taps still to make.

    `saved` holds each deal that was saved, until a choice made in words removes it.
    """

    @initialize(random=st.randoms(use_true_random=True), at_last_tap=st.booleans())
    def sit_down(self, random, at_last_tap):
        self.loop, self.random, self.medium = asyncio.new_event_loop(), random, Memory()
        self.sitting, self.past, self.undone = Sitting(("Eva", "Petr", "Jana"), 0, RULES), [], []
        self.plans, self.saved, self.phones = [{}, {}], set(), []
        self.at_last_tap = at_last_tap
        library = Library(Store(self.medium))
        self.key = self.do(library.create(samples.record(self.sitting), datetime.now()))
        self.do(library.settings.change(save_at_last_tap=at_last_tap))
        self.restart()

    def do(self, coroutine):
        return self.loop.run_until_complete(coroutine)

    def teardown(self):
        for task in asyncio.all_tasks(self.loop):
            task.cancel()
        self.do(asyncio.sleep(0))
        self.loop.close()

    def stored(self):
        return Library(Store(self.medium)).files.load(self.key)

    def look_at(self, window):
        """The keeper picks the phone up a while later, and reads what it says."""
        phone = self.phones[window]
        self.do(phone.wait(A_DEAL_IN_SECONDS))
        if phone.window.messages.interruption:
            self.do(phone.tap("Got it"))
        return phone

    def tap(self, window, *names):
        self.do(self.look_at(window).tap(*names))

    def tap_with_bounces(self, window, names):
        phone = self.look_at(window)
        for name in names:
            bounce = phone.button(name).on_click
            self.do(phone.tap(name))
            if self.random.random() < 0.3:
                phone.clock.passed += BOUNCE_SECONDS
                self.do(bounce())

    def agree_if_asked(self, window):
        if self.phones[window].window.messages.panel:
            self.tap(window, "Apply")

    def changed(self, game):
        if game != self.sitting:
            self.took_a_step(game)

    def took_a_step(self, game):
        self.past.append(self.sitting)
        self.sitting, self.undone = game, []
        self.saved |= set(game.deals)

    def took_back(self):
        before = self.past.pop()
        self.saved -= set(self.sitting.deals) - set(before.deals)
        self.undone.append(self.sitting)
        self.sitting = before

    def took_again(self):
        self.past.append(self.sitting)
        self.sitting = self.undone.pop()
        self.saved |= set(self.sitting.deals)

    def a_deal_for(self, slot):
        while not (deal := strategies.deal(self.random, slot, 3)).was_played:
            pass
        played = Sitting(self.sitting.players, 0, HouseRules(stages=("maturita",)))
        as_exam = replace(deal, slot=played.next_slot, choice=deal.choice or slot.stage)
        written = to_json(samples.record(played.record(as_exam)))["deals"][0]
        return deal, taps_for(self.sitting.players, written)[0 if slot.is_exam else 1 :]

    def erase_the_entry(self, window):
        pad = self.phones[window].window.state.pad
        while pad.draft and not pad.draft.untouched:
            self.do(self.phones[window].tap("Back"))

    @rule()
    def restart(self):
        for phone in self.phones:
            self.do(phone.finish_jobs())
        before = [phone.window.state.pad.entry for phone in self.phones]
        self.app = App(None, medium=self.medium)
        address = f"/game/{self.key}/play"
        self.phones = [self.do(self.app.open(address, tab=tab)) for tab in "ab"]
        for window, (phone, entry) in enumerate(zip(self.phones, before, strict=False)):
            if self.plans[window]:
                assert phone.window.state.pad.entry == entry
            else:
                # A tab that never had a draft takes up the other's, which was made for this row.
                self.erase_the_entry(window)

    @precondition(lambda self: self.sitting.next_slot)
    @rule(window=windows, taps=st.sampled_from([1, 2, 9, 9, 9]), other_goes_on=st.booleans())
    def enter(self, window, taps, other_goes_on):
        slot, pad, plans = (
            self.sitting.next_slot,
            self.phones[window].window.state.pad,
            self.plans[window],
        )
        row = row_of(self.sitting, slot)
        if pad.draft.untouched:
            plans[row] = self.a_deal_for(slot)
        deal, left = plans[row]  # A draft that was not made for this row has no plan.
        has_no_last_tap = (deal.choice or slot.stage) == "filky_s_kralem"
        has_no_last_tap &= left[-1:] not in (["Nobody"], ["Concede"])
        saves_itself = self.at_last_tap and not has_no_last_tap
        self.tap_with_bounces(window, left[:taps])
        plans[row] = deal, left[taps:]
        if taps >= len(left) and (saves_itself or taps > len(left)):
            if saves_itself:
                self.do(self.phones[window].wait(WAIT_SECONDS))
            else:
                self.tap_with_bounces(window, ["Save"])
            self.agree_if_asked(window)
            self.changed(corrections.put(self.sitting, deal))
            if other_goes_on:
                self.go_on_by_habit(1 - window)

    def go_on_by_habit(self, window):
        """This keeper was entering the same deal, and does not look up."""
        phone = self.phones[window]
        for key in ("1", "0", "3", "7", "Enter"):
            phone.clock.passed += 1
            self.do(phone.window.press(KeyPress(key)))

    @precondition(lambda self: self.sitting.next_slot)
    @rule(window=windows)
    def enter_with_spare_taps_double_taps_and_stray_undos(self, window):
        """Whatever the taps add up to is stored in the deal that was on the screen, and only it."""
        phone = self.look_at(window)
        self.erase_the_entry(window)
        draft = phone.window.state.pad.draft
        _, meant = self.a_deal_for(self.sitting.next_slot)
        for name in [*meant, *[None] * self.random.randint(0, 2)]:
            if self.random.random() < 0.2:
                draft = self.stray_undo(phone, draft)
            draft = self.tap_once_or_twice(phone, draft, name)
            assert phone.window.state.pad.draft == draft
            assert self.stored().game.sitting == self.sitting
        entry = draft.entry(RULES, fill_in=True)
        if entry.problem:
            self.erase_the_entry(window)
            return
        by_itself = self.is_waiting(draft)
        if by_itself:
            self.do(phone.wait(WAIT_SECONDS))
        else:
            self.touch(phone, phone.button("Save"), after=1)
        if not phone.window.messages.panel:
            self.tap_on_after_the_save(phone, by_itself)
        self.agree_if_asked(window)
        self.changed(corrections.put(self.sitting, entry.deal))

    def is_waiting(self, draft):
        return self.at_last_tap and draft.entry(RULES, fill_in=True).is_final

    def touch(self, phone, control, after):
        """Every touch is in one place, so only the time tells a second tap from a first."""
        self.do(phone.wait(after))
        phone.window.gate.note_touch(Touch(0, 0, phone.clock.passed, phone.window.gate.edition))
        self.do(phone.click(control))

    def key_or_any(self, phone, name):
        """Earlier slips may have taken away the key that is meant. With no name, a spare tap."""
        keys = keys_of(phone)
        start = (name or "").rstrip("…")
        named = [key for key in keys if name and key.content.label.startswith(start)]
        return named[0] if named else self.random.choice(keys)

    def tap_once_or_twice(self, phone, draft, name):
        key = self.key_or_any(phone, name)
        label = key.content.label
        draft = after_a_key(draft, key)
        self.touch(phone, key, after=self.random.choice([0.35, 1, 2]))
        if self.random.random() < 0.7:
            return draft
        key = self.key_or_any(phone, label.partition(",")[0])
        apart = self.random.choice(SECOND_TAP_AFTER)
        twice = after_a_key(draft, key)
        self.touch(phone, key, after=apart)
        if apart < DOUBLE_TAP_SECONDS and phone.window.state.pad.draft == draft:
            return draft  # So quick a tap may be dropped as an echo.
        return twice

    def stray_undo(self, phone, draft):
        for after in (1, self.random.choice([0.35, 0.5]))[: self.random.randint(1, 2)]:
            if not phone.window.messages.panel:
                draft = draft.back() if self.is_waiting(draft) else draft
                self.touch(phone, phone.button("Undo"), after)
        if phone.window.messages.panel:
            self.do(phone.tap("Keep as it is"))
        elif "Reopened: " in phone.text():
            self.do(phone.tap("Keep it"))
        return draft

    def tap_on_after_the_save(self, phone, by_itself):
        """These taps were meant for the deal that is gone. They land on whatever has its place."""
        drafts, saves = phone.window.desk.drafts.current, self.app.library.files.saves
        for _ in range(2 if by_itself else 1):
            beneath = keys_of(phone) or [phone.button("Rematch")]
            after = self.random.choice([0.1, 0.35] if by_itself else SECOND_TAP_AFTER)
            self.touch(phone, self.random.choice(beneath), after)
        assert (phone.window.desk.drafts.current, self.app.library.files.saves) == (drafts, saves)

    @rule(window=windows)
    def correct_or_enter_out_of_turn(self, window):
        slot = self.random.choice(self.sitting.schedule)
        if slot != self.sitting.next_slot:
            deal, taps = self.a_deal_for(slot)
            stage = terms.stage_name(ENGLISH, slot.stage, STANDARD)
            title = f"{stage} {self.sitting.number_of(slot)}, "
            self.tap(window, "Sheet")
            if title not in self.phones[window].text():
                self.tap(window, f"{stage}: …")
            self.tap(
                window, f"{title}…", *["Back"] * (slot in self.sitting.recorded), *taps, "Save"
            )
            self.agree_if_asked(window)
            self.tap(window, "Go back")
            self.changed(corrections.put(self.sitting, deal, drop_retakes=True))

    @rule(window=windows, dealer=st.integers(0, 2), swap=st.booleans())
    def reseat(self, window, dealer, swap):
        order, players = ((1, 0, 2) if swap else (0, 1, 2)), self.sitting.players
        self.tap(window, "Menu", "Edit the game…", *[f"Move up: {players[1]}"] * swap)
        self.tap(window, f"Deals first: {players[order[dealer]]}", "Apply")
        self.agree_if_asked(window)
        self.changed(
            corrections.reseat(self.sitting, order, dealer, [players[seat] for seat in order])
        )

    @precondition(lambda self: self.past)
    @rule(window=windows)
    def undo(self, window):
        self.tap(window, "Undo")
        assert self.stored().game.sitting == self.sitting
        self.tap(window, "Take back")
        self.took_back()

    @precondition(lambda self: self.undone)
    @rule(window=windows)
    def redo(self, window):
        self.tap(window, "Menu", "Redo…")
        self.took_again()

    @precondition(lambda self: self.past)
    @rule(window=windows, undos=st.integers(1, 2))
    def a_pocket_taps_undo_and_the_keeper_enters_the_next_deal_there(self, window, undos):
        phone = self.look_at(window)
        for _ in range(undos):
            if not phone.window.messages.panel:
                self.tap(window, "Undo")
        if "Reopened: " in phone.text():
            deal, taps = self.a_deal_for(phone.window.state.pad.draft.spot.slot)
            self.tap(window, "Back", *taps, "Save")
            self.agree_if_asked(window)
            self.changed(corrections.put(self.sitting, deal, drop_retakes=True))
        else:
            self.tap(window, "Keep as it is")

    @rule(window=windows, place=st.sampled_from([None, None, "Menu", "Sheet", "Undo"]))
    def a_stray_tap_lands_anywhere(self, window, place):
        phone, files = self.look_at(window), self.app.library.files
        self.tap(window, *filter(None, [place]))
        name = self.random.choice(phone.buttons())[0]
        saves, before = files.saves, self.stored()
        self.tap(window, name)
        self.do(phone.wait(WAIT_SECONDS))
        if name == "Delete the game":
            self.tap(window, "Bring back")
        elif name == "Rematch":
            self.tap(window, *["Undo"] * (files.saves != saves))
        elif files.saves != saves and name == "Take back":
            self.took_back()
        elif files.saves != saves and name.startswith("Redo"):
            self.took_again()
        elif files.saves != saves:
            assert name != "Undo" and self.stored() != before
            self.took_a_step(self.stored().game.sitting)
        self.do(phone.window.gate.run(phone.window.messages.clear))
        self.do(phone.go(f"/game/{self.key}/play"))
        self.erase_the_entry(window)

    @invariant()
    def every_saved_deal_is_stored_or_can_be_had_back_or_was_removed_in_words(self):
        copy = self.do(Library(Store(Memory(self.medium.files))).open(self.key))
        within_reach = set(copy.record.game.sitting.deals)
        while not self.saved <= within_reach and copy.to_undo:
            self.do(copy.undo(copy.record))
            within_reach |= set(copy.record.game.sitting.deals)
        assert self.saved <= within_reach

    @invariant()
    def screen_store_and_score_agree_with_the_model(self):
        stored, slot = self.stored(), self.sitting.next_slot
        assert stored.game.sitting == self.sitting
        result = scorer.score(to_json(stored))
        for phone in self.phones:
            shown = phone.text()
            for name, total in zip(result["players"], result["totals"], strict=True):
                assert (
                    f"{name}, total {number(total)}" if slot else f"{name}, {number(total)} point"
                ) in shown
            if slot:
                stage = terms.stage_name(ENGLISH, slot.stage, STANDARD)
                deals = len(self.sitting.slots_of(slot.stage))
                which = f"deal {self.sitting.number_of(slot)} of {deals}, " if deals > 1 else ""
                assert f"{stage}, {which}{self.sitting.players[slot.dealer]} deals" in shown
                assert f"Dealer: {result['players'][result['next']['dealer']]}" in shown


TestGameAtRandom = pytest.mark.many_examples(GameAtRandom.TestCase)
# Shrinking a failure would take minutes, and its steps are readable as they are.
TestGameAtRandom.settings = settings(
    max_examples=examples.up_to(20), stateful_step_count=30, phases=[Phase.generate]
)
