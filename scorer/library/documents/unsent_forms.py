"""What has been typed towards a game that does not exist yet. Like a draft, it is safe to lose."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from scorer.formats.errors import bad_value
from scorer.formats.fields import Json, field, list_of, typed
from scorer.formats.house_rules import rules_from, rules_to
from scorer.formats.typed_rules import rules_from_typed
from scorer.library.documents import contents
from scorer.library.documents.document import Document
from scorer.rules.errors import Refusal
from scorer.rules.house import HouseRules
from scorer.rules.names import person_key
from scorer.rules.pack import TABLE_SIZES
from storage.shelf import Store

_USUAL_TABLE = 4


class FormName(StrEnum):
    NEW_GAME = "new-game"
    OLD_GAME = "old-game"


@dataclass(frozen=True)
class FormText:
    """The fields of New game, or of Add a finished game."""

    names: tuple[str, ...] = ("",) * _USUAL_TABLE
    first_dealer: int = 0
    totals: tuple[str, ...] = ()
    day: str = ""
    group: str | None = None
    """None until one has been chosen."""
    rules: HouseRules | None = None
    """If they differ from the group's."""

    @classmethod
    def from_json(cls, document: object) -> "FormText":
        source = typed(document, "form", dict)
        names = tuple(list_of(source, "names", str))
        first_dealer = field(source, "first_dealer", int)
        if len(names) not in TABLE_SIZES or first_dealer not in range(len(names)):
            raise bad_value("names")
        totals = tuple(list_of(source, "totals", str))
        group = None if source.get("group") is None else field(source, "group", str)
        day = field(source, "day", str)
        return cls(names, first_dealer, totals, day, group, _rules_in(source))

    def to_json(self) -> object:
        return {
            "names": list(self.names),
            "first_dealer": self.first_dealer,
            "totals": list(self.totals),
            "day": self.day,
            "group": self.group,
            "rules": self.rules and rules_to(self.rules),
        }


def _rules_in(source: Json) -> HouseRules | None:
    """An earlier release kept the editor's fields, which may be half typed."""
    if written := field(source, "rules", dict, {}):
        return rules_from(written)
    with suppress(Refusal):
        return rules_from_typed(field(source, "house_rules", dict))
    return None


class UnsentForms:
    """They are read once, at the start, because a form is made while its screen is drawn."""

    def __init__(self, store: Store) -> None:
        self._documents = {
            name: Document(
                store, contents.unsent_form(name), FormText.from_json, FormText(), FormText.to_json
            )
            for name in FormName
        }
        self._typed = {name: document.read() for name, document in self._documents.items()}

    def get(self, name: FormName) -> FormText:
        return self._typed[name]

    def put(self, name: FormName, fields: FormText) -> None:
        """They outlast this run only after `store`."""
        self._typed[name] = fields

    async def store(self, name: FormName) -> None:
        await self._documents[name].replace(self._typed[name])

    async def drop(self, name: FormName) -> None:
        self.put(name, FormText())
        await self.store(name)

    async def drop_those_naming(self, names: Iterable[str]) -> None:
        unwanted = set(map(person_key, names))
        for form, document in self._documents.items():
            held = (*document.read().names, *self.get(form).names)
            if unwanted.intersection(map(person_key, held)):
                self.put(form, FormText())
                await document.update_or_fail(lambda _: FormText())
