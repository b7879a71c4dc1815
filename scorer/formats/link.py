"""A whole game as a short code, which a link carries after its `#`, where no host sees it.

A code is `B1`, the record deflated in URL-safe base64, and a check of all that in eight hex digits.
Codes must stay readable for good: for another packing or dictionary, take the next number.
"""

import base64
import re
import zlib
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any
from urllib.parse import unquote, urlsplit

from scorer.formats import errors, jsonfile
from scorer.formats.fields import Json
from scorer.formats.record import Record, from_json, to_json

ROUTE = "add"
_PREFIX = "B1"
_CODE = re.compile(r"(?<![\w-])B[0-9][\w-]*", re.ASCII)
_LONGEST_TEXT = 2 * jsonfile.RECORD_MEGABYTES * jsonfile.MEGABYTE
_STAGES = ("posledni", "durch", "betl", "filky", "filky_s_kralem", "cervene", "barnabas", "lorum")
_DICTIONARY = "".join(
    (
        '"in_statistics":false,"stake":{"per_point":0.5,"currency":"Kč"},"deals_per_stage":2},',
        '"tables":[{"seats":[0,1,2,3]},{"seats":[0,1,2,3,4],"first_dealer":1,"from":"filky",',
        '"starts":[{"player":4,"points":-1}]}],{"player":0,"points":-5,"note":"","paper":true}',
        '["table","stage","dealer","skipped","meant"],["stage","dealer","game","conceded","at"],',
        '"ended_early":false,"ancestry":{"writers":{"":[["name:","rules","seating","stake",',
        '"started"]],"former":{"names":{"maturita:","retake:',
        *(f'"{stage} {number}",' for stage in _STAGES for number in range(1, 7)),
        '"players":6,"seal":"{"format":"barnabasky-game","version":1,"id":"20270101-',
        '"started":"2027-01-01T20:00:00+01:00","note":"","players":["],"first_dealer":0,',
        '"rules":{"stages":[',
        *(f'"{stage}",' for stage in _STAGES),
        '"maturita"],"defenders_score":true,"retake_pass_exempts":false,"points":{"last_trick":10,',
        '"durch_trick":1,"betl_trick":-1,"queen_acorns":-1,"queen_leaves":-2,"queen_bells":-3,',
        '"queen_hearts":-4,"pair":-10,"heart":-1,"barnabas":-10,"lorum_win":10,"lorum_card":-1,',
        '"maturita_failed":-30,"retake_failed":-50}},"adjustments":[],',
        '[["stage","dealer","taker","at"],["stage","dealer","counts","at"],',
        '["stage","dealer","queens","at"],["stage","dealer","game","counts","at"],',
        '["stage","dealer","game","taker","at"],["stage","dealer","game","queens","at"]],',
        '{"stage":[',
        *(f'"{stage}",' * 6 for stage in (*_STAGES, "maturita")),
        '"retake"],"dealer":[0,1,2,3,4,5,0,1,2,3,0],"taker":[],"counts":[[0,0,0,0,0,0],[',
        '"game":["queens":[{"acorns":0,"leaves":1,"bells":2,"hearts":3},{"acorns":',
    )
).encode()


def code_of(record: Record) -> str:
    """Copies that wait for a choice stay behind."""
    document = to_json(replace(record, rivals=()))
    jsonfile.check_size(len(jsonfile.to_bytes(document)), jsonfile.RECORD_MEGABYTES)
    deflater = zlib.compressobj(9, wbits=-15, memLevel=9, zdict=_DICTIONARY)
    deflated = deflater.compress(jsonfile.to_bytes(_packed(document))) + deflater.flush()
    body = _PREFIX + base64.urlsafe_b64encode(deflated).decode().rstrip("=")
    return body + _check(body)


def link_to(record: Record, site: str) -> str:
    """With no site, the code alone."""
    return f"{site}#/{ROUTE}/{code_of(record)}" if site else code_of(record)


def site_in(text: str) -> str:
    """The offline app's address, as typed or pasted; "" for none."""
    site = text.strip().partition("#")[0]
    with suppress(ValueError):
        parts = urlsplit(site)
        plain = site.isprintable() and " " not in site and len(site) <= 200
        if not site or (plain and parts.scheme in ("http", "https") and parts.hostname):
            return site
    raise errors.BadSite


def looks_like_link(text: str) -> bool:
    return "#/" in text or "://" in text or bool(re.fullmatch(r"B[0-9][\w-]+", text.strip()))


def read_link(text: str) -> Record:
    return from_json(_document_in(code_in(text)[len(_PREFIX) : -8]))


def code_in(text: str) -> str:
    """Takes a link or a code, also amid a message or broken over lines."""
    if len(text) > _LONGEST_TEXT:
        raise errors.TooLarge(jsonfile.RECORD_MEGABYTES)
    before, route, after = unquote(text).partition(f"#/{ROUTE}/")
    rest = after if route else before
    found = _CODE.findall(rest) + _CODE.findall("".join(rest.split()))
    code: str | None = next((each for each in found if each[-8:] == _check(each[:-8])), None)
    if code is None:
        raise errors.BrokenLink if found or route else errors.NotALink
    if not code.startswith(_PREFIX):
        raise errors.NewerLink
    return code


def _check(body: str) -> str:
    return f"{zlib.crc32(body.encode()):08x}"


def _document_in(body: str) -> Json:
    inflater = zlib.decompressobj(wbits=-15, zdict=_DICTIONARY)
    try:
        deflated = base64.urlsafe_b64decode(body + "==")
        data = inflater.decompress(deflated, jsonfile.RECORD_MEGABYTES * jsonfile.MEGABYTE + 1)
        jsonfile.check_size(len(data), jsonfile.RECORD_MEGABYTES)
        document = _unpacked(jsonfile.DECODER.decode(data.decode()))
    except (zlib.error, ValueError, TypeError, LookupError, OverflowError, RecursionError):
        raise errors.BrokenLink from None
    if not inflater.eof:
        raise errors.BrokenLink
    return document


def _packed(document: Json) -> list[Any]:
    """Deals go in columns, and their times as minutes since the last, which deflate far better."""
    deals = document.pop("deals")
    shapes = list(dict.fromkeys(tuple(deal) for deal in deals))
    columns: dict[str, list[Any]] = {}
    for key, value in (pair for deal in deals for pair in deal.items()):
        columns.setdefault(key, []).append(value)
    times = columns.pop("at", [])
    minutes = [_minutes(last, at) for last, at in zip([None, *times], times, strict=False)]
    return [document, shapes, [shapes.index(tuple(deal)) for deal in deals], columns, minutes]


def _minutes(last: Any, at: Any) -> int | list[Any]:
    """A time that cannot be told exactly in minutes goes whole, in a list."""
    with suppress(TypeError, ValueError, OverflowError):
        minutes = (
            int((datetime.fromisoformat(at) - datetime.fromisoformat(last)).total_seconds()) // 60
        )
        if _later(last, minutes) == at:
            return minutes
    return [at]


def _later(last: str, minutes: int) -> str:
    moment = datetime.fromisoformat(last) + timedelta(minutes=minutes)
    return moment.isoformat(timespec="minutes")


def _unpacked(packed: Any) -> Json:
    document, shapes, rows, columns, minutes = packed
    times: list[Any] = []
    for each in minutes:
        times.append(_later(times[-1], each) if type(each) is int else each[0])
    # Taken from the end, so that a column which is too short fails.
    left = {key: list(values)[::-1] for key, values in {**columns, "at": times}.items()}
    return {**document, "deals": [{key: left[key].pop() for key in shapes[row]} for row in rows]}
