import base64
import json
import random
import tracemalloc
import zlib
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorer.formats import errors, jsonfile, link
from scorer.formats.record import from_json, to_json
from scorer.i18n import translator
from scorer.i18n.refusals import explain
from scorer.library.games import changes
from scorer.merging.version_vector import new_writer
from scorer.rules.errors import Refusal
from scorer.rules.money import Stake
from tests import examples, samples, simulated_seasons, strategies, tour
from tests.cli.test_cli import run  # noqa: F401
from tests.formats.test_record import any_json, places_in
from tests.headless import in_a_loop
from tests.refusals import refused_as
from tests.transfers import backup_files, imported, listed_ids, refusals


def played_on_two_phones(restarts=6):
    """A finished six-player game with the longest names, times, a stake, a note and corrections."""
    whole, dice = samples.sitting("six-players", players=samples.LONG_NAMES), random.Random(1)
    header = {"id": "20261218-190000-0a1b2c3d", "started": "2026-12-18T19:00:00+01:00"}
    record = samples.record(
        replace(whole, deals=()), note="Chata, Silvestr", stake=Stake(Decimal(2), "Kč"), **header
    )
    writers, now = [new_writer() for _ in range(restarts)], tour.BEGAN
    for at, deal in enumerate(whole.deals):
        now += timedelta(minutes=dice.randint(1, 6))
        timed, writer = (
            replace(deal, at=now.isoformat(timespec="minutes")),
            writers[at * restarts // 57],
        )
        mistakes = [strategies.deal(dice, deal.slot, 6)] * (at % 10 == 0)
        for each in (*(replace(m, at=timed.at) for m in mistakes), timed):
            record = changes.PutDeal(record, 0, each).next_state(record, writer)
    return record


LONGEST = played_on_two_phones()
CODE = link.code_of(LONGEST)


def coded(data):
    deflater = zlib.compressobj(wbits=-15, zdict=link._DICTIONARY)
    body = "B1" + base64.urlsafe_b64encode(
        deflater.compress(data) + deflater.flush()
    ).decode().rstrip("=")
    return f"{body}{zlib.crc32(body.encode()):08x}"


def test_a_finished_six_player_game_takes_at_most_1300_characters():
    made = link.link_to(LONGEST, "https://a.example/")
    assert len(made) - len("https://a.example/") <= 1300
    assert to_json(link.read_link(made)) == to_json(LONGEST)


@pytest.mark.parametrize(
    "record", tour.games("five-players", adjustment=-3).values(), ids=lambda r: r.header.id
)
def test_every_kind_of_game_comes_back_whole(record):
    assert to_json(link.read_link(link.code_of(record))) == to_json(replace(record, rivals=()))


def test_odd_times_and_unknown_keys_come_back_too():
    document = samples.document("half-played") | {"weather": [1, {"a": None}]}
    times = [
        "2026-10-25T02:58+02:00",
        "2026-10-25T02:01+01:00",
        7,
        "9999-12-31T23:59:59-12:00",
        "soon",
    ]
    for deal, at in zip(document["deals"], times, strict=False):
        deal |= {"at": at, "by": "Eva"}
    record = from_json(document)
    assert to_json(link.read_link(link.code_of(record))) == to_json(record)


def test_a_link_of_the_first_format_stays_readable():
    text = (samples.DATA / "links/version-1.txt").read_text("utf-8")
    assert list(link.read_link(text).game.totals) == samples.expected("six-players")["totals"]


@pytest.mark.parametrize(
    "form",
    ["{}", " {}\n", "Here: https://a.example/#/add/{}. Enjoy", "https://a.example/B1/%23/add/{}"],
)
def test_a_link_is_found_as_people_paste_it(form):
    for code in (CODE, f"{CODE[:70]}\n {CODE[70:]}")[: 1 + ("Enjoy" not in form)]:
        assert link.read_link(form.format(code)) == LONGEST


def test_any_cut_or_altered_character_is_refused_by_name():
    for at in range(2, len(CODE)):
        for broken in (CODE[:at], CODE[:at] + ("A" if CODE[at] != "A" else "b") + CODE[at + 1 :]):
            with refused_as("broken_link"):
                link.read_link(broken)


def test_a_later_format_is_called_newer_and_other_text_no_link():
    with refused_as("newer_link"):
        link.read_link(f"B3abc{zlib.crc32(b'B3abc'):08x}")
    with refused_as("not_a_link"):
        link.read_link("https://a.example/")


def test_inflating_stops_at_the_records_limit():
    with pytest.raises(errors.TooLarge):
        link.read_link(coded(b" " * 200_000_000))


def swelling(key_length, deals):
    """A short code in which every deal has one long key."""
    key = "k" * key_length
    return coded(json.dumps([{}, [[key]], [0] * deals, {key: [0] * deals}, []]).encode())


SWELLING = {
    "to 14 MB": (samples.DATA / "links/link-that-swells.txt").read_text("utf-8").strip(),
    "to 10 GB": swelling(key_length=200_000, deals=50_000),
}
TOO_LARGE = "It is larger than the limit of 1 MB."


@pytest.mark.parametrize("size", SWELLING)
def test_a_link_that_swells_is_refused_before_it_takes_up_the_memory(size):
    tracemalloc.start()
    try:
        with pytest.raises(errors.TooLarge):
            link.read_link(SWELLING[size])
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 8 * jsonfile.MEGABYTE


@pytest.mark.parametrize("size", SWELLING)
@in_a_loop
async def test_a_link_that_swells_is_refused_when_opened_pasted_or_in_a_file(app, size):
    code = SWELLING[size]
    assert TOO_LARGE in (await app.open(f"/add/{code}")).text()
    for pasted in (code, f"{code} {swelling(key_length=2000, deals=2000)}"):
        phone = await app.open("/backup")
        await phone.tap(("Paste a link, a code or cells", pasted), "Open what is pasted")
        await phone.wait_for(TOO_LARGE)
    assert refusals(imported(app.library, code.encode(), "a.txt")) == [f"a.txt: {TOO_LARGE}"]
    assert listed_ids(app.library) == []


def test_the_import_command_refuses_links_that_swell(run, folder):  # noqa: F811
    result = run("import", *SWELLING.values())
    assert result.returncode == 2
    assert result.stderr.count(TOO_LARGE) == len(SWELLING)
    assert listed_ids(samples.library_in(folder)) == []


@pytest.mark.parametrize("seed", range(4))
def test_a_link_holds_a_game_up_to_a_records_limit_and_a_backup_takes_that(seed, tmp_path):
    dice = random.Random(seed)
    document = to_json(samples.record(samples.sitting(dice.choice(samples.GAMES)), id="1"))
    key = dice.choice('kž"\n') * dice.randint(1, 5000)
    for deal in document["deals"]:
        deal[key] = 0
    room = jsonfile.MEGABYTE - len(jsonfile.to_bytes(document | {"filling": ""}))
    largest, too_large = (
        coded(jsonfile.to_bytes(link._packed(document | {"filling": "x" * length})))
        for length in (room, room + 1)
    )
    with pytest.raises(errors.TooLarge):
        link.read_link(too_large)
    ours, theirs = (samples.library_in(tmp_path / name) for name in ("ours", "theirs"))
    samples.run(ours.receive(link.read_link(largest)))
    assert refusals(imported(theirs, *backup_files(ours))) == []
    assert listed_ids(theirs) == ["1"]


def read_or_refuse(text):
    try:
        assert link.code_of(link.read_link(text))
    except Refusal as refusal:
        assert explain(translator("cs"), refusal).encode()


@given(st.text() | st.binary().map(coded) | st.from_regex(r"B[12][\w-]{0,40}", fullmatch=True))
def test_no_text_gets_a_traceback(text):
    read_or_refuse(text)


@pytest.mark.many_examples
@settings(max_examples=examples.up_to(500))
@given(st.data(), any_json)
def test_no_content_with_a_sound_check_gets_a_traceback(data, value):
    packed = json.loads(json.dumps(link._packed(to_json(tour.games("four-players")["changed"]))))
    node, key = data.draw(st.sampled_from(list(places_in(packed))))
    node[key] = value
    for document in (packed, value):
        read_or_refuse(coded(json.dumps(document).encode()))


def test_no_link_goes_on_for_300_characters_without_a_hyphen():
    site = "https://" + "a" * 190 + ".cz/"
    for document, *_ in simulated_seasons.fridays(60):
        record = from_json(document)
        address = link.link_to(record, site)
        assert max(map(len, address.split("-"))) <= 300
        assert link.read_link(address).game == record.game
