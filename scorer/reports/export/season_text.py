"""A season as a message for a group chat: short lines that need no columns."""

from scorer.reports import TITLE
from scorer.reports.season_sheet import SeasonSheet


def season_text(sheet: SeasonSheet) -> str:
    t = sheet.t
    paragraphs = (
        [f"{TITLE} · {sheet.title}", sheet.scope, *sheet.warnings],
        [sheet.line(standing) for standing in sheet.ranking.standings] or [sheet.headline],
        sheet.notes,
        [f"{sheet.settling_title}:", *sheet.settling_lines] if sheet.settling_lines else [],
        [
            f"{record.title}: {record.name}, {record.figure} ({t.date(record.game.started)})"
            for record in sheet.records
        ],
    )
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)
