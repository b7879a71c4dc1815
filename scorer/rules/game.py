"""A whole game: one `Sitting` for each table that sat. Most games have just one.

A seat belongs to one table. A player's number counts all who played, in order of arrival.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from scorer.rules import errors
from scorer.rules.deal import Deal, Slot
from scorer.rules.errors import Refusal
from scorer.rules.house import HouseRules
from scorer.rules.messages import marked
from scorer.rules.names import check_names
from scorer.rules.outcomes import Skipped
from scorer.rules.points import check_points
from scorer.rules.scoring import DealScore, Standings, add_up, ranks_of, standings_of
from scorer.rules.sitting import ADJUSTMENT_LIMIT, Sitting

PEOPLE_LIMIT = 10
TABLE_LIMIT = 20


class Spot(NamedTuple):
    """What identifies a deal within a game."""

    table: int
    slot: Slot


def rules_from_stage(rules: HouseRules, stage: str, players: int) -> HouseRules:
    """The game's rules for a table that sits down at `stage`."""
    if stage not in rules.stages:
        raise errors.stage_not_played(stage)
    remaining = rules.stages[rules.stages.index(stage) :]
    return replace(rules, stages=remaining).at_table_of(players)


@dataclass(frozen=True)
class Game:
    sittings: tuple[Sitting, ...]
    starts: tuple[tuple[str, int], ...] = ()
    """The totals that newcomers began with."""

    def __post_init__(self) -> None:
        for name, points in self.starts:
            check_points(points)
            if name in self.sittings[0].players or name not in self.players:
                raise errors.not_a_newcomer(name)
        if len(self.sittings) > 1:
            self._check_tables()

    @classmethod
    def of(cls, sitting: Sitting) -> "Game":
        return cls((sitting,))

    @property
    def sitting(self) -> Sitting:
        """The table that is sitting now."""
        return self.sittings[-1]

    @property
    def table(self) -> int:
        return len(self.sittings) - 1

    @property
    def rules(self) -> HouseRules:
        return self.sittings[0].rules

    @property
    def finished(self) -> bool:
        return self.sitting.finished

    @cached_property
    def players(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for sitting in self.sittings for name in sitting.players))

    @property
    def _everyone(self) -> range:
        return range(len(self.players))

    @cached_property
    def seated(self) -> tuple[tuple[int, ...], ...]:
        """For each table, the player's number on each seat."""
        return tuple(tuple(map(self.players.index, sitting.players)) for sitting in self.sittings)

    @property
    def left(self) -> tuple[int, ...]:
        return tuple(player for player in self._everyone if player not in self.seated[-1])

    @property
    def next_spot(self) -> Spot | None:
        slot = self.sitting.next_slot
        return Spot(self.table, slot) if slot else None

    @cached_property
    def schedule(self) -> tuple[Spot, ...]:
        """A table that has broken up is owed nothing more."""
        return tuple(
            Spot(table, slot)
            for table, sitting in enumerate(self.sittings)
            for slot in sitting.schedule
            if table == self.table or slot in sitting.recorded
        )

    @property
    def played_deals(self) -> int:
        """Skipped deals are not counted."""
        return sum(deal.was_played for _, deal in self.deals())

    def deal_at(self, spot: Spot) -> Deal | None:
        return self.sittings[spot.table].recorded.get(spot.slot)

    def deals(self) -> tuple[tuple[Spot, Deal], ...]:
        """In the order of entry."""
        return self._deals

    @cached_property
    def _deals(self) -> tuple[tuple[Spot, Deal], ...]:
        return tuple(
            (Spot(table, deal.slot), deal)
            for table, sitting in enumerate(self.sittings)
            for deal in sitting.deals
        )

    @property
    def has_paper_totals(self) -> bool:
        return any(sitting.has_paper_totals for sitting in self.sittings)

    @property
    def has_totals_only(self) -> bool:
        """A finished game of which nothing is known but its totals from paper."""
        has_deals = any(sitting.deals for sitting in self.sittings)
        return self.finished and self.has_paper_totals and not has_deals

    @property
    def is_blank(self) -> bool:
        """Nothing has been recorded: no deal, no adjustment and no totals from paper."""
        has_adjustments = any(sitting.adjustments for sitting in self.sittings)
        return not (self.deals() or has_adjustments or self.has_paper_totals)

    @cached_property
    def who_played(self) -> frozenset[int]:
        """Those who held cards in a deal, in the app or on paper. With totals only, all did."""
        if self.has_totals_only:
            return frozenset(self._everyone)
        played = set()
        for seated, sitting in zip(self.seated, self.sittings, strict=True):
            rules = sitting.rules
            left_out = {
                deal.slot.sits_out(rules) for deal in sitting.deals if deal.counts_as_played
            }
            # A seat held cards if any deal left out another seat, or none.
            played |= {player for seat, player in enumerate(seated) if left_out - {seat}}
        return frozenset(played)

    @property
    def was_played(self) -> bool:
        return bool(self.who_played)

    @property
    def did_not_play(self) -> tuple[int, ...]:
        """Those who played no deal. There are none until the game is over, as they still may."""
        if not self.finished:
            return ()
        return tuple(player for player in self._everyone if player not in self.who_played)

    @property
    def forgotten(self) -> list[Spot]:
        """Deals that were skipped one by one, and may yet be filled in."""
        return [spot for spot, deal in self.deals() if deal.outcome == Skipped()]

    @property
    def was_shortened(self) -> bool:
        """Whether deals were left out in order to go to Maturita."""
        left_out = Skipped(meant=True)
        return any(deal.outcome == left_out for _, deal in self.deals())

    def for_everyone(self, table: int, per_seat: Sequence[int]) -> tuple[int, ...]:
        """One table's figures as a number for each player; 0 for those not at it."""
        if len(self.sittings) == 1:
            return tuple(per_seat)
        by_player = dict(zip(self.seated[table], per_seat, strict=True))
        return tuple([by_player.get(player, 0) for player in self._everyone])

    @cached_property
    def by_table(self) -> tuple[Standings, ...]:
        return tuple(map(standings_of, self.sittings))

    @cached_property
    def scores(self) -> dict[Spot, DealScore]:
        """In the order of play."""
        return {
            Spot(table, score.deal.slot): score
            for table, standings in enumerate(self.by_table)
            for score in standings.deals
        }

    @property
    def starting_totals(self) -> tuple[int, ...]:
        return tuple(dict(self.starts).get(name, 0) for name in self.players)

    @cached_property
    def totals(self) -> tuple[int, ...]:
        rows = [self.starting_totals]
        for table, standings in enumerate(self.by_table):
            rows.append(self.for_everyone(table, standings.totals))
        return add_up(rows, len(self.players))

    @cached_property
    def unplaced(self) -> frozenset[int]:
        """Those who have no place, and so can neither win nor lose the game."""
        return frozenset((*self.left, *self.did_not_play))

    @cached_property
    def ranks(self) -> tuple[int, ...]:
        """Those with no place come last, so that 1 always means a leader or a winner."""
        size = len(self.players)
        if len(self.unplaced) == size:
            return (size,) * size
        merits = enumerate(map(self.rules.merit, self.totals))
        return ranks_of([(player not in self.unplaced, merit) for player, merit in merits])

    @property
    def places(self) -> tuple[int | None, ...]:
        """The ranks, with None for those who have no place."""
        ranks = enumerate(self.ranks)
        return tuple(None if player in self.unplaced else rank for player, rank in ranks)

    @property
    def order(self) -> list[int]:
        return sorted(self._everyone, key=self.ranks.__getitem__)

    @cached_property
    def gaps(self) -> tuple[int, ...]:
        """How many points each player is from the first place."""
        first = self.totals[self.order[0]]
        return tuple(abs(first - total) for total in self.totals)

    @property
    def lead(self) -> int:
        """By how much the first place is ahead of the next player. It is 0 if they share it."""
        placed = [player for player in self.order if player not in self.unplaced]
        return self.gaps[placed[1]] if len(placed) > 1 else 0

    @property
    def all_are_level(self) -> bool:
        return all(place in (1, None) for place in self.places)

    def with_sitting(self, table: int, sitting: Sitting) -> "Game":
        """An earlier table cannot play again, so a deal that goes from it stays as skipped."""
        if table != self.table:
            before = self.sittings[table].recorded
            if not sitting.recorded.keys() <= before.keys():
                raise errors.deal_not_recorded()
            kept = (sitting.recorded.get(slot) or Deal(slot, Skipped()) for slot in before)
            sitting = replace(sitting, deals=tuple(kept))
        sittings = list(self.sittings)
        sittings[table] = sitting
        return replace(self, sittings=tuple(sittings))

    def _check_tables(self) -> None:
        if len(self.sittings) > TABLE_LIMIT:
            raise errors.too_many_tables(TABLE_LIMIT)
        if len(self.players) > PEOPLE_LIMIT:
            raise Refusal(
                marked("At most {limit} people can take part in one game."),
                code="too_many_people",
                limit=PEOPLE_LIMIT,
            )
        if sum(len(sitting.adjustments) for sitting in self.sittings) > ADJUSTMENT_LIMIT:
            raise errors.too_many_adjustments(ADJUSTMENT_LIMIT)
        check_names(self.players)
        for earlier, later in pairwise(self.sittings):
            if earlier.exams_have_begun:
                raise errors.too_late_to_change_table()
            if later.rules.stages[0] not in earlier.rules.stages:
                raise Refusal(
                    marked("A table cannot begin at an earlier stage than the table before it."),
                    code="tables_out_of_order",
                )
