"""Addresses, and where each leads. The address is what leads back to a game after a reload.

A screen is known by its word in the address, which is how one feature leads to another's screen
without importing it. Only those that the shell itself needs are named here.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, unquote

HOME = ""
PLAY = "play"
SHEET = "sheet"
CORRECTION = "deal"
WATCHING = "watching"
"""What a watcher sees, whatever the address."""

_KEY = "key"
# Flutter undoes percent-encoding when it writes the address bar, so a reload would take these for
# parts of the address. They are written as a tilde and their code, which it leaves alone.
_RESERVED = "~/\\?#%&+="
_ESCAPES = {sign: f"~{ord(sign):02X}" for sign in f"{_RESERVED}."}
_SIGNS = {escape: sign for sign, escape in _ESCAPES.items()}
_ESCAPE = re.compile("|".join(_SIGNS))

Options = Mapping[str, str]
"""What a screen keeps in its address, such as a year. Changing it is no move to another screen."""


class Scope(Enum):
    IN_A_GAME = auto()
    OUTSIDE_A_GAME = auto()
    ANYWHERE = auto()


@dataclass(frozen=True, kw_only=True, eq=False)
class Placement:
    """Where a screen lies among the others."""

    scope: Scope = Scope.IN_A_GAME
    parent: str | None = None
    """Where Back leads after a reload, if not to the game's play screen or to Home."""
    has_subject: bool = False
    """Its address goes on with a subject, such as a person's name."""


class Route(NamedTuple):
    screen: str = HOME
    game_key: str | None = None
    subject: str = ""
    """A person's name, the code of an incoming game, or the number of a table."""

    def address(self, key: str = "", options: Options | None = None) -> str:
        """`key` is the visitor's key to the served app."""
        game = f"/game/{_quoted(self.game_key)}" if self.game_key else ""
        subject = f"/{_escaped(self.subject)}" if self.subject else ""
        fields = [f"{_KEY}={_quoted(key)}"] if key else []
        fields += [f"{name}={_escaped(value)}" for name, value in (options or {}).items()]
        query = f"?{'&'.join(fields)}" if fields else ""
        return f"{game}/{self.screen}{subject}{query}"


class RouteMap:
    def __init__(self, placement_of: Callable[[str], Placement]) -> None:
        """`placement_of` raises a KeyError for a screen that no feature has."""
        self._placement_of = placement_of

    def route(self, screen: str, game_key: str | None, subject: str = "") -> Route:
        """With only as much of the game and the subject as that screen takes."""
        placement = self._placement_of(screen)
        if placement.scope is Scope.OUTSIDE_A_GAME:
            game_key = None
        elif placement.scope is Scope.IN_A_GAME and game_key is None:
            return Route(HOME)
        return Route(screen, game_key, subject if placement.has_subject else "")

    def parent_of(self, route: Route) -> Route:
        parent = self._placement_of(route.screen).parent
        if parent is None:
            parent = PLAY if route.game_key and route.screen != PLAY else HOME
        return self.route(parent, route.game_key)

    def parse(self, address: str) -> tuple[Route, str]:
        """The route and the visitor's key. An unknown screen leads to its game, or home."""
        path, _, query = address.partition("?")
        key = dict(parse_qsl(query)).get(_KEY, "")
        steps = path.strip("/").split("/")
        game_key = None
        if steps[0] == "game" and len(steps) > 1:
            game_key = unquote(steps[1])
            steps = steps[2:] or [PLAY]
        subject = _unescaped(unquote("/".join(steps[1:])))
        try:
            return self.route(steps[0], game_key, subject), key
        except KeyError:
            return self.route(PLAY, game_key), key


def options_in(address: str) -> Options:
    _, _, query = address.partition("?")
    fields = parse_qsl(query, keep_blank_values=True)
    return {name: _unescaped(value) for name, value in fields if name != _KEY}


def _escaped(text: str) -> str:
    """For users' own text, which must come back whole after a reload."""
    # A name such as ".." must not be taken for a step along the path.
    reserved = _RESERVED if text.strip(".") else "."
    return _quoted("".join(_ESCAPES[sign] if sign in reserved else sign for sign in text))


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: _SIGNS[found[0]], text)


def _quoted(text: str) -> str:
    return quote(text, safe="", errors="replace").replace(".", "%2E")
