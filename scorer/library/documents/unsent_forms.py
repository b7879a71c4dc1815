"""What has been typed towards a game that does not exist yet. Like a draft, it is safe to lose."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from scorer.formats.errors import bad_value
from scorer.formats.fields import Json, field, list_of, typed
from scorer.library.documents import contents
from scorer.library.documents.document import Document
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
    house_rules: Json | None = None
    """The fields of the editor, if they differ from the remembered rules."""

    @classmethod
    def from_json(cls, document: object) -> "FormText":
        source = typed(document, "form", dict)
        names = tuple(list_of(source, "names", str))
        first_dealer = field(source, "first_dealer", int)
        if len(names) not in TABLE_SIZES or first_dealer not in range(len(names)):
            raise bad_value("names")
        totals = tuple(list_of(source, "totals", str))
        house_rules = field(source, "house_rules", dict, {}) or None
        return cls(names, first_dealer, totals, field(source, "day", str), house_rules)

    def to_json(self) -> object:
        return {
            "names": list(self.names),
            "first_dealer": self.first_dealer,
            "totals": list(self.totals),
            "day": self.day,
            "house_rules": self.house_rules,
        }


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
