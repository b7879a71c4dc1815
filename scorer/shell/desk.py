"""A window's place at one open game. Every change to that game is made here."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from scorer.entry.drafts import Draft, Drafts
from scorer.i18n import notices
from scorer.i18n.differences import what_changed
from scorer.library.access import Role
from scorer.library.cautions import cautions_for
from scorer.library.changes import Change, Choose, Confirmed, Label
from scorer.library.errors import ChangedElsewhere, NothingToUndo
from scorer.library.open_game import OpenGame
from scorer.library.people_file import PeopleFile
from scorer.library.settings import SettingsFile
from scorer.reports.scoresheet import Scoresheet
from scorer.rules.game import Game, Spot
from scorer.rules.record import Record
from scorer.shell import routes
from scorer.shell.device import Clock, Device
from scorer.shell.draft_keeper import DraftKeeper
from scorer.shell.gate import Gate
from scorer.shell.messages import Messages, Offer, Question
from scorer.shell.navigator import Navigator
from scorer.shell.visitor import Visitor

_HABIT_SECONDS = 10
"""No deal is played this quickly, so a tap this soon after another window's save is a slip."""


class _News(NamedTuple):
    text: str
    came_at: float


class Desk:
    def __init__(
        self,
        open_game: OpenGame,
        drafts: DraftKeeper,
        people: PeopleFile,
        settings: SettingsFile,
        visitor: Visitor,
        navigator: Navigator,
        messages: Messages,
        gate: Gate,
        device: Device,
        clock: Clock,
    ) -> None:
        self.open_game = open_game
        self.drafts = drafts
        self._people = people
        self._visitor = visitor
        self._navigator = navigator
        self._messages = messages
        self._gate = gate
        self._device = device
        self._settings = settings
        self._clock = clock
        self._unseen: _News | None = None
        self._sheet: Scoresheet | None = None
        self._results: Scoresheet | None = None
        self.last_change: Label | None = None
        open_game.followers.add(self)

    @property
    def record(self) -> Record:
        return self.open_game.record

    @property
    def game(self) -> Game:
        return self.open_game.record.game

    @property
    def sheet(self) -> Scoresheet:
        t = self._visitor.t
        sheet = self._sheet
        if sheet is None or sheet.record is not self.record or sheet.t is not t:
            colours = self._people.colours_of(self.game.players)
            sheet = self._sheet = Scoresheet(self.record, t, colours)
        return sheet

    @property
    def results(self) -> Scoresheet:
        """The sheet under the names that its players have now."""
        t = self._visitor.t
        people = self._people.current
        kept = self._results
        if kept and kept.record is self.record and kept.t is t and kept.people == people:
            return kept
        colours = self._people.colours_of(self.game.players)
        self._results = Scoresheet(self.record, t, colours, people)
        return self._results

    async def commit(self, change: Change, then: str | None) -> None:
        """Whatever reaches further than it looks asks first. `then` is None for the next deal."""
        t = self._visitor.t
        record = self.record
        if change.is_stale(record):
            raise ChangedElsewhere(change.seen, record)
        after = change.result(record)
        # The question between two copies has shown both outcomes already.
        if not isinstance(change, Choose) and (cautions := cautions_for(change, record, after)):
            lines = notices.caution_lines(t, cautions, record, after)
            agreed = Offer(t("Apply"), partial(self._make, Confirmed(record, change), then))
            self._messages.show(Question(t("Before you save"), lines, agreed))
        else:
            await self._make(change, then)

    def ask_to_take_back(self) -> None:
        """Names the last change, and what taking it back would do. Nothing is stored yet."""
        t = self._visitor.t
        record = self.record
        last = self.open_game.to_undo
        if last is None:
            raise NothingToUndo
        name = notices.change_name(t, last.label, record, last.taken_back)
        totals = notices.moved_totals(t, record, last.taken_back)
        agreed = Offer(t("Take back"), partial(self.take_back, record))
        title = t("Take back: {change}?", change=name)
        self._messages.show(Question(title, totals or [t("The totals stay the same.")], agreed))

    async def take_back(self, seen: Record) -> None:
        t = self._visitor.t
        label = await self.open_game.undo(seen, by=self)
        if self._navigator.route.screen == routes.CORRECTION:
            await self._navigator.go_instead(routes.PLAY)
        else:
            self._navigator.forget_state()
        name = notices.change_name(t, label, seen, self.record)
        self._messages.say(t("Undone: {change}", change=name), Offer(t("Redo"), self.redo))

    async def redo(self) -> None:
        t = self._visitor.t
        before = self.record
        label = await self.open_game.redo(before, by=self)
        if self._navigator.route.screen == routes.CORRECTION:
            await self._navigator.back()
        name = notices.change_name(t, label, before, self.record)
        self._messages.say(t("Redone: {change}", change=name))

    async def open_deal(self, spot: Spot) -> None:
        if spot == self.game.next_spot:
            await self._navigator.go(routes.PLAY)
        elif spot in self.game.schedule:
            await self.correct(Draft.of(self.record, spot, self.game.deal_at(spot)))

    async def reopen(self, spot: Spot) -> None:
        """Shows a saved deal as a correction. It stays stored as it is until the keeper says."""
        draft = Draft.of(self.record, spot, self.game.deal_at(spot))
        await self.correct(replace(draft, reopened=True))

    async def correct(self, draft: Draft) -> None:
        await self._navigator.go(routes.CORRECTION)
        self.drafts.put_correction(draft)
        played = [spot for spot, deal in self.game.deals() if deal.was_played]
        if self._settings.current.save_at_last_tap and played[-1:] == [draft.spot]:
            # If that deal saved itself a tap too early, the rest of its taps began the next one.
            self.drafts.drop_upcoming()

    def leave(self) -> None:
        self.open_game.followers.discard(self)
        self._messages.acknowledge()

    def interrupt_if_overtaken(self) -> bool:
        """For a tap on the next deal: true if another window has only just moved that on."""
        news = self._unseen
        self._unseen = None
        if news is None or self._clock.seconds() - news.came_at > _HABIT_SECONDS:
            return False
        self._messages.interrupt(news.text)
        return True

    def game_changed(self, before: Record, own: bool) -> None:
        drafts_before = self.drafts.current
        self.drafts.follow(before, self.record)
        if own:
            self.last_change = None
            self._messages.clear()
            return
        news = self._news(before)
        if news:
            self.last_change = None
            self._gate.note_change_from_outside()
            if not isinstance(self._messages.panel, Question):
                self._messages.show(None)  # A question stays, and its answer will be refused.
            if self._visitor.role is Role.KEEPER:
                self._messages.say(news)
                self._guard_the_entry(news, before, drafts_before)
        self._device.draw()

    def _guard_the_entry(self, news: str, before: Record, drafts_before: Drafts) -> None:
        """A keeper who goes on tapping by habit would enter the rest of one deal as the next."""
        if self.open_game.deleted:
            return
        was_next = drafts_before.for_next_deal(before)
        is_next = self.drafts.current.for_next_deal(self.record)
        moved_on = (was_next and was_next.across_a_rename(before, self.record)) != is_next
        lost_an_entry = moved_on and was_next is not None and not was_next.untouched
        lost_a_correction = drafts_before.correction and not self.drafts.current.correction
        if lost_an_entry or lost_a_correction or self._messages.interruption:
            self._unseen = None
            self._messages.interrupt(news)
        elif moved_on:
            self._unseen = _News(news, self._clock.seconds())

    async def _make(self, change: Change, then: str | None) -> None:
        t = self._visitor.t
        before = self.record
        await self.open_game.apply(change, by=self)
        self.last_change = change.label
        if then is None:
            self._device.buzz()
            return
        if self._navigator.route.screen == then:
            self._navigator.forget_state()
        await self._navigator.go_instead(then)
        if self.record is not before:
            name = notices.change_name(t, change.label, before, self.record)
            offer = Offer(t("Take it back"), self.ask_to_take_back)
            self._messages.say(t("Saved: {name}", name=name), offer)

    def _news(self, before: Record) -> str:
        t = self._visitor.t
        waiting = before.game.next_spot
        if self.open_game.deleted:
            return t("That game was deleted in another window.")
        if waiting and waiting in self.game.schedule and self.game.deal_at(waiting):
            deal = self.sheet.deal_name(waiting)
            return t("{deal} has just been saved in another window.", deal=deal)
        changed = what_changed(t, before, self.record)
        if changed or before.rivals != self.record.rivals:
            return f"{t('The game has just been changed in another window.')} {changed}".strip()
        return ""
