"""A season as a message for a group chat: short lines that need no columns."""

from scorer.i18n import terms
from scorer.reports import TITLE
from scorer.reports.season_sheet import SeasonSheet
from scorer.seasons.ranking import Column
from scorer.seasons.season import Standing


def season_text(sheet: SeasonSheet) -> str:
    t = sheet.t
    paragraphs = (
        [f"{TITLE} · {sheet.title}", sheet.scope, *sheet.warnings],
        [_line(sheet, standing) for standing in sheet.ranking.standings] or [sheet.headline],
        sheet.notes,
        [f"{sheet.settling_title}:", *sheet.settling_lines] if sheet.settling_lines else [],
        [
            f"{record.title}: {record.name}, {record.figure} ({t.date(record.game.started)})"
            for record in sheet.records
        ],
    )
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _line(sheet: SeasonSheet, standing: Standing) -> str:
    place = sheet.place(standing)
    # After "1." and an ordinary space, a chat that reads Markdown numbers the lines anew.
    who = f"{place}\u00a0{standing.name}" if place else standing.name
    figures = " · ".join(filter(None, (_ordered_by(sheet, standing), sheet.money(standing))))
    return f"{who}: {figures}" if figures else who


def _ordered_by(sheet: SeasonSheet, standing: Standing) -> str:
    """Empty for money, which every line has. The alphabet has no figure, so it gets the wins."""
    t = sheet.t
    column = sheet.ranking.order.column
    if column is Column.MONEY:
        return ""
    if column is Column.GAMES or not standing.games:
        return t.plural("{n} game", "{n} games", standing.games)
    if column is Column.POINTS:
        return terms.points(t, sheet.points(standing))
    if column is Column.PER_GAME:
        return t("{points} per game", points=sheet.per_game(standing))
    average_place = t("average place {place}", place=sheet.average_place(standing))
    if column is Column.PLACE:
        return average_place
    wins = t.plural("{n} win", "{n} wins", standing.wins)
    if column is Column.WINS and _average_place_decides(sheet, standing):
        return f"{wins} ({average_place})"
    return wins


def _average_place_decides(sheet: SeasonSheet, standing: Standing) -> bool:
    return any(
        other.wins == standing.wins and other.average_place != standing.average_place
        for other in sheet.season.standings
        if other.games
    )
