"""Everyone who has played: renaming, joining and parting, for all their games at once."""

from collections import Counter
from dataclasses import dataclass

from scorer.library.library import Library
from scorer.people.people import czech_order, everyone, look_alikes
from scorer.rules.errors import Refusal
from scorer.seasons.season import Selection
from scorer.shell.forms.inputs import Choice, TextInput
from scorer.shell.messages import Panel
from scorer.shell.shell import Shell

_PAGE = 40


@dataclass(frozen=True)
class Rename(Panel):
    name: str
    typed: TextInput


@dataclass(frozen=True)
class JoinWith(Panel):
    name: str


@dataclass(eq=False)
class PeopleForm:
    _library: Library
    _shell: Shell

    def __post_init__(self) -> None:
        self.limit = Choice(_PAGE)

    def show_more(self) -> None:
        self.limit.choose(self.limit.value + _PAGE)

    @property
    def names(self) -> list[str]:
        return sorted(
            everyone(self._library.people.current, self._library.game_index.tables()),
            key=czech_order,
        )

    @property
    def games_by_person(self) -> dict[str, int]:
        """As the season of all time counts them."""
        standings = self._library.seasons.of(Selection()).standings
        return Counter({standing.key: standing.games for standing in standings})

    def has_played(self, name: str) -> bool:
        """In any game, whether or not it counts for them."""
        key_of = self._library.people.current.key_of
        return key_of(name) in map(key_of, self.names)

    @property
    def suggested_joins(self) -> list[tuple[str, str]]:
        """The spelling with more accents comes first, and is the one that stays."""
        people = self._library.people.current
        tables = self._library.game_index.tables()
        names = sorted(self.names, key=_accents_in, reverse=True)
        return [
            pair for pair in look_alikes(people, names) if not people.sat_together(*pair, tables)
        ]

    def could_be(self, name: str) -> list[str]:
        """Those who never sat at a table with this person."""
        key_of = self._library.people.current.key_of
        met = {key_of(name)}
        for players in self._library.game_index.tables():
            keys = set(map(key_of, players))
            if key_of(name) in keys:
                met |= keys
        return [other for other in self.names if key_of(other) not in met]

    def can_be_parted(self, name: str) -> list[str]:
        return self._library.people.current.can_be_parted(name, self._library.game_index.tables())

    def renaming_problem(self, name: str, typed: TextInput) -> Refusal | None:
        try:
            self._library.people.current.renamed(
                name, typed.text, self._library.game_index.tables()
            )
        except Refusal as refusal:
            return refusal
        return None

    async def rename(self, name: str, typed: TextInput) -> None:
        if self.renaming_problem(name, typed):
            return  # The field says why; a notice would close its panel.
        tables = self._library.game_index.tables()
        await self._library.people.change(lambda people: people.renamed(name, typed.text, tables))
        new = self._library.people.current.person(name).name
        await self._shell.navigator.go_instead("person", subject=new)
        self._shell.messages.say(
            self._shell.t("{old} is now {new}, in every game.", old=name, new=new)
        )

    async def join(self, name: str, other: str) -> None:
        tables = self._library.game_index.tables()
        await self._library.people.change(lambda people: people.joined(name, other, tables))
        self._shell.messages.clear()
        self._shell.messages.say(
            self._shell.t("{other} now counts as {name}.", other=other, name=name)
        )

    async def part(self, name: str) -> None:
        await self._library.people.change(lambda people: people.parted(name))
        await self._library.people.meet([name])
        self._shell.messages.say(self._shell.t("{name} counts as another person again.", name=name))

    async def keep_apart(self, name: str, other: str) -> None:
        await self._library.people.change(lambda people: people.kept_apart(name, other))


def _accents_in(name: str) -> int:
    """A letter with an accent takes one more byte than one without."""
    return len(name.encode()) - len(name)
