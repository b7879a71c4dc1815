"""A dealer who gets no cards, from the record to the screens."""

import csv
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

import scorer
from scorer.entry import kinds
from scorer.entry.entry import Tap, Target
from scorer.formats.record import from_json, to_json
from scorer.i18n import translator
from scorer.i18n.refusals import explain
from scorer.people.people import People
from scorer.reports.export import export_game
from scorer.reports.scoresheet import Scoresheet
from scorer.rules import corrections, table_change
from scorer.rules.deal import Deal, Slot
from scorer.rules.errors import Refusal
from scorer.rules.game import Game
from scorer.rules.house import STANDARD
from scorer.rules.outcomes import Counts, Skipped, Takers
from scorer.rules.sitting import Sitting
from scorer.seasons.portrait import Portrait
from scorer.seasons.season import Season, Selection
from scorer.seasons.summary import summary_of
from tests import examples, samples
from tests.headless import in_a_loop
from tests.refusals import refused_as
from tests.rules.by_hand import NAMES, SimulatedEvening
from tests.taps import taps_for

EN = translator("en")
RULES = replace(STANDARD, dealer_sits_out=True)
FIVE = tuple(NAMES[:5])


def five_after(*deals, stages=RULES.stages):
    return Sitting(FIVE, 0, replace(RULES, stages=stages), deals)


@pytest.mark.many_examples
@pytest.mark.parametrize("seed", range(examples.up_to(60)))
def test_records_score_as_by_hand_and_keep_both_kinds_of_null(seed):
    random = Random(seed)
    table = NAMES[: random.randint(4, 6)]
    changes = {5: ([*table[1:5], NAMES[6]], True)} if seed % 2 else None
    evening = SimulatedEvening(
        random, table, 1, random.choice([None, 1, 2]), changes, sits_out=True
    )
    result = scorer.score(evening.record)
    assert result["finished"]
    assert result["totals"] == [evening.totals[name] for name in evening.everyone]
    written = to_json(from_json(evening.record))["deals"]
    assert [deal.get("counts") for deal in written] == [
        deal.get("counts") for deal in evening.deals
    ]


@pytest.mark.parametrize(
    "size", [pytest.param(4, marks=pytest.mark.slow), 5, pytest.param(6, marks=pytest.mark.slow)]
)
@in_a_loop
async def test_a_game_is_entered_without_a_tap_for_the_dealer(app, folder, size):
    table = NAMES[:size]
    evening = SimulatedEvening(Random(size), table, deals_per_stage=1, sits_out=True)
    key = samples.store(folder, from_json(evening.record | {"deals": []}))
    phone = await app.open(f"/game/{key}")
    for deal in evening.deals:
        dealer = table[deal["dealer"]]
        assert f"Dealer: {dealer} (sits out)" in phone.text()
        sitting_out = [name for name, _ in phone.buttons() if name.endswith(", sits out")]
        assert [name.split(",")[0] for name in sitting_out] == [dealer]
        await phone.tap(*taps_for(table, deal), "Save")
    game = samples.stored_record(folder, key).game
    assert game.finished
    assert list(game.totals) == [evening.totals[name] for name in table]


@in_a_loop
async def test_five_are_dealt_the_whole_pack_and_the_dealers_tile_takes_nothing(app, folder):
    phone = await app.open(f"/game/{samples.store(folder, five_after())}")
    assert "Deal 8 cards each" in phone.text()
    assert "Take out" not in phone.text()
    await phone.tap(f"{FIVE[0]}, …")
    assert "The dealer sits out this deal" in phone.text()


def test_the_keypad_passes_the_dealer_by():
    entry = kinds.blank(Slot("durch", 1), RULES, 5, fill_in=True)
    assert entry.keys == range(9)
    for tricks in (3, 0, 4):
        entry = entry.after(Tap(Target.NUMBER, tricks))
    assert entry.problem is None
    assert entry.deal.outcome == Counts((3, 0, 0, 4, 1))


@pytest.mark.parametrize(
    ("deal", "words"),
    [
        ({"stage": "posledni", "taker": 0}, "The dealer sits out"),
        ({"stage": "posledni", "taker": 5}, "There is no seat 5"),
        ({"stage": "durch", "counts": [1, 7, 0, 0, 0]}, "The dealer sits out"),
        ({"stage": "durch", "counts": [None, 8, None, 0, 0]}, "whole number"),
        ({"stage": "durch", "counts": [None, 6, 0, 0, 0]}, "8"),
        ({"stage": "lorum", "counts": [0, 1, 2, 3, 4]}, "Lórum"),
    ],
)
def test_an_impossible_deal_is_refused(deal, words):
    record = to_json(samples.record(five_after())) | {"deals": [deal | {"dealer": 0}]}
    with pytest.raises(scorer.Refusal) as refused:
        scorer.score(record)
    assert words in explain(EN, refused.value)


def test_three_are_refused_at_the_start_and_when_the_table_changes():
    with refused_as("too_few_to_sit_out"):
        Sitting(FIVE[:3], rules=RULES)
    with refused_as("too_few_to_sit_out"):
        table_change.change_table(Game.of(five_after()), FIVE[:3], "posledni", {})


def test_a_leader_with_a_full_hand_of_eight_is_doubtful():
    assert Deal(Slot("lorum", 0), Counts((0, 8, 0, 1, 1))).is_doubtful(RULES, 5)
    assert not Deal(Slot("lorum", 0), Counts((0, 6, 0, 1, 1))).is_doubtful(RULES, 5)


def test_a_deal_moves_only_to_a_dealer_who_has_no_result_in_it():
    slot = Slot("posledni", 0)
    sitting = five_after(Deal(slot, Takers((2,))), stages=("posledni",))
    assert [target.dealer for target in corrections.move_targets(sitting, slot)] == [1, 3, 4]


def test_the_winner_of_lorum_never_changes_places_with_its_dealer():
    slot = Slot("lorum", 0)
    sitting = five_after(Deal(slot, Counts((0, 0, 1, 2, 3))), stages=("lorum",))
    assert corrections.move_targets(sitting, slot) == []


def who_sat_out(sitting):
    return [sitting.players[deal.slot.dealer] for deal in sitting.deals if deal.was_played]


@pytest.mark.parametrize("seed", range(30))
def test_each_deal_stays_with_whoever_sat_it_out_when_the_seats_are_corrected(seed):
    random = Random(seed)
    size = random.randint(4, 6)
    evening = SimulatedEvening(random, NAMES[:size], random.randrange(size), sits_out=True)
    whole = from_json(evening.record).game.sitting
    deals = [
        Deal(deal.slot, Skipped()) if random.random() < 0.2 else deal
        for deal in whole.deals[: random.randint(1, 8 * size)]
    ]
    before = Game.of(replace(whole, deals=tuple(deals)))
    order = random.sample(range(size), size)
    after = table_change.reseat(before, order, random.randrange(size), {})
    assert who_sat_out(after.sitting) == who_sat_out(before.sitting)
    assert after.totals == tuple(before.totals[seat] for seat in order)


def test_a_deal_that_cannot_stay_with_whoever_sat_it_out_is_named():
    rules = replace(RULES, stages=("posledni",), deals_per_stage=2)
    short = Sitting(FIVE, 0, rules, (Deal(Slot("posledni", 1), Takers((2,))),))
    with pytest.raises(Refusal) as refused:
        corrections.reseat(short, range(5), 3, FIVE)
    assert explain(EN, refused.value).startswith(f"{FIVE[1]} sat out Poslední 2,")

    whole = from_json(SimulatedEvening(Random(1), FIVE, sits_out=True).record).game
    with pytest.raises(Refusal) as refused:
        table_change.reseat(whole, (1, 0, 2, 3, 4), 0, {})
    assert " sat out Maturita " in explain(EN, refused.value)


@in_a_loop
async def test_a_folded_stage_has_a_dash_for_a_dealer_who_sat_out_its_only_deal(app, folder):
    evening = SimulatedEvening(Random(1), FIVE, deals_per_stage=1, sits_out=True)
    key = samples.store(folder, from_json(evening.record).game)
    phone = await app.open(f"/game/{key}/sheet")
    assert f"{FIVE[1]} sits out" in phone.button("Durch: …").content.label
    assert "sits out" not in phone.button("Maturita: …").content.label
    await phone.tap("Running totals")
    assert "sits out" not in phone.button("Durch: …").content.label


@pytest.mark.parametrize("switch", [{"lowest_wins": True}, {"dealer_sits_out": False}])
def test_a_switch_changes_only_before_the_first_deal(switch):
    changed = replace(RULES, **switch)
    assert table_change.with_rules(Game.of(five_after()), changed).rules == changed
    begun = five_after(Deal(Slot("posledni", 0), Takers((2,))))
    with refused_as("switch_after_first_deal"):
        table_change.with_rules(Game.of(begun), changed)


def test_the_exports_have_a_dash_for_the_dealer():
    sheet = Scoresheet(samples.record(five_after(Deal(Slot("posledni", 0), Takers((2,))))), EN)
    rows = list(csv.reader(export_game(sheet, ".csv").decode("utf-8-sig").splitlines()))
    assert rows[1][4:] == ["–", "0", "10", "0", "0"]
    page = export_game(sheet, ".html").decode()
    assert '<td class="figure">–</td>' in page
    assert "– sits out" in page
    assert "×" not in page


def test_an_average_leaves_out_the_deal_that_was_sat_out():
    deals = [Deal(Slot("posledni", dealer), Takers((0 if dealer else 1,))) for dealer in range(5)]
    record = samples.record(five_after(*deals, stages=("posledni",)))
    season = Season([summary_of("game", record)], People(), Selection(), ())
    portrait = Portrait(season, season.standings[0])
    assert portrait.per_deal["posledni"].value == 10
    assert portrait.group_per_deal["posledni"].value == Fraction(10, 16)


def test_typed_points_have_null_for_the_dealer():
    own = {"sub_games": {"own": {"name": "Vlastní", "kind": "free"}}, "stages": ["own"]}
    deal = {"stage": "own", "dealer": 1, "points": [3, None, -2, 0, 7]}
    record = to_json(samples.record(five_after()))
    record |= {"rules": own | {"dealer_sits_out": True}, "deals": [deal]}
    assert scorer.score(record)["totals"] == [3, 0, -2, 0, 7]
    assert to_json(from_json(record))["deals"] == [deal]
    with pytest.raises(scorer.Refusal) as refused:
        scorer.score(record | {"deals": [deal | {"points": [3, 1, -2, 0, 7]}]})
    assert "The dealer sits out" in explain(EN, refused.value)
