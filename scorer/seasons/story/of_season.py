"""Finds what a game changed in its group's season, as the season stood then."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import takewhile

from scorer.people.people import People
from scorer.seasons.season import Feat, Season, Selection, Span, Standing
from scorer.seasons.story import facts
from scorer.seasons.story.facts import SeasonFact
from scorer.seasons.summary import Summary

_GAMES_BEFORE_A_LEADER = 2
_GAMES_BEFORE_A_RECORD = 5
"""In a season's first games nearly everything is a record."""
_LONG_RUN = 3
_LONG_WAIT = 4


def facts_of_season(game: Summary, stored: Sequence[Summary], people: People) -> list[SeasonFact]:
    """`stored` has the newest game first. Those that came after `game` play no part."""
    if not (game.counts and game.day):
        return []
    year = Selection(Span.of_year(date.fromisoformat(game.day).year), group=game.group)
    earlier = [other for other in year.of(stored) if _came_before(other, game)]
    before = Season(earlier, people, year, ())
    after = Season([game, *earlier], people, year, ())
    at_table = after.standings_in(game)
    found = list(_wins(game, at_table))
    if len(earlier) >= _GAMES_BEFORE_A_LEADER:
        found += _new_leader(before, after, at_table)
    if sum(map(after.can_hold_a_record, earlier)) >= _GAMES_BEFORE_A_RECORD:
        found += _records(game, after, at_table)
    return found


def _came_before(other: Summary, game: Summary) -> bool:
    return other.id != game.id and (other.order, other.id) < (game.order, game.id)


def _wins(game: Summary, at_table: Sequence[Standing]) -> Iterator[SeasonFact]:
    for player, standing in enumerate(at_table):
        if game.places[player] != 1:
            continue
        run = len(list(takewhile(lambda result: result.rank == 1, reversed(standing.results))))
        if run >= _LONG_RUN:
            yield facts.WinningRun(player, run)
        elif standing.wins == 1 and standing.games >= _LONG_WAIT:
            yield facts.FirstWin(player, standing.games)


def _new_leader(
    before: Season, after: Season, at_table: Sequence[Standing]
) -> Iterator[SeasonFact]:
    leader = _sole_leader(after)
    if leader == _sole_leader(before):
        return
    for player, standing in enumerate(at_table):
        if standing.key == leader:
            yield facts.NewSeasonLeader(player)


def _sole_leader(season: Season) -> str | None:
    first = [key for key, place in season.places.items() if place == 1]
    return first[0] if len(first) == 1 else None


def _records(game: Summary, season: Season, at_table: Sequence[Standing]) -> Iterator[SeasonFact]:
    for feat, best in season.records.items():
        # A run is told as a run, whether it is the longest or not.
        if best.game is game and feat is not Feat.RUN:
            numbered = enumerate(at_table)
            holders = tuple(player for player, standing in numbered if standing.name in best.names)
            yield facts.SeasonRecord(feat, holders, best.figure)
