"""Lists of people that travel between phones."""

import asyncio
import json
import random
import shutil
from itertools import permutations

import pytest

from scorer.formats.people import Listed, people_from, people_to
from scorer.i18n import notices, translator
from scorer.people.differences import PeopleChanged
from scorer.people.merging import merge_people
from scorer.people.people import People
from scorer.rules.names import name_key, person_key
from tests import examples, samples
from tests.library.transfer.test_importing import backup_of, bring_in
from tests.refusals import unless_refused_as
from tests.seasons.test_spellings_and_order import import_inputs

NAMES = ["Alena", "ALENA", "Alča", "Ála", "Jan", "Honza", "Jenda", "Eva", "Ota", "Petr"]
ALCA = People().renamed("Alena", "Alča", [])
JAN = People().joined("Jan", "Honza", [])


def through_a_file(people):
    return people_from(json.loads(json.dumps(people_to(people.listed))))


def without_counters(people):
    return People(tuple(entry._replace(links=()) for entry in people.listed))


def receive(ours, theirs, tables=()):
    return merge_people(ours, through_a_file(theirs), tables)


def change_at_random(dice, people, tables, names=NAMES):
    """Also checks that the change has the effect that its maker asked for."""
    name, other = dice.sample(names, 2)
    with unless_refused_as("name_taken", "sat_together"):
        match dice.choice(["join", "join", "rename", "rename", "part", "keep apart"]):
            case "join":
                present = people.key_of(name)
                people = people.joined(name, other, tables)
                assert people.key_of(name) == people.key_of(other) == present
            case "rename":
                people = people.renamed(name, other, tables)
                assert people.person(name).name == other
            case "part":
                for parted in people.person(name).also[:1]:
                    present = people.person(name).name
                    people = people.parted(parted)
                    assert people.key_of(parted) != people.key_of(present) == person_key(present)
            case "keep apart":
                people = people.kept_apart(name, other)
    return people


@pytest.mark.many_examples
@pytest.mark.parametrize("seed", range(examples.up_to(200)))
def test_phones_that_have_all_exchanged_have_the_same_people(seed):
    dice = random.Random(seed)
    for _ in range(2):
        count = dice.randint(2, 4)
        tables = [[dice.sample(NAMES[1:], 3)] * dice.randint(0, 1) for _ in range(count)]
        phones = [People()] * count
        for at in range(count):
            for _ in range(dice.randint(0, 3)):
                phones[at] = without_counters(change_at_random(dice, phones[at], tables[at]))
        backups = list(phones)
        for _ in range(dice.randint(0, 25)):
            at = dice.randrange(count)
            if dice.random() < 0.6:
                phones[at] = change_at_random(dice, phones[at], tables[at])
            else:
                phones[at] = receive(phones[at], dice.choice(backups), tables[at]).people
            backups.append(phones[at])
        # A join that one phone skips is a change of its own, which travels in the next round.
        for _ in range(2):
            for to, source in dice.sample(list(permutations(range(count), 2)), count * (count - 1)):
                phones[to] = receive(phones[to], phones[source], tables[to]).people
        [people] = set(phones)
        assert all(receive(people, old) == (people, PeopleChanged(), []) for old in backups)
        keys = [person_key(name) for entry in people.listed for name in (entry.name, *entry.also)]
        assert len(keys) == len(set(keys))
        assert len(set(map(name_key, people.present_names(NAMES[1:])))) == len(NAMES[1:])


def test_a_parting_and_a_second_join_travel_and_an_old_backup_undoes_neither():
    parted = JAN.parted("Honza")
    for earlier, later in ((JAN, parted), (parted, parted.joined("Honza", "Jan", []))):
        followed = receive(earlier, later)
        assert (followed.people, followed.remarks) == (later, [])
        assert receive(later, earlier).people == later


def test_a_renaming_back_travels():
    back = ALCA.renamed("Alča", "Alena", [])
    assert receive(ALCA, back).people.person("Alča").name == "Alena"
    assert receive(back, without_counters(ALCA)).people.person("Alča").name == "Alena"


@pytest.mark.parametrize("order", ["12", "21"])
def test_with_no_counter_an_entry_that_holds_our_present_name_is_the_later(folder, order):
    library = samples.library_in(folder)
    report = import_inputs(library, *(f"renamed-twice-{number}" for number in order))
    assert (library.people.current.person("Alena").name, report.remarks.kept) == ("Ála", [])


def test_that_holds_against_our_own_counted_renaming_too():
    merged = merge_people(ALCA, [Listed("Ála", ("Alča", "Alena"))], [])
    assert (merged.people.person("Alena").name, merged.remarks) == ("Ála", [])


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (ALCA, People().renamed("Alena", "Ála", [])),
        (ALCA.renamed("Alča", "Ali", []), People().renamed("Alena", "Ála", [])),
        (JAN.parted("Honza"), JAN.renamed("Jan", "Janek", [])),
        (JAN, People().joined("Honza", "Jan", [])),
        (JAN, People().kept_apart("Jan", "Honza")),
        (without_counters(ALCA), People((Listed("Ála", ("Alena",)),))),
        (without_counters(ALCA), People((Listed("Alena", ("Alča",)),))),
    ],
)
def test_where_both_changed_an_entry_both_end_alike_and_say_so(one, other):
    here = receive(one, other)
    there = receive(other, one)
    assert here.people == there.people
    assert {each.code for each in here.remarks} == {each.code for each in there.remarks}
    assert here.remarks[0].code == "both_changed"
    assert receive(other, here.people).remarks == []


def test_changes_to_different_people_and_equal_changes_need_no_remark():
    assert receive(ALCA, JAN).remarks == []
    assert receive(ALCA.joined("Jan", "Honza", []), JAN).remarks == []


def test_a_counted_join_of_two_who_sat_together_is_taken_and_said():
    merged = receive(People(), JAN, [["Honza", "Jan", "Eva"]])
    assert (merged.people, [each.code for each in merged.remarks]) == (JAN, ["seated_twice"])


def test_a_list_with_no_counters_stays_whole_through_a_change():
    old = (Listed("Eva", (), ("Éva",)), Listed("Jan", ("Honza", "Jenda"), ("Ota",)), Listed("PETR"))
    changed = People(old).renamed("Alena", "Alča", [])
    assert [changed.person(entry.name)[:3] for entry in old] == [entry[:3] for entry in old]


def test_an_import_names_the_person_whom_both_renamed(folder, tmp_path):
    here = samples.library_in(folder)
    there = samples.library_in(tmp_path / "other")
    asyncio.run(here.people.change(lambda people: people.renamed("Alena", "Alča", [])))
    asyncio.run(there.people.change(lambda people: people.renamed("Alena", "Ála", [])))
    [line] = notices.message_lines(translator("en"), bring_in(here, backup_of(there)).remarks)
    assert "The names of Ála were changed both here and in this file." in line
    assert samples.library_in(folder).people.current.person("Alena").name == "Ála"


def test_a_list_stored_with_no_counters_opens_and_can_be_changed(folder):
    shutil.copytree(samples.DATA / "folders" / "version-2", folder, dirs_exist_ok=True)
    stored = samples.library_in(folder).people
    assert (stored.problem, stored.listed) == (None, (Listed("Jan", ("Honza",), ("Jenda",)),))
    asyncio.run(stored.change(lambda people: people.renamed("Jan", "Janek", [])))
    people = samples.library_in(folder).people.current
    assert people.person("Honza").name == "Janek"
    assert people.were_parted("Janek", "Jenda")


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        (People(), JAN, PeopleChanged(joined=("Jan",))),
        (JAN, JAN.parted("Honza"), PeopleChanged(parted=("Honza",))),
        (People(), ALCA, PeopleChanged(renamed=("Alča",))),
        (JAN, JAN.renamed("Jan", "Janek", []), PeopleChanged(renamed=("Janek",))),
        (JAN, JAN.renamed("Jan", "Honza", []), PeopleChanged(renamed=("Honza",))),
        (JAN.parted("Honza"), JAN, PeopleChanged()),
        (People(), People().kept_apart("Eva", "Éva"), PeopleChanged()),
    ],
)
def test_an_import_tells_who_was_joined_parted_or_renamed(folder, ours, theirs, expected):
    stored = samples.library_in(folder).people
    asyncio.run(stored.change(lambda _: ours))
    assert asyncio.run(stored.add(through_a_file(theirs), [])) == (expected, [])


@pytest.mark.many_examples
@pytest.mark.parametrize("seed", range(examples.up_to(200)))
def test_merging_is_commutative_associative_and_idempotent(seed):
    dice = random.Random(seed)
    lists = [People()]
    for _ in range(30):
        people = dice.choice(lists[-6:])
        if dice.random() < 0.2:
            people = receive(people, dice.choice(lists)).people
        people = change_at_random(dice, people, [])
        lists.append(without_counters(people) if dice.random() < 0.1 else people)

    def merged(one, other):
        return receive(one, other).people

    for _ in range(5):
        a, b, c = dice.sample(lists, 3)
        assert merged(a, b) == merged(b, a)
        assert merged(merged(a, b), c) == merged(a, merged(b, c))
        assert merged(a, a).links == a.links
        assert merged(merged(a, b), b) == merged(a, b)


def test_two_people_whom_two_phones_gave_one_name_can_be_parted():
    merged = receive(ALCA, People().renamed("Alice", "Alča", [])).people
    assert merged.can_be_parted("Alča", [["Alena"], ["Alice"]]) == ["Alena", "Alice"]
    assert merged.parted("Alice").present_names(["Alena", "Alice"]) == ("Alča", "Alice")
