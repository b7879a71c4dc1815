"""What the commands say about renamed people and likely doubles."""

import asyncio
import json

from scorer.cli import commands, main
from scorer.i18n import translator
from tests import samples

ENGLISH = translator("en")
INPUTS = samples.DATA / "inputs"


def test_lists_and_exports_say_the_new_name_and_json_the_old(folder, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(commands, "data_folder", lambda: folder)
    library = samples.library_in(folder)
    asyncio.run(library.receive(samples.found_input("rename")))
    asyncio.run(library.people.change(lambda people: people.renamed("Alena", "Alča", [])))
    commands.games(ENGLISH, as_json=True)
    assert "Alena" in json.dumps(json.loads(capsys.readouterr().out))
    commands.games(ENGLISH, as_json=False)
    assert "Alča" in capsys.readouterr().out
    commands.export(ENGLISH, "a", tmp_path / "a.txt")
    assert "1. Alča" in (tmp_path / "a.txt").read_text(encoding="utf-8")


def test_import_names_a_likely_double(folder, capsys, monkeypatch):
    monkeypatch.setattr(commands, "data_folder", lambda: folder)
    files = [str(INPUTS / f"paper-twice-{number}.json") for number in (1, 2)]
    assert main(["import", *files]) == 0
    words = "added twice. (20261225-210004-4f610824, 20261225-220004-a71bdcf6)"
    assert words in capsys.readouterr().err
