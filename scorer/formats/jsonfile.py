"""JSON files as people really save them: any usual encoding, within a size limit."""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from scorer.formats import errors

MEGABYTE = 1024 * 1024
RECORD_MEGABYTES = 1
BACKUP_MEGABYTES = 200
_SHEET_SUFFIXES = (".csv", ".xlsx", ".html", ".txt", ".png")
_OPENING_FENCE = re.compile(r"\s*```(json)?(?=\s*\{)", re.IGNORECASE)
_SHEET_SIGNATURES = (b"PK\x03\x04", b"\x89PNG")


def check_size(size: int, megabytes: int) -> None:
    if size > megabytes * MEGABYTE:
        raise errors.TooLarge(megabytes)


def read_limited(path: Path, megabytes: int) -> bytes:
    """Reads just enough of an oversized file to know that it is."""
    with path.open("rb") as file:
        return file.read(megabytes * MEGABYTE + 1)


def text_of(data: bytes, remarks: list[errors.Remark], name: str = "") -> str:
    if data.startswith(_SHEET_SIGNATURES):
        raise errors.SheetInsteadOfRecord
    text = _decode(data, remarks).lstrip("\ufeff")
    text = without_fence(text)
    if not text or text.isspace():
        raise errors.EmptyFile
    if name.lower().endswith(_SHEET_SUFFIXES) and not text.lstrip().startswith("{"):
        raise errors.SheetInsteadOfRecord
    return text


def without_fence(text: str) -> str:
    """Text that is copied from a chat may still have the marks of a code block around it."""
    if fence := _OPENING_FENCE.match(text):
        return text[fence.end() :].rstrip().removesuffix("```")
    return text


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        for key, value in pairs:
            if found[key] != value:
                raise errors.KeyTwice(key)
    return found


DECODER = json.JSONDecoder(object_pairs_hook=_object)


@contextmanager
def refusing_bad_json() -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise errors.NestedTooDeeply from None
    except ValueError as error:
        raise errors.NotJson(getattr(error, "lineno", None)) from None


def parse(text: str) -> object:
    with refusing_bad_json():
        return DECODER.decode(text)


def to_bytes(document: object, indent: int | None = None) -> bytes:
    text = json.dumps(
        document, ensure_ascii=False, indent=indent, separators=(",", ": " if indent else ":")
    )
    return text.encode(errors="backslashreplace")


def _decode(data: bytes, remarks: list[errors.Remark]) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        bad_byte = errors.BadByte(data.count(b"\n", 0, error.start) + 1, encoding.upper())
    if encoding != "utf-8" or data.startswith(codecs.BOM_UTF8) or _mostly_utf_8(data):
        raise bad_byte
    try:
        text = data.decode("cp1250")
    except UnicodeDecodeError:
        raise bad_byte from None
    remarks.append(errors.EncodingAssumed())
    return text


def _mostly_utf_8(data: bytes) -> bool:
    """Read as Windows-1250, one bad byte would garble every other accent in the file."""
    text = data[:MEGABYTE].decode(errors="replace")
    accented = len(text) - len(text.encode("ascii", "ignore"))
    bad = text.count("\ufffd")
    return accented - bad >= bad
