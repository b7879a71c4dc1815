"""Asking who is meant by a new name that differs from a known one only in its accents."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from scorer.i18n.refusals import EXPECTED
from scorer.library.documents.people_file import PeopleFile
from scorer.library.library import Library
from scorer.people.people import look_alikes_of, unused_name
from scorer.rules.names import clean_name
from scorer.shell.forms.inputs import TextInput
from scorer.shell.messages import Messages, Panel


@dataclass(frozen=True, eq=False)
class WhoIsMeant(Panel):
    """Either answer goes on with what the question held up."""

    check: "NameCheck"
    field: TextInput
    known: str
    go_on: Callable[[], Awaitable[None]]

    @property
    def typed(self) -> str:
        return clean_name(self.field.text)

    async def answer(self, messages: Messages, *, same_person: bool) -> None:
        if messages.panel is not self:
            return
        messages.clear()
        if same_person:
            self.field.type(self.known)
        else:
            await self.check.keep_apart(self.typed, self.known)
        await self.go_on()


class Namesake(NamedTuple):
    """Someone whose typed name is another person's other name."""

    counts_as: str
    own_name: str
    """A name that nobody has, which would keep the two apart."""


def namesake_in(library: Library, typed: TextInput, seated: Sequence[str]) -> Namesake | None:
    people = library.people.current
    person = people.counts_as(typed.text)
    if person is None:
        return None
    known = (name for players in library.game_index.tables() for name in players)
    return Namesake(person, unused_name(people, typed.text, {*known, *seated}))


class NameCheck:
    def __init__(self, people: PeopleFile) -> None:
        self._people = people
        self._kept_apart: set[tuple[str, str]] = set()

    def look_alike(self, name: str, known: Sequence[str], seated: Sequence[str]) -> str | None:
        """Someone who has a seat of their own cannot be meant."""
        people = self._people.current
        taken = set(map(people.key_of, seated))
        for other in look_alikes_of(people, name, known):
            answered = (clean_name(name), other) in self._kept_apart
            if not answered and people.key_of(other) not in taken:
                return other
        return None

    def question(
        self,
        fields: Sequence[TextInput],
        known: Sequence[str],
        seated: Sequence[str],
        go_on: Callable[[], Awaitable[None]],
    ) -> WhoIsMeant | None:
        """About the first of these fields that is in doubt."""
        for field in fields:
            if other := self.look_alike(field.text, known, seated):
                return WhoIsMeant(self, field, other, go_on)
        return None

    async def keep_apart(self, name: str, other: str) -> None:
        # A list of people that cannot be written must not hold up the game.
        self._kept_apart.add((name, other))
        with suppress(*EXPECTED):
            await self._people.change(lambda people: people.kept_apart(name, other))
