"""The course of a game, as the points that its chart is drawn through."""

from collections import Counter
from typing import NamedTuple

from scorer.reports.scoresheet import Row, Scoresheet

Point = tuple[float, int]
"""How many stages have gone by, and a player's total then."""
_Stage = tuple[int, str]
"""The number of a table, and the title of a stage at it."""


class Course(NamedTuple):
    stages: list[str]
    """The titles of those in which something was played. Each has one column."""
    totals: list[list[Point]]
    """For each player. It begins when they first sit down, and stays level while they are away."""


def course_of(sheet: Scoresheet) -> Course:
    rows = _up_to_the_last_score(sheet.rows)
    deals_in = Counter(_stage_of(row) for row in sheet.rows if row.spot)
    played = list(dict.fromkeys(_stage_of(row) for row in rows if row.spot and row.points))
    totals: list[list[Point]] = [[] for _ in sheet.players]
    for player in sheet.game.seated[0]:
        totals[player].append((0, 0))
    deals_gone = Counter[_Stage]()
    running = (0,) * len(sheet.players)
    reached = 0.0
    for row in rows:
        stage = _stage_of(row)
        # Any other row, such as an adjustment, takes no width: the lines jump where they are.
        if row.spot and stage in played:
            deals_gone[stage] += 1
            reached = played.index(stage) + deals_gone[stage] / deals_in[stage]
        running = row.running or running
        for player, line in enumerate(totals):
            point = (reached, running[player])
            has_sat_down = bool(line) or player in sheet.game.seated[row.table]
            if has_sat_down and point not in line[-1:]:
                line.append(point)
    return Course([title for _, title in played], totals)


def _stage_of(row: Row) -> _Stage:
    return row.table, row.stage


def _up_to_the_last_score(rows: list[Row]) -> list[Row]:
    scored = [position for position, row in enumerate(rows) if row.points]
    return rows[: scored[-1] + 1] if scored else []
