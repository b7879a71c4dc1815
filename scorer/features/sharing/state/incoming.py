"""A game that has come in a link, before it is added."""

from dataclasses import dataclass
from functools import partial

from scorer.formats.link import ROUTE, read_link
from scorer.i18n import marked, notices
from scorer.i18n.differences import Difference, differences
from scorer.library.library import Library
from scorer.library.receiving.arrivals import Arrival, Received
from scorer.library.receiving.reception import Forecast
from scorer.reports.scoresheet import Scoresheet
from scorer.rules.errors import Refusal
from scorer.rules.record import Record
from scorer.seasons.groups import proposed_group
from scorer.shell import routes
from scorer.shell.forms.group_input import GroupInput
from scorer.shell.forms.inputs import Choice
from scorer.shell.messages import Offer, Question
from scorer.shell.shell import Shell

_OUTCOMES = {
    Received.UPDATED: marked("Your copy of the game has been brought up to date."),
    Received.KNOWN: marked("You have this game already, with all that the link holds."),
    Received.RESTORED: marked("The game is back."),
    Received.CONTRADICTS: marked("The link contradicts your copy. Choose what is right."),
    Received.HAS_MORE_DEALS: marked("The link is older than your copy, but it has more deals."),
}
_TO_COMPARE = (Received.CONTRADICTS, Received.HAS_MORE_DEALS)


@dataclass(eq=False)
class Incoming:
    _code: str
    _library: Library
    _shell: Shell

    def __post_init__(self) -> None:
        self._forecast = Forecast(Received.ADDED)
        self.found: Record | Refusal
        try:
            self.found = read_link(f"#/{ROUTE}/{self._code}")
            self._forecast = self._library.reception.forecast(self.found)
        except Refusal as refusal:
            self.found = refusal
        self._sheet: Scoresheet | None = None
        self._proposed = ""
        self._group: GroupInput | None = None
        self.group_shown = Choice(False)

    @property
    def group(self) -> GroupInput | None:
        """Where a game that is new here will be filed. None if there is nothing to choose."""
        if isinstance(self.found, Refusal) or self._forecast.outcome is not Received.ADDED:
            return None
        seasons = self._library.seasons
        label = self.found.header.group
        if not (label or seasons.groups):
            return None
        # The games may still be being read, so the proposal follows them until it is looked into.
        if self._group is None or (self._is_as_proposed and not self.group_shown.value):
            people = self._library.people.current
            self._proposed = proposed_group(label, self.found.game.players, seasons.groups, people)
            self._group = GroupInput(lambda: seasons.groups, self._proposed)
        return self._group

    @property
    def _is_as_proposed(self) -> bool:
        return self._group is not None and self._group.text == self._proposed

    def scoresheet(self, record: Record) -> Scoresheet:
        """It is kept while its colours stay, so that its chart need not be drawn again."""
        colours = self._library.people.colours_of(record.game.players)
        fresh = Scoresheet(record, self._shell.t, colours)
        kept = self._sheet
        if kept and kept.t is fresh.t and kept.colours == fresh.colours:
            return kept
        self._sheet = fresh
        return fresh

    @property
    def totals_to_change(self) -> list[str]:
        _, before, after = self._forecast
        return notices.moved_totals(self._shell.t, before, after) if before and after else []

    @property
    def rows_to_change(self) -> list[Difference]:
        """Each as it is in our copy, and as it will be."""
        _, before, after = self._forecast
        return differences(self._shell.t, before, after) if before and after else []

    @property
    def offer(self) -> str:
        """What adding the link would do, in the words of the button."""
        t = self._shell.t
        outcome, before, after = self._forecast
        if outcome in _TO_COMPARE:
            return t("Compare with your copy")
        if outcome is Received.KNOWN:
            return t("Open your copy")
        if outcome is not Received.UPDATED or not (before and after):
            return t("Add this game")
        more_deals = after.game.played_deals - before.game.played_deals
        if more_deals > 0:
            return t.plural("Add {n} more deal", "Add {n} more deals", more_deals)
        return t("Update your copy")

    async def add(self, *, bring_back: bool = False) -> None:
        assert isinstance(self.found, Record)
        t = self._shell.t
        library = self._library
        filed = self.found.with_header(group=self.group.named_value) if self.group else self.found
        arrival = await library.receive(filed, bring_back)
        outcome = arrival.outcome
        key = arrival.key
        if outcome is Received.STILL_DELETED:
            agreed = Offer(t("Bring back"), partial(self.add, bring_back=True))
            self._shell.messages.show(
                Question(t("This game was deleted"), [t("Bring it back?")], agreed)
            )
            return
        if outcome is Received.HAS_MORE_DEALS and self._forecast.outcome is outcome:
            await library.reception.compare(self.found)
        await library.recent.note_played(key)
        await library.people.meet(self.found.game.players)
        has_a_question = outcome in _TO_COMPARE and (await library.open(key)).record.rivals
        await self._shell.navigator.go_instead(
            "differences" if has_a_question else routes.PLAY, key
        )
        self._shell.messages.say(self._what_happened(arrival))

    def _what_happened(self, arrival: Arrival) -> str:
        t = self._shell.t
        if arrival.repaired:
            return notices.repair_line(t, arrival.repaired)
        said = t(_OUTCOMES.get(arrival.outcome, marked("The game has been added.")))
        return f"{said} {notices.what_was_updated(t, arrival.update)}" if arrival.update else said
