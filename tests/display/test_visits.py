"""Pages that come, go and come back, on a stand-in for a browser."""

import asyncio
import contextvars
import gc
import weakref

import pytest

from scorer.display import visits
from scorer.library.documents.access import Access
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


@in_a_loop
async def test_a_watcher_whose_rematch_is_deleted_stays_in(folder, access):
    key = samples.store(folder, samples.sitting())
    app = App(folder, access)
    watcher = await app.open(f"/game/{key}/play?key={access.watch_key(key)}")
    keeper = await app.open(f"/game/{key}/play?key={access.keeper_key}")
    await keeper.tap("Rematch")
    address_of_rematch = watcher.window.navigator.address
    await keeper.tap("Menu", "Delete…")
    await watcher.finish_jobs()
    reloaded = await app.open(address_of_rematch)
    for phone in (watcher, reloaded):
        assert phone.window.navigator.route.game_key == key
        assert "Anežka" in phone.text()
    await keeper.go(f"/game/{key}/play?key={access.keeper_key}")
    await keeper.tap("Rematch", "Cyril…", "Save")
    for phone in (watcher, reloaded):
        assert "Poslední, deal 2 of 4" in phone.text()
    reloaded_late = await app.open(address_of_rematch)
    assert reloaded_late.window.navigator.route.game_key == key
    assert "Anežka" in reloaded_late.text()
