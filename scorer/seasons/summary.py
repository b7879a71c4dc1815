"""What lists and seasons need of a game, as plain JSON values that are quick to keep and load."""

import json
from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from scorer.formats.dates import has_time
from scorer.formats.errors import InFile
from scorer.formats.house_rules import rules_to
from scorer.formats.record import derived_id
from scorer.formats.sub_games import sub_game_to
from scorer.rules import money, pace
from scorer.rules.course import after_the_opening, steps_of
from scorer.rules.exclusion import is_whole
from scorer.rules.game import Game
from scorer.rules.house import STANDARD, HouseRules
from scorer.rules.points import merit
from scorer.rules.record import Record
from scorer.rules.scoring import stage_totals
from scorer.rules.sitting import Sitting
from scorer.rules.subgames import SubGame

FORMAT = 9
"""Raise it with any change to a summary or to scoring: those that were kept are then made anew."""
_BEFORE_ALL_DATES = -1e18


class Details(NamedTuple):
    stages: list[tuple[str, list[int], list[int], list[int]]]
    """A stage at one table. By seat: how many deals they played, who they are, and their points."""
    exams: list[tuple[int, str, bool]]
    """The maturant, their choice, and whether they passed."""
    own_names: dict[str, str]
    """The names of the table's own sub-games, by key."""
    own_values: dict[str, str]
    """What each of them is apart from its words, by key."""


class Summary(NamedTuple):
    key: str
    id: str
    started: str | None
    day: str
    """The date as written in `started`, in ISO form; "" for none."""
    moment: float
    """A game with no date is the oldest."""
    note: str
    group: str
    players: Sequence[str]
    totals: Sequence[int]
    ranks: Sequence[int]
    places: Sequence[int | None]
    """The ranks, with None for those who left or played no deal."""
    left: Sequence[int]
    did_not_play: Sequence[int]
    upcoming: Sequence[str] | None
    """The label of the next deal's stage, and its dealer."""
    ended_early: bool
    was_given_up: bool
    shortened: bool
    regular: bool
    """Standard rules at one table, no deal skipped, not ended early."""
    whole: bool
    """Played to its end with no deal skipped, or known by its totals only."""
    rules: str
    """Equal for games whose rules have the same values, whatever their own words are."""
    lowest_wins: bool
    deleted: bool
    was_played: bool
    totals_only: bool
    counts: bool
    exclusion: str | None
    """The value of an `Exclusion`."""
    rivals: int
    per_point: str | None
    """The stake's amount, as text so that it stays exact."""
    currency: str | None
    hundredths: Sequence[int]
    """Each player's balance; empty with no stake."""
    comeback: Sequence[int]
    """A winner, and the most that they were behind after the opening."""
    pace: Sequence[Any]
    encoded_details: str

    @property
    def finished(self) -> bool:
        return self.upcoming is None

    @property
    def order(self) -> tuple[str, bool, float, str]:
        """For sorting, oldest first.

        A game with no time of day was added afterwards, so it goes last in its day. Among such
        games the id decides, since it begins with the time at which the game was added.
        """
        untimed = self.started is not None and not has_time(self.started)
        return self.day, untimed, self.moment, self.id if untimed else ""

    @property
    def stake(self) -> money.Stake | None:
        if self.per_point is None:
            return None
        return money.Stake(Decimal(self.per_point), self.currency or "")

    @property
    def table_size(self) -> int:
        """How many have a place."""
        return len(self.places) - self.places.count(None)

    def advantage(self, points: int, over: int) -> int:
        """By how much `points` is better than `over` in this game; negative if it is worse."""
        return merit(points - over, lowest_wins=self.lowest_wins)

    @property
    def details(self) -> Details:
        return Details(*json.loads(self.encoded_details))


class Unreadable(NamedTuple):
    """What stands in for the summary of a game whose file cannot be used."""

    key: str
    problem: InFile
    previous: tuple[tuple[str, ...], int] | None
    """The players and the number of deals in its previous state, if that is sound."""


def summary_of(key: str, record: Record, *, deleted: bool = False) -> Summary:
    header = record.header
    game = record.game
    sitting = record.game.sitting
    started = header.started
    stake = header.stake
    played = [deal.was_played for _, deal in game.deals()]
    balances = money.balances(game, stake) if stake else ()
    return Summary(
        key=key,
        id=header.id or key,
        started=started,
        day=datetime.fromisoformat(started).date().isoformat() if started else "",
        moment=pace.moment(started).timestamp() if started else _BEFORE_ALL_DATES,
        note=header.note,
        group=header.group,
        players=list(game.players),
        totals=list(game.totals),
        ranks=list(game.ranks),
        places=list(game.places),
        left=list(game.left),
        did_not_play=list(game.did_not_play),
        upcoming=_upcoming(sitting),
        ended_early=sitting.ended_early,
        was_given_up=record.was_given_up,
        shortened=game.was_shortened,
        regular=game.rules == STANDARD and all(played) and not (sitting.ended_early or game.table),
        whole=is_whole(game),
        rules=rules_digest(game.rules),
        lowest_wins=game.rules.lowest_wins,
        deleted=deleted,
        was_played=game.was_played,
        totals_only=game.has_totals_only,
        counts=record.counts,
        exclusion=record.exclusion,
        rivals=len(record.rivals),
        per_point=str(stake.per_point) if stake else None,
        currency=stake.currency if stake else None,
        hundredths=[int(balance * 100) for balance in balances],
        comeback=_comeback(game),
        pace=list(pace.pace_of(game)),
        encoded_details=json.dumps(_details(record), separators=(",", ":")),
    )


def _upcoming(sitting: Sitting) -> list[str] | None:
    slot = sitting.next_slot
    if slot is None:
        return None
    return [sitting.rules.label_of(slot.stage), sitting.players[slot.dealer]]


@lru_cache(64)
def rules_digest(rules: HouseRules) -> str:
    """An own sub-game's key comes from its name, so its values stand in for the key too."""
    own = _own_values(rules)
    stages = [own.get(stage, stage) for stage in rules.stages]
    return derived_id(rules_to(rules) | {"stages": stages, "sub_games": sorted(own.values())})


def _own_values(rules: HouseRules) -> dict[str, str]:
    return {key: _values_of(sub_game) for key, sub_game in rules.own_sub_games.items()}


def _values_of(sub_game: SubGame) -> str:
    """A digest of its definition without the names of itself, its unit and its things."""
    written = sub_game_to(sub_game)
    values = {key: value for key, value in written.items() if key not in ("name", "unit")}
    if "things" in values:
        values["things"] = sorted(thing["points"] for thing in values["things"])
    return derived_id(values)


def _details(record: Record) -> Details:
    game = record.game
    stages = [
        (stage, list(deals), list(seated), list(points))
        for seated, standings in zip(game.seated, game.by_table, strict=True)
        for stage, deals, points in stage_totals(standings)
    ]
    exams = [
        (game.seated[-1][spot.slot.leader(game.sitting.size)], s.deal.sub_game_key, s.passed)
        for spot, s in game.scores.items()
        if s.passed is not None
    ]
    own_names = {key: sub_game.name for key, sub_game in game.rules.own_sub_games.items()}
    return Details(stages, exams, own_names, _own_values(game.rules))


def _comeback(game: Game) -> list[int]:
    winners = [player for player, rank in enumerate(game.ranks) if rank == 1]
    furthest = (0, 0)  # The points behind, and the winner who was that far behind.
    for step in after_the_opening(game, steps_of(game)):
        for winner in winners:
            furthest = max(furthest, (step.position.gap_of(winner), winner))
    behind, winner = furthest
    return [winner, behind]
