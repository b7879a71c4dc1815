"""Two circles on one phone: each starts with its own people, rules and stake."""

from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from scorer.formats.link import code_of
from scorer.formats.record import from_json, id_of, to_json
from scorer.library.games import changes
from scorer.rules import corrections
from scorer.rules.house import STANDARD
from scorer.rules.money import Stake
from scorer.rules.sitting import Sitting
from tests import samples
from tests.features.play.test_play import assert_sees
from tests.features.setup.test_setup import on_screen
from tests.headless import App, in_a_loop
from tests.merging.copies import BASE, DEALS, after, put
from tests.transfers import backup_files, backup_with, imported

PUB = ("Eva", "Honza", "Ota", "Dana")
FAMILY = ("Babička", "Eva", "Pepa")
FAMILY_RULES = STANDARD.with_points({"last_trick": 25})
CROWN = Stake(Decimal(1), "Kč")
CIRCLES = {"Hospoda": (PUB, STANDARD, CROWN), "Chata": (FAMILY, FAMILY_RULES, None)}


def game_of(label, day, **changed):
    players, rules, stake = CIRCLES[label]
    sitting = Sitting(players, rules=replace(rules, deals_per_stage=1))
    header = {"id": f"1-{day}", "started": f"2026-12-{day:02}", "group": label, "stake": stake}
    return samples.record(sitting, **header | changed)


def two_circles(library):
    imported(library, backup_with(game_of("Hospoda", 1), game_of("Chata", 2)))


def set_up_as(record):
    return record.game.players, record.game.rules, record.header.stake


@pytest.mark.parametrize("seed", range(3))
@in_a_loop
async def test_either_circles_next_game_starts_in_three_taps(app, folder, seed):
    dice = Random(seed)
    two_circles(app.library)
    phone = await app.open("/")
    for _ in range(6):
        label, other = dice.sample(sorted(CIRCLES), 2)
        if dice.random() < 0.4:
            await phone.tap("New game", f"{other}, …", "Go back")
        await phone.tap("New game", f"{label}, …")
        assert_sees(phone, f"{label} · Stake: {'1 Kč a point' if label == 'Hospoda' else 'none'}")
        await phone.tap("Start")
        started = on_screen(phone, folder)
        assert (started.header.group, set_up_as(started)) == (label, CIRCLES[label])
        if dice.random() < 0.3:
            await phone.tap("Menu", "Delete the game")
        await phone.go("/")


@in_a_loop
async def test_a_new_group_is_begun_by_its_name_and_takes_nothing_from_the_other(app, folder):
    imported(app.library, backup_with(game_of("Hospoda", 1, group="")))
    phone = await app.open("/new")
    await phone.tap("As last time…", "Group…", "New group")
    assert [phone.field(f"Player {seat}").value for seat in (1, 2, 3, 4)] == [""] * 4
    await phone.tap(
        "Seat Eva", ("Player 2", "Pepa"), ("Player 3", "Jiřka"), "Remove player", "Start"
    )
    assert_sees(phone, "Give the new group a name.")
    await phone.tap(("Name of the group", "x" * 25), "Start")
    assert_sees(phone, "24 characters at most")
    await phone.tap(("Name of the group", " {Chata} "), "Start")
    header = on_screen(phone, folder).header
    assert (header.group, header.stake) == ("{Chata}", None)
    await phone.go("/new")
    await phone.tap("Eva, Honza, Ota, …", "Start")
    assert on_screen(phone, folder).header.group == ""
    assert set_up_as(on_screen(phone, folder)) == CIRCLES["Hospoda"]


@in_a_loop
async def test_the_group_and_its_names_outlast_a_restart(app, folder):
    two_circles(app.library)
    phone = await app.open("/new")
    await phone.tap("Hospoda, …", ("Player 4", "Jiřka"))
    await phone.finish_jobs()
    phone = await App(folder).open("/new")
    await phone.tap("Hospoda, …", "Start")
    assert set_up_as(on_screen(phone, folder)) == ((*PUB[:3], "Jiřka"), STANDARD, CROWN)


@in_a_loop
async def test_a_backup_brings_a_tables_own_rules_and_a_standard_evening_erases_none(app, folder):
    imported(app.library, (samples.DATA / "inputs/own-rules-in-backup.json").read_bytes())
    [key] = app.library.files.statuses()
    own = samples.stored_record(folder, key).game.rules
    phone = await app.open("/new")
    await phone.tap("As last time…", "Start")
    assert on_screen(phone, folder).game.rules == own
    samples.store(folder, samples.sitting(), started="2026-12-30")
    await app.library.read_all()
    assert [each.rules for each in app.library.customs.rules_in_use()] == [own]


@in_a_loop
async def test_a_group_with_totals_only_gives_its_people_and_who_wins(app, folder):
    paper = corrections.totals_only(FAMILY, [1, 2, 3], lowest_wins=True)
    samples.store(folder, paper, started="2026-01-01")
    phone = await app.open("/new")
    await phone.tap("As last time…", "Start")
    game = on_screen(phone, folder).game
    assert (game.players, game.rules.lowest_wins) == (FAMILY, True)


@in_a_loop
async def test_a_finished_game_always_says_who_wins_and_is_filed_under_its_group(app):
    two_circles(app.library)
    phone = await app.open("/old-game")
    totals = [(f"Total {seat}", str(seat)) for seat in (1, 2, 3, 4)]
    await phone.tap("Group…", "Hospoda", "As last time…", *totals, ("Date", "2026-01-02"))
    await phone.tap("The lowest total wins", "Add the game")
    await app.library.read_all()
    oldest = app.library.game_index.summaries()[-1]
    assert (oldest.group, list(oldest.ranks)) == ("Hospoda", [1, 2, 3, 4])


@pytest.mark.parametrize(
    ("label", "players", "filed_under"),
    [
        ("CHATA", PUB, "Chata"),
        ("U Tygra", (*PUB[:3], "Jiřka"), "Hospoda"),
        ("", PUB, "Hospoda"),
        ("U Tygra", (*PUB[1:3], "Jiřka", "Míla"), "U Tygra"),
    ],
)
@in_a_loop
async def test_a_friends_link_splits_no_circle(app, folder, label, players, filed_under):
    two_circles(app.library)
    sent = samples.record(Sitting(players), id="1-sent", group=label)
    phone = await app.open(f"/add/{code_of(sent)}")
    assert_sees(phone, f"Group, {filed_under}")
    await phone.tap("Add this game")
    assert on_screen(phone, folder).header.group == filed_under


@in_a_loop
async def test_a_links_group_can_be_changed_and_a_rematch_stays_in_it(app, folder):
    two_circles(app.library)
    phone = await app.open(f"/add/{code_of(samples.record(id='1-sent', group='U Tygra'))}")
    await phone.tap("Group…", "Chata", "Add this game", "Rematch")
    assert on_screen(phone, folder).header.group == "Chata"


def test_a_label_is_never_a_question_and_is_no_part_of_an_id_or_an_ancestry(folder):
    library = samples.library_in(folder)
    ours = after(BASE, put(DEALS[6]))
    labelled = after(ours, (changes.SetGroup, "Chata"))
    assert labelled.ancestry == ours.ancestry
    assert id_of(labelled.with_header(id=None)) == id_of(ours.with_header(id=None))
    imported(library, backup_with(labelled))
    imported(library, backup_with(after(ours, put(DEALS[7]), (changes.SetGroup, "Jinde"))))
    stored = samples.stored_record(folder, "1-a")
    assert (stored.header.group, stored.rivals, stored.game.played_deals) == ("Chata", (), 8)
    assert b'"group":"Chata"' in backup_files(library)[0]


@pytest.mark.parametrize("unfit", [7, ["Chata"], "x" * 25, "a\nb", " "])
def test_a_group_that_does_not_fit_is_kept_as_it_is_and_counts_as_no_label(unfit):
    record = from_json(to_json(BASE) | {"group": unfit})
    assert (record.header.group, to_json(record)["group"]) == ("", unfit)
