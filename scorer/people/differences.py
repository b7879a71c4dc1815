"""What became of the people of one list in another, for an import to report."""

from typing import NamedTuple

from scorer.people.people import People


class PeopleChanged(NamedTuple):
    """Each holds present names."""

    joined: tuple[str, ...] = ()
    """Those whom someone else now counts as."""
    parted: tuple[str, ...] = ()
    """Those who no longer count as the person they did."""
    renamed: tuple[str, ...] = ()


def people_changed(before: People, after: People) -> PeopleChanged:
    parted = {
        after.person(name).name
        for entry in before.listed
        for name in entry.also
        if after.key_of(name) != after.key_of(entry.name)
    }
    joined = []
    renamed = []
    for entry in after.listed:
        own_names = after.with_former_names(entry.name)
        if set(map(before.key_of, entry.names)) - set(map(before.key_of, own_names)):
            joined.append(entry.name)
        was_called = {before.person(name).name for name in own_names}
        if was_called != {entry.name} and entry.name not in parted:
            renamed.append(entry.name)
    return PeopleChanged(tuple(joined), tuple(sorted(parted)), tuple(renamed))
