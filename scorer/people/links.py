"""The map from each name to whom it counts as. The list of people is derived from it.

Two maps merge name by name, so phones that have exchanged their lists end with the same people,
in whatever order the lists arrived.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from scorer.formats.errors import too_many
from scorer.formats.people import LISTED_LIMIT, NAMES_LIMIT, Link, Listed
from scorer.rules.names import person_key

Links = dict[str, Link]
"""By the key of each name."""


def latest(links: Iterable[Link]) -> Links:
    """Keeps one link for each name. That two were kept apart is never forgotten."""
    found: Links = {}
    for link in links:
        key = person_key(link.name)
        rival = found.get(key, link)
        found[key] = max(link, rival, key=rank)._replace(apart=link.apart | rival.apart)
    return found


def rank(link: Link) -> tuple[int, bool, str, bool, str, str]:
    # On a tie, whoever lists a name under another has seen that name, and so is the later.
    target = person_key(link.counts_as)
    is_listed_under_another = target != person_key(link.name)
    return link.counter, is_listed_under_another, target, link.is_former, link.counts_as, link.name


def links_in(listed: Sequence[Listed]) -> Links:
    """Entries with no counters get the earliest ones."""
    links = latest(link for entry in listed for link in entry.links)
    uncounted = [entry for entry in listed if not entry.links]
    # A parting must outrank the join that it undid.
    partings = Counter(person_key(name) for entry in uncounted for name in entry.parted_from)
    implied = []
    for entry in listed:
        implied.append(Link(entry.name, entry.name, apart=frozenset(entry.parted_from)))
        implied += [Link(name, entry.name) for name in entry.also]
    for key, link in latest(implied).items():
        links.setdefault(key, link._replace(counter=partings[key]))
    for link in list(links.values()):
        for name in (link.counts_as, *sorted(link.apart)):
            key = person_key(name)
            links.setdefault(key, Link(name, name, partings[key]))
    return links


def way_to_person(links: Links, key: str) -> list[str]:
    """The keys that lead from a name to the present name of its person."""
    way: list[str] = []
    while key not in way:
        if len(way) > NAMES_LIMIT:
            raise too_many("also", NAMES_LIMIT)
        way.append(key)
        key = person_key(links[key].counts_as)
    # A present name leads to itself. Two phones can also close a longer circle between them, and
    # then its latest link names the person.
    circle = [links[member] for member in way[way.index(key) :]]
    present = person_key(max(circle, key=rank).counts_as)
    return way[: way.index(present) + 1]


def last_called(links: Links, key: str) -> str:
    """Follows renamings but no join, and gives the key at which they end."""
    way = way_to_person(links, key)
    return next((step for step in way if not links[step].is_former), way[-1])


def listed_from(links: Links) -> tuple[Listed, ...]:
    ways = {key: way_to_person(links, key) for key in links}
    members: dict[str, list[str]] = defaultdict(list)
    for key, way in ways.items():
        members[way[-1]].append(key)
    if len(members) > LISTED_LIMIT:
        raise too_many("people", LISTED_LIMIT)

    def own_names_first(key: str) -> tuple[bool, str, int, str]:
        renamed_to = last_called(links, key)
        return renamed_to != ways[key][-1], renamed_to, len(ways[key]), key

    people = (sorted(members[present], key=own_names_first) for present in sorted(members))
    return tuple(_entry([links[key] for key in keys]) for keys in people)


def _entry(links: Sequence[Link]) -> Listed:
    name, *also = (link.name for link in links)
    apart = {person_key(other): other for link in links for other in sorted(link.apart)}
    if len(also) > NAMES_LIMIT:
        raise too_many("also", NAMES_LIMIT)
    if len({other for link in links for other in link.apart}) > NAMES_LIMIT:
        raise too_many("not", NAMES_LIMIT)
    for link in links:
        apart.pop(person_key(link.name), None)
    entry = Listed(name, tuple(also), tuple(apart.values()))
    says_it_all = all(link == Link(link.name, name) for link in links)
    return entry if says_it_all else entry._replace(links=tuple(links))
