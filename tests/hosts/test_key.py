"""Who gets into the served app, and where its key can be found."""

import pytest

from scorer.library.access import Access, Role
from storage.folder import Folder
from storage.shelf import Store
from tests import samples
from tests.ui.headless import App, in_a_loop


@pytest.fixture
def access(folder):
    return Access(Store(Folder(folder)), "", shared=False)


@in_a_loop
async def test_with_no_shared_table_a_visitor_still_needs_the_key(folder, access):
    game = samples.store(folder, samples.game(deals=3))
    app = App(folder, access)
    stranger = await app.open(f"/game/{game}/play")
    assert "terminal" in stranger.text()
    assert "Anežka" not in stranger.text()
    keeper = await app.open(f"/game/{game}/play?key={access.keeper_key}")
    await keeper.tap("Menu")
    assert "Hand over" in keeper.text()
    assert "Invite the table" not in keeper.text()


@in_a_loop
async def test_a_remembered_key_serves_only_until_it_is_renewed(folder, access):
    game = samples.store(folder, samples.game(deals=3))
    phone = await App(folder, access).open(f"/?key={access.keeper_key}")
    await phone.go("/history")
    assert phone.window.visitor.role is Role.KEEPER
    await access.renew()
    await phone.go(f"/game/{game}/play?key={access.watch_key(game)}")
    assert phone.window.visitor.role is Role.WATCHER
    await phone.go("/history")
    assert phone.window.visitor.role is Role.STRANGER
    assert phone.window.visitor.remembered_key != access.keeper_key


def test_a_key_that_is_not_valid_text_is_only_wrong(access):
    assert access.role("\ud800", "1") is Role.STRANGER


def test_a_folder_that_cannot_be_written_gives_a_key_for_this_run(folder, access):
    # Unlike a read-only folder, this stops root too.
    (folder / "settings/.writing").mkdir(parents=True)
    samples.run(access.load())
    assert access.role(access.keeper_key, None) is Role.KEEPER
    assert access.role("", None) is Role.STRANGER
