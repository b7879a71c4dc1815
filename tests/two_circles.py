"""A phone with a few games of the pub, which has no label, and of a family that has one."""

from decimal import Decimal

from scorer.rules.corrections import totals_only
from scorer.rules.money import Stake
from tests import samples

PUB = ("Ada", "Bob", "Cyril")
FAMILY = ("Babi", "Ada", "Děda")


async def add_game(library, day, players, group="", totals=(3, 2, 1), stake=None):
    record = samples.record(
        totals_only(players, totals), started=day, id=day, group=group, stake=stake
    )
    return (await library.receive(record)).key


async def stock(folder, label="Chata"):
    """The family played last. Its game of 2026-01-02 is deleted."""
    library = samples.library_in(folder)
    crown = Stake(Decimal(1), "Kč")
    await library.set_deleted(await add_game(library, "2026-01-02", FAMILY, label), deleted=True)
    await add_game(library, "2026-01-09", PUB)
    await add_game(library, "2026-01-10", FAMILY, label, (30, 0, -30), crown)
    await add_game(library, "2026-02-10", FAMILY, label, (0, 10, -10), crown)
    await library.read_all()
    return library
