"""What a search of the history asks for: words, dates and the names of months."""

import re
from collections.abc import Sequence
from contextlib import suppress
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
        term = _date_at_start(words) or _month_at_start(words, months) or _plain(words[0])
        terms.append(term)
        del words[: len(term.text.split())]
    return terms


def _date_at_start(words: Sequence[str]) -> Term | None:
    for count in range(_MOST_WORDS_IN_A_DATE, 0, -1):
        text = " ".join(words[:count])
        with suppress(Refusal):
            return Term(text, re.compile(parse_date(text).isoformat()))
    return None


def _month_at_start(words: Sequence[str], months: dict[str, int]) -> Term | None:
    """Only a whole name counts, or a search for Jan would find all of January."""
    first, *rest = words
    if first in months:
        return Term(first, re.compile(f"[0-9]+-{months[first]:02}-"))
    day = _DAY_OF_A_MONTH.fullmatch(first)
    if day and rest and rest[0] in months:
        days = re.compile(f"[0-9]+-{months[rest[0]]:02}-{int(day[1]):02}")
        return Term(f"{first} {rest[0]}", days)
    return None


def _plain(word: str) -> Term:
    may_be_a_year = len(word) >= _DIGITS_OF_A_YEAR
    return Term(word, re.compile(re.escape(word)) if may_be_a_year else None)
