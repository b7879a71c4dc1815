"""Takes the names of an erased game out of the list of people."""

from collections.abc import Iterable

from scorer.people.links import last_called, listed_from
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
    if gone.isdisjoint(people.links):
        return people
    staying = {}
    for key, link in people.links.items():
        if key in gone:
            continue
        if person_key(link.counts_as) in gone:
            is_former = last_called(people.links, key) == people.key_of(key)
            link = people.new_link(link.name, people.person(key).name, is_former=is_former)
        apart = (name for name in people.links[key].apart if person_key(name) not in gone)
        staying[key] = link._replace(apart=frozenset(apart))
    return People(listed_from(staying))
