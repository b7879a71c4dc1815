import asyncio
import json
import shutil

import pytest

from scorer.library.access import Role, TableKeys
from scorer.library.errors import ChangedElsewhere
from scorer.library.files import is_damaged
from scorer.library.settings import Settings, SettingsFile
from scorer.rules.house import STANDARD
from storage.folder import Folder
from storage.shelf import Store
from tests import samples


def scanned(folder):
    library = samples.library_in(folder)
    list(library.scan())
    return library


@pytest.mark.parametrize(
    "version", sorted((samples.DATA / "folders").iterdir()), ids=lambda p: p.name
)
def test_the_data_folder_of_every_released_format_opens_whole(version, folder):
    shutil.copytree(version, folder)
    library, expected = scanned(folder), json.loads((folder / "expected.json").read_bytes())
    found = library.summaries() + library.summaries(deleted=True)
    games = {
        each.key: [list(each.players), list(each.totals), each.finished, each.deleted, each.note]
        for each in found
    }
    assert games == expected["games"]
    assert not library.unreadable()
    assert library.files.previous(expected["with_previous"])
    store = Store(Folder(folder))
    settings = SettingsFile(store).current
    assert (settings.language, settings.house_rules.points.lorum_win) == ("cs", 20)
    keys = TableKeys(store, "")
    asyncio.run(keys.load())
    assert keys.role(expected["watch_key"], expected["with_previous"]) is Role.WATCHER


def test_unusable_files_are_named_and_the_other_games_open(folder):
    keys = [samples.store(folder, samples.game()) for _ in range(3)]
    empty, newer = (folder / "games" / f"{key}.json" for key in keys[:2])
    empty.write_bytes(b"")
    newer.write_bytes(newer.read_bytes().replace(b'"version":1', b'"version":2'))
    library = scanned(folder)
    assert [each.key for each in library.summaries()] == keys[2:]
    found = {problem.name: is_damaged(problem) for problem in library.unreadable().values()}
    assert found == {empty.name: True, newer.name: False}


def test_restoring_the_previous_state_keeps_the_damaged_bytes(folder):
    key, library = samples.store(folder, samples.game(deals=5)), samples.library_in(folder)
    asyncio.run(library.save(key, samples.game(deals=6), 1))
    (folder / "games" / f"{key}.json").write_bytes(b"half a fi")
    kept_as = asyncio.run(library.files.set_aside(key))
    assert len(samples.stored(folder, key).deals) == 5
    assert (folder / kept_as).read_bytes() == b"half a fi"


def test_a_sound_game_is_never_set_aside(folder):
    """As when two windows both offer to restore the same file."""
    key, library = samples.store(folder, samples.game(deals=5)), samples.library_in(folder)
    asyncio.run(library.save(key, samples.game(deals=6), 1))
    with pytest.raises(ChangedElsewhere):
        asyncio.run(library.files.set_aside(key))
    assert len(samples.stored(folder, key).deals) == 6


@pytest.mark.parametrize(
    "content", [b"", b"\0", b'{"_default":{"1":{"layout":1,"revision":1,"body":{"fill_in":7}}}}']
)
def test_damaged_settings_fall_back_to_the_defaults(folder, content):
    (folder / "settings").mkdir(parents=True)
    (folder / "settings/preferences.json").write_bytes(content)
    settings = SettingsFile(Store(Folder(folder)))
    assert settings.current == Settings()
    asyncio.run(settings.change(theme="dark"))
    assert SettingsFile(Store(Folder(folder))).current == Settings(
        theme="dark", house_rules=STANDARD
    )
