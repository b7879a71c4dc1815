"""The keys that each kind of entry needs."""

import flet as ft

from scorer.entry import kinds
from scorer.entry.entry import Entry
from scorer.widgets.pad import hints
from scorer.widgets.pad.choices import choices
from scorer.widgets.pad.keys import (
    Keys,
)
from scorer.widgets.pad.numbers import keypad
from scorer.widgets.pad.things import things_row


def controls_for(
    keys: Keys, entry: Entry, players: tuple[str, ...], labels: tuple[str, ...]
) -> ft.Control:
    if entry.conceded:
        return hints.conceded(keys)
    match entry:
        case kinds.LeftEntry():
            return keypad(keys, entry.keys, entry.accepted_keys, under_zero=keys.t("out"))
        case kinds.KeypadEntry():
            return keypad(keys, entry.keys, entry.accepted_keys, under_zero="")
        case kinds.ThingsEntry():
            return things_row(keys, entry, players, labels)
        case kinds.TallyEntry():
            return hints.tally(keys, entry.sub_game, nobody=entry.nobody_took_any)
        case kinds.OneThingEntry():
            return hints.one_thing(keys, entry.sub_game, is_taken=not entry.problem)
    return choices(keys, entry.players, entry.rules.sub_games)
