"""Takes the names of an erased game out of the list of people."""

from collections.abc import Iterable, Set

from scorer.formats.people import Listed
from scorer.people.people import People
from scorer.rules.names import person_key


def without_names(people: People, names: Iterable[str], still_playing: Iterable[str]) -> People:
    """A name that another game has stays. A person who is in no other game goes altogether."""
    playing = set(map(person_key, still_playing))
    gone = set(map(person_key, names)) - playing
    for person in people.listed:
        keys = set(map(person_key, person.names))
        if keys & gone and not keys & playing:
            gone |= keys
    # The name that was chosen for someone who still plays is theirs, and stays.
    gone -= set(map(people.key_of, playing))
    staying = [person for person in people.listed if person_key(person.name) not in gone]
    return People(tuple(_cleared(person, gone) for person in staying))


def _cleared(person: Listed, gone: Set[str]) -> Listed:
    # The changes go together, as a chain with a link missing would replay to another list.
    named = {person_key(name) for change in person.changes for name in (change.name, change.other)}
    return person._replace(
        also=_without(person.also, gone),
        parted_from=_without(person.parted_from, gone),
        changes=() if named & gone else person.changes,
    )


def _without(names: Iterable[str], gone: Set[str]) -> tuple[str, ...]:
    return tuple(name for name in names if person_key(name) not in gone)
