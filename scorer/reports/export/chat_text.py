"""A message for a group chat: short lines that need no columns."""

from collections.abc import Sequence

from scorer.formats.link import link_to
from scorer.i18n import terms
from scorer.reports import TITLE
from scorer.reports.scoresheet import Place, Scoresheet
from scorer.rules.errors import Refusal

_NO_BREAK_SPACE = "\u00a0"


def game_message(sheet: Scoresheet, site: str) -> str:
    """For a chat. Where `site` is known, the last line is a link that holds the whole game."""
    t = sheet.t
    # A chat that reads Markdown takes "1. " for a list, and would renumber shared places.
    places = [f"{place.label}{_NO_BREAK_SPACE}{_standing(sheet, place)}" for place in sheet.places]
    remarks = [
        t("With house rules") if label == t("House rules") else f"{label}: {value}"
        for label, value in (*sheet.doubts, *sheet.remarks)
    ]
    return _text(sheet, places, [*remarks, *_link(sheet, site)])


def game_text(sheet: Scoresheet) -> str:
    """For a file or a terminal. It has no link to hold the house rules, so it lists them."""
    places = [f"{place.label} {_standing(sheet, place)}" for place in sheet.places]
    remarks = [f"{label}: {value}" for label, value in (*sheet.doubts, *sheet.remarks)]
    return _text(sheet, places, remarks)


def _text(sheet: Scoresheet, places: list[str], last_lines: list[str]) -> str:
    signature = (TITLE, sheet.date, sheet.status, sheet.duration)
    return _paragraphs(
        [_result(sheet)],
        places,
        [" ".join(sheet.story)] if sheet.story else [],
        _money(sheet),
        [" · ".join(filter(None, signature)), *last_lines],
    )


def _link(sheet: Scoresheet, site: str) -> list[str]:
    if not site:
        return []
    try:
        return [link_to(sheet.record, site)]
    except Refusal:
        # A game that is too large for a link still has a result to send.
        return []


def _result(sheet: Scoresheet) -> str:
    if not sheet.margin:
        return sheet.headline
    return sheet.t("{name} wins {margin}", name=sheet.places[0].name, margin=sheet.margin)


def _money(sheet: Scoresheet) -> list[str]:
    t = sheet.t
    if not sheet.stake:
        return []
    stake = terms.stake(t, sheet.stake)
    if not sheet.payment_lines:
        return [f"{t('Stake')}: {stake}"]
    lines = [f"{t('Settling up')} ({stake}):", *sheet.payment_lines]
    return [*lines, sheet.money_note] if sheet.money_note else lines


def _standing(sheet: Scoresheet, place: Place) -> str:
    line = f"{place.name}: {terms.points(sheet.t, place.total)}"
    if place.balance is not None:
        line += f", {sheet.amount(place.balance, sign=True)}"
    return line if place.rank else f"{line} ({place.exams})"


def _paragraphs(*paragraphs: Sequence[str]) -> str:
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)
