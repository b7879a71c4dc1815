"""A game's result as plain data, for programs. Seat numbers count all who played."""

from scorer.formats.fields import Json
from scorer.formats.record import json_number
from scorer.rules import money
from scorer.rules.evening import Evening, Spot
from scorer.rules.record import Record


def result_of(record: Record) -> Json:
    evening, upcoming = record.evening, None
    if spot := evening.next_spot:
        leader = evening.seated[-1][spot.slot.leader(evening.game.size)]
        upcoming = {**_place(evening, spot), "leader": leader}
    result = {
        "players": list(evening.players),
        "totals": list(evening.totals),
        "ranks": list(evening.ranks),
        "deals": [
            {**_place(evening, spot), "points": list(evening.for_everyone(spot.table, s.points))}
            for spot, s in evening.scores.items()
        ],
        "next": upcoming,
        "finished": evening.finished,
    }
    if evening.table:
        result |= {"left": list(evening.left), "starts": list(evening.starting_totals)}
    if evening.did_not_play:
        result["did_not_play"] = list(evening.did_not_play)
    if record.exclusion:
        result["not_counted"] = record.exclusion.value
    if record.rivals:
        result["rivals"] = len(record.rivals)
    if stake := record.header.stake:
        balances = money.balances(evening, stake)
        result["balances"] = list(map(json_number, balances))
        result["payments"] = [
            {"from": payer, "to": payee, "amount": json_number(amount)}
            for payer, payee, amount in money.payments(balances)
        ]
    return result


def _place(evening: Evening, spot: Spot) -> Json:
    return {"stage": spot.slot.stage, "dealer": evening.seated[spot.table][spot.slot.dealer]}
