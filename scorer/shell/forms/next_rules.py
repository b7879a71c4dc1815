"""The rules that New game will start with. The rules' screen changes them when no game is open."""

from dataclasses import dataclass

from scorer.rules.house import STANDARD, HouseRules


@dataclass
class NextRules:
    """Both features get it by `context.lasting(NextRules, NextRules)`."""

    rules: HouseRules = STANDARD
    """Their length is always the full one. New game shortens a game by itself."""
    players: int = 4
