import asyncio
import json

import pytest

from scorer.formats.people import Listed
from scorer.i18n import notices, translator
from scorer.people.merging import merge_people
from scorer.people.people import People, czech_order, everyone, look_alikes
from tests import samples
from tests.library.transfer.test_importing import EMPTY_BACKUP, backup_of, bring_in, refusals
from tests.refusals import refused_as

TABLES = [["Jan", "Eva", "Petr"], ["Honza", "Eva", "Jana"], ["Jenda", "Petr", "Jana"]]
JOINED = People().joined("Jan", "Honza", TABLES).joined("Honza", "Jenda", TABLES)


def test_the_czech_alphabet():
    names = [
        "Ábel",
        "Adam",
        "Cyril",
        "Čeněk",
        "Hynek",
        "Chvalka",
        "Ivan",
        "Rudolf",
        "Řehoř",
        "Šárka",
        "Zuzana",
        "Žofie",
    ]
    assert sorted(set(names), key=czech_order) == names


def test_case_spaces_form_and_apostrophes_make_no_other_person_but_accents_do():
    spellings = ["D'Arcy Č", "d’arcy  C\u030c", "D´ARCY č", "D'Arcy C"]
    assert everyone(People(), [spellings]) == [spellings[0], spellings[3]]
    assert look_alikes(People(), spellings[::3]) == [(spellings[0], spellings[3])]


def test_joining_renaming_and_parting():
    assert everyone(JOINED, TABLES) == ["Jan", "Eva", "Petr", "Jana"]
    renamed = JOINED.renamed("Jenda", "Jan N.", TABLES)
    assert everyone(renamed.parted("Honza"), TABLES) == [
        "Jan N.",
        "Eva",
        "Petr",
        "Honza",
        "Jana",
    ]
    assert everyone(renamed.renamed("Jan", "Honza", TABLES), TABLES)[0] == "Honza"


def test_two_who_sat_at_one_table_cannot_be_joined_even_by_way_of_a_third_or_a_renaming():
    with refused_as("sat_together"):
        JOINED.joined("Jan", "Jana", TABLES)
    with refused_as("name_taken"):
        JOINED.renamed("Eva", "jenda", TABLES)


def test_an_old_list_does_not_join_again_those_who_were_parted():
    parted = JOINED.parted("Honza")
    after, changed, _ = merge_people(parted, JOINED.listed, TABLES)
    assert (everyone(after, TABLES), changed) == (everyone(parted, TABLES), ((), (), ()))
    elsewhere = merge_people(People(), parted.listed, TABLES).people
    elsewhere = merge_people(elsewhere, JOINED.listed, TABLES).people
    assert elsewhere.key_of("Honza") != elsewhere.key_of("Jan") == elsewhere.key_of("Jenda")
    assert parted.joined("Jan", "Honza", TABLES).key_of("Honza") == "jan"


def test_a_backup_carries_the_list_and_an_impossible_join_is_skipped_and_said(folder, tmp_path):
    library, other = samples.library_in(folder), samples.library_in(tmp_path / "other")
    asyncio.run(library.people.add([Listed("Cyril", ("Cyda", "Žofie"))], []))
    assert json.loads(backup_of(library))["people"] == [
        {"name": "Cyril", "also": ["Cyda", "Žofie"]}
    ]
    samples.store(tmp_path / "other", samples.sitting())
    report = bring_in(other, backup_of(library))
    assert (
        "Cyril and Žofie have sat at one table"
        in notices.message_lines(translator("en"), report.remarks)[0]
    )
    assert other.people.current.person("Cyril")[:3] == ("Cyril", ("Cyda",), ("Žofie",))
    bring_in(library, backup_of(other))
    assert library.people.listed == other.people.listed


@pytest.mark.parametrize(
    ("people", "words"),
    [
        ("Jan", "The list of people: “people” must be a list."),
        ([{"also": []}], "(entry 1): “name” is missing."),
        ([{"name": "Jan"}, {"name": "Eva", "also": [7]}], "(entry 2): “also[]” must be text."),
        ([{"name": "Jan", "also": [" "]}], "A name is missing."),
        ([{"name": "Jan", "counters": [{"counter": 1, "name": "Jan"}]}], "“as” is missing."),
        ([{"name": "Jan", "changes": [{"counter": -1}]}], "“counter” has a value"),
        ([{"name": "Jan", "changes": [{"counter": 1, "action": "x"}]}], "“action” has a value"),
    ],
)
def test_a_broken_list_is_refused_with_the_cause_and_the_games_come_in(folder, people, words):
    library = samples.library_in(folder)
    report = bring_in(
        library, EMPTY_BACKUP | {"games": [samples.document("half-played")], "people": people}
    )
    assert words in refusals(report)[0]
    assert (report.counts.total(), library.people.listed) == (1, ())


def test_a_person_keeps_their_colour_unless_someone_at_the_table_has_it(folder):
    people, names = samples.library_in(folder).people, [f"P{n}" for n in range(11)]
    asyncio.run(people.meet(names))
    asyncio.run(people.change(lambda now: now.renamed("P3", "Eva", [])))
    people = samples.library_in(folder).people
    assert people.colours_of(["P5", "Eva", "P10"]) == (5, 3, 0)
    assert people.colours_of(["P0", "P10", "P1"]) == (0, 2, 1)


def test_only_what_was_joined_can_be_parted_and_it_takes_its_former_names_along():
    tables = [["Alena", "Eva"], ["Alča", "Eva"], ["Bára", "Eva"]]
    renamed = People().renamed("Alena", "Alča", tables[:1])
    assert renamed.can_be_parted("Alča", tables) == []
    assert renamed.renamed("Alča", "Alena", tables).can_be_parted("Alena", tables) == []
    joined = renamed.joined("Bára", "Alča", tables)
    assert joined.can_be_parted("Bára", tables) == ["Alča"]
    assert joined.renamed("Bára", "Alča", tables).can_be_parted("Alča", tables) == ["Bára"]
    assert everyone(joined.parted("Alča"), tables) == ["Alča", "Eva", "Bára"]
    assert renamed.can_be_parted("Alča", [["Alena", "Alča"]]) == ["Alena"]


def test_with_no_record_of_what_was_joined_parting_must_leave_both_sides_a_game():
    people = People((Listed("Alča", ("Alena",)),))
    assert people.can_be_parted("Alča", [["Alena"]]) == []
    assert people.can_be_parted("Alča", [["Alena"], ["Alča"]]) == ["Alena"]
