"""Entering a deal: the next one, or one that is being corrected."""

from dataclasses import KW_ONLY, dataclass, replace

from scorer.entry.drafts import Draft
from scorer.entry.entry import Entry, Tap
from scorer.entry.errors import TapRefused
from scorer.features.play.state.readout import last_played
from scorer.i18n import marked
from scorer.library.documents.settings import SettingsFile
from scorer.library.games.changes import PutDeal
from scorer.rules.game import Spot
from scorer.shell import routes
from scorer.shell.countdown import CompleteEntry, Countdown
from scorer.shell.desk import Desk
from scorer.shell.device import Clock
from scorer.shell.shell import Shell

_A_MOMENT_IN_SECONDS = 3


@dataclass(eq=False)
class Pad:
    """A tap goes to the entry as it is now, not as it was drawn, so that quick ones all count."""

    _desk: Desk
    _settings: SettingsFile
    _shell: Shell
    _clock: Clock
    _countdown: Countdown
    _: KW_ONLY
    correcting: bool

    def __post_init__(self) -> None:
        self._refused: tuple[Draft, TapRefused] | None = None
        self._missed_in: Draft | None = None
        self._last_save: tuple[Spot, float] | None = None

    @property
    def draft(self) -> Draft | None:
        drafts = self._desk.drafts.current
        return drafts.correction if self.correcting else drafts.for_next_deal(self._desk.record)

    @property
    def entry(self) -> Entry | None:
        draft = self.draft
        return self._entry_of(draft) if draft else None

    @property
    def complete_entry(self) -> CompleteEntry | None:
        """The entry, if nothing could be added to it."""
        draft = self.draft
        if draft is None or not self._entry_of(draft).is_final:
            return None
        return CompleteEntry(draft, self.save)

    @property
    def saves_itself_at(self) -> float | None:
        """When Save will press itself, by the clock. None if it is waiting for a tap."""
        return self._countdown.ends_at

    @property
    def may_show_motion(self) -> bool:
        return not self._shell.abilities.reduced_motion

    @property
    def refusal(self) -> TapRefused | None:
        """Why the last tap did nothing."""
        if self._refused is None:
            return None
        refused_in, refusal = self._refused
        return refusal if refused_in == self.draft else None

    @property
    def missed_a_key(self) -> bool:
        """Whether a tap of this entry was too quick to count.

        Every later count has then gone to the wrong player, so the warning stays until Back.
        """
        missed = self._missed_in
        draft = self.draft
        if missed is None or draft is None:
            return False
        return missed.spot == draft.spot and missed.basis == draft.basis

    @property
    def saved_a_moment_ago(self) -> Spot | None:
        """The deal that was saved here within the last moments, until the next tap."""
        if self._last_save is None:
            return None
        spot, saved_at = self._last_save
        return spot if self._clock.seconds() - saved_at < _A_MOMENT_IN_SECONDS else None

    def note_missed_key(self) -> None:
        entry = self.entry
        if not self._is_overtaken() and entry and entry.focus is not None:
            self._missed_in = self.draft

    async def tap(self, tap: Tap) -> None:
        draft = self.draft
        if draft is None or self._is_overtaken():
            return
        fill_in = self._settings.current.fill_in
        try:
            self._put(draft.after(tap, self._desk.game.rules, fill_in=fill_in))
        except TapRefused as refusal:
            self._refused = draft, refusal
        self._countdown.start_again()

    def back(self) -> None:
        draft = self.draft
        if draft is None:
            return
        self._missed_in = None
        if not draft.untouched:
            self._put(draft.back())
        elif not self.correcting and last_played(self._desk.game):
            self._refused = (
                draft,
                TapRefused(
                    marked("Nothing is entered yet. Undo reopens the last deal"),
                    code="nothing_to_erase",
                ),
            )

    async def save(self) -> None:
        draft = self.draft
        entry = self.entry
        if draft and entry and entry.deal and not entry.problem:
            self._countdown.stop()
            deal = replace(entry.deal, at=self._clock.now().isoformat(timespec="minutes"))
            change = PutDeal(self._desk.record, draft.spot.table, deal)
            await self._desk.commit(change, self._way_out if self.correcting else None)
            if not self.correcting:
                self._last_save = draft.spot, self._clock.seconds()

    async def keep_as_it_was(self) -> None:
        """Leaves a correction with nothing changed."""
        await self._shell.navigator.go_instead(self._way_out)

    @property
    def _way_out(self) -> str:
        """The screen that a correction was begun from."""
        reopened = self.draft is not None and self.draft.reopened
        return routes.PLAY if reopened else self._shell.navigator.way_back()

    def _entry_of(self, draft: Draft) -> Entry:
        return draft.entry(self._desk.game.rules, fill_in=self._settings.current.fill_in)

    def _is_overtaken(self) -> bool:
        return not self.correcting and self._desk.interrupt_if_overtaken()

    def _put(self, draft: Draft) -> None:
        self._refused = None
        self._last_save = None
        self._shell.messages.hush()
        if self.correcting:
            self._desk.drafts.put_correction(draft)
        else:
            self._desk.drafts.put_upcoming(draft)
