"""Seeded, simulated games with ties, adjustments, changed tables, paper totals and early ends."""

import random
from dataclasses import replace

from scorer.rules import corrections, table_change
from scorer.rules.game import Game
from scorer.rules.house import STANDARD
from scorer.rules.sitting import Adjustment, Sitting
from tests.strategies import deal

NAMES = ("Eva", "Honza", "Žofie", "Luboš", "Dana", "Řehoř", "Ota")


def simulated_game(seed, *, eventful=True):
    dice = random.Random(seed)
    size = dice.choice([3, 4, 4, 4, 5])
    rules = (
        replace(STANDARD, deals_per_stage=dice.choice([None, None, 1])) if eventful else STANDARD
    )
    game = Game.of(Sitting(NAMES[:size], dice.randrange(size), rules))
    if eventful and dice.random() < 0.15:
        totals = [dice.randint(-20, 20) for _ in range(size)]
        resume_at = dice.choice(corrections.paper_slots(game.sitting))
        game = Game.of(corrections.take_over(game.sitting, totals, resume_at))
    while not game.finished:
        game = _interrupted(dice, game) if eventful and dice.random() < 0.06 else _dealt(dice, game)
    if eventful and game.lead and dice.random() < 0.1:
        runner_up = game.seated[-1].index(game.order[1])
        game = _adjusted(game, runner_up, game.lead, game.sitting.deals_passed)
    return game


def _dealt(dice, game):
    sitting = game.sitting
    return game.with_sitting(
        game.table, sitting.record(deal(dice, sitting.next_slot, sitting.size))
    )


def _adjusted(game, seat, points, after_deals):
    adjustment = Adjustment(seat, points, after_deals=after_deals)
    return game.with_sitting(game.table, corrections.adjust(game.sitting, adjustment))


def _interrupted(dice, game):
    sitting = game.sitting
    what = dice.choice(["adjust"] * 3 + ["table"] * 2 + ["end", "shorten"])
    if what == "adjust":
        after_deals = dice.choice([sitting.deals_passed, sitting.deals_passed, None])
        return _adjusted(game, dice.randrange(sitting.size), dice.randint(-25, 25), after_deals)
    if what == "end":
        return game.with_sitting(game.table, replace(sitting, ended_early=True))
    if sitting.next_slot.is_exam:
        return game
    if what == "shorten":
        return game.with_sitting(game.table, corrections.go_to_maturita(sitting))
    players = list(sitting.players)
    players[dice.randrange(sitting.size)] = dice.choice([n for n in NAMES if n not in players])
    return table_change.change_table(game, players, sitting.next_slot.stage, {})
