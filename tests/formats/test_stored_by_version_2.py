"""What the second release stored and sent. Its own code (f9c43e7) wrote all of these files."""

import json
import shutil

import pytest

from scorer.formats.link import read_link
from scorer.formats.record import id_of, read_record
from scorer.library.receiving.arrivals import Received
from tests import samples
from tests.library.transfer.test_importing import bring_in, everything

FOLDER = samples.DATA / "folders/version-2-ancestries"
SENT = samples.DATA / "sent-by-version-2"
STORED = json.loads((FOLDER / "expected.json").read_bytes())["games"]
EXPECTED = json.loads((SENT / "expected.json").read_bytes())
NOT_DELETED = sorted(
    [players, totals] for players, totals, _, gone, _ in STORED.values() if not gone
)


@pytest.fixture
def library(folder):
    shutil.copytree(FOLDER, folder)
    return samples.library_in(folder)


def standings(library):
    return sorted([list(e.game.players), list(e.game.totals)] for e in everything(library))


@pytest.mark.parametrize("name", EXPECTED["ids"])
def test_a_record_with_no_id_gets_the_one_that_it_had(library, name):
    data = (SENT / f"{name}.json").read_bytes()
    assert id_of(read_record(data)) == EXPECTED["ids"][name]
    assert bring_in(library, data).counts == {Received.KNOWN: 1}


@pytest.mark.parametrize("name", EXPECTED["links"])
def test_each_link_opens_whole_and_adds_no_second_game(library, name):
    text = (SENT / f"{name}.txt").read_text("utf-8")
    record = read_link(text)
    found = [record.header.id, list(record.game.players), list(record.game.totals)]
    assert found == EXPECTED["links"][name]
    bring_in(library, text.encode(), "link.txt")
    assert standings(library) == NOT_DELETED


def test_the_backup_opens_whole_on_a_new_phone_and_is_nothing_new_on_the_old(library, tmp_path):
    data, new_phone = (SENT / "backup.json").read_bytes(), samples.library_in(tmp_path / "new")
    assert bring_in(library, data).counts == {Received.KNOWN: len(NOT_DELETED)}
    assert bring_in(new_phone, data).refused.kept == []
    for phone in (library, new_phone):
        assert standings(phone) == NOT_DELETED
        [rival] = phone.files.load("2-question").rivals
        assert list(rival.game.totals) == EXPECTED["links"]["question-other-side"][2]
