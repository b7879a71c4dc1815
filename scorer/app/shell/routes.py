"""Screens and their addresses. The address is what leads back to a game after a reload."""

from enum import StrEnum
from typing import NamedTuple
from urllib.parse import parse_qs, quote, unquote


class Screen(StrEnum):
    HOME = ""
    NEW_GAME = "new"
    HISTORY = "history"
    STATISTICS = "statistics"
    BACKUP = "backup"
    RULES = "rules"
    SETTINGS = "settings"
    INVITE = "invite"
    PLAY = "play"
    SHEET = "sheet"
    CORRECTION = "deal"
    CHART = "chart"
    EXPORT = "export"
    PICTURE = "picture"
    SEATING = "seating"
    ADJUSTMENTS = "adjustments"
    PAPER = "paper"
    HOUSE_RULES = "house-rules"
    NOTE = "note"


LISTING_SCREENS = (Screen.HOME, Screen.NEW_GAME, Screen.HISTORY, Screen.STATISTICS)
_WITHOUT_A_GAME = (*LISTING_SCREENS, Screen.BACKUP)
_EITHER_WAY = (Screen.RULES, Screen.SETTINGS, Screen.INVITE)
_PARENTS = {Screen.CORRECTION: Screen.SHEET, Screen.PICTURE: Screen.EXPORT}


class Route(NamedTuple):
    screen: Screen = Screen.HOME
    game: str | None = None
    key: str = ""
    """The visitor's key to a shared table."""

    @classmethod
    def parse(cls, address: str) -> "Route":
        path, _, query = address.partition("?")
        key = parse_qs(query).get("key", [""])[0]
        game = None
        match path.strip("/").split("/"):
            case ["game", quoted, *rest]:
                game, name = unquote(quoted), "/".join(rest) or Screen.PLAY
            case parts:
                name = parts[0]
        screen = next((screen for screen in Screen if screen == name), Screen.HOME)
        return cls(key=key).to(screen, game)

    def to(self, screen: Screen, game: str | None = None) -> "Route":
        game = None if screen in _WITHOUT_A_GAME else game or self.game
        if game is None and screen not in _WITHOUT_A_GAME + _EITHER_WAY:
            screen = Screen.HOME
        return Route(screen, game, self.key)

    @property
    def parent(self) -> "Route":
        if self.game is None or self.screen is Screen.PLAY:
            return self.to(Screen.HOME)
        return self.to(_PARENTS.get(self.screen, Screen.PLAY))

    def __str__(self) -> str:
        game = f"/game/{quote(self.game, safe='')}" if self.game else ""
        return f"{game}/{self.screen}" + (f"?key={quote(self.key, safe='')}" if self.key else "")
