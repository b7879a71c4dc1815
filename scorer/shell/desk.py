"""A window's place at one open game. Every change to that game is made here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from scorer.entry.drafts import Draft, Drafts
from scorer.i18n import notices
from scorer.i18n.differences import what_changed
from scorer.library.documents.access import Role
from scorer.library.documents.people_file import PeopleFile
from scorer.library.errors import ChangedElsewhere, nothing_to_undo
from scorer.library.games.cautions import cautions_for
from scorer.library.games.changes import Change, ChangeKind, Choose, Confirmed, Label
from scorer.library.games.open_game import OpenGame
from scorer.people.people import People
from scorer.reports.scoresheet import Scoresheet
from scorer.rules.game import Game, Spot
from scorer.rules.record import Record
from scorer.seasons.story.facts import SeasonFact
from scorer.shell import routes
from scorer.shell.countdown import Countdown
from scorer.shell.device import Clock
from scorer.shell.draft_keeper import DraftKeeper
from scorer.shell.messages import Offer, Question
from scorer.shell.season_news import SeasonNews
from scorer.shell.shell import Shell

_HABIT_SECONDS = 10
"""No deal is played this quickly, so a tap this soon after another window's save is a slip."""


class _News(NamedTuple):
    text: str
    came_at: float


@dataclass(eq=False)
class Desk:
    open_game: OpenGame
    drafts: DraftKeeper
    _season_news: SeasonNews
    _people: PeopleFile
    _countdown: Countdown
    _shell: Shell
    _clock: Clock

    def __post_init__(self) -> None:
        # Another window's save that moved this one on to a new deal, until the next tap here.
        self._unseen_news: _News | None = None
        self._was_deleted = False
        self._sheet: Scoresheet | None = None
        self._results: Scoresheet | None = None
        self.last_change: Label | None = None
        self.open_game.followers.add(self)
        self._season_news.follow(self.open_game.record)

    @property
    def record(self) -> Record:
        return self.open_game.record

    @property
    def game(self) -> Game:
        return self.open_game.record.game

    @property
    def sheet(self) -> Scoresheet:
        """The scoresheet under the names that the game was played with."""
        self._sheet = self._up_to_date(self._sheet, people=None, season_facts=())
        return self._sheet

    @property
    def results(self) -> Scoresheet:
        """The scoresheet under the names that its players have now, with the season's news."""
        # The season is made of other games, which a watcher was not invited to see.
        is_keeper = self._shell.visitor.role is Role.KEEPER
        season_facts = self._season_news.facts if is_keeper else ()
        self._results = self._up_to_date(self._results, self._people.current, season_facts)
        return self._results

    def _up_to_date(
        self, sheet: Scoresheet | None, people: People | None, season_facts: Sequence[SeasonFact]
    ) -> Scoresheet:
        """A sheet is kept while nothing has changed, so that its views need not be drawn again."""
        t = self._shell.t
        if sheet and sheet.record is self.record and sheet.t is t:
            is_current = sheet.people == people and sheet.season_facts == season_facts
            if is_current:
                return sheet
        colours = self._people.colours_of(self.game.players)
        return Scoresheet(self.record, t, colours, people, season_facts)

    async def commit(self, change: Change, then: str | None) -> None:
        """Stores a change, after a question if it has effects that the user may not expect.

        `then` is the screen to show afterwards, or None to go on with the next deal.
        """
        t = self._shell.t
        record = self.record
        if change.is_stale(record):
            raise ChangedElsewhere(change.seen, record)
        after = change.result(record)
        # Whoever chooses between two copies has been shown both outcomes already.
        cautions = None if isinstance(change, Choose) else cautions_for(change, record, after)
        if cautions:
            lines = notices.caution_lines(t, cautions, record, after)
            agreed = Offer(t("Apply"), partial(self._make, Confirmed(record, change), then))
            self._shell.messages.show(Question(t("Before you save"), lines, agreed))
        else:
            await self._make(change, then)

    def ask_to_take_back(self) -> None:
        """Names the last change, and what taking it back would do. Nothing is stored yet."""
        t = self._shell.t
        record = self.record
        last = self.open_game.to_undo
        if last is None:
            raise nothing_to_undo()
        name = notices.change_name(t, last.label, record, last.taken_back)
        totals = notices.moved_totals(t, record, last.taken_back)
        agreed = Offer(t("Take back"), partial(self.take_back, record))
        title = t("Take back: {change}?", change=name)
        self._shell.messages.show(
            Question(title, totals or [t("The totals stay the same.")], agreed)
        )

    async def take_back(self, seen: Record) -> None:
        t = self._shell.t
        label = await self.open_game.undo(seen, by=self)
        if self._shell.navigator.route.screen == routes.CORRECTION:
            await self._shell.navigator.go_instead(routes.PLAY)
        else:
            self._shell.navigator.forget_state()
        name = notices.change_name(t, label, seen, self.record)
        self._shell.messages.say(t("Undone: {change}", change=name), Offer(t("Redo"), self.redo))

    async def redo(self) -> None:
        t = self._shell.t
        before = self.record
        label = await self.open_game.redo(before, by=self)
        if self._shell.navigator.route.screen == routes.CORRECTION:
            await self._shell.navigator.back()
        name = notices.change_name(t, label, before, self.record)
        self._shell.messages.say(t("Redone: {change}", change=name))

    async def open_deal(self, spot: Spot) -> None:
        if spot == self.game.next_spot:
            await self._shell.navigator.go(routes.PLAY)
        elif spot in self.game.schedule:
            await self.correct(Draft.of(self.record, spot, self.game.deal_at(spot)))

    async def reopen(self, spot: Spot) -> None:
        """Shows a saved deal as a correction. It stays stored as it is until the keeper says."""
        draft = Draft.of(self.record, spot, self.game.deal_at(spot))
        await self.correct(replace(draft, reopened=True))

    async def correct(self, draft: Draft) -> None:
        await self._shell.navigator.go(routes.CORRECTION)
        # The window stays where it is if an entry that was waiting there has raised a question.
        if self._shell.navigator.route.screen == routes.CORRECTION:
            self.drafts.put_correction(draft)

    def leave(self) -> None:
        self.open_game.followers.discard(self)
        self._season_news.stop()
        self._shell.messages.acknowledge()

    def interrupt_if_overtaken(self) -> bool:
        """Called before a tap on the next deal. True if another window has only just saved one."""
        news = self._unseen_news
        self._unseen_news = None
        if news is None or self._clock.seconds() - news.came_at > _HABIT_SECONDS:
            return False
        self._shell.messages.interrupt(news.text)
        return True

    def game_changed(self, before: Record, own: bool) -> None:
        self._season_news.follow(self.record)
        drafts_before = self.drafts.current
        self.drafts.follow(before, self.record)
        is_back = self._was_deleted and not self.open_game.deleted
        self._was_deleted = self.open_game.deleted
        if own:
            self.last_change = None
            self._shell.messages.clear()
            return
        news = self._shell.t("The game is back.") if is_back else self._news(before)
        if news:
            self.last_change = None
            self._shell.gate.note_change_from_outside()
            panel = self._shell.messages.panel
            if panel and not panel.stays_when_the_game_changes:
                self._shell.messages.show(None)
            if self._shell.visitor.role is Role.KEEPER:
                self._shell.messages.point_out(news)
                self._guard_the_entry(news, before, drafts_before)
        self._countdown.follow()
        self._shell.device.draw()

    def _guard_the_entry(self, news: str, before: Record, drafts_before: Drafts) -> None:
        """A keeper who goes on tapping by habit would enter the rest of one deal as the next."""
        if self.open_game.deleted:
            return
        entry_before = drafts_before.for_next_deal(before)
        entry_now = self.drafts.current.for_next_deal(self.record)
        if entry_before is None:
            moved_on = entry_now is not None
            lost_an_entry = False
        else:
            moved_on = entry_before.across_a_rename(before, self.record) != entry_now
            lost_an_entry = moved_on and not entry_before.untouched
        lost_a_correction = drafts_before.correction and not self.drafts.current.correction
        if lost_an_entry or lost_a_correction or self._shell.messages.interruption:
            self._unseen_news = None
            self._shell.messages.interrupt(news)
        elif moved_on:
            self._unseen_news = _News(news, self._clock.seconds())

    async def _make(self, change: Change, then: str | None) -> None:
        t = self._shell.t
        before = self.record
        await self.open_game.apply(change, by=self)
        self.last_change = change.label
        if then is None:
            self._shell.device.buzz()
            return
        # What this screen's form held is stored now, so leaving it raises no question.
        self._shell.navigator.forget_state()
        await self._shell.navigator.go_instead(then)
        if self.record is not before:
            name = notices.change_name(t, change.label, before, self.record)
            offer = Offer(t("Take it back"), self.ask_to_take_back)
            said = t("Saved: {name}", name=name)
            if change.label.kind is ChangeKind.CORRECT:
                moved = notices.moved_points(t, before, self.record)
                said = f"{said}. {moved}" if moved else said
            self._shell.messages.say(said, offer)

    def _news(self, before: Record) -> str:
        """What another window has done to the game. Empty if it changed nothing that shows."""
        t = self._shell.t
        was_next = before.game.next_spot
        if self.open_game.deleted:
            return t("That game was deleted in another window.")
        if was_next and was_next in self.game.schedule and self.game.deal_at(was_next):
            deal = self.sheet.deal_name(was_next)
            return t("{deal} has just been saved in another window.", deal=deal)
        changed = what_changed(t, before, self.record)
        if changed or before.rivals != self.record.rivals:
            headline = t("The game has just been changed in another window.")
            return f"{headline} {changed}".strip()
        return ""
