import asyncio
import json
from dataclasses import replace

import pytest

from scorer.formats.record import to_record
from scorer.i18n import reports, translator
from scorer.library.backup import Backup
from scorer.library.importing import Imported, ImportReport, import_file
from tests import samples
from tests.formats.test_record import AS_PEOPLE_SAVE_IT

OURS = samples.game(deals=10, id="1-evening")


@pytest.fixture
def library(folder):
    return samples.library_in(folder)


def bring_in(library, content, name="file.json"):
    if not isinstance(content, bytes):
        content = json.dumps(content if isinstance(content, dict) else to_record(content)).encode()
    report = ImportReport()

    async def run():
        async for _ in import_file(library, name, content, report):
            pass

    asyncio.run(run())
    return report


def outcome(library, content):
    [only] = bring_in(library, content).counts
    return only


def everything(library):
    return [library.files.load(key)[0] for key in sorted(library.files.stamps())]


def test_one_game_however_it_was_saved(library):
    outcomes = [outcome(library, data) for data in AS_PEOPLE_SAVE_IT.values()]
    assert outcomes == [Imported.ADDED] + [Imported.KNOWN] * (len(outcomes) - 1)
    game = samples.game("half-played")
    assert outcome(library, replace(game, deals=game.deals[::-1])) is Imported.KNOWN


def test_a_game_carried_on_elsewhere_updates_ours_and_an_older_copy_does_not(library):
    later = samples.game(deals=20, id=OURS.id)
    assert [outcome(library, game) for game in (OURS, later, OURS)] == [
        Imported.ADDED,
        Imported.UPDATED,
        Imported.KNOWN,
    ]
    assert everything(library) == [later]


@pytest.mark.parametrize(
    "theirs",
    [
        replace(OURS, note="other"),
        replace(OURS, deals=OURS.deals[1:] + samples.game().deals[10:12]),
    ],
)
def test_a_differing_game_is_kept_beside_ours_once(library, theirs):
    bring_in(library, OURS)
    report = bring_in(library, theirs)
    assert "both are kept" in reports.import_successes(translator("en"), report)[0]
    assert outcome(library, theirs) is Imported.KNOWN
    assert len(everything(library)) == 2
    assert OURS in everything(library)


def test_importing_a_deleted_game_brings_it_back(library):
    bring_in(library, OURS)
    asyncio.run(library.set_deleted(OURS.id, True))
    assert outcome(library, OURS) is Imported.RESTORED
    assert everything(library) == [OURS]


def test_a_damaged_file_is_not_overwritten_by_an_import(library, folder):
    bring_in(library, OURS)
    (folder / "games/1-evening.json").write_bytes(b"damaged")
    assert [outcome(library, OURS) for _ in range(2)] == [Imported.BOTH_KEPT, Imported.KNOWN]
    assert (folder / "games/1-evening.json").read_bytes() == b"damaged"


@pytest.mark.parametrize("game_id", ["../../escape", "/tmp/x", "CON", "a\\b", "Ž" * 200])
def test_an_id_is_never_a_path(library, folder, game_id):
    bring_in(library, replace(OURS, id=game_id))
    assert [path.parent for path in folder.parent.rglob("*.json")] == [folder / "games"]
    assert everything(library)[0].id == game_id


def test_a_bad_game_in_a_backup_is_named_and_the_rest_come_in(library):
    bad = json.loads((samples.DATA / "bad-records/five-pairs.json").read_bytes())
    games = [samples.record("six-players"), bad, 7, samples.record("three-players")]
    report = bring_in(library, {"format": "barnabasky-backup", "version": 1, "games": games})
    first, second = reports.import_refusals(translator("en"), report)
    assert first.startswith("file.json: Game 2 (Anežka, Řehoř, Cyril, Žofie): Deal 1")
    assert second.startswith("file.json: Game 3")
    assert len(everything(library)) == 2


def test_a_backup_moves_everything_to_a_new_phone(library, folder, tmp_path):
    for name in samples.GAMES:
        samples.store(folder, samples.game(name))
    backup, new_phone = Backup(library.files), samples.library_in(tmp_path / "new")
    assert list(backup.gather())[-1] == 1
    assert bring_in(new_phone, backup.to_bytes()).counts == {Imported.ADDED: len(samples.GAMES)}
    assert everything(new_phone) == everything(library)
    assert bring_in(new_phone, backup.to_bytes()).counts == {Imported.KNOWN: len(samples.GAMES)}
