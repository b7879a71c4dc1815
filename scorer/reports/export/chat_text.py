"""Standings for a group chat: short lines that need no columns."""

from collections.abc import Sequence

from scorer.i18n import terms
from scorer.reports import TITLE
from scorer.reports.scoresheet import Place, Scoresheet
from scorer.reports.season_sheet import SeasonSheet


def game_text(sheet: Scoresheet) -> str:
    payments = sheet.payment_lines
    return _paragraphs(
        [TITLE],
        [_place(sheet, place) for place in sheet.places],
        [f"{sheet.t('Settling up')}:", *payments] if payments else [],
        [f"{label}: {value}" for label, value in sheet.facts],
    )


def _place(sheet: Scoresheet, place: Place) -> str:
    line = f"{place.label} {place.name}: {terms.points(sheet.t, place.total)}"
    if place.balance is not None:
        line += f", {sheet.amount(place.balance, sign=True)}"
    return line if place.rank else f"{line} ({place.exams})"


def season_text(sheet: SeasonSheet) -> str:
    t = sheet.t
    return _paragraphs(
        [f"{TITLE} · {sheet.title}", sheet.scope, *sheet.warnings],
        [sheet.line(standing) for standing in sheet.season.standings] or [sheet.headline],
        [
            f"{record.title}: {record.name}, {record.figure} ({t.date(record.game.started)})"
            for record in sheet.records
        ],
    )


def _paragraphs(*paragraphs: Sequence[str]) -> str:
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)
