"""The versioned game record: plain JSON data to a `Game` and back."""

import unicodedata
from dataclasses import asdict
from datetime import datetime
from typing import Any, TypeVar, assert_never

from scorer.formats import errors as format_errors
from scorer.formats import jsonfile
from scorer.rules import errors
from scorer.rules.deal import Deal, Slot
from scorer.rules.game import Adjustment, Game
from scorer.rules.house import STANDARD, HouseRules
from scorer.rules.outcomes import Conceded, Counts, Outcome, Queens, Skipped, Taker
from scorer.rules.points import POINT_RULES, Points
from scorer.rules.table import SUITS, clean_name

FORMAT = "barnabasky-game"
BACKUP_FORMAT = "barnabasky-backup"
VERSION = 1
ID_LIMIT = 200
NESTING_LIMIT = 20
_OUTCOME_KEYS = ("taker", "queens", "counts", "skipped", "conceded")

Json = dict[str, Any]
T = TypeVar("T")


def read_record(data: bytes, name: str = "") -> Game:
    return from_record(jsonfile.parse(data, jsonfile.RECORD_MEGABYTES, name))


def from_record(record: object) -> Game:
    _check_nesting(record)
    if is_backup(record):
        raise format_errors.BackupInsteadOfRecord
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise format_errors.NotARecord
    check_version(record)
    players = tuple(map(clean_name, _list_of(record, "players", str)))
    return Game(
        players=players,
        first_dealer=field(record, "first_dealer", int),
        rules=rules_from(field(record, "rules", dict, {})),
        deals=tuple(
            _deal_at(position, deal, players)
            for position, deal in enumerate(field(record, "deals", list), 1)
        ),
        adjustments=tuple(map(_adjustment, _list_of(record, "adjustments", dict, []))),
        ended_early=field(record, "ended_early", bool, False),
        id=_id(record),
        started=_started(record),
        note=clean_note(field(record, "note", str, "")),
    )


def to_record(game: Game) -> Json:
    optional = {"id": game.id, "started": game.started, "note": game.note}
    return {
        "format": FORMAT,
        "version": VERSION,
        **{key: value for key, value in optional.items() if value},
        "players": list(game.players),
        "first_dealer": game.first_dealer,
        "rules": rules_to(game.rules),
        "deals": [_deal_to(deal) for deal in game.deals],
        "adjustments": [_adjustment_to(adjustment) for adjustment in game.adjustments],
        "ended_early": game.ended_early,
    }


def is_backup(document: object) -> bool:
    return isinstance(document, dict) and document.get("format") == BACKUP_FORMAT


def check_version(document: Json) -> None:
    version = field(document, "version", int)
    if version > VERSION:
        raise format_errors.NewerVersion(version)
    if version < 1:
        raise format_errors.BadValue("version")


def field(source: Json, key: str, kind: type[T], default: T | None = None) -> T:
    """The value under `key`, required unless there is a default. A null counts as absent."""
    value = source.get(key)
    if value is None:
        if default is None:
            raise format_errors.MissingKey(key)
        return default
    return _typed(value, key, kind)


def rules_from(source: Json) -> HouseRules:
    points = field(source, "points", dict, {})
    for given, known in ((source, vars(STANDARD)), (points, POINT_RULES)):
        for key in given:
            if key not in known:
                raise format_errors.UnknownHouseRule(key)
    return HouseRules(
        stages=tuple(_list_of(source, "stages", str, list(STANDARD.stages))),
        defenders_score=field(source, "defenders_score", bool, STANDARD.defenders_score),
        retake_pass_exempts=field(
            source, "retake_pass_exempts", bool, STANDARD.retake_pass_exempts
        ),
        points=Points(**{rule: _typed(value, rule, int) for rule, value in points.items()}),
    )


def rules_to(rules: HouseRules) -> Json:
    """In full, so that a later change of the defaults never rescores a game."""
    return {**asdict(rules), "stages": list(rules.stages)}


def clean_note(note: str) -> str:
    # JSON can spell half a surrogate pair, which no file can hold.
    return unicodedata.normalize("NFC", note.encode(errors="replace").decode())


def _typed(value: object, key: str, kind: type[T]) -> T:
    if kind is int and isinstance(value, float) and value.is_integer():
        value = int(value)
    # An exact match, since Python counts `true` as a whole number.
    if type(value) is not kind:
        raise format_errors.WrongType(key, kind)
    return value


def _list_of(source: Json, key: str, kind: type[T], default: list[T] | None = None) -> list[T]:
    return [_typed(item, f"{key}[]", kind) for item in field(source, key, list, default)]


def _check_nesting(document: object) -> None:
    level = [document]
    for _ in range(NESTING_LIMIT):
        level = [
            child
            for node in level
            if isinstance(node, dict | list)
            for child in (node.values() if isinstance(node, dict) else node)
            if isinstance(child, (dict, list))
        ]
        if not level:
            return
    raise format_errors.NestedTooDeeply


def _id(record: Json) -> str | None:
    identifier = field(record, "id", str, "")
    if len(identifier) > ID_LIMIT or not identifier.isprintable():
        raise format_errors.BadValue("id")
    return identifier or None


def _started(record: Json) -> str | None:
    started = field(record, "started", str, "")
    try:
        if started:
            datetime.fromisoformat(started)
    except ValueError:
        raise format_errors.BadValue("started") from None
    if not started.isprintable():
        raise format_errors.BadValue("started")
    return started or None


def _adjustment(source: Json) -> Adjustment:
    return Adjustment(
        player=field(source, "player", int),
        points=field(source, "points", int),
        note=clean_note(field(source, "note", str, "")),
        from_paper=source.get("paper") is True,
    )


def _adjustment_to(adjustment: Adjustment) -> Json:
    paper = {"paper": True} if adjustment.from_paper else {}
    return {
        "player": adjustment.player,
        "points": adjustment.points,
        "note": adjustment.note,
        **paper,
    }


def _deal_at(position: int, source: object, players: tuple[str, ...]) -> Deal:
    stage = dealer = None
    try:
        source = _typed(source, "deals[]", dict)
        stage = field(source, "stage", str)
        slot = Slot(stage, field(source, "dealer", int))
        dealer = players[slot.dealer] if 0 <= slot.dealer < len(players) else None
        outcome = _outcome(source)
        choice = field(source, "game", str, "") if slot.is_exam else None
        return Deal(slot, outcome, choice or None)
    except errors.Refusal as cause:
        raise errors.BadDeal(position, stage, dealer, cause) from None


def _outcome(source: Json) -> Outcome:
    match [key for key in _OUTCOME_KEYS if (v := source.get(key)) is not None and v is not False]:
        case ["taker"]:
            return Taker(field(source, "taker", int))
        case ["counts"]:
            return Counts(tuple(_list_of(source, "counts", int)))
        case ["queens"]:
            queens = field(source, "queens", dict)
            takers = (field(queens, suit, int) if suit in queens else None for suit in SUITS)
            return Queens(tuple(takers))
        case ["skipped"] if field(source, "skipped", bool):
            return Skipped(on_paper=source.get("paper") is True)
        case ["conceded"] if field(source, "conceded", bool):
            return Conceded()
    raise format_errors.NotOneOutcome


def _deal_to(deal: Deal) -> Json:
    choice = {"game": deal.choice} if deal.choice else {}
    return {**deal.slot._asdict(), **choice, **_outcome_to(deal.outcome)}


def _outcome_to(outcome: Outcome) -> Json:
    match outcome:
        case Taker(seat):
            return {"taker": seat}
        case Queens(takers):
            return {"queens": dict(zip(SUITS, takers, strict=True))}
        case Counts(per_seat):
            return {"counts": list(per_seat)}
        case Skipped(on_paper):
            return {"skipped": True, "paper": True} if on_paper else {"skipped": True}
        case Conceded():
            return {"conceded": True}
    assert_never(outcome)
