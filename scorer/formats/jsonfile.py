"""JSON files as people really save them: any usual encoding, within a size limit."""

import codecs
import json
from pathlib import Path

from scorer.formats import errors

MEGABYTE = 1024 * 1024
RECORD_MEGABYTES = 1
BACKUP_MEGABYTES = 100
_SHEET_SUFFIXES = (".csv", ".xlsx", ".html", ".txt", ".png")
_SHEET_SIGNATURES = (b"PK\x03\x04", b"\x89PNG")


def check_size(size: int, megabytes: int) -> None:
    if size > megabytes * MEGABYTE:
        raise errors.TooLarge(megabytes)


def read_limited(path: Path, megabytes: int) -> bytes:
    """Reads just enough of an oversized file to know that it is."""
    with path.open("rb") as file:
        return file.read(megabytes * MEGABYTE + 1)


def parse(data: bytes, megabytes: int, name: str = "") -> object:
    check_size(len(data), megabytes)
    if data.startswith(_SHEET_SIGNATURES):
        raise errors.SheetInsteadOfRecord
    text = _decode(data).lstrip("\ufeff")
    if not text.strip():
        raise errors.EmptyFile
    try:
        return json.loads(text)
    except RecursionError:
        raise errors.NestedTooDeeply from None
    except ValueError as error:
        if name.lower().endswith(_SHEET_SUFFIXES) and not text.lstrip().startswith("{"):
            raise errors.SheetInsteadOfRecord from None
        raise errors.NotJson(getattr(error, "lineno", None)) from None


def to_bytes(document: object, indent: int | None = 1) -> bytes:
    return (json.dumps(document, ensure_ascii=False, indent=indent) + "\n").encode()


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8" or data.startswith(codecs.BOM_UTF8):
            raise errors.NotJson from None
    try:
        return data.decode("cp1250")
    except UnicodeDecodeError:
        raise errors.NotJson from None
