"""What importing a sheet would do, given the games that are stored."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field

from scorer.formats.spreadsheet.columns import Column
from scorer.formats.spreadsheet.rows import LeftOut, Reading, Row
from scorer.formats.spreadsheet.sheet import Sheet
from scorer.library.library import Library
from scorer.library.lists.doubles import likeness
from scorer.people.people import everyone
from scorer.rules.errors import Refusal
from scorer.rules.messages import marked
from scorer.rules.points import merit
from scorer.seasons.summary import Summary


@dataclass
class Plan:
    new: list[Row] = field(default_factory=list)
    known: list[Row] = field(default_factory=list)
    deleted: list[Row] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    under_other_names: list[Row] = field(default_factory=list)
    """Those of the new rows that have a stored game's day and totals, as after a respelling."""

    def wins(self, *, lowest_wins: bool) -> Counter[str]:
        """In the new games, by name."""
        wins: Counter[str] = Counter()
        for row in self.new:
            merits = [merit(total, lowest_wins=lowest_wins) for total in row.totals]
            results = zip(row.players, merits, strict=True)
            wins.update(name for name, result in results if result == max(merits))
        return wins


def known_people(library: Library, sheet: Sheet) -> list[Column]:
    """The columns that are headed by someone who has a stored game."""
    people = library.people.current
    known = set(map(people.key_of, everyone(people, library.game_index.tables())))
    return [column for column in sheet.columns if people.key_of(column.name) in known]


def possible_people(library: Library, sheet: Sheet) -> list[Column]:
    known = known_people(library, sheet)
    return [each for each in sheet.columns if each in known or (each.name and each.holds_numbers)]


def plan_for(library: Library, reading: Reading) -> Plan:
    """The index must have been read. Each stored game stands for one row at most."""
    people = library.people.current
    index = library.game_index

    def result_of(game: Row | Summary) -> Hashable:
        return likeness(game.day, game.players, game.totals, people)

    def table_of(game: Row | Summary) -> Hashable:
        return game.day, frozenset(map(people.key_of, game.players))

    plan = Plan(left_out=list(reading.left_out))
    games = [game for game in index.summaries() if game.finished]
    # The id comes first, as it still finds a game that has been corrected in the app.
    by_id, rows, games = _paired(reading.rows, games, lambda game: game.id)
    by_result, rows, games = _paired(rows, games, result_of)
    plan.known = by_id + by_result
    library.deleted_ids.refresh()
    deleted = {*library.deleted_ids.current(), *(game.id for game in index.summaries(deleted=True))}
    plan.deleted = [row for row in rows if row.id in deleted]
    plan.new = [row for row in rows if row.id not in deleted]
    was_read_before = plan.known or plan.deleted
    if was_read_before:
        corrections, plan.new, games = _paired(plan.new, games, table_of)
        plan.left_out += [LeftOut(row.cell, _likely_correction()) for row in corrections]
    plan.under_other_names, _, _ = _paired(plan.new, games, _day_and_totals)
    return plan


def _day_and_totals(game: Row | Summary) -> Hashable:
    return game.day, *sorted(game.totals)


def _paired(
    rows: Iterable[Row], games: Sequence[Summary], key: Callable[[Row | Summary], Hashable]
) -> tuple[list[Row], list[Row], list[Summary]]:
    """The rows that have a game with their key, the other rows, and the games that are left."""
    waiting: dict[Hashable, list[Summary]] = {}
    for game in games:
        waiting.setdefault(key(game), []).append(game)
    paired = []
    unpaired = []
    for row in rows:
        if partners := waiting.get(key(row)):
            partners.pop()
            paired.append(row)
        else:
            unpaired.append(row)
    return paired, unpaired, [game for left in waiting.values() for game in left]


def _likely_correction() -> Refusal:
    return Refusal(
        marked(
            "It is likely a correction of a stored game of that day and those people. Correct that "
            "game in the app. If it is another game, paste its row alone, with the names."
        ),
        code="likely_correction",
    )
