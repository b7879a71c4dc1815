from scorer.rules.corrections import totals_only
from tests import samples

AWKWARD_NAME = "A/B? #1 50%"


def test_a_reload_keeps_the_person_the_year_and_the_order(phone, server, folder):
    for day in ("2024-05-01", "2025-05-01"):
        game = totals_only([AWKWARD_NAME, "Bob", "Cyril"], [3, 2, 1])
        record = samples.record(game, started=day, id=day)
        samples.run(samples.library_in(folder).receive(record))
    phone.open(server.address).visit("/statistics")
    phone.tap("The year before", "Sort by: Per game", "1. A…")
    phone.reload().sees("Season 2024", f"{AWKWARD_NAME} – Bob")
    phone.visit("/statistics?year=2024&by=per-game")
    phone.tap("Export", "Picture…")
    phone.reload().sees("Season 2024", "Order: Per game", f"{AWKWARD_NAME} wins")
