"""Every screen and panel of the app, each with a way to reach it.

The double-tap test, the fit tests and the screenshots all walk this one list, and a test checks
that no screen is missing from it.
"""

import json
from dataclasses import replace
from datetime import datetime, timedelta
from decimal import Decimal
from random import Random
from typing import NamedTuple

from scorer.formats.link import code_of
from scorer.formats.people import Listed
from scorer.formats.record import from_json
from scorer.merging.merge import merge
from scorer.rules import corrections, table_change
from scorer.rules.deal import Deal
from scorer.rules.game import Game
from scorer.rules.house import STANDARD
from scorer.rules.money import Stake
from scorer.rules.outcomes import Skipped, Takers
from scorer.rules.sitting import Adjustment
from tests import samples, simulated_seasons
from tests.rules.by_hand import SimulatedEvening

SITE = "https://cards.example/barnabasky/"
BEGAN = datetime.fromisoformat("2026-12-18T19:00+01:00")


class Scene(NamedTuple):
    name: str
    address: str
    taps: tuple = ()
    """Names of controls, or (label, text) for typing."""
    watcher: bool = False


def _timed(game):
    times = (
        (BEGAN + timedelta(minutes=3 * at)).isoformat(timespec="minutes") for at in range(1, 99)
    )
    return replace(
        game, deals=tuple(replace(deal, at=at) for deal, at in zip(game.deals, times, strict=False))
    )


def _with_both_switches(players):
    """In Červené, after one deal a sub-game. Three are joined by a fourth, who is needed."""
    table = players if len(players) > 3 else (*players, "Ota")
    evening = SimulatedEvening(Random(1), table, deals_per_stage=1, sits_out=True)
    played = from_json(evening.record).game.sitting
    return replace(played, rules=played.rules.turned_round(), deals=played.deals[:5])


def games(name, players=None, adjustment=0):
    """A simulated game as it stood at each kind of entry, and in other states; by key."""
    whole = _timed(samples.sitting(name))
    if adjustment:
        penalties = (Adjustment(seat, adjustment - seat, "renonc") for seat in range(whole.size))
        whole = replace(whole, adjustments=tuple(penalties))
    whole = replace(whole, players=players or whole.players)
    states = {}
    for at, deal in reversed(list(enumerate(whole.deals))):
        # Each stage is shown before its second deal, but there may be only one retake.
        shown = 1 if deal.slot.stage == "retake" else 2
        if whole.number_of(deal.slot) == shown:
            states[deal.slot.stage] = replace(whole, deals=whole.deals[:at])
        if whole.number_of(deal.slot) == 1 and deal.slot.stage in ("lorum", "maturita"):
            states[f"first-{deal.slot.stage}"] = replace(whole, deals=whole.deals[:at])
    lorum, betl = states["lorum"], states["betl"]
    states["lorum"] = corrections.put(lorum, Deal(lorum.deals[-3].slot, Skipped()))
    states["fresh"] = replace(whole, deals=(), adjustments=())
    for key in ("fresh", "first-lorum", "first-maturita"):
        # The rules are given only while someone at the table is new.
        states[key] = replace(states[key], players=(*whole.players[:-1], "Ivo"))
    states["finished"] = whole
    states["skipped"] = replace(
        states["lorum"], ended_early=True, adjustments=(Adjustment(0, -5), Adjustment(1, -5))
    )
    states["paper"] = corrections.take_over(states["fresh"], range(whole.size), betl.next_slot)
    priced = STANDARD.with_points(
        {
            "last_trick": 15,
            "pair": -12,
            "heart": -2,
            "barnabas": -15,
            "lorum_win": 20,
            "retake_failed": -80,
        }
    )
    states["house"] = replace(betl, rules=replace(priced, defenders_score=False))
    states["switches"] = _with_both_switches(whole.players)
    swapped = (*whole.players[:-1], "Ota")
    states["changed"] = table_change.change_table(Game.of(betl), swapped, "betl", {})
    records = {
        key: samples.record(
            play, id=f"2-{key.replace('_', '-')}", started=BEGAN.isoformat(), note="Chata, Silvestr"
        )
        for key, play in states.items()
    }
    for key in ("finished", "changed"):
        records[key] = records[key].with_header(stake=Stake(Decimal("0.5"), "Kč"))
    first = betl.deals[0]
    other = corrections.put(
        betl, replace(first, outcome=Takers(((first.outcome.seats[0] + 1) % betl.size,)))
    )
    records["rival"] = merge(
        records["betl"].with_header(id="2-rival"),
        samples.record(other, started=BEGAN.isoformat(), note="U Tygra"),
    )
    for key in ("deleted-1", "deleted-2"):
        records[key] = records["filky"].with_header(id=f"2-{key}")
    return records


def prepare(folder, name="four-players", players=None, adjustment=0, weeks=14):
    """Fills a data folder; gives the games by key."""
    records, library = games(name, players, adjustment), samples.library_in(folder)

    async def fill():
        past = [
            from_json(json.loads(json.dumps(each[0])))
            for each in simulated_seasons.fridays(60)[-weeks:]
        ]
        old = samples.record(
            corrections.totals_only(["Zofie", "Honza", "Ota"], [1, 2, 3]), started="2025-05-01"
        )
        for record in (*past, old, *records.values()):
            await library.receive(record)
        for key in ("deleted-1", "deleted-2"):
            await library.set_deleted(f"2-{key}", deleted=True)
        await library.people.add([Listed("Jan", ("Jenda",))], [])
        await library.settings.change(site=SITE)
        await library.recent.note_played("2-betl")
        await library.read_all()

    samples.run(fill())
    (folder / "games" / "1-damaged.json").write_bytes(b"")
    return records


def scenes(t, records):
    players = records["finished"].game.players
    tile = [f"{name}, …" for name in players]

    def at(key, screen="play"):
        return f"/game/{records[key].header.id}/{screen}"

    shorten = f"{t('Shorten')}…"
    add = t("Add a sub-game")
    ready = (add, "První a poslední, …", add, "Králové, …")
    earlier_rules = t("Standard or earlier rules")

    def copy_of(name):
        return add, t("Copy a sub-game"), t("Copy: {name}", name=name)

    def pasted(text):
        return (t("Paste a link, a code or cells"), text), t("Open what is pasted")

    totals = ";".join(str(-7 * seat - 100) for seat in range(len(players)))
    cells = "\n".join(
        [
            f"Datum;Minut;{';'.join(players)}",
            *(f"{day}. 3. 2019;95;{totals}" for day in (1, 8)),
            f"9. 3. 2019;95;asi {totals}",
        ]
    )
    add_two_games = t.plural("Add {n} game", "Add {n} games", 2)
    zeros = ("0",) * (len(players) - 2)
    code = code_of(records["changed"].with_header(id="3-new"))
    finished_code = code_of(records["finished"].with_header(id="4-new"))
    return [
        Scene("home-with-damaged-file", "/"),
        Scene("home", "/", (t("Put the file aside"), t("Dismiss"))),
        Scene("new-game", "/new"),
        Scene(
            "new-game-filled",
            "/new",
            (f"{t('As last time')}…", f"{t('Stake')}…", (t("For a point"), "2")),
        ),
        Scene(
            "new-game-house-rules",
            "/new",
            (
                f"{t('House rules')}…",
                t("Defenders score in Maturita"),
                t("A passed retake exempts"),
                "Durch, …",
                t("Play earlier: {name}", name="Durch"),
            ),
        ),
        Scene("earlier-rules", at("fresh", "house-rules"), (earlier_rules,)),
        Scene("own-rules", at("fresh", "house-rules"), (*ready, t("The dealer sits out"))),
        Scene("own-copy", at("fresh", "house-rules"), (add, t("Copy a sub-game"))),
        Scene("own-things", at("fresh", "house-rules"), copy_of("Filky")),
        Scene(
            "own-count",
            at("fresh", "house-rules"),
            (*copy_of("Červené"), (t("Number in a deal"), "33")),
        ),
        Scene("own-left", at("fresh", "house-rules"), copy_of("Lórum")),
        Scene("own-rules-in-a-game", at("betl", "house-rules"), ready),
        Scene("own-new-in-a-game", at("lorum", "house-rules"), (add, t("Make up a new one"))),
        Scene("new-group", "/new", (f"{t('Group')}…", t("New group"))),
        Scene("new-game-length", "/new", (f"{t('Length')}…", f"{t('Who deals first')}…")),
        Scene("first-deal", at("fresh")),
        Scene("posledni", at("posledni"), (tile[1],)),
        Scene("at-rest", at("cervene")),
        Scene("durch", at("durch"), ("2", *zeros)),
        Scene("saved", at("betl"), ("2", *zeros, t("Save"))),
        Scene("reopened", at("barnabas"), (t("Undo"),)),
        Scene("reopened-queens", at("filky"), (t("Undo"),)),
        Scene("reopened-exam", at("maturita"), (t("Undo"),)),
        Scene("take-back", at("skipped"), (t("Undo"),)),
        Scene("end-early", at("posledni"), (t("Menu"), shorten, t("End the game early"))),
        Scene("shorten", at("posledni"), (t("Menu"), shorten)),
        Scene("filky", at("filky"), (tile[0], tile[2])),
        Scene("filky-s-kralem", at("filky_s_kralem"), (tile[2],) * 5),
        Scene("lorum", at("lorum"), ("3", "0")),
        Scene("help", at("lorum"), (t("Rules"),)),
        Scene("running-order", at("filky"), (f"{t('Running order')}…",)),
        Scene(
            "large-scoreboard", at("lorum"), (f"{t('Running order')}…", f"{t('Large scoreboard')}…")
        ),
        Scene(
            "exam-scoreboard", at("retake"), (f"{t('Running order')}…", f"{t('Large scoreboard')}…")
        ),
        Scene("first-lorum", at("first-lorum")),
        Scene("first-maturita", at("first-maturita")),
        Scene("chosen", at("first-maturita"), ("Červené.…",)),
        Scene("menu", at("house"), (t("Menu"),)),
        Scene("maturita", at("maturita")),
        Scene("retake", at("retake")),
        Scene("retake-entry", at("retake"), ("Červené.…", "3")),
        Scene("new-table", at("changed")),
        Scene("sits-out", at("switches")),
        Scene("sits-out-entry", at("switches"), ("2",)),
        Scene("sits-out-sheet", at("switches", "sheet"), ("Betl: …",)),
        Scene("lowest-wins-chart", at("switches", "chart")),
        Scene("with-rival", at("rival")),
        Scene("sheet", at("lorum", "sheet")),
        Scene("changed-sheet", at("changed", "sheet")),
        Scene("house-sheet", at("house", "sheet")),
        Scene("finished-sheet", at("finished", "sheet")),
        Scene("running-sheet", at("finished", "sheet"), (t("Running totals"), f"{t('Retake')}: …")),
        Scene("correction", at("lorum", "sheet"), ("Lórum 1…",)),
        Scene("move", at("filky", "sheet"), ("Filky 1…", t("Move"))),
        Scene("out-of-turn", at("filky", "sheet"), ("Filky 3…", *tile[:3], tile[0])),
        Scene("question", at("paper", "sheet"), ("Betl: …", "Betl 1…", "2", *zeros, t("Save"))),
        Scene("results", at("finished")),
        Scene("results-with-a-skip", at("skipped")),
        Scene("chart", at("changed", "chart")),
        Scene("export", at("finished", "export")),
        Scene("export-files", at("changed", "export"), (f"{t('More')}, …",)),
        Scene("picture", at("finished", "picture")),
        Scene("hand-over", at("finished", "hand-over")),
        Scene("incoming", f"/add/{code}"),
        Scene("incoming-results", f"/add/{finished_code}"),
        Scene("incoming-broken", f"/add/{code[:-9]}"),
        Scene("differences", at("rival", "differences")),
        Scene("edit", at("betl", "edit")),
        Scene("seating", at("changed", "edit"), (t("Move up: {name}", name=players[1]),)),
        Scene(
            "table",
            at("cervene", "table"),
            (t("Leaves: {name}", name=players[0]), (t("Name"), "Jitka")),
        ),
        Scene("correct-table", at("changed", "new-table/1"), (t("Move up: {name}", name="Ota"),)),
        Scene("who-is-meant", at("durch", "table"), ((t("Name"), "Óta"), t("Apply"))),
        Scene("adjustments", at("skipped", "adjustments"), (players[0], (t("Points"), "-3"))),
        Scene("paper", at("posledni", "paper"), ("Filky",)),
        Scene(
            "paper-totals",
            at("paper", "paper-totals"),
            (t("Change the sign: {field}", field="").strip() + "…",),
        ),
        Scene(
            "house-rules", at("house", "house-rules"), (earlier_rules, t("Use the standard rules"))
        ),
        Scene("stake", at("changed", "edit"), ((t("For a point"), "3"),)),
        Scene("note", at("finished", "edit"), ((t("Note"), "Chalupa"),)),
        Scene("date", at("finished", "edit"), ((t("Date"), "1. 2. 2026"),)),
        Scene("invite", at("cervene", "invite")),
        Scene("invite-a-keeper", at("durch", "invite"), (f"{t('To keep score')}…",)),
        Scene("history", "/history"),
        Scene("deleted-games", "/history", (t("Deleted games"),)),
        Scene("erase", "/history", (t("Deleted games"), t("Erase: {game}", game="…"))),
        Scene(
            "old-game",
            "/old-game",
            (
                f"{t('As last time')}…",
                (t("Date"), "2024-03-01"),
                *((t("Total {number}", number=n + 1), str(-n)) for n in range(len(players))),
            ),
        ),
        Scene("namesake", "/new", ((t("Player {number}", number=1), "Jenda"),)),
        Scene("season", "/statistics"),
        Scene("season-export", "/season-export"),
        Scene("season-picture", "/season-picture"),
        Scene("season-range", "/statistics", (t("Choose dates"),)),
        Scene(
            "name-group", "/statistics", (t("Name the group"), (t("Name of the group"), "Chata"))
        ),
        Scene("people", "/people"),
        Scene("person", "/person/Jan"),
        Scene("rename", "/person/Jan", (t("Rename"), (t("Name"), "Janek"))),
        Scene("join", "/person/Jan", (t("Join with…"),)),
        Scene("backup", "/backup", ((t("Paste a link, a code or cells"), code),)),
        Scene("no-spreadsheet", "/spreadsheet"),
        Scene("spreadsheet-dates", "/backup", pasted(cells.replace(". ", "/"))),
        Scene("spreadsheet", "/backup", pasted(cells)),
        Scene("spreadsheet-report", "/backup", (*pasted(cells), add_two_games)),
        Scene("install", "/install"),
        Scene("friend", "/friend"),
        Scene("rules", "/rules"),
        Scene("settings", "/settings"),
        Scene("watching", at("cervene"), watcher=True),
        Scene("watching-sheet", at("cervene", "sheet"), watcher=True),
        Scene("watching-results", at("finished"), watcher=True),
    ]
