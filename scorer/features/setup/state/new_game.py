"""Setting up a game."""

import random
from contextlib import suppress
from dataclasses import replace

from scorer.features.setup.state.players import PlayersForm
from scorer.i18n.refusals import EXPECTED
from scorer.library.documents.unsent_forms import FormName
from scorer.rules import pace
from scorer.rules.errors import Refusal
from scorer.rules.game import Game
from scorer.rules.house import STANDARD
from scorer.rules.record import Header, Record
from scorer.rules.sitting import Sitting
from scorer.shell import routes
from scorer.shell.context import Context
from scorer.shell.forms.inputs import Choice, StakeInput, TextInput
from scorer.shell.forms.next_rules import NextRules

_ROUNDED_TO_MINUTES = 5


class SetupForm(PlayersForm):
    _name = FormName.NEW_GAME

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._offered_rules = context.library.settings.current.house_rules
        self._offered_stake = context.library.latest_stake
        self.next = context.lasting(NextRules, NextRules)
        self.next.rules = self._offered_rules
        self.deals_per_stage = Choice[int | None](None)
        self.stake = StakeInput(self._offered_stake, context.visitor.t.decimal_mark)
        self.dealer_shown = Choice(False)
        self.length_shown = Choice(False)
        self.stake_shown = Choice(False)
        self.drawn: TextInput | None = None

    @property
    def is_current(self) -> bool:
        """It waits for the user to come back, unless what it began from has changed."""
        same_rules = self._offered_rules == self._library.settings.current.house_rules
        same_stake = self._offered_stake == self._library.latest_stake
        return same_rules and same_stake and not self.done

    def length(self, deals_per_stage: int | None) -> tuple[int, int]:
        """The deals before any retake, and about how many minutes the game will take."""
        size = len(self.seats)
        stand_ins = tuple(str(seat) for seat in range(size))
        rules = replace(self.next.rules, deals_per_stage=deals_per_stage)
        sitting = Sitting(stand_ins, rules=rules.at_table_of(size))
        minutes = pace.minutes_to_come(Game.of(sitting), self._library.game_index.usual_pace())
        steps = max(round(minutes / _ROUNDED_TO_MINUTES), 1)
        return len(sitting.schedule), steps * _ROUNDED_TO_MINUTES

    def draw_dealer(self) -> None:
        self.drawn = random.choice(self.seats)
        self.dealer.choose(self.drawn)

    @property
    def table_problem(self) -> Refusal | None:
        try:
            Sitting(tuple(map(str, range(len(self.seats)))), rules=self.next.rules)
        except Refusal as refusal:
            return refusal
        return None

    async def open_rules(self) -> None:
        self.next.players = len(self.seats)
        await self._context.navigator.go("house-rules")

    def reset_rules(self) -> None:
        self.next.rules = STANDARD

    async def start(self) -> None:
        self.check(self._library.people.current)
        rules = replace(self.next.rules, deals_per_stage=self.deals_per_stage.value)
        stake = self.stake.value
        settings = self._library.settings
        sitting = Sitting(self.names, self.first_dealer, rules.at_table_of(len(self.seats)))
        if self._asks_first(self.start):
            return
        key = await self._create(Record(Game.of(sitting), Header(stake=stake)))
        await self._context.navigator.go_instead(routes.PLAY, key)
        rules = replace(rules, deals_per_stage=None)
        if rules != settings.current.house_rules:
            # The game holds its own, so failing to remember them must not alarm anyone.
            with suppress(*EXPECTED):
                await settings.change(house_rules=rules)
