"""Who is looking at a window, and in which language."""

from scorer.app.shell.device import Device
from scorer.app.shell.routes import Route
from scorer.i18n import LANGUAGES, Translator, best_language, translator
from scorer.library.access import Access, Role
from scorer.library.settings import SettingsFile


class Visitor:
    def __init__(self, access: Access | None, settings: SettingsFile, device: Device) -> None:
        self._access, self._settings, self._device = access, settings, device
        self._game: str | None = None
        self._replaced: dict[str, str] = {}
        self.key = ""

    @property
    def role(self) -> Role:
        """Asked afresh each time, so renewed keys shut out windows that are already open."""
        return self.role_at(self._game)

    @property
    def t(self) -> Translator:
        chosen = self._settings.current.language
        if chosen in LANGUAGES and self.role is Role.KEEPER:
            return translator(chosen)
        return translator(best_language(self._device.abilities.languages))

    def role_at(self, game: str | None) -> Role:
        return self._access.role(self.key, game) if self._access else Role.KEEPER

    def present(self, key: str) -> None:
        """The key in an address that the browser has gone to."""
        self.key = self._replaced.get(key, key)

    def exchange_key(self, new: str) -> None:
        """The browser's history still holds the old one, which goes on serving this window only."""
        self._replaced = dict.fromkeys((*self._replaced, self.key), new)
        self.key = new

    def arrive(self, route: Route) -> None:
        self._game = route.game
