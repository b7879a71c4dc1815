"""Own sub-games beside the standard ones: copies, keys, corrections and changes in mid-game."""

from dataclasses import replace

import pytest

from scorer.entry.drafts import basis_of
from scorer.formats.record import from_json, to_json
from scorer.i18n import LANGUAGES, rulebook, terms, translator
from scorer.i18n.differences import differences
from scorer.i18n.refusals import explain
from scorer.i18n.wording import how_many, who_took, wording_of
from scorer.rules import corrections, errors, own, table_change
from scorer.rules.deal import Deal, Slot
from scorer.rules.game import Game, Spot
from scorer.rules.house import STANDARD
from scorer.rules.outcomes import Counts, Skipped, Typed
from scorer.rules.sitting import Sitting
from scorer.rules.subgames import Aim, CountGame, ThingsGame
from tests import own_rules, samples

ENGLISH = translator("en")
CZECH = translator("cs")
KINGS = own.count_game("k", "Králové", "král", -2, 4)
FREE = own.free_game("body", "Vlastní body")
KINGS_DEAL = Deal(Slot("k", 0), Counts((1, 0, 3, 0)))


def rules_with(*sub_games, stages=None):
    stages = stages or (*(sub_game.key for sub_game in sub_games), "maturita")
    return replace(STANDARD, sub_games=(*STANDARD.sub_games, *sub_games), stages=stages)


def game_of(rules, *deals):
    return Game.of(Sitting(own_rules.NAMES[:4], rules=rules, deals=deals))


def copy_of(t, original):
    name = f"{original.name} 2"
    if isinstance(original, ThingsGame):
        things = [(terms.unit(t, thing, 1), thing.points) for thing in original.things]
        return own.things_game("copy", name, things, original.aim)
    points = original.unit.points
    if isinstance(original, CountGame):
        unit = terms.unit(t, original.unit, 1)
        return own.count_game(
            "copy", name, unit, points, original.total, original.at_most, original.aim
        )
    return own.left_game("copy", name, points, original.winner.points)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("original", STANDARD.sub_games, ids=lambda sub_game: sub_game.key)
def test_a_copy_keeps_its_words_and_is_offered_only_once_it_differs(original, language):
    t = translator(language)
    copy = copy_of(t, original)
    assert wording_of(t, copy) == wording_of(t, original)
    assert rules_with(copy).exam_choices == STANDARD.sub_games

    dearer = copy.with_points({copy.prices[0].key: 77})
    assert "+77" in wording_of(t, dearer).goal
    assert rules_with(dearer).exam_choices == (*STANDARD.sub_games, dearer)


def test_a_copy_with_another_aim_loses_the_rule_that_is_no_longer_true():
    copy = replace(copy_of(ENGLISH, STANDARD.sub_game("cervene")), aim=Aim.TAKE)
    assert wording_of(ENGLISH, copy).goal == "Take: heart, −1 each"


def test_a_game_that_is_only_scored_like_lorum_is_no_copy_of_it():
    domino = own.left_game("domino", "Domino", -1, 10)
    assert domino in rules_with(domino).exam_choices
    assert "run" not in wording_of(ENGLISH, domino).help
    assert terms.counted(CZECH, domino.unit, 2) == "2\u00a0karty"


def test_maturita_offers_no_free_sub_game_and_an_own_one_once():
    again = own.count_game("k2", "Králové 2", "Král", -2, 4)
    assert rules_with(KINGS, FREE, again).exam_choices == (*STANDARD.sub_games, KINGS)


def test_the_ready_ones_ask_in_whole_sentences():
    ends = own.things_game("p", "První a poslední", [("první štych", 4), ("poslední štych", 4)])
    questions = [who_took(CZECH, thing) for thing in ends.things]
    assert questions == ["Kdo vzal první štych?", "Kdo vzal poslední štych?"]
    assert wording_of(CZECH, KINGS).goal == "Neberte krále: každý −2"
    assert how_many(CZECH, KINGS, "Eva") == "Eva: kolik králů?"


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("Králové", "kralove"),
        ("Durch!", "durch_2"),
        ("K", "k_2"),
        ("♥", "own"),
        ("a" * 24, "a" * 10),
    ],
)
def test_a_new_key_recalls_the_name_and_is_free(name, key):
    assert own.new_key(name, rules_with(KINGS)) == key


def test_names_and_points_change_in_mid_game():
    changed = own.count_game("k", "Esa", "eso", 5, 4)
    game = table_change.with_rules(game_of(rules_with(KINGS), KINGS_DEAL), rules_with(changed))
    assert game.totals == (5, 0, 15, 0)


@pytest.mark.parametrize("deal", [KINGS_DEAL, Deal(Slot("maturita", 0), KINGS_DEAL.outcome, "k")])
@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (rules_with(replace(KINGS, total=5)), "its kind, total and number of things cannot"),
        (rules_with(replace(KINGS, at_most=True)), "its kind, total and number of things cannot"),
        (rules_with(own.free_game("k", "Králové")), "its kind, total and number of things cannot"),
        (rules_with(FREE), "it cannot be removed"),
    ],
)
def test_a_recorded_deal_fixes_the_shape_of_its_sub_game(deal, rules, words):
    with pytest.raises(errors.Refusal) as refused:
        table_change.with_rules(game_of(rules_with(KINGS), deal), rules)
    message = explain(ENGLISH, refused.value)
    assert message.startswith("Sub-game “Králové”: It has a recorded deal")
    assert words in message


def test_a_sub_game_that_was_only_skipped_can_go():
    game = game_of(rules_with(KINGS), Deal(Slot("k", 0), Skipped()))
    assert table_change.with_rules(game, rules_with(FREE)).sitting.deals == ()


def test_typed_points_move_with_a_deal_and_a_seat_but_not_into_maturita():
    sitting = game_of(rules_with(FREE), Deal(Slot("body", 0), Typed((7, -3, 0, 1)))).sitting
    targets = corrections.move_targets(sitting, Slot("body", 0))
    assert targets == [Slot("body", dealer) for dealer in (1, 2, 3)]
    reseated = corrections.reseat(sitting, (1, 0, 3, 2), 0, ("Bob", "Ada", "Dana", "Cyril"))
    assert Game.of(reseated).totals == (-3, 7, 1, 0)


def test_they_go_on_at_a_changed_table_and_through_its_record():
    game = game_of(rules_with(KINGS, FREE), KINGS_DEAL)
    game = table_change.change_table(game, ("Ada", "Cyril", "Dana"), "body", {})
    sitting = game.sitting.record(Deal(game.sitting.next_slot, Typed((1, 2, 3))))
    record = samples.record(game.with_sitting(1, sitting))
    written = to_json(record)
    assert written["deals"][1]["points"] == [1, None, 2, 3]
    assert from_json(written).game.totals == (-1, 0, -4, 3)


@pytest.mark.parametrize("stage", ["k", "maturita"])
def test_a_draft_outlives_a_new_name_but_not_a_new_shape(stage):
    def basis(sub_game):
        return basis_of(samples.record(game_of(rules_with(sub_game))), Spot(0, Slot(stage, 0)))

    assert basis(own.count_game("k", "Esa", "eso", 5, 4)) == basis(KINGS)
    assert basis(replace(KINGS, total=5)) != basis(KINGS)


@pytest.mark.parametrize(
    "other",
    [
        replace(KINGS, total=5),
        replace(KINGS, at_most=True),
        replace(KINGS, aim=Aim.TAKE),
        own.count_game("k", "Králové", "eso", -2, 4),
        KINGS.with_points({KINGS.unit.key: 3}),
    ],
)
def test_the_choice_between_two_copies_shows_any_other_definition(other):
    ours, theirs = (samples.record(game_of(rules_with(sub_game))) for sub_game in (KINGS, other))
    assert [row.title for row in differences(ENGLISH, ours, theirs)] == ["House rules"]


def test_one_that_is_no_stage_is_still_named_among_the_house_rules():
    rules = rules_with(KINGS, stages=STANDARD.stages)
    assert rulebook.differences(ENGLISH, rules) == ["Own sub-game outside the stages: Králové"]


def test_a_draft_does_not_outlive_the_dealers_sitting_out():
    rules = rules_with(KINGS)
    games = (game_of(rules), game_of(replace(rules, dealer_sits_out=True)))
    playing, sitting_out = (basis_of(samples.record(game), Spot(0, Slot("k", 0))) for game in games)
    assert playing != sitting_out


def test_a_game_of_them_is_taken_over_from_paper():
    sitting = game_of(rules_with(KINGS, FREE), KINGS_DEAL).sitting
    taken_over = corrections.take_over(sitting, (-8, -4, -14, -6), Slot("body", 0))
    played_on = taken_over.record(Deal(Slot("body", 0), Typed((1, 2, 3, 4))))
    assert Game.of(played_on).totals == (-7, -2, -11, -2)
