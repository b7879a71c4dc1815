"""Standings for a group chat: short lines that need no columns."""

from scorer.i18n import terms
from scorer.scoresheet.sheet import TITLE, Sheet


def text_of(sheet: Sheet) -> str:
    places = (
        f"{place.rank}. {place.name}: {terms.points(sheet.t, place.total)}"
        for place in sheet.places
    )
    facts = (f"{label}: {value}" for label, value in sheet.facts)
    return "\n".join((TITLE, "", *places, "", *facts))


def write(sheet: Sheet) -> bytes:
    return f"{text_of(sheet)}\n".encode()
