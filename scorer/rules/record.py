"""A game with its date, note, stake and ancestry: what is stored and sent."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from scorer.rules.ancestry import Ancestry
from scorer.rules.exclusion import Exclusion, exclusion_of
from scorer.rules.game import Game
from scorer.rules.money import Stake
from scorer.rules.names import name_problem
from scorer.rules.sitting import check_note

BETWEEN_NOTES = " · "
"""Joins the parts of a note that comes from several columns, or from two copies of a game."""


@dataclass(frozen=True)
class Header:
    """What is known of a game besides its play."""

    id: str | None = None
    started: str | None = None
    note: str = ""
    stake: Stake | None = None
    in_statistics: bool | None = None
    """The players' choice, if they made one. Ask `Record.counts` whether the game counts."""
    unknown: Mapping[str, object] = field(default_factory=dict)
    group: str = ""
    """A label for filing, or "" for none. It is no part of the ancestry, the seal or the id."""

    def __post_init__(self) -> None:
        check_note(self.note)
        if self.group and (problem := name_problem(self.group, others=())):
            raise problem


@dataclass(frozen=True)
class Record:
    game: Game
    header: Header = field(default_factory=Header)
    ancestry: Ancestry | None = None
    rivals: tuple["Record", ...] = ()
    """Copies that contradict this one, until the user has chosen."""

    @cached_property
    def exclusion(self) -> Exclusion | None:
        """Why the game stays out of the seasons, other than that it is still under way."""
        return exclusion_of(self.game, self.header.in_statistics)

    @property
    def counts(self) -> bool:
        """Whether the game is in the seasons."""
        return self.game.finished and self.exclusion is None

    @property
    def was_given_up(self) -> bool:
        """It was ended too soon to have a winner, and the players have not chosen to count it."""
        if self.header.in_statistics:
            return False
        return exclusion_of(self.game, in_statistics=None) is Exclusion.TOO_SHORT

    @property
    def too_short_if_ended(self) -> bool:
        """Whether ending it now would keep it out of the seasons, unless the players count it."""
        game = self.game
        ended = game.with_sitting(game.table, replace(game.sitting, ended_early=True))
        return exclusion_of(ended, self.header.in_statistics) is Exclusion.TOO_SHORT

    def with_header(self, **changes: object) -> "Record":
        return replace(self, header=replace(self.header, **changes))  # type: ignore[arg-type]
