"""A whole game as a short code, which a link carries after its `#`, where no host sees it.

A code is `B2`, the record deflated in URL-safe base64, and a check of all that in eight hex digits.
The base64 is cut into runs, each after a hyphen, because some chat apps cut a link that goes on for
over 300 characters without one. The `B1` codes of earlier releases lack those hyphens.
Codes must stay readable for good: for another packing or dictionary, take the next number.
"""

import base64
import re
import zlib
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from scorer.formats import errors, jsonfile
from scorer.formats.fields import Json
from scorer.formats.record import from_json, to_json
from scorer.rules.errors import Refusal
from scorer.rules.messages import marked
from scorer.rules.record import Record

ROUTE = "add"
_PREFIX = "B2"
_UNBROKEN_PREFIX = "B1"
_RUN_LENGTH = 250
_CODE = re.compile(r"(?<![\w-])B[0-9][\w-]*", re.ASCII)
_START = re.compile(r"B[0-9][\w-]*", re.ASCII)
_CHECK_LENGTH = 8
_POSSIBLE_CHECK = re.compile(r"(?=([0-9a-f]{8}))")
# What mail and chat programs put into a long line: breaks, quoting marks and invisible characters.
_WRAPPING = re.compile(r"[\s>\u00ad\u200b-\u200f\u2060\ufeff]+")
_LONGER_THAN_WORDS = 100
_LONGEST_SITE = 200
# Settings of zlib.
_NO_HEADER = -zlib.MAX_WBITS
_MOST_MEMORY = 9
LONGEST_TEXT = 2 * jsonfile.RECORD_MEGABYTES * jsonfile.MEGABYTE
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


class Links(NamedTuple):
    codes: list[str]
    """Each whole code once, in the order of the text."""
    broken: int
    """How many more links were cut short or altered."""


def code_of(record: Record) -> str:
    """Copies that wait for a choice stay behind."""
    document = to_json(replace(record, rivals=()))
    _check_size(document)
    deflater = zlib.compressobj(
        zlib.Z_BEST_COMPRESSION, wbits=_NO_HEADER, memLevel=_MOST_MEMORY, zdict=_DICTIONARY
    )
    deflated = deflater.compress(jsonfile.to_bytes(_packed(document))) + deflater.flush()
    encoded = base64.urlsafe_b64encode(deflated).decode().rstrip("=")
    runs = [encoded[start : start + _RUN_LENGTH] for start in range(0, len(encoded), _RUN_LENGTH)]
    body = "-".join([_PREFIX, *runs])
    return body + _check(body)


def link_to(record: Record, site: str) -> str:
    """With no site, the code alone."""
    return f"{site}#/{ROUTE}/{code_of(record)}" if site else code_of(record)


def site_in(text: str) -> str:
    """The offline app's address, as typed or pasted; "" for none."""
    site = text.strip().partition("#")[0]
    with suppress(ValueError):
        parts = urlsplit(site)
        plain = site.isprintable() and " " not in site and len(site) <= _LONGEST_SITE
        if not site or (plain and parts.scheme in ("http", "https") and parts.hostname):
            return site
    raise Refusal(
        marked("The app’s address must begin with https:// and have no spaces."), code="bad_site"
    )


def looks_like_link(text: str) -> bool:
    """For text that might be something else, such as the name of a file."""
    is_an_address = "#/" in text or "://" in text
    return is_an_address or bool(_CODE.fullmatch(text.strip())) or holds_a_link(text)


def holds_a_link(text: str) -> bool:
    """A broken link counts too."""
    if len(text) > LONGEST_TEXT:
        return False
    links = _search(text)
    return bool(links.codes or links.broken)


def read_link(text: str) -> Record:
    """The game of the first whole link or code in the text."""
    code = links_in(text).codes[0]
    encoded = code[len(_PREFIX) : -_CHECK_LENGTH]
    if code.startswith(_PREFIX):
        # Base64 has hyphens of its own, so ours are known by their places.
        starts = range(1, len(encoded), _RUN_LENGTH + 1)
        encoded = "".join(encoded[start : start + _RUN_LENGTH] for start in starts)
    elif not code.startswith(_UNBROKEN_PREFIX):
        raise Refusal(
            marked("The link comes from a newer Barnabášky. Update the app to open it."),
            code="newer_link",
        )
    return from_json(_document_in(encoded))


def links_in(text: str) -> Links:
    """Finds links and codes amid a message, or broken over lines. Refuses if none is whole."""
    if len(text) > LONGEST_TEXT:
        raise errors.TooLarge(jsonfile.RECORD_MEGABYTES)
    links = _search(text)
    if links.codes:
        return links
    if links.broken or _CODE.search(text):
        raise errors.broken_link()
    raise Refusal(marked("This is not a Barnabášky link or code."), code="not_a_link")


def _search(text: str) -> Links:
    joined = _WRAPPING.sub("", unquote(text))
    route = f"#/{ROUTE}/"
    codes = []
    # Each route counts as a broken link until a whole code is found after it.
    broken = joined.count(route)
    position = 0
    end_of_broken = 0
    searched_in_vain = 0
    # The limit keeps a text that is full of false starts from taking minutes.
    while searched_in_vain <= LONGEST_TEXT:
        found = _START.search(joined, position)
        if found is None:
            break
        follows_route = joined.endswith(route, 0, found.start())
        if code := _code_at_start_of(found.group()):
            codes.append(code)
            if follows_route:
                broken -= 1
            position = found.start() + len(code)
            continue
        if found.start() >= end_of_broken:
            is_long = len(found.group()) > _LONGER_THAN_WORDS
            if (
                is_long
                and found.group().startswith((_PREFIX, _UNBROKEN_PREFIX))
                and not follows_route
            ):
                broken += 1
            end_of_broken = found.end()
        searched_in_vain += len(found.group())
        position = found.start() + 1
    return Links(list(dict.fromkeys(codes)), broken)


def _code_at_start_of(characters: str) -> str | None:
    """A code ends with its own check, which tells it from any words that follow."""
    checksum = 0
    summed = 0
    for possible in _POSSIBLE_CHECK.finditer(characters, len(_PREFIX)):
        checksum = zlib.crc32(characters[summed : possible.start()].encode(), checksum)
        summed = possible.start()
        if checksum == int(possible.group(1), 16):
            return characters[: summed + _CHECK_LENGTH]
    return None


def _check(body: str) -> str:
    return f"{zlib.crc32(body.encode()):08x}"


def _document_in(body: str) -> Json:
    inflater = zlib.decompressobj(wbits=_NO_HEADER, zdict=_DICTIONARY)
    try:
        deflated = base64.urlsafe_b64decode(body + "==")
        data = inflater.decompress(deflated, jsonfile.RECORD_MEGABYTES * jsonfile.MEGABYTE + 1)
        jsonfile.check_size(len(data), jsonfile.RECORD_MEGABYTES)
        document = _unpacked(jsonfile.DECODER.decode(data.decode()))
        _check_size(document)
    except (zlib.error, ValueError, TypeError, LookupError, OverflowError, RecursionError):
        raise errors.broken_link() from None
    if not inflater.eof:
        raise errors.broken_link()
    return document


def _check_size(document: Json) -> None:
    """A link holds no larger a game than a record's file does, however well it packs."""
    jsonfile.check_size(len(jsonfile.to_bytes(document)), jsonfile.RECORD_MEGABYTES)


def _packed(document: Json) -> list[Any]:
    """Deals go in columns, and their times as minutes since the last, which deflate far better."""
    deals = document.pop("deals")
    shapes = list(dict.fromkeys(tuple(deal) for deal in deals))
    columns: dict[str, list[Any]] = {}
    for deal in deals:
        for key, value in deal.items():
            columns.setdefault(key, []).append(value)
    times = columns.pop("at", [])
    minutes = [_minutes(last, at) for last, at in zip([None, *times], times, strict=False)]
    return [document, shapes, [shapes.index(tuple(deal)) for deal in deals], columns, minutes]


def _minutes(last: Any, at: Any) -> int | list[Any]:
    """A time that cannot be told exactly in minutes goes whole, in a list."""
    with suppress(TypeError, ValueError, OverflowError):
        elapsed = datetime.fromisoformat(at) - datetime.fromisoformat(last)
        minutes = int(elapsed.total_seconds()) // 60
        if _later(last, minutes) == at:
            return minutes
    return [at]


def _later(last: str, minutes: int) -> str:
    moment = datetime.fromisoformat(last) + timedelta(minutes=minutes)
    return moment.isoformat(timespec="minutes")


def _unpacked(packed: Any) -> Json:
    document, shapes, rows, columns, minutes = packed
    # A key is packed once but unpacked into every deal that has it, so a short link could fill
    # the memory. That is why the keys are measured before any deal is made.
    shape_sizes = [len(jsonfile.to_bytes(shape)) for shape in shapes]
    jsonfile.check_size(sum(shape_sizes[row] for row in rows), jsonfile.RECORD_MEGABYTES)
    times: list[Any] = []
    for time in minutes:
        times.append(_later(times[-1], time) if type(time) is int else time[0])
    # Taken from the end, so that a column which is too short fails.
    left = {key: list(values)[::-1] for key, values in {**columns, "at": times}.items()}
    deals = [{key: left[key].pop() for key in shapes[row]} for row in rows]
    return {**document, "deals": deals}
