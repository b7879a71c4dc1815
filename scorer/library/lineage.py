"""Keeps a record's ancestry in step with its changes."""

import secrets
from collections.abc import Iterable
from dataclasses import replace

from scorer.formats.ancestry import Ancestry, Former, Stamp
from scorer.formats.record import Record
from scorer.library.facts import Facts, changed, digest, facts_of

_FORMER_VALUES = 6


def new_writer() -> str:
    return secrets.token_hex(4)


def seal_of(facts: Facts) -> str:
    return digest(facts, 10)


def ancestry_of(record: Record, facts: Facts) -> Ancestry:
    """Its own, if that still matches it. Otherwise this state is its first ancestor."""
    seal = seal_of(facts)
    if record.ancestry and record.ancestry.seal == seal:
        return record.ancestry
    return _beginning(record, facts, seal)


def unrelated(record: Record) -> Record:
    """The same game, as a copy that descends from none that we know."""
    return replace(record, ancestry=_beginning(record, facts_of(record), new_writer()))


def _beginning(record: Record, facts: Facts, writer: str) -> Ancestry:
    stamps, size = dict.fromkeys(facts, frozenset({Stamp(writer, 1)})), record.evening.games[0].size
    return Ancestry({writer: 1}, stamps, {}, seal_of(facts), record.header.started, size)


def descended(before: Record, after: Record, writer: str) -> Record:
    """`after`, as the next state of `before`."""
    old, new = facts_of(before), facts_of(after)
    ancestry = stamped(ancestry_of(before, old), old, changed(old, new), writer)
    return replace(after, ancestry=replace(ancestry, seal=seal_of(new)))


def stamped(ancestry: Ancestry, old: Facts, keys: Iterable[str], writer: str) -> Ancestry:
    """With one more change, which gives new values to these facts."""
    stamp = Stamp(writer, ancestry.changes.get(writer, 0) + 1)
    stamps, former = dict(ancestry.stamps), dict(ancestry.former)
    for key in keys:
        if key in stamps:
            first, *later = *former.get(key, ()), Former(digest(old.get(key)), stamps[key])
            # With values left out, the first must not pass for the last that another copy saw.
            first = first._replace(digest="") if len(later) > _FORMER_VALUES else first
            former[key] = (first, *later[-_FORMER_VALUES:])
        stamps[key] = frozenset({stamp})
    changes = {**ancestry.changes, writer: stamp.number}
    return replace(ancestry, changes=changes, stamps=stamps, former=former)


def has_changed(key: str, value: object, ours: Ancestry, theirs: Ancestry) -> bool:
    """Whether our value of a fact differs from the last one of ours that they have seen."""
    if any(map(theirs.has_seen, ours.stamps.get(key, ()))):
        return False
    for former in reversed(ours.former.get(key, ())):
        if any(map(theirs.has_seen, former.stamps)):
            return former.digest != digest(value)
    return value is not None
