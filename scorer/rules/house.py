"""The rules that a game is played by: its sub-games, their order and the table's switches."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from scorer.rules import errors
from scorer.rules.errors import Refusal
from scorer.rules.messages import marked
from scorer.rules.names import name_key
from scorer.rules.points import check_points, merit
from scorer.rules.prices import Price
from scorer.rules.standard import STANDARD_KEYS, STANDARD_SUB_GAMES
from scorer.rules.standard_originals import is_unchanged_copy
from scorer.rules.subgames import FreeGame, SubGame

MATURITA = "maturita"
RETAKE = "retake"
EXAMS = (MATURITA, RETAKE)
OWN_SUB_GAME_LIMIT = 12
_MATURITA_FAILED = Price("maturita_failed", -30)
_RETAKE_FAILED = Price("retake_failed", -50)


class Switch(NamedTuple):
    """A house rule that is either on or off."""

    name: str
    """Its field in `HouseRules`, its key in a record and its attribute in the rules' form."""
    written_only_when_on: bool = True
    """Ids and fingerprints hash the written rules, so a game must not gain a key with a release.

    A new switch is therefore off in the standard game, and keeps this default.
    """


SWITCHES = (
    Switch("defenders_score", written_only_when_on=False),
    Switch("retake_pass_exempts", written_only_when_on=False),
    Switch("lowest_wins"),
    Switch("dealer_sits_out"),
)


@dataclass(frozen=True)
class HouseRules:
    stages: tuple[str, ...] = (*STANDARD_KEYS, MATURITA)
    defenders_score: bool = True
    retake_pass_exempts: bool = False
    deals_per_stage: int | None = None
    """Of a short game. Otherwise everyone deals each ordinary stage once."""
    sub_games: tuple[SubGame, ...] = STANDARD_SUB_GAMES
    """All that the table knows. A maturant may also choose one that is not among the stages."""
    maturita_failed: Price = _MATURITA_FAILED
    retake_failed: Price = _RETAKE_FAILED
    lowest_wins: bool = False
    dealer_sits_out: bool = False

    def __post_init__(self) -> None:
        check_points(self.maturita_failed.points)
        check_points(self.retake_failed.points)
        self._check_own_sub_games()
        self._check_stages()

    @cached_property
    def sub_games_by_key(self) -> Mapping[str, SubGame]:
        return {sub_game.key: sub_game for sub_game in self.sub_games}

    @cached_property
    def own_sub_games(self) -> Mapping[str, SubGame]:
        """Those that the table has added to the standard ones, by key."""
        return {game.key: game for game in self.sub_games if game.key not in STANDARD_KEYS}

    @cached_property
    def exam_choices(self) -> tuple[SubGame, ...]:
        """What a maturant is offered: no free sub-game, and no unchanged copy of another."""
        choices: list[SubGame] = []
        for sub_game in self.sub_games:
            is_own = sub_game.key in self.own_sub_games
            is_copy = is_own and any(is_unchanged_copy(sub_game, other) for other in choices)
            if not is_copy and not isinstance(sub_game, FreeGame):
                choices.append(sub_game)
        return tuple(choices)

    @cached_property
    def prices(self) -> tuple[Price, ...]:
        in_sub_games = [price for sub_game in self.sub_games for price in sub_game.prices]
        return (*in_sub_games, self.maturita_failed, self.retake_failed)

    @cached_property
    def points(self) -> Mapping[str, int]:
        """The value of every price, by its key."""
        return {price.key: price.points for price in self.prices}

    def sub_game(self, key: str) -> SubGame:
        if key not in self.sub_games_by_key:
            raise errors.unknown_sub_game(key)
        return self.sub_games_by_key[key]

    def label_of(self, stage: str) -> str:
        """A sub-game's name, or else the stage's key. It serves where the rules are not at hand."""
        return self.sub_games_by_key[stage].name if stage in self.sub_games_by_key else stage

    def with_points(self, points: Mapping[str, int]) -> "HouseRules":
        """The same rules, with new values for the prices that `points` has a key for."""
        if points.items() <= self.points.items():
            # Most games have the standard values, and then share one tuple of sub-games.
            return self
        return replace(
            self,
            sub_games=tuple(sub_game.with_points(points) for sub_game in self.sub_games),
            maturita_failed=self.maturita_failed.with_points(points),
            retake_failed=self.retake_failed.with_points(points),
        )

    def turned_round(self) -> "HouseRules":
        """The same game, counted the other way: every value changes its sign."""
        turned = self.with_points({key: -points for key, points in self.points.items()})
        return replace(turned, lowest_wins=not self.lowest_wins)

    def merit(self, points: int) -> int:
        """The points, signed so that more is better."""
        return merit(points, lowest_wins=self.lowest_wins)

    def in_a_deal(self, players: int) -> int:
        """How many of a table's players get cards."""
        return players - 1 if self.dealer_sits_out else players

    def plays(self, stage: str) -> bool:
        return (MATURITA if stage == RETAKE else stage) in self.stages

    def at_table_of(self, players: int) -> "HouseRules":
        """A stage is never longer than one deal for each player."""
        too_long = self.deals_per_stage is not None and self.deals_per_stage >= players
        return replace(self, deals_per_stage=None) if too_long else self

    def penalty(self, exam: str) -> Price:
        return self.retake_failed if exam == RETAKE else self.maturita_failed

    def _check_own_sub_games(self) -> None:
        if len(self.sub_games) == len(STANDARD_KEYS):
            return
        keys = set(EXAMS)
        names = set(EXAMS)
        for position, sub_game in enumerate(self.sub_games):
            problem: Refusal | None = None
            if position >= len(STANDARD_KEYS) + OWN_SUB_GAME_LIMIT:
                problem = Refusal(
                    marked("A table can have {limit} sub-games of its own at most."),
                    code="too_many_sub_games",
                    limit=OWN_SUB_GAME_LIMIT,
                )
            elif sub_game.key in keys:
                problem = errors.sub_game_key_taken(sub_game.key)
            elif name_key(sub_game.name) in names:
                problem = Refusal(
                    marked("Another stage has this name already."), code="sub_game_name_taken"
                )
            if problem:
                raise errors.BadSubGame(sub_game.name, problem)
            keys.add(sub_game.key)
            names.add(name_key(sub_game.name))

    def _check_stages(self) -> None:
        stages = self.stages
        if not stages or len(set(stages)) < len(stages) or MATURITA in stages[:-1]:
            raise Refusal(
                marked("A game needs at least one stage, none twice, and Maturita last."),
                code="bad_stages",
            )
        for stage in stages:
            if stage != MATURITA and stage not in self.sub_games_by_key:
                raise errors.unknown_sub_game(stage)


STANDARD = HouseRules()
