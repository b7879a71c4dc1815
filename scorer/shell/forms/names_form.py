"""Names round a table, while they are being typed."""

from collections.abc import Collection, Sequence

from scorer.i18n import marked
from scorer.people.people import People
from scorer.rules import errors
from scorer.rules.errors import Refusal
from scorer.rules.names import clean_name, name_problems, person_key
from scorer.shell.forms.inputs import Choice, TextInput


class NamesForm:
    def __init__(self, names: Sequence[str], first_dealer: int = 0) -> None:
        self.seats = [TextInput(name) for name in names]
        self.dealer = Choice(self.seats[first_dealer])
        self._submitted = False

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(clean_name(seat.text) for seat in self.seats)

    @property
    def first_dealer(self) -> int:
        return self.seats.index(self.dealer.value)

    def move_up(self, seat: TextInput) -> None:
        place = self.seats.index(seat)
        self.seats[place] = self.seats[place - 1]
        self.seats[place - 1] = seat

    def problems(self, people: People, known: Collection[str] = ()) -> list[Refusal | None]:
        """One a seat. A blank name is only held against the user once they try to go on.

        One person cannot take two seats, unless both names are `known` to be there already.
        """
        names = self.names
        found = []
        for seat, problem in enumerate(name_problems(names)):
            if problem is None:
                found.append(_seated_twice(names[seat], names[:seat], people, known))
            elif isinstance(problem, errors.BlankName) and not self._submitted:
                found.append(None)
            else:
                found.append(problem)
        return found

    def check(self, people: People, known: Collection[str] = ()) -> None:
        self._submitted = True
        for problem in self.problems(people, known):
            if problem:
                raise problem


def _seated_twice(
    name: str, earlier_names: Sequence[str], people: People, known: Collection[str]
) -> Refusal | None:
    twins = [other for other in earlier_names if people.key_of(other) == people.key_of(name)]
    if not twins or all(spelling in known for spelling in (name, *twins)):
        return None
    if person_key(twins[0]) == person_key(name):
        return errors.repeated_name(twins[0])
    return Refusal(
        marked("{one} and {other} count as one person. Another person needs a name of their own."),
        code="one_person_twice",
        one=twins[0],
        other=name,
    )
