"""Screens and their addresses. The address is what leads back to a game after a reload."""

from enum import StrEnum
from typing import NamedTuple
from urllib.parse import parse_qs, quote, unquote

from scorer.formats import link


class Screen(StrEnum):
    HOME = ""
    NEW_GAME = "new"
    OLD_GAME = "old-game"
    HISTORY = "history"
    SEASON = "statistics"
    SEASON_EXPORT = "season-export"
    SEASON_PICTURE = "season-picture"
    PEOPLE = "people"
    PERSON = "person"
    BACKUP = "backup"
    INCOMING = link.ROUTE
    INSTALL = "install"
    FRIEND = "friend"
    RULES = "rules"
    SETTINGS = "settings"
    INVITE = "invite"
    PLAY = "play"
    SHEET = "sheet"
    CORRECTION = "deal"
    CHART = "chart"
    EXPORT = "export"
    PICTURE = "picture"
    HAND_OVER = "hand-over"
    SEATING = "seating"
    TABLE = "table"
    NEW_TABLE = "new-table"
    ADJUSTMENTS = "adjustments"
    PAPER = "paper"
    PAPER_TOTALS = "paper-totals"
    HOUSE_RULES = "house-rules"
    STAKE = "stake"
    NOTE = "note"
    DATE = "date"
    DIFFERENCES = "differences"


LISTING_SCREENS = (
    *(Screen.HOME, Screen.NEW_GAME, Screen.OLD_GAME, Screen.HISTORY, Screen.PEOPLE, Screen.PERSON),
    *(Screen.SEASON, Screen.SEASON_EXPORT, Screen.SEASON_PICTURE),
)
_WITHOUT_A_GAME = (*LISTING_SCREENS, Screen.BACKUP, Screen.INCOMING, Screen.INSTALL, Screen.FRIEND)
_EITHER_WAY = (Screen.RULES, Screen.SETTINGS, Screen.INVITE)
_WITH_A_SUBJECT = (Screen.PERSON, Screen.INCOMING, Screen.NEW_TABLE)
_PARENTS = {
    Screen.CORRECTION: Screen.SHEET,
    Screen.NEW_TABLE: Screen.SHEET,
    Screen.PICTURE: Screen.EXPORT,
    Screen.OLD_GAME: Screen.HISTORY,
    Screen.PERSON: Screen.PEOPLE,
    Screen.SEASON_EXPORT: Screen.SEASON,
    Screen.SEASON_PICTURE: Screen.SEASON_EXPORT,
}


class Route(NamedTuple):
    screen: Screen = Screen.HOME
    game_key: str | None = None
    subject: str = ""
    """A person's name, the code of an incoming game, or the number of a table."""

    def to(self, screen: Screen, game: str | None = None, subject: str = "") -> "Route":
        game = None if screen in _WITHOUT_A_GAME else game or self.game_key
        if game is None and screen not in _WITHOUT_A_GAME + _EITHER_WAY:
            screen = Screen.HOME
        return Route(screen, game, subject if screen in _WITH_A_SUBJECT else "")

    @property
    def parent(self) -> "Route":
        inside_a_game = self.game_key and self.screen is not Screen.PLAY
        return self.to(_PARENTS.get(self.screen, Screen.PLAY if inside_a_game else Screen.HOME))

    def address(self, key: str = "") -> str:
        """`key` is the visitor's key to the served app."""
        game = f"/game/{_quoted(self.game_key)}" if self.game_key else ""
        subject = f"/{_quoted(self.subject)}" if self.subject else ""
        return f"{game}/{self.screen}{subject}" + (f"?key={_quoted(key)}" if key else "")


def parse_address(address: str) -> tuple[Route, str]:
    """The route and the visitor's key."""
    path, _, query = address.partition("?")
    game = None
    steps = path.strip("/").split("/")
    if steps[0] == "game" and steps[1:]:
        game = unquote(steps[1])
        steps = steps[2:] or [Screen.PLAY]
    name = steps[0]
    subject = unquote("/".join(steps[1:]))
    screen = next((screen for screen in Screen if screen == name), Screen.HOME)
    return Route().to(screen, game, subject), parse_qs(query).get("key", [""])[0]


def _quoted(text: str) -> str:
    # A name such as ".." must not be taken for a step along the path.
    return quote(text, safe="", errors="replace").replace(".", "%2E")
