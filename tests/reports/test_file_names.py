"""Two games never share the name of an exported file."""

import json

from scorer.formats.record import from_json
from scorer.reports.export import game_file_name
from tests import samples


def test_two_games_of_one_game_have_two_names():
    backup = json.loads((samples.DATA / "inputs" / "two-games-one-evening.json").read_bytes())
    assert [game_file_name(from_json(game), ".csv") for game in backup["games"]] == [
        "barnabasky-2026-05-08-1800-alena-borek-cyril.csv",
        "barnabasky-2026-05-08-2100-alena-borek-cyril.csv",
    ]


def test_so_do_games_with_no_time_or_no_date():
    records = [samples.record(id=id_, started=day) for id_ in "ab" for day in ("2026-05-08", None)]
    assert len({game_file_name(record, ".csv") for record in records}) == len(records)
