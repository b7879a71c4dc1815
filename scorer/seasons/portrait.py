"""One person's strengths and rivalries."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from scorer.rules.house import EXAMS
from scorer.rules.names import person_key
from scorer.rules.points import merit
from scorer.rules.standard import STANDARD_SUB_GAMES
from scorer.seasons.season import Result, Season, Standing


@dataclass
class Mean:
    total: int = 0
    count: int = 0

    def add(self, total: int, count: int = 1) -> None:
        self.total += total
        self.count += count

    @property
    def value(self) -> Fraction:
        return Fraction(self.total, self.count)


class Duel(NamedTuple):
    name: str
    ahead: int
    behind: int
    level: int

    @property
    def games(self) -> int:
        return self.ahead + self.behind + self.level


class Portrait:
    """One person against the group, within a season."""

    def __init__(self, season: Season, standing: Standing) -> None:
        self.standing = standing
        self._lowest_wins = season.lowest_wins
        self.per_deal: dict[str, Mean] = defaultdict(Mean)
        """Points a played deal, by sub-game, outside the exams, counted the season's way."""
        self.group_per_deal: dict[str, Mean] = defaultdict(Mean)
        """The same for the others who sat at their tables."""
        self.passes: dict[str, Mean] = defaultdict(Mean)
        """Passes an attempt, Maturita and retake together, by chosen sub-game."""
        self.names = {sub_game.key: sub_game.name for sub_game in STANDARD_SUB_GAMES}
        """Of the sub-games, by their keys in the tables above."""
        self._own_rows: dict[str, str] = {}
        for result in standing.results:
            self._add(result)
        ranks = {result.game.key: result.rank for result in standing.results}
        duels = [_duel(other, ranks) for other in season.standings if other is not standing]
        met = [duel for duel in duels if duel.games]
        self.duels = sorted(met, key=lambda duel: duel.games, reverse=True)

    def _add(self, result: Result) -> None:
        stages, exams, own_names, own_values = result.game.details
        rows = {
            key: self._row_of_own(key, name, own_values[key]) for key, name in own_names.items()
        }
        for stage, deals, seated, points in stages:
            if stage in EXAMS or result.player not in seated:
                continue
            seat = seated.index(result.player)
            if not deals[seat]:
                continue
            row = rows.get(stage, stage)
            sign = 1 if result.game.lowest_wins == self._lowest_wins else -1
            self.per_deal[row].add(sign * points[seat], deals[seat])
            others_points = sum(points) - points[seat]
            self.group_per_deal[row].add(sign * others_points, sum(deals) - deals[seat])
        for player, choice, passed in exams:
            if player == result.player:
                self.passes[rows.get(choice, choice)].add(passed)

    def _row_of_own(self, key: str, name: str, values: str) -> str:
        """An own sub-game is known by its name, since each game may give it another key.

        One that was renamed is known by the key and the values that it kept.
        """
        by_name = f"own {person_key(name)}"
        by_key = f"{key} {values}"
        row = self._own_rows.get(by_name) or self._own_rows.get(by_key) or by_name
        self._own_rows[by_name] = self._own_rows[by_key] = row
        self.names[row] = name
        return row

    @property
    def shared_wins(self) -> int:
        wins = [result for result in self.standing.results if result.rank == 1]
        return sum(win.game.ranks.count(1) > 1 for win in wins)

    @property
    def edges(self) -> list[tuple[str, Fraction]]:
        """By how many points a deal they beat the others in each sub-game, the best first."""
        sign = merit(1, lowest_wins=self._lowest_wins)
        found = (
            (key, sign * (mean.value - self.group_per_deal[key].value))
            for key, mean in self.per_deal.items()
        )
        return sorted(found, key=lambda pair: -pair[1])


def _duel(other: Standing, ranks_by_game: dict[str, int]) -> Duel:
    together = [result for result in other.results if result.game.key in ranks_by_game]
    ahead = sum(ranks_by_game[result.game.key] < result.rank for result in together)
    behind = sum(ranks_by_game[result.game.key] > result.rank for result in together)
    return Duel(other.name, ahead, behind, level=len(together) - ahead - behind)
