"""The group that a game is filed under."""

from collections.abc import Callable

from scorer.i18n import marked
from scorer.rules.errors import Refusal
from scorer.rules.names import clean_name, name_problem
from scorer.seasons.groups import Group, group_key, group_named
from scorer.shell.forms.inputs import Choice, ParsedInput


class GroupInput(ParsedInput[str]):
    """One of the stored groups, or a new one by its name. Its value is "" for no label."""

    def __init__(self, groups: Callable[[], list[Group]], label: str = "") -> None:
        super().__init__(label)
        self.groups = groups
        self.is_typed = Choice(bool(label) and group_named(label, groups()) is None)

    def pick(self, label: str) -> None:
        self.type(label)
        self.is_typed.choose(False)

    def begin_a_new_one(self) -> None:
        self.type("")
        self.is_typed.choose(True)

    def is_picked(self, label: str) -> bool:
        return not self.is_typed.value and group_key(self.text) == group_key(label)

    @property
    def value(self) -> str:
        """A name that a group has already is spelt as that group spells it."""
        label = clean_name(self.text)
        if label and (problem := name_problem(label, others=())):
            raise problem
        known = group_named(label, self.groups())
        return known.name if known else label

    @property
    def named_value(self) -> str:
        """As `value`, but a new group must have been given its name."""
        if self.is_typed.value and not self.value:
            raise Refusal(marked("Give the new group a name."), code="group_without_a_name")
        return self.value
