"""Preferences, and the house rules remembered for the next game."""

from contextlib import suppress
from dataclasses import dataclass, fields, replace
from typing import Any

from scorer.formats.record import field, rules_from, rules_to
from scorer.rules.errors import Refusal
from scorer.rules.house import STANDARD, HouseRules
from storage.errors import StoreError
from storage.shelf import Shelf, Store

AUTOMATIC = "auto"
_KEY = "preferences"


@dataclass(frozen=True)
class Settings:
    language: str = AUTOMATIC
    theme: str = AUTOMATIC
    fill_in: bool = True
    keep_awake: bool = True
    house_rules: HouseRules = STANDARD


class SettingsFile:
    def __init__(self, store: Store) -> None:
        self._shelf = Shelf(store, "settings")
        self.current = Settings()
        with suppress(StoreError, Refusal, OSError):
            self.current = _settings_in(self._shelf.read(_KEY).body)

    async def change(self, **changes: Any) -> None:
        """The change holds for this run even if it cannot be stored."""
        self.current = replace(self.current, **changes)
        body = {**vars(self.current), "house_rules": rules_to(self.current.house_rules)}
        await self._shelf.overwrite(_KEY, body)


def _settings_in(body: dict[str, Any]) -> Settings:
    plain: dict[str, Any] = {
        each.name: field(body, each.name, type(each.default), each.default)
        for each in fields(Settings)
        if each.name != "house_rules"
    }
    return Settings(**plain, house_rules=rules_from(field(body, "house_rules", dict, {})))
