"""What can be told of a game. Players are given by their numbers in it."""

from dataclasses import dataclass

from scorer.rules.course import Event
from scorer.rules.game import Spot
from scorer.seasons.season import Feat


@dataclass(frozen=True)
class LedThroughout:
    """Nobody was ever ahead of the winner."""

    winner: int


@dataclass(frozen=True)
class TookLead:
    """From this event on, the winner was first and alone."""

    winner: int
    event: Event
    overtaken: int | None
    """Who led alone just before it, if anybody did."""
    in_last_deal: bool


@dataclass(frozen=True)
class Comeback:
    """The furthest that the winner was behind after the opening, and the last time it was so."""

    winner: int
    behind: int
    event: Event
    turn: TookLead


@dataclass(frozen=True)
class DecidingDeal:
    """The winner's best deal against the runner-up, who would have beaten them without it.

    It is never an exam, since without an exam the retakes would have been others.
    """

    winner: int
    runner_up: int
    spot: Spot
    swing: int


@dataclass(frozen=True)
class CloseFinish:
    runners_up: tuple[int, ...]
    margin: int


@dataclass(frozen=True)
class SharedWin:
    winners: tuple[int, ...]
    total: int


@dataclass(frozen=True)
class FirstToLast:
    """How far apart the first and the last finished. It is told if nothing else is known."""

    gap: int


@dataclass(frozen=True)
class LeadChanges:
    count: int


@dataclass(frozen=True)
class Collapse:
    """This player led alone after a deal in the second half of the game, and finished last."""

    player: int
    spot: Spot


@dataclass(frozen=True)
class RunnerUpFailed:
    """The sole runner-up failed Maturita, which the winner passed.

    It claims no cost: a pass would have changed that deal's points and the retakes too.
    """

    player: int
    exams: tuple[str, ...]


@dataclass(frozen=True)
class WonDespiteExam:
    winner: int
    exams: tuple[str, ...]


@dataclass(frozen=True)
class MaturitaPasses:
    """Who passed Maturita, when that was everybody, nobody or just one."""

    passed: tuple[int, ...]
    everybody: bool


@dataclass(frozen=True)
class SeasonRecord:
    feat: Feat
    players: tuple[int, ...]
    figure: int


@dataclass(frozen=True)
class NewSeasonLeader:
    player: int


@dataclass(frozen=True)
class WinningRun:
    player: int
    wins: int


@dataclass(frozen=True)
class FirstWin:
    """The player's first win of the season, in the last of so many games."""

    player: int
    games: int


SeasonFact = SeasonRecord | NewSeasonLeader | WinningRun | FirstWin
Fact = (
    LedThroughout
    | TookLead
    | Comeback
    | DecidingDeal
    | CloseFinish
    | SharedWin
    | FirstToLast
    | LeadChanges
    | Collapse
    | RunnerUpFailed
    | WonDespiteExam
    | MaturitaPasses
    | SeasonFact
)
