"""What lists and statistics need of a game, small enough to keep for thousands."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from scorer.rules.deal import Slot
from scorer.rules.game import Game
from scorer.rules.house import STANDARD
from scorer.rules.outcomes import Skipped
from scorer.rules.scoring import StageTotal, stage_totals, standings_of


class Exam(NamedTuple):
    seat: int
    choice: str
    passed: bool


@dataclass(frozen=True, slots=True)
class Summary:
    key: str
    id: str
    started: str | None
    note: str
    players: tuple[str, ...]
    totals: tuple[int, ...]
    ranks: tuple[int, ...]
    next_slot: Slot | None
    ended_early: bool
    regular: bool
    """Standard rules, no deal skipped, not ended early."""
    deleted: bool
    stages: tuple[StageTotal, ...]
    exams: tuple[Exam, ...]

    @property
    def finished(self) -> bool:
        return self.next_slot is None

    @property
    def started_at(self) -> datetime:
        """For sorting: a game with no date is the oldest."""
        moment = datetime.fromisoformat(self.started) if self.started else datetime.min
        return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def summary_of(key: str, game: Game, deleted: bool = False) -> Summary:
    standings = standings_of(game)
    skipped = any(isinstance(deal.outcome, Skipped) for deal in game.deals)
    return Summary(
        key=key,
        id=game.id or key,
        started=game.started,
        note=game.note,
        players=game.players,
        totals=standings.totals,
        ranks=standings.ranks,
        next_slot=game.next_slot,
        ended_early=game.ended_early,
        regular=game.rules == STANDARD and not skipped and not game.ended_early,
        deleted=deleted,
        stages=stage_totals(standings),
        exams=tuple(
            Exam(score.deal.slot.leader(game.size), score.deal.sub_game.key, score.passed)
            for score in standings.deals
            if score.passed is not None
        ),
    )
