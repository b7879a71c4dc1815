"""Lists that the third release wrote in simulated histories, with the people it saw in them."""

import json
from itertools import combinations

import pytest

from scorer.formats.people import people_from
from scorer.people.differences import PeopleChanged
from scorer.people.merging import merge_people
from scorer.people.people import People
from tests import samples
from tests.people.test_people_merging import through_a_file

PINNED = json.loads((samples.DATA / "people-with-logs.json").read_text("utf-8"))
NAMES = PINNED["names"]
each_history = pytest.mark.parametrize("history", PINNED["histories"], ids=lambda h: h["kind"])


def opened(entries):
    return People(tuple(people_from(entries)))


def assert_as_pinned(people, history):
    assert [people.person(name).name for name in NAMES] == history["called"]
    apart = [list(pair) for pair in combinations(sorted(NAMES), 2) if people.were_parted(*pair)]
    assert apart == sorted(history["apart"])
    tables = [[name] for name in NAMES]
    can_be_parted = {other for name in NAMES for other in people.can_be_parted(name, tables)}
    assert sorted(can_be_parted) == history["can_be_parted"]


@each_history
def test_it_gives_the_same_people_when_opened_imported_or_written_again(history):
    people = opened(history["people"])
    assert_as_pinned(people, history)
    assert_as_pinned(merge_people(People(), people.listed, []).people, history)
    assert_as_pinned(People(tuple(through_a_file(people))), history)


@each_history
def test_it_outranks_its_older_backups_whichever_comes_first(history):
    people = opened(history["people"])
    for older in map(opened, history["older"]):
        merged = merge_people(people, older.listed, [])
        assert_as_pinned(merged.people, history)
        assert (merged.changed, merged.remarks) == (PeopleChanged(), [])
        assert_as_pinned(merge_people(older, people.listed, []).people, history)


@each_history
def test_a_parting_made_since_outranks_it(history):
    people = opened(history["people"])
    parted = people
    for entry in people.listed:
        for name in entry.also:
            parted = parted.parted(name)
    merged = merge_people(parted, people.listed, []).people
    assert list(map(merged.key_of, NAMES)) == list(map(parted.key_of, NAMES))
