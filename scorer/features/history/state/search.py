"""What a search of the history asks for: words, dates and the names of months."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from scorer.formats.dates import parse_date
from scorer.i18n import Translator, marked
from scorer.people.people import without_accents
from scorer.rules.errors import Refusal

# Each month by itself, and as it stands in a date: Czech has "březen", but "6. března".
_MONTHS = (
    (marked("January"), marked("of January")),
    (marked("February"), marked("of February")),
    (marked("March"), marked("of March")),
    (marked("April"), marked("of April")),
    (marked("May"), marked("of May")),
    (marked("June"), marked("of June")),
    (marked("July"), marked("of July")),
    (marked("August"), marked("of August")),
    (marked("September"), marked("of September")),
    (marked("October"), marked("of October")),
    (marked("November"), marked("of November")),
    (marked("December"), marked("of December")),
)
_DIGITS_OF_A_YEAR = 4
_MOST_WORDS_IN_A_DATE = 5
_DAY_OF_A_MONTH = re.compile(r"([0-9]{1,2})\.?")
_DAY_AND_MONTH = re.compile(r"([0-9]{1,2})\. ?([0-9]{1,2})\.?")


class Term(NamedTuple):
    text: str
    """To be found in a name or a note."""
    days: re.Pattern[str] | None = None
    """If the text can mean a time, this matches the start of its days, in ISO form."""


def terms_of(t: Translator, search: str) -> list[Term]:
    months = {}
    for number, forms in enumerate(_MONTHS, 1):
        for form in forms:
            months[without_accents(t(form))] = number
    words = without_accents(search).split()
    terms = []
    while words:
        term = (
            _date_at_start(words)
            or _day_in_figures_at_start(words)
            or _month_at_start(words, months)
            or _plain(words[0])
        )
        terms.append(term)
        del words[: len(term.text.split())]
    return terms


def _date_at_start(words: Sequence[str]) -> Term | None:
    for count in range(_MOST_WORDS_IN_A_DATE, 0, -1):
        text = " ".join(words[:count])
        with suppress(Refusal):
            return Term(text, re.compile(parse_date(text).isoformat()))
    return None


def _day_in_figures_at_start(words: Sequence[str]) -> Term | None:
    """A day of any year, as "6. 3." or "6.3."."""
    for text in (" ".join(words[:2]), words[0]):
        if found := _DAY_AND_MONTH.fullmatch(text):
            return Term(text, _in_any_year(day=int(found[1]), month=int(found[2])))
    return None


def _month_at_start(words: Sequence[str], months: dict[str, int]) -> Term | None:
    """A short name counts only after a day, or a search for Jan would find all of January."""
    first, *rest = words
    if first in months:
        return Term(first, re.compile(f"[0-9]+-{months[first]:02}-"))
    day = _DAY_OF_A_MONTH.fullmatch(first)
    if day and rest and (month := (_short_months() | months).get(rest[0])):
        return Term(f"{first} {rest[0]}", _in_any_year(day=int(day[1]), month=month))
    return None


def _short_months() -> dict[str, int]:
    """As an English date prints them."""
    numbers = range(1, len(_MONTHS) + 1)
    return {without_accents(f"{date(2000, number, 1):%b}"): number for number in numbers}


def _in_any_year(day: int, month: int) -> re.Pattern[str]:
    return re.compile(f"[0-9]+-{month:02}-{day:02}")


def _plain(word: str) -> Term:
    may_be_a_year = len(word) >= _DIGITS_OF_A_YEAR
    return Term(word, re.compile(re.escape(word)) if may_be_a_year else None)
