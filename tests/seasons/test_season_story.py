"""What a story says of the season, as the season stood when the game ended."""

import asyncio
import json
import random
from dataclasses import replace

from scorer.cli import commands
from scorer.formats.record import read_record, write_record
from scorer.i18n import translator
from scorer.i18n.story import Narrator
from scorer.people.people import People
from scorer.rules import corrections, own
from scorer.rules.house import STANDARD
from scorer.seasons.portrait import Portrait
from scorer.seasons.season import Feat, Season, Selection
from scorer.seasons.story import facts
from scorer.seasons.story.of_season import facts_of_season
from scorer.seasons.summary import rules_digest, summary_of
from tests import samples
from tests.headless import App, in_a_loop

PLAYERS = ("Eva", "Ota", "Dana")
EVA_WINS = (30, 10, 0)
OTA_WINS = (10, 30, 0)
RUN = "Eva has won 3 games in a row this season."


def records(*results, month="2026-03"):
    return [
        samples.record(
            corrections.totals_only(PLAYERS, totals),
            id=f"{month}-{day}",
            started=f"{month}-{day:02}",
        )
        for day, totals in enumerate(results, 1)
    ]


def facts_of_each(played):
    games = [summary_of(record.header.id, record) for record in played]
    return [facts_of_season(game, games[::-1], People()) for game in games]


def test_a_new_leader_is_told_once():
    found = facts_of_each(records(EVA_WINS, OTA_WINS, OTA_WINS, OTA_WINS))
    assert found == [[], [], [facts.NewSeasonLeader(1)], [facts.WinningRun(1, 3)]]


def test_last_year_and_a_game_that_does_not_count_play_no_part():
    played = records(EVA_WINS, EVA_WINS, month="2025-12") + records(EVA_WINS, EVA_WINS, EVA_WINS)
    played[-1] = played[-1].with_header(in_statistics=False)
    assert facts_of_each(played) == [[]] * 5


def games_in_backup(name):
    backup = json.loads((samples.DATA / "inputs" / f"{name}.json").read_bytes())
    return [read_record(json.dumps(game).encode()) for game in backup["games"]]


def test_a_run_that_began_last_year_is_told_as_this_seasons():
    played = games_in_backup("story-run-new-year")
    game = played[-1].game
    narrator = Narrator(translator("en"), game, game.players)
    told = list(map(narrator.sentence, facts_of_each(played)[-1]))
    assert told == ["Alena has won 3 games in a row this season."]


def test_a_renamed_sub_game_keeps_its_records_and_its_row():
    played = games_in_backup("records-renamed-sub-game")
    games = [summary_of(record.header.id, record) for record in played]
    season = Season(games[::-1], People(), Selection(), ())
    assert (season.records[Feat.BEST].figure, season.records[Feat.WORST].figure) == (0, -24)
    assert not [fact for fact in facts_of_each(played)[-1] if isinstance(fact, facts.SeasonRecord)]
    portrait = Portrait(season, season.standings[0])
    assert [portrait.names[row] for row in portrait.per_deal] == ["Králové"]


def test_rules_compare_by_their_values_and_not_by_their_words():
    def digest(word, points):
        things = own.things_game(f"{word}_1", f"{word} 1", [(word, points)])
        count = own.count_game(word, word, word, -2, 4)
        sub_games = (*STANDARD.sub_games, things, count)
        return rules_digest(replace(STANDARD, sub_games=sub_games, stages=(things.key, word)))

    assert digest("kings", -5) == digest("aces", -5) != digest("aces", -6)


def test_season_facts_are_true_and_later_games_do_not_change_them():
    met = set()
    for seed in range(12):
        dice = random.Random(seed)
        results = [[dice.randint(-20, 20) for _ in PLAYERS] for _ in range(14)]
        played = records(*results)
        found = facts_of_each(played)
        assert facts_of_each(played[:8]) == found[:8]
        for count, of_game in enumerate(found, 1):
            for fact in of_game:
                check(fact, results[:count])
                met.add(getattr(fact, "feat", type(fact)))
                assert Narrator(translator("cs"), played[0].game, PLAYERS).sentence(fact)[-1] == "."
    feats = {Feat.BEST, Feat.WORST, Feat.WIDEST_WIN}
    assert met == {facts.NewSeasonLeader, facts.WinningRun, facts.FirstWin, *feats}


def leaders(results):
    def merit(player):
        places = [1 + sum(total > game[player] for total in game) for game in results]
        return -places.count(1), sum(places)

    best = min(map(merit, range(3)))
    return [player for player in range(3) if merit(player) == best]


def check(fact, results):
    *earlier, last = results
    match fact:
        case facts.NewSeasonLeader(player):
            assert leaders(results) == [player] != leaders(earlier)
        case facts.WinningRun(player, wins):
            won = [False] + [game[player] == max(game) for game in results]
            assert won[-wins - 1 :] == [False] + [True] * wins
        case facts.FirstWin(player, games):
            assert [game[player] == max(game) for game in results] == [False] * (games - 1) + [True]
        case facts.SeasonRecord(Feat.BEST, players, figure):
            assert figure == last[players[0]] == max(last) > max(map(max, earlier))
        case facts.SeasonRecord(Feat.WORST, players, figure):
            assert figure == last[players[0]] == min(last) < min(map(min, earlier))
        case facts.SeasonRecord(_, _, figure):
            *before, margin = [sorted(game)[-1] - sorted(game)[-2] for game in results]
            assert figure == margin > max(before)


async def stored(folder, played):
    library = samples.library_in(folder)
    return [(await library.receive(record)).key for record in played]


@in_a_loop
async def test_the_results_open_first_and_gain_the_seasons_facts_afterwards(folder):
    keys = await stored(folder, records(EVA_WINS, EVA_WINS, EVA_WINS, OTA_WINS))
    phone = await App(folder).open(f"/game/{keys[2]}")
    desk = phone.window.desk
    assert desk.results.story == ["First and last finish 30 points apart."]
    await phone.finish_jobs()
    assert RUN in desk.results.story


@in_a_loop
async def test_a_game_under_way_reads_no_other_game(folder):
    *_, key = await stored(folder, [*records(EVA_WINS), samples.record(samples.sitting(deals=3))])
    phone = await App(folder).open(f"/game/{key}")
    await phone.finish_jobs()
    assert not phone.window.library.game_index.is_read_in_full


def test_a_stored_game_is_exported_with_its_season_and_a_file_without(
    folder, tmp_path, monkeypatch
):
    monkeypatch.setattr(commands, "data_folder", lambda: folder)
    played = records(EVA_WINS, EVA_WINS, EVA_WINS)
    asyncio.run(stored(folder, played))
    file = tmp_path / "game.json"
    file.write_bytes(write_record(played[-1]))
    for source, has_season in ((played[-1].header.id, True), (str(file), False)):
        commands.export(translator("en"), source, tmp_path / "game.txt")
        assert (RUN in (tmp_path / "game.txt").read_text(encoding="utf-8")) == has_season
