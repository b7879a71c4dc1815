"""Addresses, and where each leads. The address is what leads back to a game after a reload.

A screen is known by its word in the address, which is how one feature leads to another's screen
without importing it. Only those that the shell itself needs are named here.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple
from urllib.parse import parse_qs, quote, unquote

HOME = ""
PLAY = "play"
SHEET = "sheet"
CORRECTION = "deal"
WATCHING = "watching"
"""What a watcher sees, whatever the address."""


class Place(Enum):
    IN_A_GAME = auto()
    OUTSIDE_A_GAME = auto()
    ANYWHERE = auto()


@dataclass(frozen=True, kw_only=True, eq=False)
class Placement:
    """Where a screen lies among the others."""

    place: Place = Place.IN_A_GAME
    parent: str | None = None
    """Where Back leads after a reload, if not to the game's play screen or to Home."""
    has_subject: bool = False
    """Its address goes on with a subject, such as a person's name."""


class Route(NamedTuple):
    screen: str = HOME
    game_key: str | None = None
    subject: str = ""
    """A person's name, the code of an incoming game, or the number of a table."""

    def address(self, key: str = "") -> str:
        """`key` is the visitor's key to the served app."""
        game = f"/game/{_quoted(self.game_key)}" if self.game_key else ""
        subject = f"/{_quoted(self.subject)}" if self.subject else ""
        query = f"?key={_quoted(key)}" if key else ""
        return f"{game}/{self.screen}{subject}{query}"


class RouteMap:
    def __init__(self, placement_of: Callable[[str], Placement]) -> None:
        """`placement_of` raises a KeyError for a screen that no feature has."""
        self._placement_of = placement_of

    def route(self, screen: str, game_key: str | None, subject: str = "") -> Route:
        """With only as much of the game and the subject as that screen takes."""
        placement = self._placement_of(screen)
        if placement.place is Place.OUTSIDE_A_GAME:
            game_key = None
        elif placement.place is Place.IN_A_GAME and game_key is None:
            return Route(HOME)
        return Route(screen, game_key, subject if placement.has_subject else "")

    def parent_of(self, route: Route) -> Route:
        parent = self._placement_of(route.screen).parent
        if parent is None:
            parent = PLAY if route.game_key and route.screen != PLAY else HOME
        return self.route(parent, route.game_key)

    def parse(self, address: str) -> tuple[Route, str]:
        """The route and the visitor's key. An address that leads nowhere leads home."""
        path, _, query = address.partition("?")
        key = parse_qs(query).get("key", [""])[0]
        steps = path.strip("/").split("/")
        game_key = None
        if steps[0] == "game" and len(steps) > 1:
            game_key = unquote(steps[1])
            steps = steps[2:] or [PLAY]
        subject = unquote("/".join(steps[1:]))
        try:
            return self.route(steps[0], game_key, subject), key
        except KeyError:
            return Route(HOME), key


def _quoted(text: str) -> str:
    # A name such as ".." must not be taken for a step along the path.
    return quote(text, safe="", errors="replace").replace(".", "%2E")
