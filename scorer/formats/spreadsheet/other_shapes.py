"""Tables that do not have a row for each game, and would be misread as if they had."""

import re
from collections.abc import Collection, Sequence

from scorer.formats.errors import SheetInsteadOfRecord
from scorer.formats.spreadsheet.cells import plain
from scorer.formats.spreadsheet.grid import Grid
from scorer.rules.errors import Refusal
from scorer.rules.house import STANDARD
from scorer.rules.messages import marked

# A test exports in every language, and fails if a heading of one is missing here.
_HEADINGS_OF_OUR_EXPORTS = (
    {"stage", "deal", "dealer", "details"},
    {"date", "game", "player", "played as"},
    {"dilci hra", "kolo", "rozdava", "podrobnosti"},
    {"datum", "partie", "hrac", "pod jmenem"},
)
_HEADINGS_OF_PLAYERS = {"player", "name", "hrac", "hracka", "jmeno"}
_HEADINGS_OF_SCORES = {"score", "points", "result", "total", "skore", "body", "vysledek", "celkem"}
_HEADINGS_OF_DEALS = {"deal", "sub-game", "subgame", "stage", "rozdani", "dilci hra"}
_SUB_GAMES = {plain(STANDARD.label_of(stage)) for stage in STANDARD.stages}
_FEWEST_SUB_GAMES_IN_A_RUN = 2


def refuse_our_exports(grid: Grid) -> None:
    headings = set(map(plain, grid.lines[0].cells))
    if any(ours <= headings for ours in _HEADINGS_OF_OUR_EXPORTS):
        raise SheetInsteadOfRecord


def refuse_a_row_for_each_player(headings: Sequence[str]) -> None:
    words = set(map(_without_its_number, headings))
    if words & _HEADINGS_OF_PLAYERS and words & _HEADINGS_OF_SCORES:
        raise row_for_each_player()


def row_for_each_player() -> Refusal:
    return Refusal(
        marked(
            "It seems to have a row for each player. Give it a row for each game, and a column of "
            "totals for each person, with their name at the top. A pivot table does that."
        ),
        code="row_for_each_player",
    )


def refuse_a_row_for_each_deal(headings: Sequence[str], columns: Collection[Sequence[str]]) -> None:
    """`columns` hold the rows of one day, or all of them if there are no dates."""
    is_headed_so = _HEADINGS_OF_DEALS.intersection(map(plain, headings))
    if is_headed_so or any(map(_lists_sub_games, columns)):
        raise Refusal(
            marked(
                "It has a row for each deal. Only whole games can be brought in: give it a row "
                "for each game, with its date and each person's total."
            ),
            code="row_for_each_deal",
        )


def _lists_sub_games(column: Sequence[str]) -> bool:
    words = [_without_its_number(cell) for cell in column if cell]
    named = sum(word in _SUB_GAMES for word in words)
    return named >= _FEWEST_SUB_GAMES_IN_A_RUN and named > len(words) / 2


def _without_its_number(cell: str) -> str:
    return re.sub(r"[ _]?\d$", "", plain(cell))
