"""Each player's record over finished games. A game counts as it stands, with no scaling."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from scorer.library.summary import Summary
from scorer.rules.subgames import SUB_GAMES
from scorer.rules.table import person_key


@dataclass
class Mean:
    total: int = 0
    count: int = 0

    def add(self, total: int, count: int = 1) -> None:
        self.total += total
        self.count += count

    @property
    def value(self) -> float:
        return self.total / self.count


@dataclass
class PlayerRecord:
    name: str
    best_points: int
    best_started: str | None
    wins: int = 0
    shared_wins: int = 0
    """Of `wins`, those shared with someone."""
    place: Mean = field(default_factory=Mean)
    points: Mean = field(default_factory=Mean)
    per_deal: dict[str, Mean] = field(default_factory=lambda: defaultdict(Mean))
    """Points a played deal, by sub-game, outside the exams."""
    passes: dict[str, Mean] = field(default_factory=lambda: defaultdict(Mean))
    """Passes an attempt, Maturita and retake together, by chosen sub-game."""

    @property
    def games(self) -> int:
        return self.points.count

    def add(self, game: Summary, seat: int) -> None:
        total, won = game.totals[seat], game.ranks[seat] == 1
        self.wins += won
        self.shared_wins += won and game.ranks.count(1) > 1
        self.place.add(game.ranks[seat])
        self.points.add(total)
        if total > self.best_points:
            self.best_points, self.best_started = total, game.started
        for stage, deals, points in game.stages:
            if stage in SUB_GAMES:
                self.per_deal[stage].add(points[seat], deals)
        for exam in game.exams:
            if exam.seat == seat:
                self.passes[exam.choice].add(exam.passed)


def player_records(games: Iterable[Summary]) -> list[PlayerRecord]:
    """Most wins first. A player goes by the first spelling met, so pass the newest game first."""
    records: dict[str, PlayerRecord] = {}
    for game in games:
        if not game.finished:
            continue
        for seat, name in enumerate(game.players):
            key = person_key(name)
            if key not in records:
                records[key] = PlayerRecord(name, game.totals[seat], game.started)
            records[key].add(game, seat)
    return sorted(records.values(), key=lambda record: (-record.wins, record.place.value))
