"""The keys that each kind of entry needs."""

import flet as ft

from scorer.entry.counts import KeypadEntry, LeftEntry, OutOfTotalEntry, TallyEntry
from scorer.entry.entry import Entry
from scorer.entry.free import FreeEntry
from scorer.entry.kinds import ChoiceEntry
from scorer.entry.takers import OneThingEntry, ThingsEntry
from scorer.widgets.pad import hints
from scorer.widgets.pad.choices import choices
from scorer.widgets.pad.keys import (
    Keys,
)
from scorer.widgets.pad.numbers import digits, keypad
from scorer.widgets.pad.things import things_row


def controls_for(
    keys: Keys, entry: Entry, players: tuple[str, ...], labels: tuple[str, ...]
) -> ft.Control:
    if entry.conceded:
        return hints.conceded(keys)
    match entry:
        case FreeEntry():
            return digits(keys, is_minus=entry.minus_first)
        case OutOfTotalEntry() if entry.is_typed_in_digits:
            return digits(keys, is_minus=None)
        case LeftEntry():
            return keypad(keys, entry.keys, entry.accepted_keys, under_zero=keys.t("out"))
        case KeypadEntry():
            return keypad(keys, entry.keys, entry.accepted_keys, under_zero="")
        case ThingsEntry():
            return things_row(keys, entry, players, labels)
        case TallyEntry():
            return hints.tally(keys, entry.sub_game, nobody=entry.nobody_took_any)
        case OneThingEntry():
            return hints.one_thing(keys, entry.sub_game, is_taken=not entry.problem)
    assert isinstance(entry, ChoiceEntry)
    return choices(keys, entry)
