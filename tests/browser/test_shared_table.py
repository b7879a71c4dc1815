import json

import psutil
from playwright.sync_api import expect

from scorer.formats.result import result_of
from tests import samples

PLAYERS = samples.sitting().players


def keeper_at(phone, server, key, screen="play"):
    return phone.open(f"{server.address}/#/game/{key}/{screen}?key={server.key}")


def watch_link(keeper, server):
    keeper.tap("Menu", "Invite the table")
    shown = keeper.text("/play?key=").first.text_content()
    keeper.tap("Go back")
    return f"{server.address}/#{shown.partition('#')[2]}"


def test_a_keeper_and_three_watchers_stay_in_step(new_phone, serve, folder):
    key, server = samples.store(folder, samples.sitting(deals=14)), serve("--lan")
    assert "█" in server.printed, "a QR code is printed"
    keeper = keeper_at(new_phone(), server, key)
    link = watch_link(keeper, server)
    *watchers, sleeper = (new_phone().open(link) for _ in range(3))
    sleeper.page.goto("about:blank")
    for done, deal in enumerate(samples.document("four-players")["deals"][14:18], 14):
        keeper.play(PLAYERS, [deal], done)
        for watcher in watchers:
            watcher.sees(f"Dealer: {PLAYERS[samples.stored(folder, key).next_slot.dealer]}")
    result = result_of(samples.record(samples.sitting(deals=18)))
    for watcher in (*watchers, sleeper.open(link)):
        watcher.sees_places(PLAYERS, result)
    sleeper.tap("Sheet")
    sleeper.sees("Filky s králem 2, dealer Cyril: ")
    expect(sleeper.control("Filky s králem 2…")).to_have_count(0)
    sleeper.page.goto(link.replace("/play?", "/adjustments?"))
    sleeper.sees("Watching", "Dealer: Žofie")
    expect(sleeper.page.get_by_role("textbox")).to_have_count(0)


def test_a_write_sent_with_a_watchers_key_is_refused_by_the_server(new_phone, serve, folder):
    """The page sends the very messages that saved a deal a moment ago, under the watching key."""
    key, server = samples.store(folder, samples.sitting(deals=0)), serve("--lan")
    phone = new_phone()
    phone.page.add_init_script(
        """const send = WebSocket.prototype.send;
        window.sent = [];
        WebSocket.prototype.send = function (data) {
          sent.push([this, data]);
          send.call(this, data);
        };
        window.again = messages => messages.forEach(([socket, data]) => send.call(socket, data));"""
    )
    link = watch_link(keeper_at(phone, server, key), server)
    phone.sees("Dealer: Řehoř")
    phone.page.evaluate("sent.length = 0")
    phone.tap("Cyril…", "Save")
    phone.sees("Deals recorded: 1/")
    phone.pause()
    phone.page.evaluate("again(window.entry = [...sent])")
    phone.sees("Deals recorded: 2/")
    phone.page.goto(link)
    phone.sees("Watching")
    phone.page.evaluate("again(entry)")
    phone.tap("Sheet")
    phone.sees("Poslední 3, dealer Žofie, next deal")
    assert len(samples.stored(folder, key).deals) == 2


def test_with_no_key_or_a_wrong_one_there_is_no_game_data(phone, serve, folder):
    key, server = samples.store(folder, samples.sitting(deals=3)), serve("--lan")
    frames = []
    phone.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f))
    )
    phone.open(f"{server.address}/#/game/{key}/play").sees("This table needs a code")
    phone.page.goto(f"{server.address}/#/history?key={'0' * 32}")
    phone.reload().sees("This table needs a code")
    assert b"needs a code" in b"".join(frames)
    assert b"Cyril" not in b"".join(frames)


def test_two_keepers_saving_at_once_make_one_entry(new_phone, serve, folder):
    key, server = samples.store(folder, samples.sitting(deals=0)), serve("--lan")
    first, second = (keeper_at(new_phone(), server, key) for _ in range(2))
    first.tap("Cyril…")
    second.tap("Žofie…")
    late_save = second.centre_of("Save")
    first.page.mouse.click(*first.centre_of("Save"))
    second.page.mouse.click(*late_save)
    for keeper in (first, second):
        expect(keeper.text("Deals recorded: 0/")).to_have_count(0)
    [deal] = samples.stored(folder, key).deals
    loser = second if deal.outcome.seats == (2,) else first
    loser.sees("Poslední 1 has just been saved in another window.")
    loser.tap("Got it")
    for keeper in (first, second):
        keeper.sees("Deals recorded: 1/")
    assert samples.stored(folder, key).deals == (deal,)


def test_codes_outlive_a_restart_until_they_are_renewed(new_phone, serve, folder):
    key, earlier = samples.store(folder, samples.sitting(deals=0)), serve("--lan")
    earlier.stop()
    server = serve("--lan")
    assert server.key == earlier.key
    keeper, other = (keeper_at(new_phone(), server, key) for _ in range(2))
    watcher = new_phone().open(watch_link(keeper, server))
    watcher.sees("Dealer: Řehoř")
    keeper.tap("Menu", "Invite the table", "Renew the codes", "Renew")
    for shut_out in (other, watcher):
        shut_out.sees("This table needs a code")
    renewed = server.next_key()
    assert renewed != server.key
    keeper.page.go_back()
    keeper.page.wait_for_url(f"**/play?key={renewed}")
    keeper.reload().sees("Dealer: Řehoř")


def test_only_a_keeper_may_send_much(new_phone, serve, folder, tmp_path):
    server, stranger, keeper = serve("--lan"), new_phone(), new_phone()
    stranger.open(server.address).sees("This table needs a code")
    closed_with = stranger.page.evaluate(
        """() => new Promise(done => {
            const socket = new (Object.getPrototypeOf(sockets[0].constructor))(sockets[0].url);
            socket.onopen = () => socket.send(new Uint8Array(20_000_000).fill(0x90));
            socket.onclose = event => done(event.code);
        })"""
    )
    assert closed_with in (1009, 1006)
    assert psutil.Process(server.process.pid).memory_info().rss < 300 * 2**20
    large = {
        "format": "barnabasky-backup",
        "version": 1,
        "games": [samples.document("half-played")],
    }
    (tmp_path / "b.json").write_text(json.dumps(large) + " " * 5_000_000)
    keeper.open(f"{server.address}/#/backup?key={server.key}").upload(
        "Pick a file", tmp_path / "b.json"
    )
    keeper.sees("Added: 1")
