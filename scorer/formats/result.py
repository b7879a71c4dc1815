"""A game's result as plain data, for programs."""

from typing import Any

from scorer.rules.game import Game
from scorer.rules.scoring import standings_of


def result_of(game: Game) -> dict[str, Any]:
    standings, slot = standings_of(game), game.next_slot
    return {
        "players": list(game.players),
        "totals": list(standings.totals),
        "ranks": list(standings.ranks),
        "deals": [
            {**score.deal.slot._asdict(), "points": list(score.points)} for score in standings.deals
        ],
        "next": {**slot._asdict(), "leader": slot.leader(game.size)} if slot else None,
        "finished": game.finished,
    }
