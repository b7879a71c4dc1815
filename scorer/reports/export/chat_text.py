"""A message for a group chat: short lines that need no columns."""

from collections.abc import Sequence

from scorer.i18n import terms
from scorer.reports import TITLE
from scorer.reports.scoresheet import Place, Scoresheet


def game_text(sheet: Scoresheet) -> str:
    signature = (TITLE, sheet.date, sheet.status, sheet.duration)
    return _paragraphs(
        [_result(sheet)],
        [_place(sheet, place) for place in sheet.places],
        [" ".join(sheet.story)] if sheet.story else [],
        _money(sheet),
        [" · ".join(filter(None, signature))]
        + [f"{label}: {value}" for label, value in (*sheet.doubts, *sheet.remarks)],
    )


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
    return [f"{t('Settling up')} ({stake}):", *sheet.payment_lines]


def _place(sheet: Scoresheet, place: Place) -> str:
    line = f"{place.label} {place.name}: {terms.points(sheet.t, place.total)}"
    if place.balance is not None:
        line += f", {sheet.amount(place.balance, sign=True)}"
    return line if place.rank else f"{line} ({place.exams})"


def _paragraphs(*paragraphs: Sequence[str]) -> str:
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)
