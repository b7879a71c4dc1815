"""Preferences, and what is remembered for the next game."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Any

from scorer.formats.errors import InFile, bad_value
from scorer.formats.fields import Json, typed
from scorer.formats.house_rules import rules_from, rules_to
from scorer.formats.link import site_in
from scorer.rules.errors import Refusal
from scorer.rules.house import STANDARD, HouseRules
from storage.errors import Missing, StoreError
from storage.shelf import Shelf, Store

AUTOMATIC = "auto"
TEXT_SIZES = (100, 125, 150, 200)
_KEY = "preferences"


@dataclass(frozen=True)
class Settings:
    language: str = AUTOMATIC
    theme: str = AUTOMATIC
    text_size: int = 100
    fill_in: bool = True
    save_at_last_tap: bool = False
    keep_awake: bool = True
    site: str = ""
    """The offline app's address, for links."""
    house_rules: HouseRules = STANDARD
    storage_warning: bool = True


def _text_size(value: object) -> int:
    size = typed(value, "text_size", int)
    if size not in TEXT_SIZES:
        raise bad_value("text_size")
    return size


_READERS: dict[str, Callable[[Any], object]] = {
    "house_rules": lambda value: rules_from(typed(value, "house_rules", dict)),
    "site": lambda value: site_in(typed(value, "site", str)),
    "text_size": _text_size,
}


class SettingsFile:
    def __init__(self, store: Store) -> None:
        self._shelf = Shelf(store, "settings")
        self._stored = Json()
        self.problem: InFile | None = None
        """Why some settings are back at their defaults."""
        try:
            self._stored = self._shelf.read(_KEY).body
        except Missing:
            pass
        except (StoreError, OSError) as cause:
            self._note(cause)
        self.current = Settings(**self._usable_values())

    async def change(self, **changes: Any) -> None:
        """The change holds for this run even if it cannot be stored."""
        self.current = replace(self.current, **changes)
        # A short game is not remembered for the next one.
        rules = replace(self.current.house_rules, deals_per_stage=None)
        body = self._stored | vars(self.current) | {"house_rules": rules_to(rules)}
        await self._shelf.overwrite(_KEY, body)
        self.problem = None

    def _usable_values(self) -> Json:
        values = {}
        for setting in fields(Settings):
            name = setting.name
            value = self._stored.get(setting.name)
            try:
                if value is None:
                    continue
                if isinstance(value, str) and not value.isprintable():
                    raise bad_value(name)
                read = _READERS.get(name)
                values[name] = read(value) if read else typed(value, name, type(setting.default))
            except Refusal as cause:
                self._note(cause)
        return values

    def _note(self, cause: Exception) -> None:
        self.problem = InFile(self._shelf.file_name(_KEY), cause)
