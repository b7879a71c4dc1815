"""What one cell says: a score, a date, or that someone was not there."""

import re
import unicodedata
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import NamedTuple

_ABSENT = frozenset(("", "-", "–", "—", "−", "x", "×", "na", "n/a", "#n/a"))
# Three zeros after the mark could be thousands, so "1.000" is no score.
_SCORE = re.compile(r"(?:\+|(?P<minus>[-−–]))?\s?(?P<digits>[0-9]{1,9})(?:[.,]00?)?")
_NEARLY_A_SCORE = re.compile(r"(asi|cca|about)?\W*[0-9][0-9.,]*\W*(b|bodu|body|pts|points)?\W*")

_LONGEST_DATE = 60
_FIRST_YEAR_OF_THE_LAST_CENTURY = 69
"""A year of two digits is read as `strptime` reads it: 68 is 2068, and 69 is 1969."""
_MONTHS = (
    r"led(en|na)?|jan(uary)?",
    r"uno(ra?)?|feb(ruary)?",
    r"bre(zen|zna)?|mar(ch)?",
    r"dub(en|na)?|apr(il)?",
    r"kve(ten|tna)?|may",
    r"cerven|cervna|cvn|june?",
    r"cervenec|cervence|cvc|july?",
    r"srp(en|na)?|aug(ust)?",
    r"zari?|sep(t|tember)?",
    r"rij(en|na)?|oct(ober)?",
    r"lis(topadu?)?|nov(ember)?",
    r"pro(sinec|since)?|dec(ember)?",
)
_WEEKDAY = r"(?:(?:po|ut|st|ct|pa|so|ne|mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]? ?)?"
_TIME = r"(?:(?:,? |t| v )\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m|z|[+-]\d\d:?\d\d)?)?"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_DATE_FORMS = tuple(
    re.compile(_WEEKDAY + form + _TIME)
    for form in (
        r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)",
        rf"(?P<day>\d\d?) ?\. ?(?P<month>\d\d?) ?\. ?{_YEAR}",
        rf"(?P<day>\d\d?)[-. ]+(?P<month>[a-z]+)[-., ]+{_YEAR}",
        rf"(?P<month>[a-z]+)[. ]+(?P<day>\d\d?),? {_YEAR}",
        rf"(?P<one>\d\d?) ?/ ?(?P<other>\d\d?) ?/ ?{_YEAR}",
        r"(?P<one>\d\d?)-(?P<other>\d\d?)-(?P<year>\d{4})",
    )
)


class WrittenDate(NamedTuple):
    """Both readings of a date. They differ only with slashes, and one may be impossible."""

    day_first: date | None
    month_first: date | None


def plain(cell: str) -> str:
    """In lower case, with single spaces and no accents, to be compared with words that we know."""
    letters = unicodedata.normalize("NFKD", cell.casefold())
    return " ".join(letters.encode("ascii", "ignore").decode().split())


def is_absent(cell: str) -> bool:
    return cell.lower() in _ABSENT


@lru_cache(4096)
def score_in(cell: str) -> int | None:
    found = _SCORE.fullmatch(cell)
    if found is None:
        return None
    points = int(found["digits"])
    return -points if found["minus"] else points


def is_score(cell: str) -> bool:
    return score_in(cell) is not None


def is_meant_as_a_score(cell: str) -> bool:
    """Also one that cannot be read, such as "asi 40" or "7.5"."""
    return is_score(cell) or bool(_NEARLY_A_SCORE.fullmatch(plain(cell)) and not date_in(cell))


@lru_cache(4096)
def date_in(cell: str) -> WrittenDate | None:
    if len(cell) > _LONGEST_DATE:
        return None
    text = plain(cell)
    for form in _DATE_FORMS:
        if found := form.fullmatch(text):
            readings = _readings(found.groupdict())
            return readings if any(readings) else None
    return None


def _readings(parts: dict[str, str]) -> WrittenDate:
    year = int(parts["year"])
    if len(parts["year"]) == len("26"):
        year += 1900 if year >= _FIRST_YEAR_OF_THE_LAST_CENTURY else 2000
    if "day" in parts:
        day = _date(year, parts["month"], parts["day"])
        return WrittenDate(day, day)
    one, other = parts["one"], parts["other"]
    return WrittenDate(_date(year, month=other, day=one), _date(year, month=one, day=other))


def _date(year: int, month: str, day: str) -> date | None:
    with suppress(ValueError):
        return date(year, _number_of(month), int(day))
    return None


def _number_of(month: str) -> int:
    """It raises a ValueError for a word that is no month."""
    for number, names in enumerate(_MONTHS, 1):
        if re.fullmatch(names, month):
            return number
    return int(month)
