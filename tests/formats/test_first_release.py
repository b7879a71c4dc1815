"""Friends' phones are updated at different times."""

import json
from dataclasses import replace

import pytest

import scorer
from scorer.formats.record import from_json, id_of, to_json, write_record
from scorer.library import changes
from scorer.library.backup import Backup
from scorer.library.facts import facts_of
from scorer.library.lineage import seal_of
from scorer.rules.house import HouseRules
from tests import first_release, samples, tour

FOUND = tour.games("four-players", adjustment=-3)


def scored_by_it(tmp_path, record):
    (tmp_path / "game.json").write_bytes(write_record(record))
    return first_release.run(tmp_path, "score", tmp_path / "game.json", "--json")


@pytest.mark.parametrize("name", ["finished", "rival", "paper", "house"])
def test_it_scores_an_ordinary_game_with_every_new_key(tmp_path, name):
    record = FOUND[name]
    for change in (changes.SetCounted(record, False), changes.GoToMaturita(record, 0))[
        : 1 + (name != "finished")
    ]:
        record = change.next_state(record, "writer")
    theirs, ours = json.loads(scored_by_it(tmp_path, record).stdout), scorer.score(to_json(record))
    assert theirs == {key: ours[key] for key in theirs}


@pytest.mark.parametrize(
    "record",
    [
        FOUND["changed"],
        samples.record(replace(samples.game(deals=0), rules=HouseRules(deals_per_stage=2))),
    ],
    ids=["changed", "short"],
)
def test_it_refuses_a_version_2_game_by_name(tmp_path, record):
    result = scored_by_it(tmp_path, record)
    assert (result.returncode, "version 2, from a newer Barnabášky" in result.stderr) == (2, True)


def test_a_full_length_game_is_version_1_however_it_was_spelt():
    document = samples.document("half-played") | {"version": 2, "rules": {"deals_per_stage": 4}}
    assert to_json(from_json(document))["version"] == 1


def test_it_opens_our_folder_and_our_backup(folder, tmp_path):
    for name in ("finished", "changed"):
        samples.store(folder, FOUND[name])
    listed = first_release.run(folder, "games", "--json")
    assert (len(json.loads(listed.stdout)), "newer Barnabášky" in listed.stderr) == (1, True)
    backup = Backup(samples.library_in(folder))
    list(backup.gather())
    (tmp_path / "b.json").write_bytes(backup.files("b.json")[0][1])
    assert first_release.run(tmp_path / "old", "import", tmp_path / "b.json").stdout == "Added: 1\n"


def test_a_record_with_no_id_gets_the_one_that_it_gave(folder, tmp_path):
    document = to_json(FOUND["finished"].with_header(id=None)) | {"weather": "rain"}
    document["deals"][0]["cards"] = 3
    (tmp_path / "game.json").write_text(json.dumps(document))
    first_release.run(folder, "import", tmp_path / "game.json")
    assert [path.stem for path in (folder / "games").iterdir()] == [id_of(from_json(document))]


def test_a_games_first_ancestor_has_the_same_name_in_every_release():
    assert seal_of(facts_of(from_json(samples.document("house-rules")))) == "c027262b4b"
