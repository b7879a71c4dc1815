"""The preferences."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Any

from scorer.formats.errors import InFile, bad_value
from scorer.formats.fields import Json, typed
from scorer.formats.house_rules import rules_from
from scorer.formats.link import site_in
from scorer.library.documents import contents
from scorer.library.documents.document import Document
from scorer.rules.errors import Refusal
from scorer.rules.house import STANDARD, HouseRules
from storage.shelf import Store

AUTOMATIC = "auto"
TEXT_SIZES = (100, 125, 150, 200)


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
    """As an earlier release remembered them. They are only read: the games remember now."""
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


def _settings_in(body: Json) -> tuple[Settings, Refusal | None]:
    """A bad value costs no other. The refusal says why one is back at its default."""
    values = Json()
    refusal = None
    for setting in fields(Settings):
        name = setting.name
        value = body.get(name)
        if value is None:
            continue
        try:
            if isinstance(value, str) and not value.isprintable():
                raise bad_value(name)
            read = _READERS.get(name)
            values[name] = read(value) if read else typed(value, name, type(setting.default))
        except Refusal as cause:
            refusal = cause
    return Settings(**values), refusal


def _changed(body: Json, changes: Json) -> Json:
    """Keys that only a later release knows are kept."""
    stored, _ = _settings_in(body)
    settings = replace(stored, **changes)
    written = {name: value for name, value in vars(settings).items() if name != "house_rules"}
    # Remembered rules that cannot be read are dropped, or they would be reported for good.
    if settings.house_rules == STANDARD:
        body = {name: value for name, value in body.items() if name != "house_rules"}
    return body | written


class SettingsFile:
    def __init__(self, store: Store) -> None:
        self._document = Document(store, contents.PREFERENCES, dict, Json())
        self._unstored = Json()
        self.current, refusal = _settings_in(self._document.read())
        self.problem = InFile(self._document.name, refusal) if refusal else self._document.problem
        """Why some settings are back at their defaults."""

    async def change(self, **changes: Any) -> None:
        """The change holds for this run even if it cannot be stored."""
        self.current = replace(self.current, **changes)
        self._unstored = self._unstored | changes
        unstored = self._unstored
        await self._document.update(lambda body: _changed(body, unstored))
        self.problem = None
        # Otherwise a later change is waiting for its turn, and will do this.
        if self._unstored is unstored:
            self._unstored = {}
            self.current, _ = _settings_in(self._document.current)
