"""The list of people: which names are one person, and who was parted from whom."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scorer.formats import errors
from scorer.formats.fields import Json, field, list_of, typed
from scorer.rules.errors import Refusal
from scorer.rules.names import clean_name, name_problem, person_key

LISTED_LIMIT = 2000
NAMES_LIMIT = 100
_ITEMS_LIMIT = 1000


class Link(NamedTuple):
    """What is known of one name."""

    name: str
    counts_as: str
    """Another name of the same person, or this very name if it is their present one."""
    counter: int = 0
    """Higher than any that its maker had seen."""
    is_former: bool = False
    """Whether it was renamed to `counts_as`, and not joined to it."""
    apart: frozenset[str] = frozenset()
    """The names that were ever parted from this one."""


class _Change(NamedTuple):
    """Earlier releases kept a log of these in place of links."""

    counter: int
    action: str
    name: str
    other: str


class Listed(NamedTuple):
    name: str
    also: tuple[str, ...] = ()
    parted_from: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()
    """What decides when two lists disagree."""

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.also)


def people_from(value: object) -> list[Listed]:
    try:
        sources = typed(value, "people", list)
        if len(sources) > LISTED_LIMIT:
            raise errors.too_many("people", LISTED_LIMIT)
    except Refusal as cause:
        raise errors.BadPeople(None, cause) from None
    read = [_listed(position, source) for position, source in enumerate(sources, 1)]
    weights = _weights({change for _, log in read for change in log})
    listed = {person_key(name) for entry, _ in read for name in entry.names}
    unlisted = {key: weight for key, weight in weights.items() if key not in listed}
    return [_linked(entry, log, weights, unlisted) if log else entry for entry, log in read]


def people_to(people: Sequence[Listed]) -> list[Json]:
    return [_entry_to(entry) for entry in people]


def _entry_to(entry: Listed) -> Json:
    written: Json = {"name": entry.name, "also": list(entry.also)}
    if entry.parted_from:
        written["not"] = list(entry.parted_from)
    if entry.links:
        written["counters"] = [_link_to(link) for link in entry.links]
    return written


def _link_to(link: Link) -> Json:
    written: Json = {"name": link.name, "as": link.counts_as, "counter": link.counter}
    if link.is_former:
        written["former"] = True
    if link.apart:
        written["not"] = sorted(link.apart)
    return written


def _listed(position: int, value: object) -> tuple[Listed, list[_Change]]:
    try:
        source = typed(value, "people[]", dict)
        name = _name(field(source, "name", str))
        links = tuple(map(_link, _items(source, "counters")))
        entry = Listed(name, _names(source, "also"), _names(source, "not"), links)
        return entry, sorted(map(_change, _items(source, "changes")))
    except Refusal as cause:
        raise errors.BadPeople(position, cause) from None


def _link(source: Json) -> Link:
    counter = _counter(source)
    name, counts_as = (_name(field(source, key, str)) for key in ("name", "as"))
    is_former = field(source, "former", bool, False)
    return Link(name, counts_as, counter, is_former, frozenset(_names(source, "not")))


def _change(source: Json) -> _Change:
    counter = _counter(source)
    action = field(source, "action", str)
    if action not in ("join", "part", "rename"):
        raise errors.bad_value("action")
    name, other = (_name(field(source, key, str)) for key in ("name", "other"))
    return _Change(counter, action, name, other)


def _weights(log: Iterable[_Change]) -> dict[str, int]:
    """Gives each name the sum of all the changes that connect to it, however indirectly.

    A log only grew. So wherever a list differs from its older backup, its sum is the higher.
    """
    changes_of = defaultdict(list)
    for change in log:
        for name in (change.name, change.other):
            changes_of[person_key(name)].append(change)
    weights: dict[str, int] = {}
    for first in changes_of:
        if first in weights:
            continue
        waiting = {first}
        connected = set()
        while waiting:
            key = waiting.pop()
            connected.add(key)
            for change in changes_of[key]:
                waiting |= {person_key(change.name), person_key(change.other)} - connected
        changes = {change for key in connected for change in changes_of[key]}
        weights |= dict.fromkeys(connected, sum(change.counter + 1 for change in changes))
    return weights


def _linked(
    entry: Listed, log: Sequence[_Change], weights: dict[str, int], unlisted: dict[str, int]
) -> Listed:
    """The entry already says who is who. Its log adds which names are former ones."""
    renamed: dict[str, set[str]] = {}
    apart = defaultdict(set)
    taken: set[str] = set()
    for change in log:
        name, other = person_key(change.name), person_key(change.other)
        group = renamed.setdefault(name, {name})
        # A renaming to a name that another phone had given to someone else counted as a join.
        if change.action == "rename" and name not in taken:
            group |= renamed.get(other, {other})
            renamed |= dict.fromkeys(group, group)
        elif change.action == "part":
            apart[name].add(change.other)
            if other in group:
                group.remove(other)
                renamed[other] = {other}
        if change.action == "part":
            taken -= {name, other}
        elif name != other:
            taken |= {name, other}
    links = []
    # Each name in `also` comes straight after the one that it was renamed to, if there is one.
    for before, name in zip((entry.name, *entry.names), entry.names, strict=False):
        key = person_key(name)
        is_former = name != before and person_key(before) in renamed.get(key, ())
        counts_as = before if is_former else entry.name
        links.append(Link(name, counts_as, weights.get(key, 0), is_former, frozenset(apart[key])))
    for name in entry.parted_from:
        if person_key(name) in unlisted:
            links.append(Link(name, name, unlisted[person_key(name)]))
    return entry._replace(links=tuple(links))


def _counter(source: Json) -> int:
    counter = field(source, "counter", int)
    if counter < 0:
        raise errors.bad_value("counter")
    return counter


def _items(source: Json, key: str) -> list[Json]:
    items = list_of(source, key, dict, [])
    if len(items) > _ITEMS_LIMIT:
        raise errors.too_many(key, _ITEMS_LIMIT)
    return items


def _names(source: Json, key: str) -> tuple[str, ...]:
    names = list_of(source, key, str, [])
    if len(names) > NAMES_LIMIT:
        raise errors.too_many(key, NAMES_LIMIT)
    return tuple(map(_name, names))


def _name(text: str) -> str:
    if problem := name_problem(text, ()):
        raise problem
    return clean_name(text)
