"""Every whole link in any text comes in, pasted or as a file."""

import textwrap

import pytest

from scorer.cli.arguments import main
from scorer.formats.link import code_of, links_in
from scorer.formats.record import write_record
from scorer.library.receiving.arrivals import Received
from tests import samples
from tests.headless import in_a_loop
from tests.refusals import refused_as
from tests.transfers import backup_with, imported, listed_ids, refusals

GAMES = [samples.record(samples.sitting(deals=deals), id=f"1-{deals}") for deals in (5, 9)]
CODES = [code_of(game) for game in GAMES]
LINKS = [f"https://cards.example/#/add/{code}" for code in CODES]
FILES = {"two-links.txt": 2, "wrapped-link.txt": 1, "link-after-greeting.txt": 1}


def text_of(name):
    return (samples.DATA / "inputs" / name).read_text("utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", FILES)
def test_a_file_gives_all_its_links(folder, name, encoding):
    report = imported(samples.library_in(folder), text_of(name).encode(encoding), name)
    assert (report.counts, refusals(report)) == ({Received.ADDED: FILES[name]}, [])


@pytest.mark.parametrize("name", FILES)
def test_the_command_takes_the_text_itself(capsys, name):
    assert main(["import", text_of(name)]) == 0
    assert capsys.readouterr().out == f"Added: {FILES[name]}\n"


@pytest.mark.parametrize("parts", [CODES, LINKS], ids=["codes", "links"])
@pytest.mark.parametrize("form", ["{}{}", "[1. 3.] Ahoj {} a {}Alena", "{0} <{0}>, {1}."])
def test_links_are_found_however_the_lines_are_broken(parts, form):
    for width in range(1, 80):
        lines = textwrap.wrap(form.format(*parts), width)
        assert links_in("\r\n> ".join(lines)) == (CODES, 0)


@pytest.mark.parametrize("parts", [CODES, LINKS], ids=["codes", "links"])
def test_a_broken_link_is_named_and_the_whole_one_comes_in(folder, parts):
    library = samples.library_in(folder)
    report = imported(library, f"{parts[0][:-9]}\n{parts[1]}".encode(), "chat.txt")
    assert listed_ids(library) == ["1-9"]
    assert refusals(report) == ["chat.txt: The link is cut short or altered. Ask for it again."]


def test_a_link_in_a_records_note_is_only_text(folder):
    library = samples.library_in(folder)
    imported(library, write_record(GAMES[0].with_header(note=CODES[1])))
    assert listed_ids(library) == ["1-5"]


def test_a_text_of_false_starts_is_refused_in_good_time():
    with refused_as("broken_link"):
        links_in("B1 " * 600_000)


@in_a_loop
async def test_two_pasted_links_both_come_in(app):
    phone = await app.open("/backup")
    await phone.tap(
        ("Paste a link, a code or cells", text_of("two-links.txt")), "Open what is pasted"
    )
    await phone.wait_for("Added: 2")


@pytest.mark.parametrize("form", ["{}", "```json\n{}\n```\n"])
@pytest.mark.parametrize(
    "data", [write_record(GAMES[0]), backup_with(GAMES[0])], ids=["game", "all"]
)
@in_a_loop
async def test_a_record_or_a_backup_can_be_pasted_too(app, form, data):
    phone = await app.open("/backup")
    await phone.tap(
        ("Paste a link, a code or cells", form.format(data.decode())), "Open what is pasted"
    )
    await phone.wait_for("Added: 1")
    assert app.library.files.load("1-5").game == GAMES[0].game
