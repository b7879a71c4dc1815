import asyncio
import json
import os
import shutil
import sys
import time

import pytest

from scorer.i18n import translator
from scorer.i18n.refusals import explain
from scorer.library.documents.access import Access, Role
from scorer.library.documents.settings import Settings, SettingsFile
from scorer.library.errors import is_damaged
from scorer.library.games.changes import PutDeal
from scorer.library.games.files import GameFiles
from scorer.rules.house import STANDARD
from scorer.seasons import summary
from storage.errors import Stale
from storage.folder import Folder
from storage.shelf import Store
from tests import samples


def scanned(folder):
    library = samples.library_in(folder)
    asyncio.run(library.read_all())
    return library


def enter_the_sixth_deal(library, key):
    open_game = samples.run(library.open(key))
    samples.run(
        open_game.apply(PutDeal(open_game.record, 0, samples.sitting().deals[5]), by=Follower())
    )


class Follower:
    """Stands for a window, whose changes count as play."""


@pytest.mark.parametrize(
    "version", sorted((samples.DATA / "folders").iterdir()), ids=lambda p: p.name
)
def test_the_data_folder_of_every_released_format_opens_whole(version, folder):
    shutil.copytree(version, folder)
    library, expected = scanned(folder), json.loads((folder / "expected.json").read_bytes())
    found = library.game_index.summaries() + library.game_index.summaries(deleted=True)
    games = {
        each.key: [list(each.players), list(each.totals), each.finished, each.deleted, each.note]
        for each in found
    }
    assert games == expected["games"]
    assert not library.game_index.unreadable()
    assert library.files.previous(expected["with_previous"])
    store = Store(Folder(folder))
    settings = SettingsFile(store).current
    assert (settings.language, settings.house_rules.points["lorum_win"]) == ("cs", 20)
    keys = Access(store, "")
    asyncio.run(keys.load())
    assert keys.role(expected["watch_key"], expected["with_previous"]) is Role.WATCHER


def test_unusable_files_are_named_and_the_other_games_open(folder):
    keys = [samples.store(folder, samples.sitting()) for _ in range(3)]
    empty, newer = (folder / "games" / f"{key}.json" for key in keys[:2])
    empty.write_bytes(b"")
    newer.write_bytes(newer.read_bytes().replace(b'"version":3', b'"version":4'))
    library = scanned(folder)
    assert [each.key for each in library.game_index.summaries()] == keys[2:]
    found = {e.problem.name: is_damaged(e.problem) for e in library.game_index.unreadable()}
    assert found == {empty.name: True, newer.name: False}


def test_restoring_the_previous_state_keeps_the_damaged_bytes(folder):
    key, library = samples.store(folder, samples.sitting(deals=5)), samples.library_in(folder)
    enter_the_sixth_deal(library, key)
    (folder / "games" / f"{key}.json").write_bytes(b"half a fi")
    kept_as = asyncio.run(library.files.restore(key))
    assert len(samples.stored(folder, key).deals) == 5
    assert (folder / kept_as).read_bytes() == b"half a fi"


def test_a_sound_game_is_never_set_aside(folder):
    """As when two windows both offer to restore the same file."""
    key, library = samples.store(folder, samples.sitting(deals=5)), samples.library_in(folder)
    enter_the_sixth_deal(library, key)
    with pytest.raises(Stale):
        asyncio.run(library.files.restore(key))
    assert len(samples.stored(folder, key).deals) == 6


@pytest.mark.parametrize(
    "content", [b"", b"\0", b'{"_default":{"1":{"layout":1,"revision":1,"body":{"fill_in":7}}}}']
)
def test_damaged_settings_fall_back_to_the_defaults(folder, content):
    (folder / "settings").mkdir(parents=True)
    (folder / "settings/preferences.json").write_bytes(content)
    settings = SettingsFile(Store(Folder(folder)))
    assert settings.current == Settings()
    assert "preferences.json" in explain(translator("en"), settings.problem)
    asyncio.run(settings.change(theme="dark"))
    assert SettingsFile(Store(Folder(folder))).current == Settings(
        theme="dark", house_rules=STANDARD
    )


def test_one_bad_setting_costs_no_other_and_a_later_releases_is_kept(folder):
    body = {"language": "\ud800", "theme": "dark", "sound": "\udc00"}
    (folder / "settings").mkdir(parents=True)
    file = folder / "settings/preferences.json"
    file.write_text(json.dumps({"_default": {"1": {"layout": 1, "revision": 1, "body": body}}}))
    settings = SettingsFile(Store(Folder(folder)))
    assert (settings.current, bool(settings.problem)) == (Settings(theme="dark"), True)
    asyncio.run(settings.change(fill_in=False))
    assert SettingsFile(Store(Folder(folder))).problem is None
    assert json.loads(file.read_bytes())["_default"]["1"]["body"]["sound"] == "\udc00"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such files")
def test_a_looping_link_a_pipe_and_a_name_that_is_not_utf_8_are_named_and_hide_nothing(folder):
    key = samples.store(folder, samples.sitting())
    (folder / "games/loop.json").symlink_to("loop.json")
    os.mkfifo(folder / "games/pipe.json")
    (folder / "games" / os.fsdecode(b"\xe8as.json")).write_bytes(b"")
    game_index = scanned(folder).game_index
    assert [each.key for each in game_index.summaries()] == [key]
    said = sorted(explain(translator("en"), each.problem) for each in game_index.unreadable())
    assert [each.encode().split(b":")[0] for each in said] == [
        b"?as.json",
        b"loop.json",
        b"pipe.json",
    ]


@pytest.mark.parametrize("cache", ["kept", "deleted"])
def test_continue_offers_the_game_just_played_though_another_is_dated_tomorrow(folder, cache):
    played, other = (samples.store(folder, samples.sitting(deals=5)) for _ in range(2))
    os.utime(folder / "games" / f"{other}.json", (time.time() + 86400,) * 2)
    enter_the_sixth_deal(samples.library_in(folder), played)
    if cache == "deleted":
        shutil.rmtree(folder / "cache")
    assert scanned(folder).game_index.to_continue().key == played


def test_the_cache_spares_reading_follows_changes_and_is_safe_to_damage_or_delete(
    folder, monkeypatch
):
    keys = [samples.store(folder, samples.sitting(deals=5)) for _ in range(3)]
    first, read = scanned(folder).game_index.summaries(), []
    original = GameFiles.read
    monkeypatch.setattr(
        GameFiles, "read", lambda files, key: read.append(key) or original(files, key)
    )
    assert (scanned(folder).game_index.summaries(), read) == (first, [])
    enter_the_sixth_deal(samples.library_in(folder), keys[0])
    read.clear()
    changed = scanned(folder).game_index.summaries()
    assert (changed != first, read) == (True, keys[:1])
    cache = folder / "cache/summaries.json"
    cache.write_bytes(cache.read_bytes().replace(b"Cyril", b"Cyryl"))
    assert scanned(folder).game_index.summaries() == changed
    shutil.rmtree(folder / "cache")
    assert scanned(folder).game_index.summaries() == changed


def test_the_second_format_keeps_its_people_rivals_ancestry_and_undo_steps(folder):
    shutil.copytree(samples.DATA / "folders/version-2", folder)
    library = scanned(folder)
    assert library.people.current.key_of("Honza") == "jan"
    assert library.settings.current.save_at_last_tap
    assert len(library.files.load("2-rival").rivals) == 1
    open_game = asyncio.run(library.open("2-changed"))
    assert open_game.record.ancestry.origin.players == 4
    asyncio.run(open_game.undo(open_game.record))
    assert open_game.record.game.players[-1] == "Ota"


def test_a_cache_of_another_format_is_not_believed(folder, monkeypatch):
    key = samples.store(folder, samples.sitting(deals=5))
    scanned(folder)
    original, read = GameFiles.read, []
    monkeypatch.setattr(summary, "FORMAT", summary.FORMAT + 1)
    monkeypatch.setattr(
        GameFiles, "read", lambda files, key: read.append(key) or original(files, key)
    )
    scanned(folder)
    assert read == [key]
