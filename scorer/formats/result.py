"""A game's result as plain data, for programs. Seat numbers count all who played."""

from scorer.formats.fields import Json
from scorer.formats.record import json_number
from scorer.rules import money
from scorer.rules.game import Game, Spot
from scorer.rules.prospects import can_win
from scorer.rules.record import Record


def result_of(record: Record) -> Json:
    game = record.game
    deals = []
    for spot, score in game.scores.items():
        points = game.for_everyone(spot.table, score.points)
        deals.append({**_place(game, spot), "points": list(points)})
    result = {
        "players": list(game.players),
        "totals": list(game.totals),
        "ranks": list(game.ranks),
        "deals": deals,
        "next": _next_deal(game),
        "finished": game.finished,
    }
    prospects = can_win(game)
    if prospects is not None:
        result["can_win"] = list(prospects)
    if game.table:
        result |= {"left": list(game.left), "starts": list(game.starting_totals)}
    if game.did_not_play:
        result["did_not_play"] = list(game.did_not_play)
    if record.exclusion:
        result["not_counted"] = record.exclusion.value
    if record.rivals:
        result["rivals"] = len(record.rivals)
    stake = record.header.stake
    if stake:
        balances = money.balances(game, stake)
        result["balances"] = list(map(json_number, balances))
        result["payments"] = [
            {"from": payer, "to": payee, "amount": json_number(amount)}
            for payer, payee, amount in money.payments(balances)
        ]
    return result


def _next_deal(game: Game) -> Json | None:
    spot = game.next_spot
    if spot is None:
        return None
    leader = game.seated[-1][spot.slot.leader(game.sitting.size)]
    return {**_place(game, spot), "leader": leader}


def _place(game: Game, spot: Spot) -> Json:
    return {"stage": spot.slot.stage, "dealer": game.seated[spot.table][spot.slot.dealer]}
