"""Adding a game that was played before the app."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from scorer.features.setup.state.players import PlayersForm
from scorer.formats.record import id_of
from scorer.i18n.refusals import EXPECTED
from scorer.library.documents.unsent_forms import FormName, FormText
from scorer.rules import corrections
from scorer.rules.game import Game
from scorer.rules.record import Header, Record
from scorer.seasons.groups import lowest_wins_in
from scorer.seasons.summary import Summary
from scorer.shell.context import Context
from scorer.shell.forms.inputs import GameDateInput, PointsInput, TextInput
from scorer.shell.messages import Offer, Question


class OldGameForm(PlayersForm):
    _name = FormName.OLD_GAME

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.day = GameDateInput(context.clock.now, self._kept.day)
        self.submitted = False
        self._lowest_wins: bool | None = None
        kept_totals = zip(self.seats, self._kept.totals, strict=False)
        self._totals = {seat: PointsInput(text) for seat, text in kept_totals}
        # An untouched form must not be stored over one that another window is filling in.
        self._kept = self._typed()

    @property
    def lowest_wins(self) -> bool:
        """As the group plays, until the user says otherwise."""
        if self._lowest_wins is not None:
            return self._lowest_wins
        return lowest_wins_in(self.stored_group)

    def say_who_wins(self, *, lowest: bool) -> None:
        self._lowest_wins = lowest

    def total_of(self, seat: TextInput) -> PointsInput:
        return self._totals.setdefault(seat, PointsInput())

    def seat_last_table(self) -> None:
        """A total stays with its person. The other totals fill the other seats, in order."""
        typed = [(seat.text, self.total_of(seat)) for seat in self.seats]
        super().seat_last_table()
        self._totals = {}
        spare = []
        for name, total in typed:
            seat = self.seat_of(name) if name.strip() else None
            if seat and seat not in self._totals:
                self._totals[seat] = total
            else:
                spare.append(total)
        others = [seat for seat in self.seats if seat not in self._totals]
        self._totals.update(zip(others, spare, strict=False))

    def _typed(self) -> FormText:
        totals = tuple(self.total_of(seat).text for seat in self.seats)
        return replace(super()._typed(), totals=totals, day=self.day.text)

    async def add(self) -> None:
        self.submitted = True
        self.check(self._library.people.current)
        totals = [self.total_of(seat).value for seat in self.seats]
        sitting = corrections.totals_only(self.names, totals, lowest_wins=self.lowest_wins)
        started = self.day.value.isoformat()
        if self._asks_first(self.add):
            return
        record = Record(Game.of(sitting), Header(started=started, group=self.group.named_value))
        if stored := self._library.doubles.like(record):
            self._ask_about_double(record, stored)
        else:
            await self._store(record)

    def _ask_about_double(self, record: Record, stored: Summary) -> None:
        t = self._context.visitor.t
        words = t(
            "A game of {date} has the same players and the same totals.",
            date=t.date(stored.started),
        )
        agreed = Offer(t("Add it as another game"), partial(self._store, record, unlike=stored))
        self._context.messages.show(Question(t("Is this game here already?"), [words], agreed))

    async def _store(self, record: Record, unlike: Summary | None = None) -> None:
        context = self._context
        key = await self._create(record)
        if unlike:
            # The game is stored, and failing to note the answer only brings the question again.
            with suppress(*EXPECTED):
                added = self._library.files.read(key).record
                await self._library.doubles.keep_both(unlike.id, id_of(added))
        await context.navigator.go_instead("history")
        t = context.visitor.t
        context.messages.say(t("Added: the game of {date}", date=t.date(record.header.started)))
