import json
import os
import socket
import subprocess
import sys

import pytest

from scorer.rules.corrections import totals_only
from tests import samples, simulated_seasons, two_circles
from tests.browser.hosts import environment

FOUR = samples.path_of("four-players")


@pytest.fixture
def run(folder, tmp_path):
    def command(*arguments, python=(), **variables):
        return subprocess.run(
            [sys.executable, *python, samples.ROOT / "main.py", *map(str, arguments)],
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=environment(folder, **variables),
            timeout=120,
        )

    return command


def test_score_prints_the_expected_result_as_json(run):
    printed = json.loads(run("score", samples.path_of("half-played"), "--json").stdout)
    assert samples.expected("half-played").items() <= printed.items()


def test_json_in_a_pipe_survives_any_code_page(run):
    piped = run("score", FOUR, "--json").stdout.encode()
    assert "Řehoř" in json.loads(piped.decode("cp852"))["players"]


def test_output_is_utf_8_in_the_system_language_unless_told(run):
    czech = {"LANGUAGE": "", "LC_ALL": "cs_CZ.ISO8859-2", "PYTHONIOENCODING": "ascii"}
    assert "1. Anežka: −3\u00a0body" in run("score", FOUR, **czech).stdout
    assert "−3 points" in run("score", FOUR, "--lang", "en", **czech).stdout
    assert "−118\u00a0bodů" in run("--lang", "cs", "score", FOUR).stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["score", samples.DATA / "bad-records/five-pairs.json"], "five-pairs.json: Deal 1"),
        (["score", "missing.json"], "missing.json: There is no such file"),
        (["score", "."], "This is a folder"),
        (["export", "no-such-id", "-o", "a.csv"], "no stored game has this id"),
        (["export", FOUR, "-o", "a.pdf"], "a.pdf: The name must end in one of: .txt, .csv"),
        (
            ["export", FOUR, "-o", "nowhere/a.csv"],
            f"nowhere{os.sep}a.csv: There is no such file or folder",
        ),
        (["import", "missing.json"], "missing.json: There is no such file"),
        (["stats", "--from", "2026-02-30"], "“2026-02-30” is not a date"),
        (["stats", "--from", "2026-02-01", "--to", "2026-01-01"], "after its end on 2026-01-01"),
        (["stats", "-o", "a.html"], "must end in one of: .txt, .csv, .xlsx."),
        (["link", FOUR, "--site", "javascript:alert(1)"], "must begin with https://"),
        (["import", "https://cards.example/#/add/B1abc"], "cut short or altered"),
        (["serve", "--port", "70000"], "a port is a number"),
        (["serve", "--address", "192.168.1.20:8550"], "such as 192.168.1.20"),
        (["serve", "--address", "0.0.0.0"], "such as 192.168.1.20"),
        (["--lang", "cs", "export"], "chybí povinné argumenty"),
    ],
)
def test_bad_input_exits_2_with_a_plain_message(run, arguments, words):
    result = run(*arguments)
    assert (result.returncode, "Traceback" in result.stderr) == (2, False)
    assert words in result.stderr


def test_a_port_in_use_gets_a_clear_message(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--port", taken.getsockname()[1])
    assert result.returncode == 2
    assert "Another program is using it. Choose another with --port." in result.stderr


def test_import_games_export_and_backup(run, tmp_path):
    for name, started in (("half-played", "2026-02-01"), ("six-players", "2026-01-01T20:00Z")):
        record = {**samples.document(name), "started": started}
        (tmp_path / f"{name}.json").write_text(json.dumps(record))
    assert run("import", "half-played.json", "six-players.json").stdout == "Added: 2\n"
    newer, older = json.loads(run("games", "--json").stdout)
    assert (newer["finished"], older["totals"]) == (
        False,
        samples.expected("six-players")["totals"],
    )
    assert run("export", older["id"], "-o", "OUT.CSV").returncode == 0
    assert "Luboš" in (tmp_path / "OUT.CSV").read_text("utf-8")
    assert run("backup", "-o", "all.json").stdout == "Games in the backup: 2\n"
    assert run("import", "all.json").stdout == "Here already: 2\n"


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        ("a.csv", "Pick the .json file"),
        ("a.html", "Pick the .json file"),
        ("a.xlsx", "use a backup instead"),
    ],
)
def test_importing_an_export_by_mistake_says_which_file_to_pick(run, mistake, advice):
    run("export", FOUR, "-o", mistake)
    result = run("import", mistake, FOUR)
    assert (result.returncode, result.stdout) == (2, "Added: 1\n")
    assert advice in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        ["score", FOUR],
        ["games"],
        ["export", FOUR, "-o", "a.xlsx"],
        ["backup", "-o", "a.json"],
        ["import", FOUR],
        ["build-web", "-o", "site"],
    ],
    ids=lambda arguments: arguments[0],
)
def test_commands_with_no_window_do_not_import_flet(run, arguments):
    result = run(*arguments, python=["-X", "importtime"])
    imported = [line.split("|")[-1].strip() for line in result.stderr.splitlines()]
    assert (result.returncode, "scorer.cli" in imported) == (0, True)
    assert not [module for module in imported if module.startswith("flet")]


def test_a_game_goes_to_another_folder_by_its_link_or_its_code(run, tmp_path):
    link = run("link", FOUR, "--site", "https://cards.example/b/").stdout.strip()
    code = run("link", FOUR).stdout.strip()
    assert link == f"https://cards.example/b/#/add/{code}"
    assert run("import", link).stdout == "Added: 1\n"
    assert run("import", code, FOUR).stdout == "Here already: 2\n"


def test_a_backup_never_overwrites_games_that_it_lacks(run, tmp_path):
    run("import", FOUR)
    for _ in range(2):
        assert run("backup", "-o", "b.json").stderr == ""
    result = run("backup", "-o", "b.json", BARNABASKY_DATA=str(tmp_path / "mistyped"))
    assert "kept as b-kept-1.json" in result.stderr
    assert len(json.loads((tmp_path / "b-kept-1.json").read_bytes())["games"]) == 1


def test_stats_agree_with_figures_worked_out_without_the_app(run, tmp_path):
    evenings = simulated_seasons.fridays()
    (tmp_path / "b.json").write_text(json.dumps(simulated_seasons.backup(evenings)))
    assert run("import", "b.json").stdout == "Added: 104\nJoined with another name: Hana, Jan\n"
    printed = json.loads(
        run("stats", "--from", "2026-01-02", "--to", "25. 12. 2026", "--json").stdout
    )
    found = {
        simulated_seasons.person_called(each["name"]): tuple(
            each[key] for key in ("games", "wins", "average_place", "points")
        )
        for each in printed["players"]
    }
    assert found == {
        name: pytest.approx(row) for name, row in simulated_seasons.table(evenings[52:]).items()
    }
    order = [(-each["wins"], each["average_place"]) for each in printed["players"]]
    assert order == sorted(order)
    assert run("stats", "-o", "s.txt").returncode == 0
    assert (tmp_path / "s.txt").read_text("utf-8") == run("stats").stdout


def test_stats_by_an_average_give_no_place_to_someone_with_few_games(run, folder):
    for guest in ("Cyril", "Cyril", "Cyril", "Cyril", "Guest"):
        samples.store(folder, totals_only([guest, "Ada", "Bob"], [-10, -20, -60]))
    players = json.loads(run("stats", "--by", "per-game", "--json").stdout)["players"]
    keys = ("name", "place", "per_game", "points")
    assert [tuple(player[key] for key in keys) for player in players] == [
        ("Cyril", 1, 20, -40),
        ("Ada", 2, 10, -100),
        ("Bob", 3, -30, -300),
        ("Guest", None, 20, -10),
    ]
    assert run("stats", "--by", "luck").returncode == 2


def test_the_commands_agree_that_a_game_of_one_deal_does_not_count(run, folder, tmp_path):
    key = samples.store(folder, samples.sitting(deals=1, ended_early=True))
    run("export", key, "-o", "game.json")
    assert json.loads(run("score", "game.json", "--json").stdout)["not_counted"] == "too_short"
    assert json.loads(run("games", "--json").stdout)[0]["not_counted"] == "too_short"
    assert "Ended early, not in the statistics" in run("games").stdout
    assert json.loads(run("stats", "--json").stdout) == {"games": 0, "players": []}


def test_import_names_a_deleted_game_and_restores_it_only_when_told(run, folder):
    key = samples.store(folder, samples.sitting(), started="2026-03-01")
    run("backup", "-o", "old.json")
    samples.run(samples.library_in(folder).set_deleted(key, deleted=True))
    result = run("import", "old.json")
    assert result.returncode == 0
    assert "Žofie (1 Mar 2026) was deleted, and stays deleted." in result.stdout
    assert "--bring-back" in result.stdout
    assert samples.library_in(folder).files.read(key).deleted
    result = run("import", "--bring-back", "old.json")
    assert result.stdout == "Brought back from deleted games: 1\n"


def test_stats_take_one_group_and_say_who_pays_whom(run, folder):
    samples.run(two_circles.stock(folder))
    family = json.loads(run("stats", "--group", "chata", "--json").stdout)
    assert family["games"] == 2
    assert family["payments"] == [
        {"from": "Děda", "to": "Babi", "amount": 30, "currency": "Kč"},
        {"from": "Děda", "to": "Ada", "amount": 10, "currency": "Kč"},
    ]
    pub = json.loads(run("stats", "--group", "", "--json").stdout)
    assert pub["games"] == 1
    assert "payments" not in pub
    assert json.loads(run("stats", "--json").stdout)["games"] == 3
    games = json.loads(run("games", "--json").stdout)
    assert [game.get("group") for game in games] == ["Chata", "Chata", None]
    refused = run("stats", "--group", "{x}")
    assert refused.returncode == 2
    assert refused.stderr == 'No game is in the group "{x}". The groups are: "Chata".\n'
