"""A window's seat at one game: entering the next deal, saving it and taking it back."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from scorer.app.shell.messages import Offer
from scorer.app.shell.routes import Screen
from scorer.entry.entry import Entry
from scorer.i18n import reports, terms
from scorer.library.access import Role
from scorer.library.session import Change, Kind, Session
from scorer.rules.deal import Slot
from scorer.rules.game import Game
from scorer.scoresheet.sheet import Sheet

if TYPE_CHECKING:
    from scorer.app.window import Window

DOUBLE_TAP_SECONDS = 0.4


@dataclass(eq=False)
class Pad:
    """The entry that a set of controls works on. Taps on a pad that was put away do nothing."""

    entry: Entry
    refused_key: int | None = None
    deaf_until: float = float("-inf")


class Table:
    def __init__(self, window: "Window", session: Session) -> None:
        self.window, self.session = window, session
        self.pad: Pad | None = None
        self.correction: Pad | None = None
        self.just_saved: Slot | None = None
        """Its points stay on screen until the next tap."""
        self.last_corrected: Slot | None = None
        self.running_totals = False
        self.announcing_winner = False
        """The winner shows at once. The rest follows when a double tap on Save cannot hit it."""
        self._undone_at = float("-inf")
        self._set_aside: dict[Slot, Entry] = {}
        self._seen = session.game
        self._sheet: Sheet | None = None
        self._follow_game()
        session.watchers.add(self)

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def sheet(self) -> Sheet:
        t = self.window.t
        if self._sheet is None or self._sheet.game is not self.game or self._sheet.t is not t:
            self._sheet = Sheet(self.game, t)
        return self._sheet

    def entry_on(self, pad: Pad) -> Entry:
        fill_in = self.window.shared.settings.current.fill_in
        if pad.entry.fill_in != fill_in:
            pad.entry = replace(pad.entry, fill_in=fill_in)
        return pad.entry

    def tap(self, pad: Pad, step: Callable[..., Entry], *arguments: object) -> None:
        """Applies a tap to the entry as it is now, not as it was drawn."""
        if time.monotonic() < pad.deaf_until:
            return
        before = self.entry_on(pad)
        pad.entry, pad.refused_key = step(before, *arguments), None
        if pad.entry is not before and pad in (self.pad, self.correction):
            self.just_saved = self.window.notice = None

    def choose(self, pad: Pad, sub_game: str, ignore_double_tap: bool) -> None:
        self.tap(pad, Entry.choose, sub_game)
        if ignore_double_tap:
            pad.deaf_until = time.monotonic() + DOUBLE_TAP_SECONDS

    def press(self, pad: Pad, number: int) -> None:
        accepted = number in self.entry_on(pad).accepted_keys
        self.tap(pad, Entry.press, number)
        pad.refused_key = None if accepted else number

    async def save(self, pad: Pad) -> None:
        entry = self.entry_on(pad)
        if pad is not self.pad or entry.problem or entry.deal is None:
            return
        await self.apply(Change(Kind.ENTER, entry.deal), self.game.record(entry.deal))
        self.just_saved, self.last_corrected = entry.slot, None
        self.window.device.buzz()
        if self.game.finished:
            self.announcing_winner = True
            self.window.start_job(self._end_announcement)

    async def apply(self, change: Change, game: Game, seen: int | None = None) -> None:
        await self.session.apply(change, game, seen or self.session.revision, by=self)
        self._after_own_change()

    async def undo(self) -> None:
        if time.monotonic() - self._undone_at < DOUBLE_TAP_SECONDS:
            return
        t, step = self.window.t, await self.session.undo(by=self)
        self._undone_at = time.monotonic()
        if step is None:
            self.window.say(t("There is nothing to undo."))
            return
        self._after_own_change()
        deal = step.change.deal
        if step.change.kind is Kind.ENTER and deal:
            reopened = self._set_aside[deal.slot] = Entry.reopened(deal, self.game.size)
            if self.pad and self.pad.entry.slot == deal.slot:
                self.pad.entry = reopened
        undone = t("Undone: {change}", change=reports.step_name(t, step))
        self.window.say(undone, Offer(t("Redo"), self.redo))

    async def redo(self) -> None:
        t, step = self.window.t, await self.session.redo(by=self)
        if step is None:
            self.window.say(t("There is nothing to redo."))
            return
        self._after_own_change()
        self.window.say(t("Redone: {change}", change=reports.step_name(t, step)))

    def game_changed(self) -> None:
        """Another window or process has changed the game."""
        window, t = self.window, self.window.t
        here = window.route.game == self.session.key
        waiting = self.pad.entry.slot if self.pad else None
        if waiting != self.game.next_slot and self.pad:
            # A new pad gets new controls, so taps still on their way cannot enter the next deal.
            self._set_aside[self.pad.entry.slot], self.pad = self.pad.entry, None
        self.just_saved = None
        self._follow_game()
        if here and window.role is Role.KEEPER:
            if self.session.deleted:
                window.go(Screen.HOME)
                window.say(t("That game was deleted in another window."))
            elif waiting in self.game.recorded and waiting in self.game.schedule:
                deal = terms.deal_name(t, self.game, waiting)
                window.say(t("{deal} has just been saved in another window.", deal=deal))
                self.just_saved = waiting
            else:
                window.say(t("The game has just been changed in another window."))
        if here:
            window.device.draw()

    async def _end_announcement(self) -> None:
        await asyncio.sleep(DOUBLE_TAP_SECONDS)
        self.announcing_winner = False

    def _after_own_change(self) -> None:
        self.just_saved = self.window.notice = self.window.panel = None
        self._follow_game()

    def _follow_game(self) -> None:
        game, before, self._seen = self.game, self._seen, self.game
        seats = zip(before.players, game.players, strict=False)
        if any(old != new and old in game.players for old, new in seats):
            # Someone has changed seats, so numbers entered by seat would go to other people.
            self._set_aside.clear()
            self.pad = self.correction = None
        if self.correction:
            slot = self.correction.entry.slot
            if slot not in game.schedule or game.recorded.get(slot) != before.recorded.get(slot):
                self.correction = None
        if self.pad:
            self._set_aside[self.pad.entry.slot] = self.pad.entry
        self._set_aside = {s: e for s, e in self._set_aside.items() if s not in game.recorded}
        if game.next_slot is None:
            self.pad = None
            return
        entry = self._set_aside.get(game.next_slot) or Entry.blank(game.next_slot, game.size)
        self.pad = self.pad or Pad(entry)
        self.pad.entry, self.pad.refused_key = entry, None
