"""Copies of one simulated game, and the changes that keepers make to them."""

from dataclasses import replace

from scorer.formats.record import from_json, to_json
from scorer.library.games import changes
from scorer.merging.version_vector import new_writer
from scorer.rules import table_change
from scorer.rules.sitting import Adjustment
from tests import samples, strategies

DEALS = samples.sitting().deals
PLAYERS = samples.sitting().players
BASE = samples.record(samples.sitting(deals=6), id="1-a", started="2026-03-01T19:00:00+01:00")


def after(record, *steps, writer=None):
    """Each step is a kind of change and its arguments. The result has been through a file."""
    writer = writer or new_writer()
    for kind, *arguments in steps:
        record = kind(record, *arguments).next_state(record, writer)
    return from_json(to_json(record))


def put(deal, **changed):
    return changes.PutDeal, 0, replace(deal, **changed)


def clear(deal):
    return changes.ClearDeal, 0, deal.slot


def stripped(record):
    """As a program that knows nothing of ancestries would pass it on."""
    return replace(record, ancestry=None)


def any_change(dice, record):
    game = record.game
    table = dice.randrange(len(game.sittings))
    sitting, spot = game.sittings[table], dice.choice(game.schedule[: len(game.scores) + 2])
    upcoming, names = game.next_spot or spot, list(game.sitting.players)
    stages = table_change.stages_to_begin_at(game) if table_change.can_change(game) else [""]
    return dice.choice(
        [
            *[
                changes.PutDeal(
                    record,
                    upcoming.table,
                    strategies.deal(dice, upcoming.slot, game.sittings[upcoming.table].size),
                )
            ]
            * 4,
            *[
                changes.PutDeal(
                    record,
                    spot.table,
                    strategies.deal(dice, spot.slot, game.sittings[spot.table].size),
                )
            ]
            * 2,
            changes.ClearDeal(record, *spot),
            changes.Adjust(
                record, table, Adjustment(dice.randrange(sitting.size), dice.randint(-2, -1))
            ),
            changes.SetNote(record, dice.choice(["", "a", "b"])),
            changes.SetEnded(record, game.table, not game.sitting.ended_early),
            changes.Reseat(record, dice.sample(range(len(names)), len(names)), 0, {}),
            changes.Reseat(
                record,
                range(len(names)),
                game.sitting.first_dealer,
                {dice.choice(names): dice.choice("XYZ")},
            ),
            changes.ChangeTable(
                record, [*names[dice.randint(0, 1) :], dice.choice("XYQ")], stages[-1], {}
            ),
        ]
    )
