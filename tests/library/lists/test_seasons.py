from scorer.library.library import Library
from scorer.rules import corrections
from storage.folder import Folder
from storage.shelf import Store
from tests import samples
from tests.headless import in_a_loop


async def add_game(library, day):
    game = corrections.totals_only(["Dana", "Emil", "Filip"], [3, 2, 1])
    await library.receive(samples.record(game, started=day, id=day))


async def library_of(path, *days):
    library = Library(Store(Folder(path)))
    for day in days:
        await add_game(library, day)
    return library


@in_a_loop
async def test_a_year_has_no_season_until_every_game_is_read(tmp_path):
    library = await library_of(tmp_path, "2025-05-01", "2026-05-01", "2026-05-02")
    assert library.seasons.of_year(2026) is None
    steps = library.game_index.scan()
    for _ in range(2):
        next(steps)
        assert library.seasons.of_year(2026) is None
    next(steps)
    assert len(library.seasons.of_year(2026).games) == 2


@in_a_loop
async def test_a_season_is_kept_until_the_games_or_the_people_change(tmp_path):
    library = await library_of(tmp_path, "2026-05-01")
    await library.read_all()
    season = library.seasons.of_year(2026)
    await library.read_all()
    library.people.refresh()
    assert library.seasons.of_year(2026) is season
    await library.people.change(lambda people: people.renamed("Dana", "Danka", []))
    assert library.seasons.of_year(2026).standings[0].name == "Danka"
    await add_game(library, "2026-05-02")
    await library.read_all()
    assert library.seasons.of_year(2026).standings[0].wins == 2
