"""Pages that come, go and come back, on a stand-in for a browser."""

import asyncio
import contextvars
import gc
import weakref

import pytest

from scorer.display import visits
from scorer.library.documents.access import Access
from scorer.shell.screens import KeyPress
from scorer.widgets.layout import Layout
from storage.folder import Folder
from storage.shelf import Store
from tests import samples
from tests.headless import App, Client, in_a_loop


class Browser(Client):
    def send_data_channel_frame(self, *_):
        pass


@pytest.fixture
def connect(monkeypatch):
    async def connect_(app, route="/", **greeting):
        async def greet(_):
            return greeting

        async def main(page):
            page.web = True
            browser.visit = await app.visits.show(page)

        monkeypatch.setattr(visits, "_greeting_from", greet)
        browser = Browser(clock=app.clock)
        # As on the server, each connection has a context of its own.
        await asyncio.create_task(browser.start_with(main, route), context=contextvars.Context())
        return browser

    return connect_


@pytest.fixture
def access(folder):
    return Access(Store(Folder(folder)), "")


@in_a_loop
async def test_a_page_that_reconnects_leaves_no_old_connection_in_memory(app, folder, connect):
    key = samples.store(folder, samples.sitting(deals=3))
    pages = []
    for _ in range(8):
        browser = await connect(app, f"/game/{key}/play", visit="one")
        pages.append(weakref.ref(browser.page))
        browser.page.on_disconnect()
    gc.collect()
    assert [page() is not None for page in pages[1:]] == [False] * 6 + [True]


@in_a_loop
async def test_only_a_window_whose_page_stays_away_is_closed(app, connect, monkeypatch):
    monkeypatch.setattr(visits, "_MOST_AWAY", 1)
    first = await connect(app, visit="back")
    first.page.on_disconnect()
    back = await connect(app, visit="back")
    first.page.on_disconnect()
    gone = await connect(app, visit="gone")
    gone.page.on_disconnect()
    (await connect(app, visit="last")).page.on_disconnect()
    assert (await connect(app, visit="back")).visit is back.visit
    assert (await connect(app, visit="gone")).visit is not gone.visit


@pytest.mark.parametrize(
    ("told", "room"),
    [([0, 0, 0, 34], (360, 606)), ([20, 0, 10, -5], (330, 640)), (["a", 0, 0, 0], (360, 640))],
)
@in_a_loop
async def test_the_layout_keeps_clear_of_the_pages_insets(app, connect, told, room):
    browser = await connect(app, insets=told)
    layout = browser.visit.binding._context.run(Layout.current)
    assert (layout.width, layout.height) == room


@in_a_loop
async def test_back_after_renew_and_a_reload_keeps_the_keeper_in(folder, access, connect):
    key = samples.store(folder, samples.sitting(deals=0))
    old_key = access.keeper_key
    await access.renew()
    reloaded = await connect(App(folder, access), f"/game/{key}/sheet?key={access.keeper_key}")
    await reloaded.go(f"/game/{key}/play?key={old_key}")
    assert "Dealer: Řehoř" in reloaded.text()


async def watcher_of(app, key):
    return await app.open(f"/game/{key}/play?key={app.windows.access.watch_key(key)}")


async def keeper_of(app, key):
    return await app.open(f"/game/{key}/play?key={app.windows.access.keeper_key}")


async def game_seen_by(phone):
    await phone.finish_jobs()
    desk = phone.window.open_desk
    return desk.open_game.key if desk else None


async def play_on_to_a_rematch(keeper):
    """Gives the rematch's key."""
    if not keeper.window.desk.game.finished:
        await keeper.tap("Menu", "Shorten…", "End the game early")
    await keeper.tap("Rematch")
    return await game_seen_by(keeper)


@in_a_loop
async def test_a_watcher_whose_rematch_is_deleted_stays_in(folder, access):
    key = samples.store(folder, samples.sitting())
    app = App(folder, access)
    watcher = await watcher_of(app, key)
    keeper = await keeper_of(app, key)
    await keeper.tap("Rematch")
    await watcher.wait_for("Poslední, deal 1 of 4")
    address_in_rematch = watcher.window.navigator.address
    await keeper.tap("Menu", "Delete…")
    reloaded = await app.open(address_in_rematch)
    for phone in (watcher, reloaded):
        assert await game_seen_by(phone) == key
        assert "Anežka wins" in phone.text()
    await keeper.go(f"/game/{key}/play?key={access.keeper_key}")
    await keeper.tap("Rematch", "Cyril…", "Save")
    reloaded_late = await app.open(address_in_rematch)
    for phone in (watcher, reloaded, reloaded_late):
        assert "Poslední, deal 2 of 4" in phone.text()


@in_a_loop
async def test_a_watcher_who_slept_or_comes_late_sees_the_running_rematch(folder, access, connect):
    key = samples.store(folder, samples.sitting())
    app = App(folder, access)
    link = f"/game/{key}/play?key={access.watch_key(key)}"
    (await connect(app, link, visit="sleeper")).page.on_disconnect()
    keeper = await keeper_of(app, key)
    await play_on_to_a_rematch(keeper)
    await play_on_to_a_rematch(keeper)
    await keeper.tap("Cyril…", "Save")
    woken = await connect(app, link, visit="sleeper")
    late = await app.open(link)
    after_a_restart = await App(folder, access).open(link)
    for phone in (woken, late, after_a_restart):
        await phone.wait_for("Poslední, deal 2 of 4")


@in_a_loop
async def test_a_watcher_follows_a_chain_of_rematches_whatever_is_taken_from_it(folder, access):
    key = samples.store(folder, samples.sitting())
    app = App(folder, access)
    watcher = await watcher_of(app, key)
    keeper = await keeper_of(app, key)
    first = await play_on_to_a_rematch(keeper)
    second = await play_on_to_a_rematch(keeper)
    assert await game_seen_by(watcher) == second
    await keeper.tap("Undo")
    assert await game_seen_by(watcher) == first
    third = await play_on_to_a_rematch(keeper)
    for earlier in (key, first):
        await app.library.set_deleted(earlier, deleted=True)
    assert await game_seen_by(watcher) == third
    assert await game_seen_by(await watcher_of(App(folder, access), key)) == third


@in_a_loop
async def test_a_watcher_follows_a_rematch_that_another_process_starts(folder, access):
    key = samples.store(folder, samples.sitting())
    watcher = await watcher_of(App(folder, access), key)
    rematch = await play_on_to_a_rematch(await keeper_of(App(folder, access), key))
    await watcher.wait(5)
    assert await game_seen_by(watcher) == rematch


@in_a_loop
async def test_everyone_follows_a_rematch_that_is_deleted_and_brought_back(folder, access):
    key = samples.store(folder, samples.sitting())
    app = App(folder, access)
    early = await watcher_of(app, key)
    keeper = await keeper_of(app, key)
    rematch = await play_on_to_a_rematch(keeper)
    invited_to_the_rematch = await watcher_of(app, rematch)
    second_keeper = await keeper_of(app, rematch)
    await keeper.tap("Menu", "Delete…")
    assert "was deleted" in second_keeper.text()
    reloaded = await watcher_of(app, rematch)
    await keeper.tap("Bring back")
    for phone in (early, invited_to_the_rematch, reloaded, second_keeper):
        assert await game_seen_by(phone) == rematch
        assert "Dealer: Cyril" in phone.text()
        assert "deleted" not in phone.text()


@in_a_loop
async def test_the_key_of_a_rematch_opens_neither_the_game_before_nor_its_next_rematch(
    folder, access
):
    key = samples.store(folder, samples.sitting())
    app = App(folder, access)
    keeper = await keeper_of(app, key)
    called_off = await play_on_to_a_rematch(keeper)
    watcher = await watcher_of(app, called_off)
    await keeper.tap("Undo")
    assert await game_seen_by(watcher) is None
    other = await play_on_to_a_rematch(keeper)
    for phone in (watcher, await watcher_of(app, called_off)):
        assert await game_seen_by(phone) is None
        assert "There is no such game here" in phone.text()
    for game in (key, other):
        await watcher.go(f"/game/{game}/play?key={access.watch_key(called_off)}")
        assert "This table needs a code" in watcher.text()


@in_a_loop
async def test_renewed_codes_shut_out_a_watcher_who_has_followed_a_rematch(folder, access):
    key = samples.store(folder, samples.sitting())
    app = App(folder, access)
    watcher = await watcher_of(app, key)
    keeper = await keeper_of(app, key)
    await play_on_to_a_rematch(keeper)
    await keeper.tap("Menu", "Invite the table", "Renew the codes", "Renew")
    assert "This table needs a code" in watcher.text()
    assert "Anežka" not in watcher.text()


@pytest.mark.parametrize("has_a_key", [True, False])
@in_a_loop
async def test_escape_does_nothing_for_a_watcher_or_a_stranger(folder, access, has_a_key):
    key = samples.store(folder, samples.sitting(deals=3))
    app = App(folder, access)
    phone = await (watcher_of(app, key) if has_a_key else app.open(f"/game/{key}/play"))
    before = phone.text()
    await phone.window.press(KeyPress("Escape"))
    await phone.settle()
    assert phone.text() == before
