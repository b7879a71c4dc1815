"""The five parts of a record that are merged, each as a whole."""

import hashlib
import json
from dataclasses import replace
from enum import StrEnum, auto

from scorer.formats.play import bare_play
from scorer.formats.record import stake_to
from scorer.rules.game import Game
from scorer.rules.record import Record
from scorer.rules.remembering import once_per_game

DIGEST_LENGTH = 12


class Field(StrEnum):
    """A stored ancestry holds these values."""

    PLAY = auto()
    """All that decides the score: players, tables, rules, deals, adjustments and an early end."""
    NOTE = auto()
    STARTED = auto()
    STAKE = auto()
    IN_STATISTICS = auto()


Values = dict[Field, object]
"""Something to compare for each field. None stands for a field that is empty."""


def values_of(record: Record) -> Values:
    header = record.header
    return {
        Field.PLAY: fingerprint(record.game),
        Field.NOTE: header.note or None,
        Field.STARTED: header.started,
        Field.STAKE: header.stake and stake_to(header.stake),
        Field.IN_STATISTICS: header.in_statistics,
    }


def differing(one: Values, other: Values) -> list[Field]:
    return [field for field in Field if one[field] != other[field]]


def with_field(record: Record, field: Field, source: Record) -> Record:
    if field is Field.PLAY:
        return replace(record, game=source.game)
    return record.with_header(**{field: getattr(source.header, field)})


@once_per_game  # One save or merge asks several times.
def fingerprint(game: Game) -> str:
    """Equal for two plays that differ only in their times and their order of entry."""
    return digest(bare_play(game))


def digest(value: object) -> str:
    """Stored ancestries hold these, so the digest of a given game must never change."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:DIGEST_LENGTH]
