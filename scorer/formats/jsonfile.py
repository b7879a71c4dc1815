"""JSON files as people really save them: any usual encoding, within a size limit."""

import json
import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from scorer.formats import errors
from scorer.formats.errors import Remark
from scorer.rules.errors import Refusal
from scorer.rules.messages import marked

MEGABYTE = 1024 * 1024
RECORD_MEGABYTES = 1
BACKUP_MEGABYTES = 200
_SHEET_SUFFIXES = (".csv", ".xlsx", ".html", ".txt", ".png")
_OPENING_FENCE = re.compile(r"\s*```(json)?(?=\s*\{)", re.IGNORECASE)
_SHEET_SIGNATURES = (b"PK\x03\x04", b"\x89PNG")
_WINDOWS_1250 = "cp1250"
_ENCODINGS = ["utf_8", "utf_16", "utf_32", _WINDOWS_1250]


def check_size(size: int, megabytes: int) -> None:
    if size > megabytes * MEGABYTE:
        raise errors.TooLarge(megabytes)


def read_limited(path: Path, megabytes: int) -> bytes:
    """Reads just enough of an oversized file to know that it is."""
    with path.open("rb") as file:
        return file.read(megabytes * MEGABYTE + 1)


def decoded(data: bytes, remarks: list[Remark]) -> str:
    """The text of any file that a user gives us, without its byte order mark."""
    # Imported here, so that the app starts without it.
    from charset_normalizer import from_bytes

    # With the smallest sample and no threshold, the first encoding that fits wins, however odd
    # the text looks.
    match = from_bytes(
        data, cp_isolation=_ENCODINGS, steps=1, chunk_size=1, threshold=math.inf
    ).best()
    if match is None:
        raise Refusal(
            marked("Line {line} has a byte that is not valid {encoding}."),
            code="bad_byte",
            line=_line_of_bad_byte(data),
            encoding="UTF-8",
        )
    if match.encoding == _WINDOWS_1250:
        remarks.append(
            Remark(
                marked(
                    "It is not in UTF-8, so the Windows-1250 encoding was assumed. If a name looks "
                    "wrong, save the file as UTF-8."
                ),
                code="encoding_assumed",
            )
        )
    return str(match).lstrip("\ufeff")


def _line_of_bad_byte(data: bytes) -> int:
    before_it, _, _ = data.decode(errors="replace").partition("\N{REPLACEMENT CHARACTER}")
    return before_it.count("\n") + 1


def text_of(data: bytes, remarks: list[Remark], name: str = "") -> str:
    if data.startswith(_SHEET_SIGNATURES):
        raise errors.SheetInsteadOfRecord
    text = without_fence(decoded(data, remarks))
    if not text or text.isspace():
        raise Refusal(marked("The file is empty."), code="empty_file")
    if name.lower().endswith(_SHEET_SUFFIXES) and not text.lstrip().startswith("{"):
        raise errors.SheetInsteadOfRecord
    return text


def without_fence(text: str) -> str:
    """Text that is copied from a chat may still have the marks of a code block around it."""
    if fence := _OPENING_FENCE.match(text):
        return text[fence.end() :].rstrip().removesuffix("```")
    return text


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = dict(pairs)
    if len(found) < len(pairs):
        times_given = Counter(key for key, _ in pairs)
        raise errors.key_twice(next(key for key in found if times_given[key] > 1))
    return found


DECODER = json.JSONDecoder(object_pairs_hook=_object)


@contextmanager
def refusing_bad_json() -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise errors.nested_too_deeply() from None
    except ValueError as error:
        raise errors.not_json(getattr(error, "lineno", None)) from None


def parse(text: str) -> object:
    with refusing_bad_json():
        return DECODER.decode(text)


def to_bytes(document: object, indent: int | None = None) -> bytes:
    text = json.dumps(
        document, ensure_ascii=False, indent=indent, separators=(",", ": " if indent else ":")
    )
    return text.encode(errors="backslashreplace")
