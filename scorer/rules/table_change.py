"""Someone joins or leaves, and the corrections that must reach every table of a game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from scorer.rules import corrections, errors
from scorer.rules.deal import Deal
from scorer.rules.errors import Refusal, StageLabel
from scorer.rules.game import Game, rules_from_stage
from scorer.rules.house import HouseRules
from scorer.rules.messages import marked
from scorer.rules.names import check_players, clean_name
from scorer.rules.sitting import Sitting


def can_change(game: Game) -> bool:
    return not (game.finished or game.sitting.exams_have_begun)


def stages_to_begin_at(game: Game) -> tuple[str, ...]:
    """The stage that is due; if it is under way, also the one after it."""
    sitting = game.sitting
    if not can_change(game) or sitting.next_slot is None:
        raise errors.too_late_to_change_table()
    stage = sitting.next_slot.stage
    stages = sitting.rules.stages
    under_way = any(slot in sitting.recorded for slot in sitting.slots_of(stage))
    remaining = stages[stages.index(stage) :]
    return remaining[:2] if under_way else remaining[:1]


def newcomers_total(game: Game) -> int:
    """The mean of the table, rounded to the worse side."""
    merit = game.rules.merit
    table_total = sum(game.totals[player] for player in game.seated[-1])
    return merit(merit(table_total) // game.sitting.size)


def next_dealer(game: Game, players: Sequence[str]) -> int:
    """The seat of the new table to which the deal moves on."""
    sitting = game.sitting
    assert sitting.next_slot
    due = sitting.next_slot.dealer
    last_dealer = sitting.players[due - 1]
    if sitting.deals and last_dealer in players:
        return (players.index(last_dealer) + 1) % len(players)
    in_turn = sitting.players[due:] + sitting.players[:due]
    return next((players.index(name) for name in in_turn if name in players), 0)


def change_table(game: Game, players: Sequence[str], stage: str, starts: Mapping[str, int]) -> Game:
    """Seats `players`, clockwise, at `stage`. A newcomer not in `starts` begins on the mean."""
    players = tuple(map(clean_name, players))
    sitting = game.sitting
    if stage not in stages_to_begin_at(game):
        raise errors.stage_not_played(stage)
    check_players(players)
    if set(players) == set(sitting.players):
        raise errors.TableUnchanged
    newcomers = [name for name in players if name not in game.players]
    for name in starts:
        if name not in newcomers:
            raise errors.not_a_newcomer(name)
    totals = dict(game.starts)
    for name in newcomers:
        totals[name] = starts.get(name, newcomers_total(game))
    # A table that did nothing is dropped. The first table stays if a newcomer starts with points,
    # because only those who were not at the first table can have a starting total.
    did_nothing = not (sitting.deals or sitting.adjustments)
    is_needed = game.table == 0 and any(totals.values())
    earlier = game.sittings[:-1] if did_nothing and not is_needed else game.sittings
    rules = rules_from_stage(game.rules, stage, len(players))
    new_table = Sitting(players, next_dealer(game, players), rules)
    return with_starts((*earlier, new_table), totals)


def with_starts(sittings: tuple[Sitting, ...], totals: Mapping[str, int]) -> Game:
    """Gives each newcomer their starting total, in order of arrival."""
    newcomers = Game(sittings).players[sittings[0].size :]
    return Game(sittings, tuple((name, totals.get(name, 0)) for name in newcomers))


def reseat(game: Game, order: Sequence[int], first_dealer: int, names: Mapping[str, str]) -> Game:
    """Corrects the present table's seats; `names` renames players at every table.

    Two who end up with one name are one player, who starts on the total of their first arrival.
    """

    def new_name(name: str) -> str:
        return clean_name(names.get(name, name))

    for sitting in game.sittings:
        for one, other in combinations(sitting.players, 2):
            if new_name(one) == new_name(other):
                raise Refusal(
                    marked(
                        "{one} and {other} sat at one table in this game, so they cannot have "
                        "the same "
                        "name."
                    ),
                    code="one_name_for_two",
                    one=one,
                    other=other,
                )
    sittings = [
        replace(sitting, players=tuple(map(new_name, sitting.players))) for sitting in game.sittings
    ]
    sittings[-1] = _reseated(sittings[-1], order, first_dealer)
    starts: dict[str, int] = {}
    for name, total in zip(game.players, game.starting_totals, strict=True):
        starts.setdefault(new_name(name), total)
    return with_starts(tuple(sittings), starts)


def correct_table(
    game: Game, table: int, order: Sequence[int], first_dealer: int, starts: Mapping[str, int]
) -> Game:
    """Corrects how any table sat down: its seats, its first dealer and its newcomers' totals."""
    for name in starts:
        if name not in newcomers_at(game, table):
            raise errors.not_a_newcomer(name)
    sittings = list(game.sittings)
    sittings[table] = _reseated(sittings[table], order, first_dealer)
    return with_starts(tuple(sittings), {**dict(game.starts), **starts})


def newcomers_at(game: Game, table: int) -> dict[str, int]:
    """Those who joined the game at this table, with the totals that they began on."""
    earlier = {name for sitting in game.sittings[:table] for name in sitting.players}
    seated = game.sittings[table].players
    return {name: total for name, total in game.starts if name in seated and name not in earlier}


def _reseated(sitting: Sitting, order: Sequence[int], first_dealer: int) -> Sitting:
    if sorted(order) != list(range(sitting.size)):
        raise errors.bad_seating()
    names = [sitting.players[seat] for seat in order]
    return corrections.reseat(sitting, order, first_dealer, names)


def with_rules(game: Game, rules: HouseRules) -> Game:
    """Each table goes on from the first stage that was not over when it sat down."""
    _check_switches(game, rules)
    rules = rules.at_table_of(game.sittings[0].size)
    stages_before = game.rules.stages
    sittings = []
    for sitting in game.sittings:
        over = stages_before[: stages_before.index(sitting.rules.stages[0])]
        table_rules = rules_from_stage(rules, _first_stage_after(over, rules), sitting.size)
        sittings.append(corrections.with_rules(_without_idle_skips(sitting, rules), table_rules))
    return replace(game, sittings=tuple(sittings))


def _check_switches(game: Game, rules: HouseRules) -> None:
    same_direction = rules.lowest_wins == game.rules.lowest_wins
    same_seats_play = rules.dealer_sits_out == game.rules.dealer_sits_out
    has_begun = any(deal.counts_as_played for _, deal in game.deals())
    if has_begun and not (same_direction and same_seats_play):
        raise Refusal(
            marked(
                "Whether the lowest total wins, and whether the dealer sits out, can be changed "
                "only before the first deal."
            ),
            code="switch_after_first_deal",
        )


def _first_stage_after(over: Sequence[str], rules: HouseRules) -> str:
    to_play = [stage for stage in rules.stages if stage not in over]
    if not to_play:
        raise Refusal(
            marked("The new table would have no stage to play. To stop here, end the game early."),
            code="no_stage_for_new_table",
        )
    first = to_play[0]
    for stage in rules.stages[rules.stages.index(first) :]:
        if stage in over:
            raise Refusal(
                marked("{name} was over when the table changed, so it cannot come after {other}."),
                code="stage_was_over",
                name=StageLabel(rules.label_of(stage)),
                other=StageLabel(rules.label_of(first)),
            )
    return first


def _without_idle_skips(sitting: Sitting, rules: HouseRules) -> Sitting:
    """A skipped deal goes with its stage. One that was played on paper does not."""

    def stays(deal: Deal) -> bool:
        on_paper = corrections.is_on_paper(sitting, deal.slot)
        return rules.plays(deal.slot.stage) or deal.was_played or on_paper

    return replace(sitting, deals=tuple(filter(stays, sitting.deals)))


def rematch(game: Game) -> Game:
    """Those still at the table play by the same rules, with the first deal moved on one seat."""
    sitting = game.sitting
    rules = game.rules.at_table_of(sitting.size)
    return Game.of(Sitting(sitting.players, (sitting.first_dealer + 1) % sitting.size, rules))
