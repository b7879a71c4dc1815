"""Writes a data folder and a link as this release stores them: `python -m tests.tools.fixtures N`.

Run it once for a new format version. The fixtures of a released version are never rewritten.
"""

import json
import shutil
import sys
from random import Random

from scorer.formats.link import link_to
from scorer.formats.people import Listed
from scorer.formats.record import from_json
from scorer.library.documents.access import Access
from scorer.library.games import changes
from scorer.rules.house import HouseRules
from scorer.rules.sitting import Sitting
from storage.folder import Folder
from storage.shelf import Store
from tests import own_rules, samples, tour
from tests.formats.test_link import LONGEST


async def add_own_rules(library):
    """A finished and an unfinished game by a table's own rules."""
    rules = {
        "sub_games": own_rules.FOUR,
        "stages": [*own_rules.FOUR, "maturita"],
        "lowest_wins": True,
        "dealer_sits_out": True,
    }
    finished = own_rules.whole_game(Random(1), rules, players=5) | {"id": "3-own-rules"}
    begun = finished | {"id": "3-own-rules-begun", "deals": finished["deals"][:7]}
    for document in (finished, begun):
        await library.receive(from_json(document))


async def fill(folder):
    library, found = samples.library_in(folder), tour.games("four-players", adjustment=-3)
    short = samples.record(
        Sitting(("Jan", "Eva", "Ota"), 0, HouseRules(deals_per_stage=2)), id="2-short"
    )
    for record in (found["finished"], found["changed"], found["rival"], found["deleted-1"], short):
        await library.receive(record)
    open_game = await library.open("2-changed")
    await open_game.apply(
        changes.Reseat(
            open_game.record, range(4), open_game.record.game.sitting.first_dealer, {"Ota": "Otík"}
        )
    )
    await library.set_deleted("2-deleted-1", deleted=True)
    await library.people.add([Listed("Jan", ("Honza",), ("Jenda",))], [])
    await library.people.meet(["Jan", "Eva"])
    await library.settings.change(save_at_last_tap=True)
    await add_own_rules(library)
    await library.read_all()
    listed = library.game_index.summaries() + library.game_index.summaries(deleted=True)
    return {e.key: [e.players, e.totals, e.finished, e.deleted, e.note] for e in listed}


if __name__ == "__main__":
    folder = samples.DATA / f"folders/version-{sys.argv[1]}"
    shutil.copytree(samples.DATA / "folders/version-1/settings", folder / "settings")
    expected = {"games": samples.run(fill(folder)), "with_previous": "2-changed"}
    access = Access(Store(Folder(folder)), "")
    samples.run(access.load())
    expected["watch_key"] = access.watch_key("2-changed")
    (folder / "expected.json").write_text(
        json.dumps(expected, ensure_ascii=False, indent=1) + "\n", "utf-8"
    )
    (folder / ".lock").unlink(missing_ok=True)
    link = samples.DATA / "links/version-1.txt"
    if not link.exists():
        link.parent.mkdir()
        link.write_text(link_to(LONGEST, tour.SITE) + "\n")
