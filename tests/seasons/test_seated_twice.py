"""A game that seats two names which are one person here."""

import asyncio

from scorer.i18n import notices, translator
from scorer.reports.season_sheet import SeasonSheet
from tests import samples
from tests.library.transfer.test_importing import bring_in
from tests.seasons.test_spellings_and_order import from_paper, season_in


def test_both_results_count_apart_and_the_import_says_so(folder):
    library = samples.library_in(folder)
    asyncio.run(library.people.change(lambda people: people.joined("Jan", "Honza", [])))
    alone = bring_in(library, from_paper((10, 0, 0), ("Honza", "Eva", "Ota"), id="a"))
    together = bring_in(library, from_paper((5, 3, 1), ("Honza", "Jan", "Eva"), id="b"))
    assert alone.remarks.kept == []
    [line] = notices.message_lines(translator("en"), together.remarks)
    assert "Jan and Honza count as one person, but both play in one game." in line
    season = season_in(library)
    points = {each.name: each.points for each in season.standings}
    assert points == {"Jan": 13, "Honza": 5, "Eva": 1, "Ota": 0}
    rows = list(SeasonSheet(season, translator("en")).game_rows())
    assert len(rows) == sum(each.games for each in season.standings)
