"""Setting up a game."""

import random
from dataclasses import dataclass, replace

from scorer.features.setup.state.players import PlayersForm
from scorer.library.documents.unsent_forms import FormName, FormText
from scorer.library.lists.customs import Custom
from scorer.rules import pace
from scorer.rules.errors import Refusal
from scorer.rules.game import Game
from scorer.rules.house import STANDARD, HouseRules
from scorer.rules.record import Header, Record
from scorer.rules.sitting import Sitting
from scorer.shell import routes
from scorer.shell.context import Context
from scorer.shell.forms.inputs import Choice, StakeInput, TextInput
from scorer.shell.forms.next_rules import NextRules

_ROUNDED_TO_MINUTES = 5


class SetupForm(PlayersForm):
    """It outlasts its screen, so that going back loses no name."""

    _name = FormName.NEW_GAME

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._next = context.lasting(NextRules, NextRules)
        # After a reload, the rules' screen may have been used before this one.
        rules = self._kept.rules if self._next.rules == STANDARD else self._next.rules
        self._take(self._library.customs.of(self.stored_group))
        self._next.rules = rules or self._next.rules
        self.deals_per_stage = Choice[int | None](None)
        self.dealer_shown = Choice(False)
        self.length_shown = Choice(False)
        self.stake_shown = Choice(False)
        self.drawn: TextInput | None = None

    def _take(self, custom: Custom) -> None:
        self._offered = custom
        self._next.rules = custom.rules
        self.stake = StakeInput(custom.stake, self._context.visitor.t.decimal_mark)

    def catch_up(self) -> None:
        """On arrival. A game that was played or changed meanwhile gives its rules and stake."""
        if len(self.groups) == 1 and not self.group.is_typed.value:
            self.group.pick(self.groups[0].name)
        custom = self._library.customs.of(self.stored_group)
        if custom != self._offered and self.stored_group:
            self._take(custom)

    def begin_in(self, label: str) -> None:
        """Fills in the group's people, rules and stake, unless the form is half made for it."""
        if self.group.is_picked(label) and any(self.names):
            return
        self.group.pick(label)
        self.seat_last_table()
        self._take(self._library.customs.of(self.stored_group))

    def begin_a_new_group(self) -> None:
        """Nothing of another group is carried into it."""
        if self.names == tuple(self.last_table):
            self.group.begin_a_new_one()
            self.seat_last_table()
        self.group.begin_a_new_one()
        if self.groups:
            self._take(Custom())

    @property
    def rules(self) -> HouseRules:
        return self._next.rules

    @property
    def has_a_learner(self) -> bool:
        players = tuple(filter(None, self.names)) or tuple(self.last_table)
        return not players or self._library.seasons.has_a_learner(players)

    def length(self, deals_per_stage: int | None) -> tuple[int, int]:
        """The deals before any retake, and about how many minutes the game will take."""
        sitting = self._sitting(self._stand_ins, deals_per_stage)
        minutes = pace.minutes_to_come(Game.of(sitting), self._library.game_index.usual_pace())
        steps = max(round(minutes / _ROUNDED_TO_MINUTES), 1)
        return len(sitting.schedule), steps * _ROUNDED_TO_MINUTES

    def draw_dealer(self) -> None:
        self.drawn = random.choice(self.seats)
        self.dealer.choose(self.drawn)

    @property
    def table_problem(self) -> Refusal | None:
        """Why so many cannot play by these rules."""
        try:
            self._sitting(self._stand_ins, deals_per_stage=None)
        except Refusal as refusal:
            return refusal
        return None

    @property
    def _stand_ins(self) -> tuple[str, ...]:
        return tuple(str(seat) for seat in range(len(self.seats)))

    def _sitting(self, names: tuple[str, ...], deals_per_stage: int | None) -> Sitting:
        rules = replace(self.rules, deals_per_stage=deals_per_stage)
        return Sitting(names, self.first_dealer, rules.at_table_of(len(names)))

    def _typed(self) -> FormText:
        rules = None if self.rules == self._offered.rules else self.rules
        return replace(super()._typed(), rules=rules)

    async def edit_the_rules(self) -> None:
        self._next.players = len(self.seats)
        await self._context.navigator.go("house-rules")

    async def start(self) -> None:
        self.check(self._library.people.current)
        header = Header(stake=self.stake.value, group=self.group.named_value)
        sitting = self._sitting(self.names, self.deals_per_stage.value)
        if self._asks_first(self.start):
            return
        key = await self._create(Record(Game.of(sitting), header))
        self._next.rules = STANDARD
        await self._context.navigator.go_instead(routes.PLAY, key)


@dataclass(eq=False)
class NewGame:
    """One visit to the screen. With several groups, each visit begins by asking which plays."""

    form: SetupForm
    _has_chosen: bool = False

    @classmethod
    def of(cls, context: Context) -> "NewGame":
        form = context.lasting(
            SetupForm, lambda: SetupForm(context), still_good=lambda form: not form.done
        )
        form.catch_up()
        return cls(form)

    @property
    def asks_which_group(self) -> bool:
        return len(self.form.groups) > 1 and not self._has_chosen

    def choose(self, label: str) -> None:
        self.form.begin_in(label)
        self.form.group_shown.choose(False)
        self._has_chosen = True

    def choose_a_new_group(self) -> None:
        self.form.begin_a_new_group()
        self.form.group_shown.choose(True)
        self._has_chosen = True
