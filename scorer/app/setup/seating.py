"""Names round the table: for a new game, and corrected in a running one."""

import random
from collections.abc import Sequence
from contextlib import suppress

from scorer.app.corrections import editing
from scorer.app.shell.inputs import TextInput
from scorer.app.shell.messages import Notice
from scorer.app.shell.routes import Screen
from scorer.app.shell.rules_form import RulesForm
from scorer.app.window import Window
from scorer.i18n.refusals import EXPECTED, explain
from scorer.library.errors import ChangedElsewhere
from scorer.library.session import Change, Kind
from scorer.rules import corrections, errors
from scorer.rules.game import Game
from scorer.rules.table import TABLE_SIZES, clean_name, name_problems, person_key

_USUAL_TABLE = 4
_RECENT_PLAYERS = 8


class NamesForm:
    def __init__(self, window: Window, names: Sequence[str], first_dealer: int) -> None:
        self.window = window
        self.seats = [TextInput(name) for name in names]
        self.dealer = self.seats[first_dealer]
        self._submitted = False

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(clean_name(seat.text) for seat in self.seats)

    @property
    def first_dealer(self) -> int:
        return self.seats.index(self.dealer)

    @property
    def flags(self) -> list[errors.Refusal | None]:
        """A blank name is only held against the user once they try to go on."""
        return [
            None if isinstance(problem, errors.BlankName) and not self._submitted else problem
            for problem in name_problems(self.names)
        ]

    def choose_dealer(self, seat: TextInput) -> None:
        self.dealer = seat

    def _ready(self) -> bool:
        self._submitted = True
        problem = next(filter(None, self.flags), None)
        # Said below as well, as the flagged field may have scrolled out of sight.
        self.window.notice = (
            Notice(explain(self.window.t, problem), is_error=True) if problem else None
        )
        return problem is None


class SetupForm(NamesForm):
    def __init__(self, window: Window) -> None:
        super().__init__(window, [""] * _USUAL_TABLE, 0)
        self.house = RulesForm(window.shared.settings.current.house_rules)
        self.house_shown = False
        self.drawn: TextInput | None = None

    @property
    def suggestions(self) -> list[str]:
        seated = set(map(person_key, self.names))
        recent = self.window.library.recent_players(_RECENT_PLAYERS)
        return [name for name in recent if person_key(name) not in seated]

    def add_seat(self) -> None:
        if len(self.seats) + 1 in TABLE_SIZES:
            self.seats.append(TextInput())

    def remove_seat(self) -> None:
        """An empty seat goes before a named one."""
        if len(self.seats) - 1 in TABLE_SIZES:
            empty = [seat for seat in self.seats if not seat.text.strip()]
            self.seats.remove((empty or self.seats)[-1])
            if self.dealer not in self.seats:
                self.dealer = self.seats[0]

    def seat_player(self, name: str) -> None:
        if name not in self.suggestions:
            return
        if all(self.names):
            self.add_seat()
        if "" in self.names:
            self.seats[self.names.index("")].type(name)

    def draw_dealer(self) -> None:
        self.dealer = self.drawn = random.choice(self.seats)

    async def start(self) -> None:
        window = self.window
        if window.route.screen is not Screen.NEW_GAME or not self._ready():
            return
        rules = self.house.rules()
        key = await window.library.create(Game(self.names, self.first_dealer, rules))
        window.go(Screen.PLAY, key)
        if rules != window.shared.settings.current.house_rules:
            # The game holds its own rules, so failing to remember them must not alarm anyone.
            with suppress(*EXPECTED):
                await window.change_settings(house_rules=rules)


class SeatingForm(NamesForm):
    def __init__(self, window: Window) -> None:
        assert window.table
        self._table, self._game = window.table, window.table.game
        super().__init__(window, self._game.players, self._game.first_dealer)
        self._as_they_sat = tuple(self.seats)

    def move_up(self, seat: TextInput) -> None:
        place = self.seats.index(seat)
        self.seats[place - 1], self.seats[place] = seat, self.seats[place - 1]

    async def save(self) -> None:
        game = self._table.game
        if self.window.route.screen is not Screen.SEATING or not self._ready():
            return
        if game.players != self._game.players:
            self.window.go(Screen.SEATING)
            raise ChangedElsewhere
        order = [self._as_they_sat.index(seat) for seat in self.seats]
        after = corrections.reseat(game, order, self.first_dealer, self.names)
        await editing.commit(self._table, Change(Kind.SEATING), after)
