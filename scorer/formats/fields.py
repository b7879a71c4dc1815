"""Typed values out of parsed JSON, with refusals that name the key."""

import unicodedata
from collections.abc import Callable, Collection, Mapping
from datetime import datetime
from typing import Any, TypeVar

from scorer.formats import errors
from scorer.rules.errors import Refusal
from scorer.rules.messages import marked

NESTING_LIMIT = 20
Json = dict[str, Any]
T = TypeVar("T")
_MUST_BE: dict[type, str] = {
    int: marked("“{key}” must be a whole number."),
    str: marked("“{key}” must be text."),
    bool: marked("“{key}” must be true or false."),
    list: marked("“{key}” must be a list."),
    dict: marked("“{key}” must be an object."),
}


def field(source: Json, key: str, kind: type[T], default: T | None = None) -> T:
    """The value under `key`, required unless there is a default. A null counts as absent."""
    value = source.get(key)
    if value is None:
        if default is None:
            raise Refusal(marked("“{key}” is missing."), code="missing_key", key=key)
        return default
    return typed(value, key, kind)


def typed(value: object, key: str, kind: type[T]) -> T:
    if kind is int and isinstance(value, float) and value.is_integer():
        value = int(value)
    # An exact match, since Python counts `true` as a whole number.
    if type(value) is not kind:
        raise errors.WrongType(_MUST_BE[kind], code="wrong_type", key=key)
    return value


def list_of(source: Json, key: str, kind: type[T], default: list[T] | None = None) -> list[T]:
    return [typed(item, f"{key}[]", kind) for item in field(source, key, list, default)]


def clean_text(text: str) -> str:
    # JSON can spell half a surrogate pair, which no file can hold.
    return unicodedata.normalize("NFC", text.encode(errors="replace").decode())


def moment_in(text: str, key: str) -> datetime:
    try:
        if text.isprintable():
            return datetime.fromisoformat(text)
    except ValueError:
        pass
    raise errors.bad_value(key)


def check_nesting(document: object) -> None:
    level = [document]
    for _ in range(NESTING_LIMIT):
        level = _containers_in(level)
        if not level:
            return
    raise errors.nested_too_deeply()


def _containers_in(nodes: list[object]) -> list[object]:
    children: list[object] = []
    for node in nodes:
        if isinstance(node, dict):
            children += node.values()
        elif isinstance(node, list):
            children += node
    return [child for child in children if isinstance(child, (dict, list))]


class OtherKeys:
    """The keys of an object beyond those of the first release. What is not taken stays unknown."""

    def __init__(self, source: Json, first_keys: Collection[str], version: int) -> None:
        self.unknown = {key: value for key, value in source.items() if key not in first_keys}
        self._version = version

    def take(self, key: str, read: Callable[[Any], T]) -> T | None:
        """The first release took any value here, so version 1 keeps one that does not fit."""
        if key not in self.unknown:
            return None
        try:
            value = None if self.unknown[key] is None else read(self.unknown[key])
        except Refusal:
            if self._version > 1:
                raise
            return None
        del self.unknown[key]
        return value


def with_unknown(known: Json, unknown: Mapping[str, object], reserved: Collection[str]) -> Json:
    """An unknown key makes way, under a longer name, for one of ours."""
    for key, value in unknown.items():
        name = key
        while name in known or name in reserved or (name != key and name in unknown):
            name += "_kept"
        known[name] = value
    return known
