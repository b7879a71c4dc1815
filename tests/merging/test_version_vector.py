from scorer.merging.version_vector import VersionVector
from scorer.rules.ancestry import Stamp

EARLIER = VersionVector({"a": 2})
LATER = VersionVector({"a": 3, "b": 1})
APART = VersionVector({"a": 2, "c": 4})


def test_a_vector_has_seen_each_writers_changes_up_to_its_count():
    stamps = [Stamp("a", 1), Stamp("a", 2), Stamp("a", 3), Stamp("b", 1)]
    assert [EARLIER.has_seen(stamp) for stamp in stamps] == [True, True, False, False]


def test_two_vectors_that_were_changed_apart_descend_from_neither():
    assert LATER.descends_from(EARLIER) and EARLIER.descends_from(EARLIER)
    assert not (EARLIER.descends_from(LATER) or LATER.descends_from(APART))
    assert not APART.descends_from(LATER)


def test_a_join_descends_from_both_and_from_nothing_more():
    assert LATER.joined(APART) == APART.joined(LATER) == VersionVector({"a": 3, "b": 1, "c": 4})


def test_vectors_are_related_by_a_common_writer():
    assert LATER.is_related_to(APART) and not LATER.is_related_to(VersionVector({"c": 1}))


def test_the_next_stamp_is_one_that_has_not_been_seen():
    assert (EARLIER.next_stamp("a"), EARLIER.next_stamp("b")) == (Stamp("a", 3), Stamp("b", 1))
    assert EARLIER.including(Stamp("a", 3)) == VersionVector({"a": 3})
