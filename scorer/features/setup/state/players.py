"""Who plays: what the forms for a new game and for an old one share."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import ClassVar

from scorer.library.documents.unsent_forms import FormName, FormText
from scorer.people.people import everyone
from scorer.rules.errors import Refusal
from scorer.rules.pack import TABLE_SIZES, TableSize
from scorer.rules.record import Record
from scorer.seasons.groups import Group, group_named
from scorer.shell.context import Context
from scorer.shell.forms.group_input import GroupInput
from scorer.shell.forms.inputs import Choice, TextInput
from scorer.shell.forms.look_alikes import NameCheck, Namesake, namesake_in
from scorer.shell.forms.names_form import NamesForm

_FIRST_SUGGESTIONS = 7


class PlayersForm(NamesForm):
    """Who plays, with the people of earlier games on offer."""

    _name: ClassVar[FormName]

    def __init__(self, context: Context) -> None:
        self._kept = context.library.unsent_forms.get(self._name)
        super().__init__(self._kept.names, self._kept.first_dealer)
        self._context = context
        self._library = context.library
        self._name_check = NameCheck(context.library.people)
        self.showing_everyone = Choice(False)
        self.done = False
        groups = self.groups
        newest = groups[0].name if groups else ""
        label = newest if self._kept.group is None else self._kept.group
        self.group = GroupInput(lambda: self.groups, label)
        self.group_shown = Choice(False)

    @property
    def groups(self) -> list[Group]:
        return self._library.seasons.groups

    @property
    def stored_group(self) -> Group | None:
        """None for a group that has no game yet."""
        if self.group.is_typed.value and not self.group.text.strip():
            return None
        return group_named(self.group.text.strip(), self.groups)

    @property
    def known(self) -> list[str]:
        return everyone(self._library.people.current, self._library.game_index.tables())

    @property
    def unseated(self) -> list[str]:
        """The known people who are not at the table, with the group's own first."""
        group = self.stored_group
        own_tables = [game.players for game in group.games] if group else []
        people = everyone(self._library.people.current, [*own_tables, self.known])
        return [name for name in people if self.seat_of(name) is None]

    @property
    def suggestions(self) -> list[str]:
        return self.unseated if self.showing_everyone.value else self.unseated[:_FIRST_SUGGESTIONS]

    @property
    def last_table(self) -> list[str]:
        """Those who stayed to the end of the group's latest game."""
        group = self.stored_group
        if group is None:
            return []
        latest = group.example
        stayed = [name for player, name in enumerate(latest.players) if player not in latest.left]
        return everyone(self._library.people.current, [stayed])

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
        self._remove((empty or self.seats)[-1])

    def unseat(self, seat: TextInput) -> None:
        """The seat goes too, unless the table is at its smallest."""
        if len(self.seats) > min(TABLE_SIZES):
            self._remove(seat)
        else:
            seat.type("")

    def _remove(self, seat: TextInput) -> None:
        self.seats.remove(seat)
        if self.dealer.value is seat:
            self.dealer.choose(self.seats[0])

    def seat(self, name: str) -> None:
        self._context.messages.hush()
        if all(self.names):
            self.add_seat()
        self.seats[self.names.index("")].type(name)

    def seat_last_table(self) -> None:
        names = self.last_table or list(FormText().names)
        while len(names) < min(TABLE_SIZES):
            names.append("")
        self._resize(len(names))
        self.seats = [TextInput(name) for name in names]
        self.dealer.choose(self.seats[0])

    def namesake(self, typed: TextInput, seated: Sequence[str]) -> Namesake | None:
        return namesake_in(self._library, typed, seated)

    def keep(self) -> None:
        """Stores the fields in the background, if they have changed."""
        typed = self._typed()
        if typed != self._kept and not self.done:
            self._kept = typed
            self._library.unsent_forms.put(self._name, typed)
            self._context.jobs.start_quietly(partial(self._library.unsent_forms.store, self._name))

    def _typed(self) -> FormText:
        names = tuple(seat.text for seat in self.seats)
        # An untouched form keeps no group, so that the next one begins with the newest.
        group = self.group.text if any(names) else None
        return FormText(names, self.first_dealer, group=group)

    def _resize(self, size: int) -> None:
        if size not in TABLE_SIZES:
            raise TableSize(size)
        self._submitted = False
        self._context.messages.hush()

    def _asks_first(self, go_on: Callable[[], Awaitable[None]]) -> bool:
        """Shows a question if a name may be a known person's, typed with other accents."""
        question = self._name_check.question(self.seats, self.known, self.names, go_on)
        self._context.messages.show(question)
        return question is not None

    async def _create(self, record: Record) -> str:
        await self._library.people.meet(self.names)
        key = await self._library.create(record, self._context.clock.now())
        self.done = True
        await self._library.unsent_forms.drop(self._name)
        return key
