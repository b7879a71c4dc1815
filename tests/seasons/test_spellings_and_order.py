"""What must not split a season, and the order of the games of one day."""

import asyncio
from decimal import Decimal

import pytest

from scorer.i18n import translator
from scorer.people.people import People
from scorer.reports.season_sheet import SeasonSheet
from scorer.rules import corrections
from scorer.rules.money import Stake
from scorer.rules.names import person_key
from scorer.seasons.season import Season, Selection
from tests import samples
from tests.library.transfer.test_importing import bring_in

FAMILY = "Eva 👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def import_inputs(library, *names):
    """Gives the report on the last of them."""
    for name in names:
        report = bring_in(library, (samples.DATA / "inputs" / f"{name}.json").read_bytes())
    asyncio.run(library.read_all())
    return report


def season_in(library):
    asyncio.run(library.read_all())
    return Season(library.game_index.summaries(), library.people.current, Selection(), ())


def from_paper(totals=(1, 2, 3), players=("Alena", "Bořek", "Cyril"), **header):
    return samples.record(corrections.totals_only(players, totals), **header)


def test_an_invisible_mark_makes_no_second_alena(folder):
    library = samples.library_in(folder)
    import_inputs(library, "invisible-mark")
    games = {each.name: each.games for each in season_in(library).standings}
    assert games == {"Alena": 2, "Bořek": 2, "Cyril": 2}


@pytest.mark.parametrize("mark", "\u200b\u200c\u200d\u200e\u2060\ufeff\u00ad\ufe0f\u034f\u3164")
def test_no_invisible_mark_counts_wherever_it_stands(mark):
    spellings = (f"{mark}Alča", f"Alc{mark}\u030ca", f"Alča {mark}")
    assert set(map(person_key, spellings)) == {"alča"}


def test_emoji_sequences_stay_whole():
    for name in (FAMILY, SCOTLAND, "Ota ❤\ufe0f"):
        assert People().person(f"{name}\u200b").name == name
    assert person_key(SCOTLAND) != person_key("🏴")


def test_a_currency_is_one_however_it_is_spelt(folder):
    library = samples.library_in(folder)
    import_inputs(library, "currency")
    sheet = SeasonSheet(season_in(library), translator("en"))
    assert sheet.money(sheet.season.standings[0]) == "+20 Kč"
    assert {row.currency for row in sheet.game_rows()} == {"Kč"}


def test_games_from_paper_go_last_in_their_day_in_the_order_they_were_added(folder):
    library = samples.library_in(folder)
    bring_in(library, from_paper(id="20261225-2", started="2026-03-13"))
    bring_in(library, from_paper(id="20261225-1", started="2026-03-13"))
    bring_in(library, from_paper(id="late", started="2026-03-13T23:30-05:00"))
    bring_in(library, from_paper(id="next-day", started="2026-03-14T00:10+01:00"))
    import_inputs(library, "same-day")
    played = [game.id for game in season_in(library).games]
    assert played == ["a", "b", "late", "20261225-1", "20261225-2", "next-day"]


@pytest.mark.parametrize("stake", [None, Stake(Decimal("0.10"), "€"), Stake(Decimal(2))])
def test_a_kept_summary_has_the_stake(folder, stake):
    samples.store(folder, samples.sitting(), stake=stake)
    asyncio.run(samples.library_in(folder).read_all())
    game_index = samples.library_in(folder).game_index
    game_index.load()
    assert [game.stake for game in game_index.summaries()] == [stake]
