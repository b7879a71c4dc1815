"""The course of a game: what scored in which order, and who was ahead after each step."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from operator import add
from typing import NamedTuple

from scorer.rules import corrections
from scorer.rules.deal import Slot
from scorer.rules.game import Game, Spot
from scorer.rules.house import HouseRules
from scorer.rules.scoring import ranks_of
from scorer.rules.sitting import Adjustment, Sitting


@dataclass(frozen=True)
class PaperTotals:
    """The totals that were carried over from paper."""


@dataclass(frozen=True)
class NewTable:
    """Somebody leaves or joins."""


Event = Spot | Adjustment | PaperTotals | NewTable


class Position(NamedTuple):
    """How the players stand on some totals."""

    totals: Sequence[int]
    """Of every player of the game."""
    competing: Collection[int]
    rules: HouseRules

    @property
    def places(self) -> dict[int, int]:
        """Of those who compete."""
        ranks = ranks_of([(self.rules.merit(self.totals[player]),) for player in self.competing])
        return dict(zip(self.competing, ranks, strict=True))

    def gap_of(self, player: int) -> int:
        """How many points they are from the first place. It is 0 if they do not compete."""
        if player not in self.competing:
            return 0
        totals = [self.totals[rival] for rival in self.competing]
        first = max(min(totals), max(totals), key=self.rules.merit)
        return abs(first - self.totals[player])

    @property
    def leader(self) -> int | None:
        """None if the first place is shared."""
        first = [player for player, place in self.places.items() if place == 1]
        return first[0] if len(first) == 1 else None


class Step(NamedTuple):
    event: Event
    points: tuple[int, ...]
    position: Position
    """After the event, among those at the table."""


def events_at(game: Game, table: int) -> Iterator[Event]:
    """Everything at one table in the order of play, with the deals that are still owed."""
    sitting = game.sittings[table]
    if table:
        yield NewTable()
    schedule = () if corrections.has_totals_only(sitting) else sitting.schedule
    between = _between_deals(sitting, schedule)
    for passed, slot in enumerate(schedule):
        yield from between.get(passed, ())
        # A table that has broken up is owed nothing more.
        if table == game.table or slot in sitting.recorded:
            yield Spot(table, slot)
    yield from between.get(len(schedule), ())


def _between_deals(sitting: Sitting, schedule: Sequence[Slot]) -> dict[int, list[Event]]:
    """What scored apart from the deals, by how many deals of the schedule come before it."""
    between: dict[int, list[Event]] = {}
    if sitting.has_paper_totals:
        # They stand where the paper ended, so the running totals after them are true.
        numbered = enumerate(schedule, 1)
        on_paper = [count for count, slot in numbered if corrections.is_on_paper(sitting, slot)]
        between[max(on_paper, default=0)] = [PaperTotals()]
    made = [adjustment for adjustment in sitting.adjustments if not adjustment.from_paper]
    for adjustment in made:
        if adjustment.after_deals is not None:
            between.setdefault(min(adjustment.after_deals, len(schedule)), []).append(adjustment)
    at_unknown_times = [adjustment for adjustment in made if adjustment.after_deals is None]
    between.setdefault(len(schedule), []).extend(at_unknown_times)
    return between


def points_of(game: Game, table: int, event: Event) -> tuple[int, ...]:
    """A figure for each player of the game. Empty for a deal that was not played."""
    sitting = game.sittings[table]
    match event:
        case Spot():
            score = game.scores.get(event)
            if score is None or not score.deal.was_played:
                return ()
            return game.for_everyone(table, score.points)
        case Adjustment():
            by_seat = [0] * sitting.size
            by_seat[event.player] = event.points
            return game.for_everyone(table, by_seat)
        case PaperTotals():
            return game.for_everyone(table, corrections.paper_totals(sitting))
        case NewTable():
            newcomers = set(game.seated[table]).difference(*game.seated[:table])
            starts = enumerate(game.starting_totals)
            return tuple(start if player in newcomers else 0 for player, start in starts)


def steps_of(game: Game) -> list[Step]:
    """Those who played no deal of a finished game take no part in any position."""
    steps = []
    totals = (0,) * len(game.players)
    absent = game.did_not_play
    for table, seated in enumerate(game.seated):
        competing = [player for player in seated if player not in absent]
        for event in events_at(game, table):
            points = points_of(game, table, event)
            if not points:
                continue
            totals = tuple(map(add, totals, points))
            if competing:
                steps.append(Step(event, points, Position(totals, competing, game.rules)))
    return steps


def after_the_opening(game: Game, steps: Sequence[Step]) -> Sequence[Step]:
    """Without the first third of the deals, in which to be behind means little."""
    opening = set(game.schedule[: len(game.schedule) // 3])
    numbered = enumerate(steps, 1)
    early = [n for n, step in numbered if isinstance(step.event, Spot) and step.event in opening]
    return steps[max(early, default=0) :]
