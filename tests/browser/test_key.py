"""The served app needs its key on 127.0.0.1 too, and the keeper's browser remembers it."""

import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests import samples
from tests.browser.hosts import Server
from tests.browser.test_shared_table import keeper_at, watch_link

NEEDS_THE_KEY = "This browser needs the key"


def open_afresh(phone, address):
    """As in a new tab, which has nothing from the last page but what the browser has stored."""
    phone.page.goto("about:blank")
    return phone.open(address)


def test_a_visitor_gets_no_game_until_they_have_opened_the_printed_address(
    new_phone, serve, folder
):
    sitting = samples.store(folder, samples.sitting(deals=3))
    server = serve()
    assert server.link in server.printed.split()
    bookmark = f"{server.address}/#/game/{sitting}/play"
    phone = new_phone(knows_the_key=False)
    frames = []
    phone.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f))
    )
    for address in (server.address, bookmark, f"{bookmark}?key={'0' * 32}"):
        open_afresh(phone, address).sees(NEEDS_THE_KEY, "terminal")
    assert NEEDS_THE_KEY.encode() in b"".join(frames)
    assert b"Cyril" not in b"".join(frames)
    assert server.key.encode() not in b"".join(frames)

    phone.page.goto(server.link)
    phone.sees("New game")
    expect(phone.control("Invite the table")).to_have_count(0)
    open_afresh(phone, server.address).sees("New game")
    server.stop()
    assert serve(port=server.port).key == server.key
    open_afresh(phone, bookmark).tap("Cyril…", "Save")
    phone.sees("Deals recorded: 4/")


def test_a_watching_link_shows_the_watchers_view_and_leaves_the_keepers_key(phone, serve, folder):
    sitting = samples.store(folder, samples.sitting(deals=0))
    server = serve("--lan")
    link = watch_link(keeper_at(phone, server, sitting), server)
    open_afresh(phone, link).sees("Watching")
    open_afresh(phone, server.address).sees("New game")


def test_a_renewed_key_replaces_the_old_one_in_the_browser(phone, serve, folder):
    sitting = samples.store(folder, samples.sitting(deals=0))
    server = serve("--lan")
    keeper_at(phone, server, sitting).tap("Menu", "Invite the table", "Renew the codes", "Renew")
    phone.page.wait_for_url(f"**?key={server.next_key()}")
    for address in (server.link, server.address):
        open_afresh(phone, address).sees("New game")


def test_a_browser_that_stores_nothing_keeps_the_key_in_its_address(new_phone, server):
    phone = new_phone(knows_the_key=False)
    phone.page.add_init_script(
        """Object.defineProperty(window, "localStorage", {
          get() { throw new DOMException("Site data is blocked", "SecurityError"); },
        });"""
    )
    phone.open(server.link).tap("New game")
    phone.page.wait_for_url(f"**/new?key={server.key}")
    phone.reload().sees("Player 1")
    open_afresh(phone, server.address).sees(NEEDS_THE_KEY)


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in browser is a shell script")
@pytest.mark.parametrize(
    "command",
    [[sys.executable, "main.py"], [Path(sys.executable).with_name("flet"), "run", "--web"]],
    ids=["main", "flet-run"],
)
def test_the_browser_that_the_app_opens_gets_in_with_no_key_in_its_arguments(
    new_phone, folder, tmp_path, command
):
    stand_in = tmp_path / "browser"
    stand_in.write_text('#!/bin/sh\necho "opened $*"\n')
    stand_in.chmod(0o755)
    variables = {"BROWSER": str(stand_in), "FLET_FORCE_WEB_SERVER": "true"}
    with Server(folder, command=command, **variables) as server:
        [_, opened] = next(line for line in server.process.stdout if "opened " in line).split()
        assert server.key not in opened
        phone = new_phone().open(opened)
        phone.sees("New game")
        phone.page.wait_for_url(server.link)
        open_afresh(phone, server.address).sees("New game")
        new_phone().open(opened).sees(NEEDS_THE_KEY)
