"""The rows of a spreadsheet that do not come in, in words."""

from collections.abc import Iterable

from scorer.formats.spreadsheet.rows import Cell, LeftOut
from scorer.i18n import Translator, terms
from scorer.i18n.refusals import explain

_CELLS_NAMED = 30
_LONGEST_CELL = 24


def left_out_lines(t: Translator, left_out: Iterable[LeftOut]) -> list[str]:
    """Rows with one cause share a line."""
    by_cause: dict[str, list[Cell]] = {}
    for cell, cause in left_out:
        by_cause.setdefault(explain(t, cause), []).append(cell)
    return [
        t.plural(
            "{n} game is left out, at {cells}: {cause}",
            "{n} games are left out, at {cells}: {cause}",
            len(cells),
            cells=_listed(t, cells),
            cause=cause,
        )
        for cause, cells in by_cause.items()
    ]


def other_names_line(t: Translator, count: int) -> str:
    return t(
        "Games that seem to be here already under other names: {count}. If they are the same "
        "people, join their names under Statistics → People.",
        count=count,
    )


def deleted_line(t: Translator, count: int) -> str:
    return t("Deleted earlier, and staying deleted: {count}", count=count)


def _listed(t: Translator, cells: list[Cell]) -> str:
    named = ", ".join(_named(t, cell) for cell in cells[:_CELLS_NAMED])
    more = len(cells) - _CELLS_NAMED
    return t("{items} and more ({count})", items=named, count=more) if more > 0 else named


def _named(t: Translator, cell: Cell) -> str:
    if not cell.text:
        return cell.address
    return t("{cell} “{text}”", cell=cell.address, text=terms.one_line(cell.text, _LONGEST_CELL))
