"""Who is looking at a window, and in which language."""

from dataclasses import dataclass

from scorer.i18n import LANGUAGES, Translator, best_language, translator
from scorer.library.documents.access import Access, Role
from scorer.library.documents.settings import SettingsFile
from scorer.shell.device import Device
from scorer.shell.routes import Route


@dataclass(eq=False)
class Visitor:
    _access: Access | None
    _settings: SettingsFile
    _device: Device

    def __post_init__(self) -> None:
        self._game: str | None = None
        self._replaced: dict[str, str] = {}
        self.key = ""
        """The key that this window's address carries, if any."""
        self.remembered_key = ""
        """The keeper's key as the browser knows it. It serves an address that has none."""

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
        if self._access is None:
            return Role.KEEPER
        return self._access.role(self.key or self.remembered_key, game)

    def present(self, key: str, game: str | None) -> None:
        """The key in an address that the browser has gone to, and the game in that address."""
        if self._access is None:
            return
        key = self._access.redeem(key)
        key = self._replaced.get(key, key)
        self._take(key)
        is_keepers_browser = self._access.role(self.remembered_key, None) is Role.KEEPER
        if is_keepers_browser and self.role_at(game) is Role.STRANGER:
            self.key = ""  # A bookmark may hold a key that has been renewed since.

    def exchange_key(self, new: str) -> None:
        """The browser's history still holds the old one, which goes on serving this window only."""
        old_keys = [*self._replaced, self.key]
        self._replaced = dict.fromkeys(old_keys, new)
        self._take(new)

    def arrive(self, route: Route) -> None:
        self._game = route.game_key

    def _take(self, key: str) -> None:
        self.key = key
        if self._access and self._access.role(key, None) is Role.KEEPER:
            self.remembered_key = key
