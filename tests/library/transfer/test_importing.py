import asyncio
import errno
import json
import os
import shutil
import tracemalloc
from dataclasses import replace

import pytest

from scorer.formats import jsonfile
from scorer.formats.record import RIVAL_LIMIT, from_json, to_json
from scorer.i18n import notices, translator
from scorer.library.games import changes, files
from scorer.library.receiving.arrivals import Received
from scorer.library.transfer.backup import Backup
from scorer.library.transfer.importing import Import
from scorer.merging.merge import Side
from scorer.rules.outcomes import Takers
from scorer.rules.sitting import Adjustment
from tests import samples, simulated_seasons
from tests.formats.test_record import AS_PEOPLE_SAVE_IT

OURS = samples.record(samples.sitting(deals=10), id="1-evening")
DEALS = samples.sitting().deals
EMPTY_BACKUP = {"format": "barnabasky-backup", "version": 1, "games": []}


@pytest.fixture
def library(folder):
    return samples.library_in(folder)


@pytest.fixture
def other(tmp_path):
    return samples.library_in(tmp_path / "other")


def bring_in(library, content, name="file.json", bring_back=True):
    if not isinstance(content, bytes):
        content = json.dumps(content if isinstance(content, dict) else to_json(content)).encode()
    incoming = Import(library, bring_back)

    async def run():
        async for _ in incoming.of_file(name, content):
            pass

    asyncio.run(run())
    return incoming.report


def outcome(library, content, **more):
    [only] = bring_in(library, content, **more).counts
    return only


def refusals(report):
    return notices.message_lines(translator("en"), report.refused)


def everything(library):
    asyncio.run(library.read_all())
    return sorted(
        (library.files.load(e.key) for e in library.game_index.summaries()),
        key=lambda r: r.header.id,
    )


def backup_of(library):
    backup = Backup(library)
    list(backup.gather())
    [(_, data)] = backup.files("b.json")
    return data


def change(library, key, kind, *arguments):
    open_game = asyncio.run(library.open(key))
    asyncio.run(open_game.apply(kind(open_game.record, *arguments)))
    return open_game


def test_one_game_however_it_was_saved(library):
    outcomes = [outcome(library, data) for data in AS_PEOPLE_SAVE_IT.values()]
    assert outcomes == [Received.ADDED] + [Received.KNOWN] * (len(outcomes) - 1)
    sitting = samples.sitting("half-played")
    assert (
        outcome(library, samples.record(replace(sitting, deals=sitting.deals[::-1])))
        is Received.KNOWN
    )


def test_a_game_carried_on_elsewhere_updates_ours_and_an_older_copy_does_not(library):
    later = samples.record(samples.sitting(deals=20), id="1-evening")
    assert [outcome(library, each) for each in (OURS, later, OURS)] == [
        Received.ADDED,
        Received.UPDATED,
        Received.KNOWN,
    ]
    assert [each.game for each in everything(library)] == [later.game]


def test_two_phones_that_swap_backups_have_one_game_with_the_note(library, other):
    bring_in(library, samples.found_input("finished"))
    bring_in(other, samples.found_input("finished-with-note"))
    for _ in range(2):
        ours, theirs = backup_of(library), backup_of(other)
        bring_in(library, theirs)
        bring_in(other, ours)
    [game] = everything(library)
    assert (everything(other), bool(game.header.note)) == ([game], True)


@pytest.mark.parametrize("order", [1, -1])
def test_a_game_that_went_on_and_ended_early_is_one_ended_game(library, order):
    for name in ("one-deal-in", "later-ended-early")[::order]:
        bring_in(library, samples.found_input(name))
    assert [each.game.finished for each in everything(library)] == [True]
    assert library.game_index.to_continue() is None


def test_a_deal_cleared_since_the_backup_stays_cleared_but_the_backup_can_repair_it(library):
    bring_in(library, OURS)
    backup = backup_of(library)
    change(library, "1-evening", changes.ClearDeal, 0, DEALS[3].slot)
    assert outcome(library, backup) is Received.HAS_MORE_DEALS
    assert len(everything(library)[0].game.scores) == 9
    asyncio.run(library.reception.compare(OURS))
    assert change(library, "1-evening", changes.Choose, Side.THEIRS).record.game == OURS.game


def test_an_update_is_one_undo_step_and_the_steps_before_it_stay(library, other):
    for phone in (library, other):
        bring_in(phone, OURS)
    change(library, "1-evening", changes.SetNote, "Chata")
    for deal in DEALS[10:13]:
        change(other, "1-evening", changes.PutDeal, 0, deal)
    bring_in(library, backup_of(other))
    open_game = asyncio.run(library.open("1-evening"))
    assert asyncio.run(open_game.undo(open_game.record)).kind is changes.ChangeKind.UPDATE
    assert (open_game.record.game, open_game.record.header.note) == (OURS.game, "Chata")
    assert open_game.to_undo.label.kind is changes.ChangeKind.NOTE
    assert outcome(library, backup_of(other)) is Received.HAS_MORE_DEALS
    assert outcome(other, backup_of(library)) is Received.CONTRADICTS
    assert len(everything(other)[0].game.scores) == 13


def test_a_contradicting_copy_is_kept_with_ours_once_in_backups_too_and_a_choice_can_be_undone(
    library, other
):
    theirs = changes.PutDeal(OURS, 0, replace(DEALS[0], outcome=Takers((3,)))).apply(OURS)
    bring_in(library, OURS)
    assert "contradicts" in notices.import_successes(translator("en"), bring_in(library, theirs))[0]
    assert outcome(library, theirs) is Received.KNOWN
    bring_in(other, backup_of(library))
    for phone in (library, other):
        [game] = everything(phone)
        assert (game.game, [each.game for each in game.rivals]) == (
            OURS.game,
            [theirs.game],
        )
    game = change(library, "1-evening", changes.Choose, Side.THEIRS)
    assert (game.record.game, game.record.rivals) == (theirs.game, ())
    asyncio.run(game.undo(game.record))
    bring_in(library, OURS)
    bring_in(library, theirs)
    assert (game.record.game, [each.game for each in game.record.rivals]) == (
        OURS.game,
        [theirs.game],
    )


def test_two_games_under_one_id_stay_two_however_often_backups_go_to_and_fro(library, other):
    bring_in(library, OURS)
    bring_in(other, OURS.with_header(started="2020-01-01"))
    for _ in range(3):
        bring_in(library, backup_of(other))
        bring_in(other, backup_of(library))
    assert [len(everything(phone)) for phone in (library, other)] == [2, 2]


def test_very_many_copies_under_one_id_meet_a_stated_limit(library):
    report = bring_in(
        library,
        EMPTY_BACKUP | {"games": [to_json(OURS.with_header(note=str(n))) for n in range(40)]},
    )
    assert f"already has {RIVAL_LIMIT} contradicting copies" in refusals(report)[0]
    assert len(everything(library)) == 1


def test_a_sync_tools_conflicting_file_is_merged_into_its_game(library, other, folder, tmp_path):
    for phone, deals in ((library, ()), (other, DEALS[10:12])):
        bring_in(phone, OURS)
        for deal in deals:
            change(phone, "1-evening", changes.PutDeal, 0, deal)
    shutil.copy(
        tmp_path / "other/games/1-evening.json", folder / "games/1-evening (conflicted copy).json"
    )
    list(library.game_index.scan())
    assert len(library.game_index.summaries()) == 1, "even before it is merged"
    assert [len(each.game.scores) for each in everything(library)] == [12]
    assert [path.name for path in (folder / "games").iterdir()] == ["1-evening.json"]


def test_a_deleted_game_is_in_no_backup_and_comes_back_only_if_wanted(library):
    bring_in(library, OURS)
    asyncio.run(library.set_deleted("1-evening", deleted=True))
    assert json.loads(backup_of(library))["games"] == []
    assert (outcome(library, OURS, bring_back=False), everything(library)) == (
        Received.STILL_DELETED,
        [],
    )
    assert (outcome(library, OURS), everything(library)) == (Received.RESTORED, [OURS])


def test_an_import_over_a_damaged_file_gives_one_game_and_keeps_the_bytes(library, folder):
    bring_in(library, OURS)
    for deal in DEALS[10:12]:
        change(library, "1-evening", changes.PutDeal, 0, deal)
    (folder / "games/1-evening.json").write_bytes(b"damaged")
    library = samples.library_in(folder)
    bring_in(library, OURS)
    assert [len(each.game.scores) for each in everything(library)] == [11]
    assert (
        library.game_index.unreadable(),
        (folder / "damaged/1-evening.1.json").read_bytes(),
    ) == (
        [],
        b"damaged",
    )


def test_a_game_stored_by_a_newer_release_is_not_touched(library, folder):
    bring_in(library, OURS)
    file = folder / "games/1-evening.json"
    file.write_bytes(newer := file.read_bytes().replace(b'"version":3', b'"version":4'))
    assert "newer Barnabášky" in refusals(bring_in(samples.library_in(folder), OURS))[0]
    assert file.read_bytes() == newer


@pytest.mark.parametrize("game_id", ["../../escape", "/tmp/x", "CON", "a\\b", "Ž" * 200])
def test_an_id_is_never_a_path(library, folder, game_id):
    bring_in(library, OURS.with_header(id=game_id))
    assert [path.parent for path in folder.parent.rglob("*.json")] == [folder / "games"]
    assert everything(library)[0].header.id == game_id


@pytest.mark.parametrize("padding", [0, 2 * jsonfile.MEGABYTE], ids=["small", "large"])
def test_a_bad_game_in_a_backup_is_named_and_the_rest_come_in(library, padding):
    bad = json.loads((samples.DATA / "bad-records/five-pairs.json").read_bytes())
    games = [samples.document("six-players"), bad, 7, samples.document("three-players")]
    first, second = refusals(
        bring_in(
            library,
            {"games": games, "pad": " " * padding, "format": "barnabasky-backup", "version": 1},
        )
    )
    assert first.startswith("file.json: Game 2 (Anežka, Řehoř, Cyril, Žofie): Deal 1")
    assert second.startswith("file.json: Game 3")
    assert len(everything(library)) == 2


@pytest.mark.parametrize("ending", ["", "]", "]}}", ",]}", " 1]}", '], "games": []}'])
def test_a_large_backup_that_is_not_sound_json_is_refused_whole(library, ending):
    game = json.dumps(to_json(OURS)) + " " * jsonfile.MEGABYTE
    report = bring_in(
        library,
        f'{{"format": "barnabasky-backup", "version": 1,\n"games": [{game}{ending}'.encode(),
    )
    assert any(words in refusals(report)[0] for words in ("not valid JSON (line 2)", "given twice"))
    assert everything(library) == []


@pytest.mark.slow
@pytest.mark.parametrize(("item", "megabytes"), [(b"0,", 0.9), (b"0,", 5), (b"{},", 99)])
@pytest.mark.parametrize("nested", [False, True], ids=["flat", "nested"])
def test_a_file_of_junk_gets_a_short_refusal_in_bounded_memory(library, item, megabytes, nested):
    items = item * int(megabytes * jsonfile.MEGABYTE / len(item)) + b"0"
    data = b'{"format": "barnabasky-backup", "version": 1, "games": [%s]}' % (
        b"[%s]" % items if nested else items
    )
    tracemalloc.start()
    lines = refusals(bring_in(library, data))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert 0 < len("".join(lines)) < 600
    assert peak < 600 * jsonfile.MEGABYTE


def test_a_backup_moves_everything_to_a_new_phone(library, other, folder):
    for name in samples.GAMES:
        samples.store(folder, samples.sitting(name))
    assert bring_in(other, backup_of(library)).counts == {Received.ADDED: len(samples.GAMES)}
    assert everything(other) == everything(library)
    assert bring_in(other, backup_of(library)).counts == {Received.KNOWN: len(samples.GAMES)}


def test_we_never_write_a_backup_that_we_cannot_read(library, other, folder, monkeypatch):
    longest = samples.sitting(adjustments=(Adjustment(0, 1, "😀" * 500),) * 200)
    for _ in range(6):
        samples.store(folder, longest)
    monkeypatch.setattr(jsonfile, "BACKUP_MEGABYTES", 2)
    backup = Backup(library)
    list(backup.gather())
    files = backup.files("b.json")
    assert [name for name, _ in files] == ["b.json", "b-part-2.json"]
    assert [refusals(bring_in(other, data)) for _, data in files] == [[], []]
    assert everything(other) == everything(library)


def test_a_file_that_holds_a_link_is_imported_as_one(library):
    report = bring_in(library, (samples.DATA / "links/version-1.txt").read_bytes(), "link.txt")
    assert (report.counts, from_json(to_json(everything(library)[0])).game.finished) == (
        {Received.ADDED: 1},
        True,
    )


def simulated_backup():
    return simulated_seasons.backup(simulated_seasons.fridays(12))


@pytest.fixture
def games_checked(monkeypatch):
    """The stored files that were read as games."""
    checked = []
    monkeypatch.setattr(files, "from_json", lambda game: checked.append(game) or from_json(game))
    return checked


def test_imported_games_are_listed_just_as_a_scan_of_their_files_lists_them(library, folder):
    bring_in(library, simulated_backup())
    scanned = samples.library_in(folder)
    asyncio.run(scanned.read_all())

    assert len(scanned.game_index.summaries()) == 12
    assert library.game_index.summaries() == scanned.game_index.summaries()


def test_an_import_does_not_read_back_what_it_stored_or_already_had(library, games_checked):
    assert bring_in(library, simulated_backup()).counts == {Received.ADDED: 12}
    assert bring_in(library, simulated_backup()).counts == {Received.KNOWN: 12}
    assert games_checked == []


def test_a_game_that_changes_between_its_import_and_the_scan_is_listed_as_it_is_now(
    library, folder
):
    bring_in(library, OURS)
    later = samples.record(samples.sitting(deals=20), id=OURS.header.id)
    bring_in(samples.library_in(folder), later)
    asyncio.run(library.read_all())

    [listed] = library.game_index.summaries()
    assert tuple(listed.totals) == later.game.totals != OURS.game.totals


def test_a_file_that_python_would_call_equal_but_is_damaged_is_mended_by_an_import(library, folder):
    bring_in(library, OURS)
    path = folder / "games" / "1-evening.json"
    path.write_bytes(path.read_bytes().replace(b'"dealer":1,', b'"dealer":true,', 1))

    assert outcome(library, OURS) is Received.ADDED
    assert everything(library) == [OURS]


def test_a_backup_notes_the_totals_that_it_holds_when_the_list_is_behind(library, folder):
    bring_in(library, OURS)
    asyncio.run(library.read_all())
    later = samples.record(samples.sitting(deals=20), id=OURS.header.id)
    bring_in(samples.library_in(folder), later)
    backup = Backup(library)
    list(backup.gather())
    asyncio.run(backup.note_as_safe())
    asyncio.run(library.read_all())

    assert library.games_without_backup == 0


def test_new_games_are_stored_in_few_writes_and_none_is_left_waiting(library, folder, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file).st_ino))
    report = bring_in(library, simulated_seasons.backup(simulated_seasons.fridays(45)))

    stored = list((folder / "games").iterdir())
    assert report.counts == {Received.ADDED: 45}
    assert len(stored) == 45
    assert {path.stat().st_ino for path in stored} <= set(synced)
    assert synced.count((folder / "games").stat().st_ino) <= 3


def test_two_copies_of_a_new_game_in_one_backup_are_merged(library):
    later = samples.record(samples.sitting(deals=20), id=OURS.header.id)
    report = bring_in(library, EMPTY_BACKUP | {"games": [to_json(OURS), to_json(later)]})

    assert report.counts == {Received.ADDED: 1, Received.UPDATED: 1}
    assert [record.game for record in everything(library)] == [later.game]


def test_a_full_disk_keeps_the_games_that_fit_and_the_report_counts_them(
    library, folder, monkeypatch
):
    def room_for_five_games(file):
        stored = list((folder / "games").glob("*.json"))
        if len(stored) == 5:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", room_for_five_games)
    report = bring_in(library, simulated_backup())
    monkeypatch.undo()

    assert report.counts == {Received.ADDED: 5}
    assert len(everything(library)) == 5
    assert len(refusals(report)) == 1


def test_a_game_that_another_process_stores_during_an_import_is_not_overwritten(library, folder):
    later = samples.record(samples.sitting(deals=20), id=OURS.header.id)
    backup = json.dumps(EMPTY_BACKUP | {"games": [to_json(OURS)]}).encode()
    incoming = Import(library, bring_back=True)

    async def run():
        steps = incoming.of_file("file.json", backup)
        await anext(steps)
        arrival = await Import(samples.library_in(folder), bring_back=True).take("", later)
        assert arrival.outcome is Received.ADDED
        async for _ in steps:
            pass

    asyncio.run(run())
    assert incoming.report.counts == {Received.KNOWN: 1}
    assert [record.game for record in everything(library)] == [later.game]


def test_games_before_a_run_of_junk_come_in(library):
    report = bring_in(library, EMPTY_BACKUP | {"games": [to_json(OURS), *[{}] * 300]})

    assert report.counts == {Received.ADDED: 1}
    assert everything(library) == [OURS]
