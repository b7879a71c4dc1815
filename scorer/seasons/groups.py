"""The circles that one phone keeps score for. A group is only a label on its games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scorer.people.people import People
from scorer.rules.names import person_key
from scorer.seasons.summary import Summary

_REGULARS_NAMED = 3


def group_key(label: str) -> str:
    """Equal for two spellings of one group's name. It is "" for the games with no label."""
    return person_key(label) if label else ""


def games_in(label: str | None, games: Iterable[Summary]) -> list[Summary]:
    """Those of one group, or all of them for None."""
    if label is None:
        return list(games)
    key = group_key(label)
    return [game for game in games if group_key(game.group) == key]


class Group(NamedTuple):
    name: str
    """As its newest game spells it; "" for the games with no label."""
    games: Sequence[Summary]
    """Newest first."""
    regulars: Sequence[str]
    """Those who have played most. A group with no name is shown by them."""

    @property
    def key(self) -> str:
        return group_key(self.name)

    @property
    def example(self) -> Summary:
        """The game that gives the group its people, rules and stake."""
        return next((game for game in self.games if not game.totals_only), self.games[0])


def groups_of(newest_first: Iterable[Summary], people: People) -> list[Group]:
    """The group of the newest game comes first."""
    by_key: dict[str, list[Summary]] = defaultdict(list)
    for game in newest_first:
        by_key[group_key(game.group)].append(game)
    return [Group(games[0].group, games, _regulars(games, people)) for games in by_key.values()]


def _regulars(games: Sequence[Summary], people: People) -> list[str]:
    times_played: Counter[str] = Counter()
    present_names: dict[str, str] = {}
    for name, times in Counter(name for game in games for name in game.players).items():
        times_played[people.key_of(name)] += times
        present_names.setdefault(people.key_of(name), people.person(name).name)
    return [present_names[key] for key, _ in times_played.most_common(_REGULARS_NAMED)]


def group_named(label: str, groups: Iterable[Group]) -> Group | None:
    return next((group for group in groups if group.key == group_key(label)), None)


def lowest_wins_in(group: Group | None) -> bool:
    """How totals that are added to a group are read, until the user says otherwise."""
    return group is not None and group.example.lowest_wins


def proposed_group(
    label: str, players: Sequence[str], groups: Sequence[Group], people: People
) -> str:
    """Where to file a game from elsewhere, so that a friend's own label splits no circle."""
    if label and (namesake := group_named(label, groups)):
        return namesake.name
    wanted = set(map(people.key_of, players))

    def people_in_common(group: Group) -> int:
        names = {name for game in group.games for name in game.players}
        return len(wanted.intersection(map(people.key_of, names)))

    closest = max(groups, key=people_in_common, default=None)
    if closest and people_in_common(closest) > len(wanted) / 2:
        return closest.name
    return label
