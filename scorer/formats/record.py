"""The versioned game record: plain JSON data to a `Record` and back."""

import hashlib
import json
from collections.abc import Iterator
from decimal import Decimal

from scorer.formats import errors, jsonfile
from scorer.formats.ancestry import ancestry_from, ancestry_to, check_writers
from scorer.formats.errors import Remark
from scorer.formats.fields import (
    Json,
    OtherKeys,
    check_nesting,
    clean_text,
    field,
    moment_in,
    typed,
    with_unknown,
)
from scorer.formats.play import (
    FIRST_ADJUSTMENT_KEYS,
    FIRST_DEAL_KEYS,
    NEW_DEAL_KEYS,
    game_from,
    game_to,
    own_outcome_keys,
    with_only,
)
from scorer.rules import errors as rule_errors
from scorer.rules.errors import Refusal
from scorer.rules.messages import marked
from scorer.rules.money import STAKE_LIMIT, Stake
from scorer.rules.names import clean_name, name_problem
from scorer.rules.record import Header, Record

FORMAT = "barnabasky-game"
BACKUP_FORMAT = "barnabasky-backup"
VERSION = 3
ID_LIMIT = 200
_REPEAT = "-again-"
RIVAL_LIMIT = 5
_FIRST_KEYS = (
    *("format", "version", "id", "started", "note"),
    *("players", "first_dealer", "rules", "deals", "adjustments", "ended_early"),
)
_NEW_KEYS = ("stake", "in_statistics", "ancestry", "rivals", "tables")


def read_record(data: bytes, name: str = "", remarks: list[errors.Remark] | None = None) -> Record:
    remarks = [] if remarks is None else remarks
    jsonfile.check_size(len(data), jsonfile.RECORD_MEGABYTES)
    record = from_json(jsonfile.parse(jsonfile.text_of(data, remarks, name)))
    remarks += remarks_on(record)
    return record


def write_record(record: Record) -> bytes:
    """Indented for people if there is room, and refused if we could not read it back."""
    document = to_json(record)
    data = jsonfile.to_bytes(document, indent=1) + b"\n"
    if len(data) > jsonfile.RECORD_MEGABYTES * jsonfile.MEGABYTE:
        data = jsonfile.to_bytes(document)
    jsonfile.check_size(len(data), jsonfile.RECORD_MEGABYTES)
    return data


def from_json(document: object) -> Record:
    if is_backup(document):
        raise Refusal(
            marked("This is a backup, not one game. Import it first."),
            code="backup_instead_of_record",
        )
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise errors.NotARecord
    version = version_of(document, VERSION)
    check_writers(document.get("ancestry"))
    keys = OtherKeys(document, _FIRST_KEYS, version)
    rivals = keys.take("rivals", _rivals) or ()
    check_nesting({**document, "rivals": None} if rivals else document)
    game = game_from(document, version)
    if version > 1:
        keys.unknown.pop("tables", None)
    ancestry = keys.take("ancestry", lambda value: ancestry_from(value, version))
    started = field(document, "started", str, "")
    if started:
        moment_in(started, "started")
    header = Header(
        _id(document),
        started or None,
        clean_text(field(document, "note", str, "")),
        keys.take("stake", stake_from),
        keys.take("in_statistics", lambda value: typed(value, "in_statistics", bool)),
        keys.unknown,
        _group_among(keys),
    )
    return Record(game, header, ancestry, rivals)


def to_json(record: Record) -> Json:
    header = record.header
    game = record.game
    leading = {"id": header.id, "started": header.started, "note": header.note}
    trailing = {
        "group": header.group,
        "stake": header.stake and stake_to(header.stake),
        "ancestry": record.ancestry and ancestry_to(record.ancestry),
        "rivals": [to_json(rival) for rival in record.rivals],
    }
    known = {
        "format": FORMAT,
        "version": VERSION,
        **{key: value for key, value in leading.items() if value},
        **game_to(game),
        **({} if header.in_statistics is None else {"in_statistics": header.in_statistics}),
        **{key: value for key, value in trailing.items() if value},
    }
    return with_unknown(known, header.unknown, _NEW_KEYS)


def remarks_on(record: Record) -> Iterator[errors.Remark]:
    """Names each key of ours whose value did not fit, and is only being carried along."""
    on_deals = {key for _, deal in record.game.deals() for key in deal.unknown}
    for unknown, ours in ((record.header.unknown, _NEW_KEYS), (on_deals, NEW_DEAL_KEYS)):
        yield from (
            Remark(
                marked("“{key}” has a value that cannot be used. It is kept, but has no effect."),
                code="key_not_understood",
                key=key,
            )
            for key in ours
            if key in unknown
        )


def is_backup(document: object) -> bool:
    return isinstance(document, dict) and document.get("format") == BACKUP_FORMAT


def version_of(document: Json, highest: int) -> int:
    version = field(document, "version", int)
    if version > highest:
        raise errors.NewerVersion(version)
    if version < 1:
        raise errors.bad_value("version")
    return version


def stake_from(value: object) -> Stake:
    source = typed(value, "stake", dict)
    rate = source.get("per_point")
    if type(rate) not in (int, float):
        raise rule_errors.bad_stake(STAKE_LIMIT)
    # By way of its shortest spelling, which is the one that was written.
    exact = Decimal(repr(rate)) if isinstance(rate, float) else Decimal(rate or 0)
    return Stake(exact, field(source, "currency", str, ""))


def stake_to(stake: Stake) -> Json:
    return {"per_point": json_number(stake.per_point), "currency": stake.currency}


def json_number(amount: Decimal) -> int | float:
    """With two decimals at most, a float prints as exactly this amount."""
    return float(amount) if amount % 1 else int(amount)


def id_of(record: Record) -> str:
    """Its own, or else one from its content.

    Stored games bear such ids, so what is hashed here must never change: the same file would come
    in as a second game. That is why it is spelt out, with the version that it once had.
    """
    if record.header.id:
        return record.header.id
    header = record.header
    game = record.game
    was_version_2 = game.table or game.rules.deals_per_stage
    optional = {"started": header.started, "note": header.note}
    document = {
        "format": FORMAT,
        "version": 2 if was_version_2 else 1,
        **{key: value for key, value in optional.items() if value},
        **game_to(game),
    }
    place = ("table",) if game.table else ()
    document["deals"] = [
        with_only((*FIRST_DEAL_KEYS, *place, *own_outcome_keys(deal, game.rules)), deal)
        for deal in document["deals"]
    ]
    document["adjustments"] = [
        with_only((*FIRST_ADJUSTMENT_KEYS, *place), made) for made in document["adjustments"]
    ]
    document["deals"].sort(key=lambda deal: (deal.get("table", 0), deal["stage"], deal["dealer"]))
    return derived_id(document)


def derived_id(content: object) -> str:
    return "0" + hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:23]


def id_of_repeat(first_id: str, repeat: int) -> str:
    """For equal rows of a spreadsheet, counted from 0. Each of them is a game of its own."""
    return f"{first_id}{_REPEAT}{repeat}" if repeat else first_id


def is_a_repeat(game_id: str) -> bool:
    return _REPEAT in game_id


def _id(document: Json) -> str | None:
    identifier = field(document, "id", str, "")
    if len(identifier) > ID_LIMIT:
        raise errors.too_long("id", ID_LIMIT)
    if not identifier.isprintable():
        raise errors.bad_value("id")
    return identifier or None


def _group_among(keys: OtherKeys) -> str:
    """Earlier releases took any value under this key, so one that does not fit stays unknown."""
    label = keys.unknown.get("group")
    if not isinstance(label, str) or name_problem(label, others=()):
        return ""
    del keys.unknown["group"]
    return clean_name(label)


def _rivals(value: object) -> tuple[Record, ...]:
    sources = [typed(rival, "rivals[]", dict) for rival in typed(value, "rivals", list)]
    if len(sources) > RIVAL_LIMIT or any(type(rival.get("rivals")) is list for rival in sources):
        raise errors.bad_value("rivals")
    return tuple(map(from_json, sources))
