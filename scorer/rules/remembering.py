"""Works out a fact about a game only once, for as long as that game is in use."""

import weakref
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from scorer.rules.game import Game

Answer = TypeVar("Answer")


def once_per_game(work_out: Callable[[Game], Answer]) -> Callable[[Game], Answer]:
    """Python's own caches would hash the game, which walks through all of its deals."""
    answers_by_game_id: dict[int, Answer] = {}

    @wraps(work_out)
    def remembered(game: Game) -> Answer:
        if id(game) not in answers_by_game_id:
            answers_by_game_id[id(game)] = work_out(game)
            # A later game can get the same id, so the answer must go when its game does.
            weakref.finalize(game, answers_by_game_id.pop, id(game), None)
        return answers_by_game_id[id(game)]

    return remembered
