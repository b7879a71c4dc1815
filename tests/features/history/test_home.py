import pytest

from scorer.rules import corrections
from tests import samples
from tests.features.play.test_play import assert_sees
from tests.headless import in_a_loop


def names_of_buttons(phone):
    return [name for name, _ in phone.buttons()]


@in_a_loop
async def test_a_first_visit_offers_the_rules_and_a_way_to_bring_games_in(app):
    phone = await app.open("/")
    await phone.tap("How to play", "Go back", "Bring games in…")
    assert_sees(phone, "Pick a file")


@in_a_loop
async def test_home_shows_the_last_result_unless_a_game_is_under_way(app, folder):
    key = samples.store(folder, samples.sitting())
    phone = await app.open("/")
    assert_sees(phone, "Last game", "Anežka wins")
    await phone.tap("Last game…")
    assert phone.window.navigator.route.game_key == key
    samples.store(folder, samples.sitting(deals=5))
    await phone.go("/")
    assert "Continue" in names_of_buttons(phone) and "Last game" not in phone.text()


def watch_the_games_files(app, monkeypatch):
    """Gives a list that grows with each look at the games' folder or at a file in it."""
    medium = app.library.store.medium
    looks = []

    def noting(look):
        def noted(name):
            if name.startswith("games"):
                looks.append(name)
            return look(name)

        return noted

    monkeypatch.setattr(medium, "statuses", noting(medium.statuses))
    monkeypatch.setattr(medium, "read", noting(medium.read))
    return looks


@in_a_loop
async def test_the_results_and_home_are_drawn_without_reading_other_games(app, folder, monkeypatch):
    keys = [samples.store(folder, samples.sitting()) for _ in range(3)]
    phone = await app.open("/")
    looks = watch_the_games_files(app, monkeypatch)
    await phone.go(f"/game/{keys[0]}/play")
    assert_sees(phone, "Rematch")
    await phone.go("/")
    assert_sees(phone, "Last game")
    assert looks == [f"games/{keys[0]}.json", "games"]


@in_a_loop
async def test_home_shows_a_deal_saved_here_at_once_and_reads_only_its_game(
    app, folder, monkeypatch
):
    samples.store(folder, samples.sitting())
    key = samples.store(folder, samples.sitting(deals=7))
    phone = await app.open("/")
    await phone.tap("Continue", "8", "Save")
    looks = watch_the_games_files(app, monkeypatch)
    await phone.go("/")
    assert_sees(phone, "Next: Betl")
    assert looks == ["games", f"games/{key}.json"]


@in_a_loop
async def test_the_top_three_are_filled_in_after_home_is_drawn(app, folder):
    players = ("Eva", "Jan", "Ota", "Iva")
    for day, totals in enumerate([(9, 5, 3, 1), (8, 4, 2, 0), (5, 9, 3, 1)], 1):
        samples.store(folder, corrections.totals_only(players, totals), started=f"2025-05-0{day}")
    phone = await app.open("/")
    place = names_of_buttons(phone).index("Season")
    await phone.finish_jobs()
    filled = names_of_buttons(phone)[place]
    assert filled == "Season 2025; 1. Eva, 2 wins; 2. Jan, 1 win; 3. Ota, 0 wins"
    await phone.tap(filled)
    assert phone.window.navigator.route.screen == "statistics"


@in_a_loop
async def test_an_empty_history_says_what_to_do_and_still_leads_to_deleted_games(app, folder):
    phone = await app.open("/history")
    assert_sees(phone, "No games yet.", "New game", "Add a finished game")
    assert "Search" not in phone.text() and "Deleted games" not in phone.text()
    await app.library.set_deleted(samples.store(folder, samples.sitting()), deleted=True)
    phone = await app.open("/history")
    await phone.tap("Deleted games")
    assert_sees(phone, "Bring back: Anežka")


@pytest.mark.parametrize(
    ("language", "search", "days"),
    [
        ("en", "6. 3. 2026", ["2026-03-06"]),
        ("en", "06.03.2026 cyril", ["2026-03-06"]),
        ("en", "2026-3-6", ["2026-03-06"]),
        ("en", "March", ["2026-03-06", "2025-03-16"]),
        ("en", "march 2025", ["2025-03-16"]),
        ("en", "Jan", []),
        ("en", "31. 2. 2026", []),
        ("cs", "brezen", ["2026-03-06", "2025-03-16"]),
        ("cs", "6. března", ["2026-03-06"]),
        ("cs", "ledna 2026", ["2026-01-06"]),
        ("cs", "červen", []),
        ("en", "6 Mar 2026", ["2026-03-06"]),
        ("en", "6 jan", ["2026-01-06"]),
        ("en", "6 Mar 2025", []),
        ("en", "6. 3.", ["2026-03-06"]),
        ("cs", "16.3.", ["2025-03-16"]),
        ("cs", "6. 3 rehor", ["2026-03-06"]),
    ],
)
@in_a_loop
async def test_the_search_finds_dates_and_months(app, folder, language, search, days):
    for day in ("2026-03-06", "2025-03-16", "2026-01-06", "2026-07-01"):
        samples.store(folder, samples.sitting(deals=1), started=day)
    await app.library.settings.change(language=language)
    form = (await app.open("/history")).window.state
    form.search.type(search)
    assert [game.day for game in form.games] == days
