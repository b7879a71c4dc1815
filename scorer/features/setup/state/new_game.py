"""Setting up a game, and adding one that was played before the app."""

import random
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from scorer.formats.record import id_of
from scorer.i18n.refusals import EXPECTED
from scorer.library.library import Library
from scorer.library.unsent_forms import FormName, Typed
from scorer.rules import corrections, pace
from scorer.rules.errors import Refusal, TableSize
from scorer.rules.game import Game
from scorer.rules.house import STANDARD
from scorer.rules.pack import TABLE_SIZES
from scorer.rules.record import Header, Record
from scorer.rules.sitting import Sitting
from scorer.seasons.people import everyone
from scorer.seasons.summary import Summary
from scorer.shell import routes
from scorer.shell.device import Clock
from scorer.shell.inputs import Choice, GameDateInput, PointsInput, StakeInput, TextInput
from scorer.shell.jobs import Jobs
from scorer.shell.look_alikes import NameCheck, Namesake, namesake_in
from scorer.shell.messages import Messages, Offer, Question
from scorer.shell.names_form import NamesForm
from scorer.shell.navigator import Navigator
from scorer.shell.rules_form import RulesForm
from scorer.shell.visitor import Visitor

_FIRST_SUGGESTIONS = 7


@dataclass(frozen=True)
class SetupParts:
    library: Library
    navigator: Navigator
    messages: Messages
    visitor: Visitor
    clock: Clock
    jobs: Jobs


class PlayersForm(NamesForm):
    """Who plays, with the people of earlier games on offer."""

    _name: ClassVar[FormName]

    def __init__(self, parts: SetupParts) -> None:
        self._kept = parts.library.unsent_forms.get(self._name)
        super().__init__(self._kept.names, self._kept.first_dealer)
        self._parts = parts
        self._library = parts.library
        self._name_check = NameCheck(parts.library.people)
        self.showing_everyone = Choice(False)
        self.done = False

    @property
    def known(self) -> list[str]:
        return everyone(self._library.people.current, self._library.catalogue.tables())

    @property
    def suggestions(self) -> list[str]:
        return self.known[: None if self.showing_everyone.value else _FIRST_SUGGESTIONS]

    @property
    def last_table(self) -> list[str]:
        people = self._library.people.current
        for game in self._library.catalogue.summaries()[:1]:
            return everyone(
                people, [[n for at, n in enumerate(game.players) if at not in game.left]]
            )
        return []

    @property
    def flags(self) -> list[Refusal | None]:
        return self.problems(self._library.people.current)

    def seat_of(self, name: str) -> TextInput | None:
        key_of = self._library.people.current.key_of
        return next((seat for seat in self.seats if key_of(seat.text) == key_of(name)), None)

    def look_alike(self, seat: TextInput) -> str | None:
        """A known person whose name differs from this one only in accents."""
        return self._name_check.look_alike(seat.text, self.known, self.names)

    def add_seat(self) -> None:
        self._resize(len(self.seats) + 1)
        self.seats.append(TextInput())

    def remove_seat(self) -> None:
        """An empty seat goes before a named one."""
        self._resize(len(self.seats) - 1)
        empty = [seat for seat in self.seats if not seat.text.strip()]
        self.seats.remove((empty or self.seats)[-1])
        if self.dealer.value not in self.seats:
            self.dealer.choose(self.seats[0])

    def toggle_player(self, name: str) -> None:
        self._parts.messages.hush()
        if seat := self.seat_of(name):
            seat.type("")
            return
        if all(self.names):
            self.add_seat()
        self.seats[self.names.index("")].type(name)

    def seat_last_table(self) -> None:
        names = self.last_table
        self._resize(max(len(names), TABLE_SIZES[0]))
        self.seats = [TextInput(name) for name in names + [""] * (TABLE_SIZES[0] - len(names))]
        self.dealer.choose(self.seats[0])

    def namesake(self, typed: TextInput, seated: Sequence[str]) -> Namesake | None:
        return namesake_in(self._library, typed, seated)

    def keep(self) -> None:
        """Stores the fields in the background, if they have changed."""
        typed = self._typed()
        if typed != self._kept and not self.done:
            self._kept = typed
            self._library.unsent_forms.put(self._name, typed)
            self._parts.jobs.start_quietly(partial(self._library.unsent_forms.store, self._name))

    def _typed(self) -> Typed:
        return Typed(tuple(seat.text for seat in self.seats), self.first_dealer)

    def _resize(self, size: int) -> None:
        if size not in TABLE_SIZES:
            raise TableSize(size)
        self._submitted = False
        self._parts.messages.hush()

    def _asks_first(self, go_on: Callable[[], Awaitable[None]]) -> bool:
        """Shows a question if a name may be a known person's, typed with other accents."""
        question = self._name_check.question(self.seats, self.known, self.names, go_on)
        self._parts.messages.show(question)
        return question is not None

    async def _create(self, record: Record) -> str:
        await self._library.people.meet(self.names)
        key = await self._library.create(record, self._parts.clock.now())
        self.done = True
        await self._library.unsent_forms.drop(self._name)
        return key


class SetupForm(PlayersForm):
    _name = FormName.NEW_GAME

    def __init__(self, parts: SetupParts) -> None:
        super().__init__(parts)
        self._offered_rules = parts.library.settings.current.house_rules
        self._offered_stake = parts.library.latest_stake
        self.house = RulesForm(self._offered_rules)
        self.stake = StakeInput(self._offered_stake, parts.visitor.t.decimal_mark)
        self.house_shown = Choice(False)
        self.stake_shown = Choice(False)
        self.drawn: TextInput | None = None

    @property
    def is_current(self) -> bool:
        """It waits for the user to come back, unless what it began from has changed."""
        same_rules = self._offered_rules == self._library.settings.current.house_rules
        same_stake = self._offered_stake == self._library.latest_stake
        return same_rules and same_stake and not self.done

    @property
    def length(self) -> tuple[int, int]:
        """The deals before any retake, and about how many minutes the game will take."""
        size = len(self.seats)
        sitting = Sitting(tuple("ABCDEF"[:size]), 0, self.house.rules().at_table_of(size))
        minutes = pace.minutes_to_come(Game.of(sitting), self._library.catalogue.usual_pace())
        return len(sitting.schedule), max(round(minutes / 5) * 5, 5)

    def draw_dealer(self) -> None:
        self.drawn = random.choice(self.seats)
        self.dealer.choose(self.drawn)

    def reset_rules(self) -> None:
        """The remembered rules are replaced only by Start, so a slip here loses nothing."""
        t = self._parts.visitor.t
        undo = partial(self._show_rules, self.house)
        self._show_rules(RulesForm(STANDARD))
        self._parts.messages.say(t("The rules are standard again."), Offer(t("Take it back"), undo))

    def _show_rules(self, shown: RulesForm) -> None:
        # The game's length is chosen apart from the rules.
        shown.deals_per_stage = self.house.deals_per_stage
        self.house = shown

    async def start(self) -> None:
        self.check(self._library.people.current)
        rules = self.house.rules()
        stake = self.stake.value
        settings = self._library.settings
        sitting = Sitting(self.names, self.first_dealer, rules.at_table_of(len(self.seats)))
        if self._asks_first(self.start):
            return
        key = await self._create(Record(Game.of(sitting), Header(stake=stake)))
        await self._parts.navigator.go_instead(routes.PLAY, key)
        rules = replace(rules, deals_per_stage=None)
        if rules != settings.current.house_rules:
            # The game holds its own, so failing to remember them must not alarm anyone.
            with suppress(*EXPECTED):
                await settings.change(house_rules=rules)


class OldGameForm(PlayersForm):
    _name = FormName.OLD_GAME

    def __init__(self, parts: SetupParts) -> None:
        super().__init__(parts)
        self.day = GameDateInput(parts.clock.now, self._kept.day)
        self.submitted = False
        kept_totals = zip(self.seats, self._kept.totals, strict=False)
        self._totals = {seat: PointsInput(text) for seat, text in kept_totals}
        # An untouched form must not be stored over one that another window is filling in.
        self._kept = self._typed()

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

    def _typed(self) -> Typed:
        totals = tuple(self.total_of(seat).text for seat in self.seats)
        return replace(super()._typed(), totals=totals, day=self.day.text)

    async def add(self) -> None:
        self.submitted = True
        self.check(self._library.people.current)
        sitting = corrections.totals_only(self.names, [self.total_of(s).value for s in self.seats])
        started = self.day.value.isoformat()
        if self._asks_first(self.add):
            return
        record = Record(Game.of(sitting), Header(started=started))
        if stored := self._library.doubles.like(record):
            self._ask_about_double(record, stored)
        else:
            await self._store(record)

    def _ask_about_double(self, record: Record, stored: Summary) -> None:
        t = self._parts.visitor.t
        words = t(
            "A game of {date} has the same players and the same totals.",
            date=t.date(stored.started),
        )
        agreed = Offer(t("Add it as another game"), partial(self._store, record, unlike=stored))
        self._parts.messages.show(Question(t("Is this game here already?"), [words], agreed))

    async def _store(self, record: Record, unlike: Summary | None = None) -> None:
        parts = self._parts
        key = await self._create(record)
        if unlike:
            # The game is stored, and failing to note the answer only brings the question again.
            with suppress(*EXPECTED):
                added = self._library.files.read(key).record
                await self._library.doubles.keep_both(unlike.id, id_of(added))
        await parts.navigator.go_instead("history")
        t = parts.visitor.t
        parts.messages.say(t("Added: the game of {date}", date=t.date(record.header.started)))
