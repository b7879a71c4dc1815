"""Finds the facts that a finished game holds by itself."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import mean

from scorer.rules.course import Position, Step, after_the_opening, steps_of
from scorer.rules.game import Game, Spot
from scorer.rules.house import EXAMS, MATURITA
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
    found = list(_finish(game))
    if len(_deals(steps)) >= _FEWEST_DEALS_WITH_A_COURSE:
        found += _turns(game, steps)
        if game.lead:
            found += _way_to_the_win(game, steps)
    # Of two facts that weigh the same the earlier is told, and the win goes before the exams.
    return [*found, *_exams(game)]


def _placed(game: Game) -> list[int]:
    """From the first place to the last."""
    return [player for player in game.order if player not in game.unplaced]


def _in_place(game: Game, place: int) -> tuple[int, ...]:
    return tuple(player for player in game.order if game.places[player] == place)


def _deals(steps: Sequence[Step]) -> list[tuple[Spot, Step]]:
    return [(step.event, step) for step in steps if isinstance(step.event, Spot)]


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
        yield from _comeback(game, turn, steps)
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


def _comeback(game: Game, turn: facts.TookLead, steps: Sequence[Step]) -> Iterator[Fact]:
    winner = turn.winner
    late = after_the_opening(game, steps)
    if not late:
        return
    furthest = max(reversed(late), key=lambda step: step.position.gap_of(winner))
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
    if len(widest) == 1 and not widest[0].slot.is_exam:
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
    if not game.lead:
        return
    winner = game.order[0]
    runner_up, *level_with_them = _in_place(game, 2)
    if exams := _failed_by(game, winner):
        yield facts.WonDespiteExam(winner, exams)
    elif not level_with_them and (exams := _failed_by(game, runner_up)):
        yield facts.RunnerUpFailed(runner_up, exams)


def _failed_by(game: Game, player: int) -> tuple[str, ...]:
    seat = game.seated[-1].index(player)
    return tuple(exam for exam in EXAMS if game.sitting.verdict(exam, seat) is False)
