"""A record's ancestry, as it is stored."""

import re

from scorer.formats import errors
from scorer.formats.fields import Json, field, list_of, typed
from scorer.rules.ancestry import Ancestry, Origin, Stamp

WRITER_LIMIT = 1000
_FIRST_VERSION_WITH_A_VECTOR = 3
_MOST_CHANGES = 10**12
_WRITER = r"\w{1,32}"


def ancestry_to(ancestry: Ancestry) -> Json:
    stamps = {
        name: [f"{writer}.{number}" for writer, number in sorted(of_field)]
        for name, of_field in ancestry.stamps.items()
    }
    optional = {
        "writers": dict(sorted(ancestry.writers.items())),
        "stamps": stamps,
        "seal": ancestry.seal,
        "id": ancestry.origin.id,
    }
    return {
        **{key: value for key, value in optional.items() if value},
        "started": ancestry.origin.started,
        "players": ancestry.origin.players,
    }


def check_writers(value: object) -> None:
    """Comes before all else, so that a huge ancestry is refused quickly in any version."""
    match value:
        case {"writers": dict(writers)} if len(writers) > WRITER_LIMIT:
            raise errors.too_many("writers", WRITER_LIMIT)


def ancestry_from(value: object, version: int) -> Ancestry:
    source = typed(value, "ancestry", dict)
    first_id = field(source, "id", str, "")
    if not first_id.isprintable():
        raise errors.bad_value("ancestry")
    started = field(source, "started", str, "")
    origin = Origin(started or None, field(source, "players", int), first_id or None)
    if version < _FIRST_VERSION_WITH_A_VECTOR:
        # Those versions stamped each deal, and kept the names that players once had.
        return Ancestry(origin)
    writers = field(source, "writers", dict, {})
    stamps = field(source, "stamps", dict, {})
    return Ancestry(
        origin,
        writers=dict(_checked(Stamp(name, field(writers, name, int))) for name in writers),
        stamps={name: frozenset(map(_stamp, list_of(stamps, name, str))) for name in stamps},
        seal=field(source, "seal", str, ""),
    )


def _stamp(text: str) -> Stamp:
    found = re.fullmatch(rf"({_WRITER})\.([0-9]{{1,30}})", text)
    if found is None:
        raise errors.bad_value("stamps")
    return _checked(Stamp(found[1], int(found[2])))


def _checked(stamp: Stamp) -> Stamp:
    if not (re.fullmatch(_WRITER, stamp.writer, re.ASCII) and 0 < stamp.number < _MOST_CHANGES):
        raise errors.bad_value("writers")
    return stamp
