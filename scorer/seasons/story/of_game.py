"""Finds the facts that a finished game holds by itself."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import mean

from scorer.rules.course import Position, Step, steps_of
from scorer.rules.game import Game, Spot
from scorer.rules.house import MATURITA
from scorer.seasons.story import facts
from scorer.seasons.story.facts import Fact

_CLOSE_POINTS = 5
_FEWEST_DEALS_WITH_A_COURSE = 3
_MANY_LEAD_CHANGES = 6
_COMEBACK_IN_DEALS = 2
"""A comeback makes up at least what this many usual deals put between two players."""


def facts_of_game(game: Game) -> list[Fact]:
    """Empty for a game that is unfinished, or in which nothing was played."""
    if not game.finished or len(_placed(game)) < 2:
        return []
    steps = steps_of(game)
    found = [*_finish(game), *_exams(game)]
    if len(_deals(steps)) >= _FEWEST_DEALS_WITH_A_COURSE:
        found += _turns(game, steps)
        if game.lead:
            found += _way_to_the_win(game, steps)
    return found


def _placed(game: Game) -> list[int]:
    """From the first place to the last."""
    return [player for player in game.order if player not in game.unplaced]


def _in_place(game: Game, place: int) -> tuple[int, ...]:
    return tuple(player for player in game.order if game.places[player] == place)


def _deals(steps: Sequence[Step]) -> list[tuple[Spot, Step]]:
    return [(step.event, step) for step in steps if isinstance(step.event, Spot)]


def _position_without(game: Game, points: Sequence[int]) -> Position:
    """How the game would have ended, had these points not been scored."""
    totals = [total - scored for total, scored in zip(game.totals, points, strict=True)]
    return Position(totals, _placed(game), game.rules)


def _finish(game: Game) -> Iterator[Fact]:
    winners = _in_place(game, 1)
    if len(winners) > 1:
        yield facts.SharedWin(winners, game.totals[winners[0]])
        return
    if game.lead <= _CLOSE_POINTS:
        yield facts.CloseFinish(_in_place(game, 2), game.lead)
    yield facts.FirstToLast(game.gaps[_placed(game)[-1]])


def _turns(game: Game, steps: Sequence[Step]) -> Iterator[Fact]:
    """What happened at the top, whoever won."""
    leaders = [step.position.leader for step in steps if step.position.leader is not None]
    changes = sum(earlier != later for earlier, later in pairwise(leaders))
    if changes >= _MANY_LEAD_CHANGES:
        yield facts.LeadChanges(changes)

    *others, last = _placed(game)
    if len(others) < 2 or game.places[others[-1]] == game.places[last]:
        return
    deals = _deals(steps)
    second_half = deals[len(deals) // 2 :]
    led_after = [spot for spot, step in second_half if step.position.leader == last]
    if led_after:
        yield facts.Collapse(last, led_after[-1])


def _way_to_the_win(game: Game, steps: Sequence[Step]) -> Iterator[Fact]:
    winner = game.order[0]
    was_always_first = all(step.position.places.get(winner) == 1 for step in steps)
    # The paper does not say who led while it was kept.
    if was_always_first and not game.has_paper_totals:
        yield facts.LedThroughout(winner)
    else:
        turn = _last_lead_change(winner, steps)
        yield from _comeback(turn, steps)
        yield turn
    yield from _deciding_deal(game, steps)


def _last_lead_change(winner: int, steps: Sequence[Step]) -> facts.TookLead:
    since = len(steps)
    while since and steps[since - 1].position.leader == winner:
        since -= 1
    overtaken = steps[since - 1].position.leader if since else None
    event = steps[since].event
    last_spot, _ = _deals(steps)[-1]
    return facts.TookLead(winner, event, overtaken, in_last_deal=event == last_spot)


def _comeback(turn: facts.TookLead, steps: Sequence[Step]) -> Iterator[Fact]:
    winner = turn.winner
    furthest = max(reversed(steps), key=lambda step: step.position.gap_of(winner))
    behind = furthest.position.gap_of(winner)
    usual_spread = mean(_spread(step) for _, step in _deals(steps))
    if behind and behind >= _COMEBACK_IN_DEALS * usual_spread:
        yield facts.Comeback(winner, behind, furthest.event, turn)


def _spread(step: Step) -> int:
    points = [step.points[player] for player in step.position.places]
    return max(points) - min(points)


def _deciding_deal(game: Game, steps: Sequence[Step]) -> Iterator[Fact]:
    winner = game.order[0]
    runner_up, *level_with_them = _in_place(game, 2)
    if level_with_them:
        return
    swings: dict[Spot, int] = {}
    for spot, step in _deals(steps):
        swing = Position(step.points, (winner, runner_up), game.rules).gap_of(runner_up)
        if swing > game.lead:
            swings[spot] = swing
    widest = [spot for spot, swing in swings.items() if swing == max(swings.values())]
    # If two deals mattered as much, neither of them decided the game.
    if len(widest) == 1:
        yield facts.DecidingDeal(winner, runner_up, widest[0], swings[widest[0]])


def _exams(game: Game) -> Iterator[Fact]:
    seated = game.seated[-1]
    yield from _failed_exams(game)
    verdicts = {player: game.sitting.verdict(MATURITA, seat) for seat, player in enumerate(seated)}
    if None in verdicts.values():
        return
    passed = tuple(player for player in seated if verdicts[player])
    if len(passed) in (0, 1, len(seated)):
        yield facts.MaturitaPasses(passed, everybody=len(passed) == len(seated))


def _failed_exams(game: Game) -> Iterator[Fact]:
    failed: dict[int, tuple[str, ...]] = {}
    lost = [0] * len(game.players)
    for spot, score in game.scores.items():
        if score.passed is False:
            seat = spot.slot.leader(game.sitting.size)
            maturant = game.seated[-1][seat]
            failed[maturant] = (*failed.get(maturant, ()), spot.slot.stage)
            lost[maturant] += score.points[seat]
    had_nobody_failed = _position_without(game, lost).places
    for player, exams in failed.items():
        lost_alone = [points if other == player else 0 for other, points in enumerate(lost)]
        places = _position_without(game, lost_alone).places
        missed = places[player]
        would_be_alone = list(places.values()).count(missed) == 1
        # Where the rivals failed as well, the exams cost this player nothing against them.
        is_own_loss = had_nobody_failed[player] == missed
        if missed < game.ranks[player] and would_be_alone and is_own_loss:
            yield facts.CostlyExam(player, exams, abs(lost[player]), missed)
        elif game.ranks[player] == 1 and game.lead:
            yield facts.WonDespiteExam(player, exams)
