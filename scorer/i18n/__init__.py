"""Languages. English stands in the source; each `.po` file in this folder adds another."""

import gettext
import io
import locale
import os
from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal
from fractions import Fraction
from functools import cache
from pathlib import Path

# These two stand in the rules, whose refusals need them.
from scorer.rules.messages import marked as marked
from scorer.rules.messages import number as number

CATALOGUES = Path(__file__).parent
SOURCE_LANGUAGE = "en"
LANGUAGES = (*sorted(path.stem for path in CATALOGUES.glob("[!.]*.po")), SOURCE_LANGUAGE)


class Translator:
    """Users' text goes in as values only, so braces in a name are never a placeholder."""

    def __init__(self, language: str, catalogue: gettext.NullTranslations) -> None:
        self.language = language
        self.gettext = catalogue.gettext
        self._catalogue = catalogue
        self.name = catalogue.info().get("x-language-name", "English")
        self.list_separator = catalogue.info().get("x-list-separator", ",")
        self.decimal_mark = catalogue.info().get("x-decimal-mark", ".")

    def __call__(self, message: str, /, **values: object) -> str:
        return self.gettext(message).format(**values)

    def plural(self, one: str, many: str, count: int, /, **values: object) -> str:
        """The form follows the absolute value; `{n}` is the count."""
        return self._catalogue.ngettext(one, many, abs(count)).format(n=number(count), **values)

    def decimal(self, value: Fraction, sign: bool = False) -> str:
        """To one place, halves away from zero."""
        tenths = int(abs(value) * 10 + Fraction(1, 2))
        mark = _sign_of(value, plus=sign) if tenths else ""
        return f"{mark}{tenths // 10}{self.decimal_mark}{tenths % 10}"

    def money(self, amount: Decimal, currency: str, sign: bool = False, cents: bool = False) -> str:
        places = 2 if cents or amount % 1 else 0
        digits = f"{abs(amount):.{places}f}".replace(".", self.decimal_mark)
        return f"{_sign_of(amount, plus=sign)}{digits} {currency}".strip()

    def duration(self, minutes: int) -> str:
        hours, rest = divmod(minutes, 60)
        parts = []
        if hours > 0:
            parts.append(self("{n} h", n=hours))
        if rest or not hours:
            parts.append(self("{n} min", n=rest))
        return " ".join(parts)

    def date(self, started: str | None) -> str:
        if not started:
            return self("Undated")
        return self("{date.day} {date:%b %Y}", date=datetime.fromisoformat(started))


def _sign_of(value: Fraction | Decimal, *, plus: bool) -> str:
    if value < 0:
        return "−"
    return "+" if plus and value > 0 else ""


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


@cache
def translator(language: str) -> Translator:
    if language == SOURCE_LANGUAGE or language not in LANGUAGES:
        return Translator(SOURCE_LANGUAGE, gettext.NullTranslations())
    import polib

    # Compiled here, so that no install or build needs a step for it.
    compiled = polib.pofile(str(CATALOGUES / f"{language}.po"), encoding="utf-8").to_binary()
    return Translator(language, gettext.GNUTranslations(io.BytesIO(compiled)))


def best_language(preferred: Iterable[str]) -> str:
    """The first that we speak of tags such as `cs-CZ`, `cs_CZ.UTF-8` or Windows's `Czech_…`."""
    for tag in preferred:
        word = tag.replace("-", "_").split("_")[0].split(".")[0]
        language = locale.normalize(word).split("_")[0].lower()
        if language in LANGUAGES:
            return language
    return SOURCE_LANGUAGE


def system_language() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return best_language(value.split(":"))
    return best_language([locale.getlocale()[0] or ""])
