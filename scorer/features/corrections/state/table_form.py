"""Someone joins or leaves."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from scorer.features.corrections.state.forms import FormWithFields
from scorer.library.games.changes import ChangeTable
from scorer.library.library import Library
from scorer.people.people import everyone
from scorer.rules import table_change
from scorer.rules.errors import Refusal, repeated_name
from scorer.rules.game import Game
from scorer.rules.names import clean_name
from scorer.rules.record import Record
from scorer.shell.desk import Desk
from scorer.shell.forms.inputs import Choice, PointsInput, TextInput
from scorer.shell.forms.look_alikes import NameCheck, Namesake, namesake_in
from scorer.shell.messages import Messages

_SUGGESTIONS = 6


@dataclass(eq=False)
class Joiner:
    total: PointsInput
    name: TextInput = field(default_factory=TextInput)
    after: Choice[str | None] = field(default_factory=lambda: Choice(None))
    """Whose left they sit on; None for a leaver's chair, or else the last place."""


class TableForm(FormWithFields):
    def __init__(self, desk: Desk, library: Library, messages: Messages) -> None:
        self._messages = messages
        self._library = library
        self._name_check = NameCheck(library.people)
        super().__init__(desk)

    def _fill(self) -> None:
        self.leaving: set[str] = set()
        self.joiners: list[Joiner] = []
        self.add_joiner()
        self._catch_up(self.seen)

    def _catch_up(self, old: Record) -> None:
        game = self.seen.game
        self.stages = table_change.stages_to_begin_at(game) if table_change.can_change(game) else ()
        self.stage = Choice(self.stages[0] if self.stages else "")
        for joiner in self.joiners:
            if joiner.total.text == str(table_change.newcomers_total(old.game)):
                joiner.total.type(str(table_change.newcomers_total(game)))

    def _entered(self) -> object:
        return sorted(self.leaving), [joiner.name.text for joiner in self._named]

    def add_joiner(self) -> None:
        self.joiners.append(Joiner(PointsInput(str(table_change.newcomers_total(self.seen.game)))))

    def toggle_leaving(self, name: str) -> None:
        self.leaving ^= {name}

    @property
    def suggestions(self) -> list[str]:
        people = self._library.people.current
        seated = set(map(people.key_of, self.seen.game.sitting.players))
        return [name for name in self._known if people.key_of(name) not in seated][:_SUGGESTIONS]

    def namesake(self, typed: TextInput, seated: Sequence[str]) -> Namesake | None:
        return namesake_in(self._library, typed, seated)

    def name_of(self, joiner: Joiner) -> str:
        """Someone who comes back goes by the name that they had."""
        key_of = self._library.people.current.key_of
        typed = clean_name(joiner.name.text)
        for name in self.seen.game.players:
            if key_of(name) == key_of(typed):
                return name
        return typed

    def is_new(self, joiner: Joiner) -> bool:
        return self.name_of(joiner) not in self.seen.game.players

    def neighbour_of(self, joiner: Joiner) -> str:
        """Unless told otherwise, joiners take the leavers' chairs in order, then the last place."""
        if joiner.after.value:
            return joiner.after.value
        players = self.seen.game.sitting.players
        free_chairs = [name for name in players if name in self.leaving]
        turn = self._named.index(joiner)
        return free_chairs[turn] if turn < len(free_chairs) else players[-1]

    def preview(self) -> Game | Refusal:
        try:
            return self._change().apply(self.seen).game
        except Refusal as refusal:
            return refusal

    async def apply(self) -> None:
        change = self._change()
        fields = [joiner.name for joiner in self._named]
        seated = [*self.seen.game.sitting.players, *change.players]
        if question := self._name_check.question(fields, self._known, seated, self.apply):
            self._messages.show(question)
            return
        await self._commit(change)
        await self._library.people.meet(change.players)

    @property
    def _known(self) -> list[str]:
        """The players of this game, then people from earlier games."""
        tables = [self.seen.game.players, *self._library.game_index.tables()]
        return everyone(self._library.people.current, tables)

    @property
    def _named(self) -> list[Joiner]:
        return [joiner for joiner in self.joiners if joiner.name.text.strip()]

    def _change(self) -> ChangeTable:
        self._refuse_repeated_names()
        players = []
        for name in self.seen.game.sitting.players:
            if name not in self.leaving:
                players.append(name)
            for joiner in self._named:
                if self.neighbour_of(joiner) == name:
                    players.append(self.name_of(joiner))
        newcomers = [joiner for joiner in self._named if self.is_new(joiner)]
        starts = {self.name_of(joiner): joiner.total.value for joiner in newcomers}
        return ChangeTable(self.seen, players, self.stage.value, starts)

    def _refuse_repeated_names(self) -> None:
        joining = [self.name_of(joiner) for joiner in self._named]
        keys = [self._library.people.current.key_of(name) for name in joining]
        for name, key in zip(joining, keys, strict=True):
            if name in self.seen.game.sitting.players or keys.count(key) > 1:
                raise repeated_name(name)
