"""Someone joins or leaves, and the corrections that must reach every table of an evening."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from scorer.rules import corrections, errors
from scorer.rules.deal import Deal
from scorer.rules.evening import Evening, rules_from_stage
from scorer.rules.game import Game
from scorer.rules.house import HouseRules
from scorer.rules.table import check_players, clean_name


def can_change(evening: Evening) -> bool:
    return not (evening.finished or evening.game.exams_have_begun)


def stages_to_begin_at(evening: Evening) -> tuple[str, ...]:
    """The stage that is due; if it is under way, also the one after it."""
    game = evening.game
    if not can_change(evening) or game.next_slot is None:
        raise errors.TooLateToChangeTable
    stage, stages = game.next_slot.stage, game.rules.stages
    under_way = any(slot in game.recorded for slot in game.slots_of(stage))
    return stages[stages.index(stage) :][: 1 + under_way]


def newcomers_total(evening: Evening) -> int:
    """The mean of the table, rounded down."""
    return sum(evening.totals[player] for player in evening.seated[-1]) // evening.game.size


def next_dealer(evening: Evening, players: Sequence[str]) -> int:
    """The seat of the new table to which the deal moves on."""
    game = evening.game
    assert game.next_slot
    due = game.next_slot.dealer
    last_dealer = game.players[due - 1]
    if game.deals and last_dealer in players:
        return (players.index(last_dealer) + 1) % len(players)
    in_turn = game.players[due:] + game.players[:due]
    return next((players.index(name) for name in in_turn if name in players), 0)


def change_table(
    evening: Evening, players: Sequence[str], stage: str, starts: Mapping[str, int]
) -> Evening:
    """Seats `players`, clockwise, at `stage`. A newcomer not in `starts` begins on the mean."""
    players, game = tuple(map(clean_name, players)), evening.game
    if stage not in stages_to_begin_at(evening):
        raise errors.StageNotPlayed(stage)
    check_players(players)
    if set(players) == set(game.players):
        raise errors.TableUnchanged
    known = [name for name in starts if name in evening.players or name not in players]
    if known:
        raise errors.NotANewcomer(known[0])
    newcomers = (name for name in players if name not in evening.players)
    totals = dict(evening.starts) | {n: starts.get(n, newcomers_total(evening)) for n in newcomers}
    # A table that did nothing leaves no trace, unless it is needed to make someone a newcomer.
    idle = not (game.deals or game.adjustments) and (evening.table or not any(totals.values()))
    rules = rules_from_stage(evening.rules, stage, len(players))
    games = (
        *(evening.games[:-1] if idle else evening.games),
        Game(players, next_dealer(evening, players), rules),
    )
    return with_starts(games, totals)


def with_starts(games: tuple[Game, ...], totals: Mapping[str, int]) -> Evening:
    """Gives each newcomer their starting total, in order of arrival."""
    newcomers = Evening(games).players[games[0].size :]
    return Evening(games, tuple((name, totals.get(name, 0)) for name in newcomers))


def reseat(
    evening: Evening, order: Sequence[int], first_dealer: int, names: Mapping[str, str]
) -> Evening:
    """Corrects the present table's seats; `names` renames players at every table.

    Two who end up with one name are one player, who starts on the total of their first arrival.
    """

    def new_name(name: str) -> str:
        return clean_name(names.get(name, name))

    for each in evening.games:
        for one, other in combinations(each.players, 2):
            if new_name(one) == new_name(other):
                raise errors.OneNameForTwo(one, other)
    games = [replace(each, players=tuple(map(new_name, each.players))) for each in evening.games]
    games[-1] = _reseated(games[-1], order, first_dealer)
    starts: dict[str, int] = {}
    for name, total in zip(evening.players, evening.starting_totals, strict=True):
        starts.setdefault(new_name(name), total)
    return with_starts(tuple(games), starts)


def correct_table(
    evening: Evening, table: int, order: Sequence[int], first_dealer: int, starts: Mapping[str, int]
) -> Evening:
    """Corrects how any table sat down: its seats, its first dealer and its newcomers' totals."""
    for name in starts:
        if name not in newcomers_at(evening, table):
            raise errors.NotANewcomer(name)
    games = list(evening.games)
    games[table] = _reseated(games[table], order, first_dealer)
    return with_starts(tuple(games), {**dict(evening.starts), **starts})


def newcomers_at(evening: Evening, table: int) -> dict[str, int]:
    """Those who joined the evening at this table, with the totals that they began on."""
    earlier = {name for game in evening.games[:table] for name in game.players}
    seated = evening.games[table].players
    return {name: total for name, total in evening.starts if name in seated and name not in earlier}


def _reseated(game: Game, order: Sequence[int], first_dealer: int) -> Game:
    if sorted(order) != list(range(game.size)):
        raise errors.BadSeating
    return corrections.reseat(game, order, first_dealer, [game.players[seat] for seat in order])


def with_rules(evening: Evening, rules: HouseRules) -> Evening:
    """Each table goes on from the first stage that was not over when it sat down."""
    rules = rules.at_table_of(evening.games[0].size)
    stages_before = evening.rules.stages
    games = []
    for game in evening.games:
        over = stages_before[: stages_before.index(game.rules.stages[0])]
        own_rules = rules_from_stage(rules, _first_stage_after(over, rules), game.size)
        games.append(corrections.with_rules(_without_idle_skips(game, rules), own_rules))
    return replace(evening, games=tuple(games))


def _first_stage_after(over: Sequence[str], rules: HouseRules) -> str:
    to_play = [stage for stage in rules.stages if stage not in over]
    if not to_play:
        raise errors.NoStageForNewTable
    first = to_play[0]
    for stage in rules.stages[rules.stages.index(first) :]:
        if stage in over:
            raise errors.StageWasOver(stage, first)
    return first


def _without_idle_skips(game: Game, rules: HouseRules) -> Game:
    """A skipped deal goes with its stage. One that was played on paper does not."""

    def stays(deal: Deal) -> bool:
        on_paper = corrections.is_on_paper(game, deal.slot)
        return rules.plays(deal.slot.stage) or deal.was_played or on_paper

    return replace(game, deals=tuple(filter(stays, game.deals)))


def rematch(evening: Evening) -> Evening:
    """Those still at the table play by the same rules, with the first deal moved on one seat."""
    game = evening.game
    rules = evening.rules.at_table_of(game.size)
    return Evening.of(Game(game.players, (game.first_dealer + 1) % game.size, rules))
