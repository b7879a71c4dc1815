"""How two states or copies of a game differ, row by row, in a player's words."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from scorer.i18n import Translator, marked, number, rulebook, signed, terms
from scorer.i18n.outcomes import as_entered
from scorer.rules.game import Game, Spot
from scorer.rules.record import Record
from scorer.rules.two_states import Pair, paired_deals

_LONGEST_ROW = 200
_LONGEST_REASON = 60


class Difference(NamedTuple):
    title: str
    one: str
    other: str


def differences(t: Translator, one: Record, other: Record) -> list[Difference]:
    def differing(topics: _Topics) -> list[Difference]:
        rows = (Difference(t(title), say(t, one), say(t, other)) for title, say in topics.items())
        return [row for row in rows if row.one != row.other]

    pairs = paired_deals(one.game, other.game)
    deals = [_deal(t, one.game, other.game, pair) for pair in pairs if not pair.same_result]
    return [*differing(_BEFORE_THE_DEALS), *deals, *differing(_AFTER_THE_DEALS)]


def what_changed(t: Translator, seen: Record, now: Record) -> str:
    rows = [
        f"{row.title}: {terms.one_line(row.other, _LONGEST_ROW)}"
        for row in differences(t, seen, now)
    ]
    return terms.some_of(t, rows, "; ")


def _deal(t: Translator, one: Game, other: Game, pair: Pair) -> Difference:
    game, spot = (one, pair.one) if pair.one else (other, pair.other)
    assert spot
    title = terms.deal_name(t, game.sittings[spot.table], spot.slot)
    return Difference(title, _result(t, one, pair.one), _result(t, other, pair.other))


def _result(t: Translator, game: Game, spot: Spot | None) -> str:
    if spot is None:
        return t("not played")
    sitting = game.sittings[spot.table]
    return as_entered(t, sitting.recorded[spot.slot], sitting.rules, sitting.players)


def _seating(t: Translator, record: Record) -> str:
    game = record.game
    tables = []
    for table, sitting in enumerate(game.sittings):
        dealer = t("dealer {name}", name=sitting.players[sitting.first_dealer])
        words = f"{', '.join(sitting.players)} ({dealer})"
        if table:
            stage = terms.stage_name(t, sitting.rules.stages[0], game.rules)
            words = t("from {stage}: {players}", stage=stage, players=words)
        tables.append(words)
    for name, points in game.starts:
        tables.append(t("{name} joins on {points}", name=name, points=number(points)))
    return "; ".join(tables)


def _rules(t: Translator, record: Record) -> str:
    return "; ".join(rulebook.differences(t, record.game.rules, in_full=True)) or t("Standard")


def _adjustments(t: Translator, record: Record, *, from_paper: bool = False) -> str:
    made = []
    for sitting in record.game.sittings:
        for adjustment in sitting.adjustments:
            if adjustment.from_paper == from_paper:
                name = sitting.players[adjustment.player]
                reason = terms.one_line(adjustment.note, _LONGEST_REASON)
                made.append(f"{name} {signed(adjustment.points)} {reason}".strip())
    return ", ".join(sorted(made)) or t("none")


def _end(t: Translator, record: Record) -> str:
    return t("Ended early") if record.game.sitting.ended_early else t("Not ended early")


def _date(t: Translator, record: Record) -> str:
    started = record.header.started
    if started is None or "T" not in started:
        return t.date(started)
    return f"{t.date(started)}, {datetime.fromisoformat(started):%H:%M}"


def _stake(t: Translator, record: Record) -> str:
    return terms.stake(t, record.header.stake) if record.header.stake else t("none")


def _counting(t: Translator, record: Record) -> str:
    if record.header.in_statistics is None:
        return t("counted unless it is too short")
    return t("counted") if record.header.in_statistics else t("not in the statistics")


_Topics = dict[str, Callable[[Translator, Record], str]]
_BEFORE_THE_DEALS: _Topics = {marked("Players"): _seating, marked("House rules"): _rules}
_AFTER_THE_DEALS: _Topics = {
    marked("From paper"): lambda t, record: _adjustments(t, record, from_paper=True),
    marked("Adjustments"): _adjustments,
    marked("State"): _end,
    marked("Note"): lambda t, record: terms.one_line(record.header.note) or t("none"),
    marked("Date"): _date,
    marked("Stake"): _stake,
    marked("Statistics"): _counting,
}
