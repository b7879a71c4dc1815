"""The editor of a table's own rules, in New game and in an open game."""

from dataclasses import replace

import pytest

from scorer.rules import own
from scorer.rules.house import STANDARD
from scorer.shell.rules_form import RulesForm
from scorer.shell.sub_game_form import SubGameForm
from tests.headless import App, in_a_loop

NAMES = ("Eva", "Jan", "Ota", "Iva", "Petr")
OWN_RULES = ("House rules, …", "Your own rules, …")
NAME = "Name of the sub-game"
TO_THE_FRONT = ("Earlier",) * 8


async def new_game(app, players=4):
    phone = await app.open("/new")
    await phone.tap(*["Add player"] * (players - 4), *["Remove player"] * (4 - players))
    await phone.tap(*((f"Player {seat + 1}", NAMES[seat]) for seat in range(players)))
    return phone


def game_of(phone):
    return phone.window.open_desk.game


async def go_to(phone, screen):
    await phone.go(f"/game/{phone.window.open_desk.open_game.key}/{screen}")


async def after_a_deal_of_kings(app):
    phone = await new_game(app)
    await phone.tap(*OWN_RULES, "Králové, …", "Králové, …", *TO_THE_FRONT, "Done", "Done", "Start")
    await phone.tap("1", "0", "3", "Save")
    return phone


@in_a_loop
async def test_a_ready_sub_game_takes_three_taps_and_is_remembered(app, folder):
    phone = await new_game(app)
    await phone.tap("House rules, …")
    assert "Králové" not in phone.text()
    assert "The dealer sits out" not in phone.text()
    await phone.tap("Your own rules, …", "Králové, …", "Done")
    await phone.tap("Start")
    rules = game_of(phone).rules
    assert rules.stages[-3:] == ("lorum", "kralove", "maturita")
    assert rules.sub_game("kralove") == own.count_game("kralove", "Králové", "king", -2, 4)

    await phone.finish_jobs()
    later = await App(folder).open("/new")
    beside_start = later.text().split(" | House rules: ")[1]
    assert "Králové" in beside_start


THINGS = (
    "Certain cards or tricks, …",
    ("Card or trick 1", "eso"),
    ("Points 1", "-3"),
    "Add a card or trick",
    ("Card or trick 2", "sedma"),
    ("Points 2", "5"),
)
COUNT = (("What is counted", "eso"), ("For each", "-3"), "A set number", ("Number in a deal", "5"))
LEFT = ("Going out first, …", ("For going out", "7"), ("For a card left", "-2"))


@pytest.mark.parametrize(
    ("definition", "entry", "totals"),
    [
        (THINGS, ("Jan, …", "Iva, …"), (0, -3, 0, 5)),
        (COUNT, ("1", "2", "0"), (-3, -6, 0, -6)),
        (LEFT, ("1", "0", "2", "3"), (-2, 7, -4, -6)),
    ],
)
@in_a_loop
async def test_a_sub_game_of_each_kind_is_made_by_hand_and_played(app, definition, entry, totals):
    phone = await new_game(app)
    await phone.tap(*OWN_RULES, "Make up a new one", (NAME, "Naše"), *definition, *TO_THE_FRONT)
    assert "The pad will ask" in phone.text()
    await phone.tap("Done", "Done", "Start", *entry, "Save")
    assert game_of(phone).totals == totals


@in_a_loop
async def test_typed_points_are_made_by_hand_played_and_kept_for_the_rematch(app):
    phone = await new_game(app)
    await phone.tap(*OWN_RULES, "Make up a new one", "Anything else, …", *TO_THE_FRONT)
    await phone.tap("Done", "Done", "Start")
    rules = game_of(phone).rules
    await phone.tap("1", "Next…", "2", "Next…", "3", "Next…", "4", "Save")
    assert game_of(phone).totals == (1, 2, 3, 4)
    await phone.tap("Menu", "Shorten…", "End the game early", "End it", "Rematch")
    assert not game_of(phone).was_played
    assert game_of(phone).rules == rules


@in_a_loop
async def test_the_lowest_wins_turns_what_is_there_and_what_is_added_later(app):
    phone = await new_game(app)
    await phone.tap(*OWN_RULES, "Králové, …", "The lowest total wins", "První a poslední, …")
    await phone.tap("Copy a sub-game", "Betl", "Done", "Done", "Start")
    rules = game_of(phone).rules
    assert rules.lowest_wins
    assert rules.points.items() >= STANDARD.turned_round().points.items()
    values = {
        sub_game.name: [price.points for price in sub_game.prices]
        for sub_game in rules.own_sub_games.values()
    }
    assert values == {"Králové": [2], "První a poslední": [4, 4], "Betl 2": [1]}


@in_a_loop
async def test_a_dealer_who_sits_out_changes_the_cards_and_needs_four(app):
    phone = await new_game(app, players=5)
    assert "6 cards each" in phone.text()
    await phone.tap(*OWN_RULES, "The dealer sits out", "Done")
    assert "8 cards each. Use the whole pack." in phone.text()
    assert "Full game, 45 deals" in phone.text()
    await phone.tap("Remove player", "Remove player")
    *_, beside_start, start, _ = phone.text().split(" | ")
    assert (start, "four" in beside_start) == ("Start", True)
    await phone.tap("Start")
    assert phone.window.open_desk is None


@pytest.mark.parametrize(
    ("label", "typed", "named", "cause"),
    [
        ("Number in a deal", "33", "Červené 2", "32"),
        ("Number in a deal", "x", "Červené 2", "whole number"),
        ("For each", "1001", "Červené 2", "1000"),
        ("What is counted", "x" * 25, "Červené 2", "24"),
        (NAME, "x" * 25, "xxx", "24"),
        (NAME, "Betl", "Betl", "name"),
    ],
)
@in_a_loop
async def test_bad_input_is_named_at_its_field_and_outlasts_a_reload(
    app, folder, label, typed, named, cause
):
    phone = await new_game(app)
    await phone.tap(*OWN_RULES, "Copy a sub-game", "Červené", (label, typed), "Done")
    assert named in phone.field(label).error
    assert cause in phone.field(label).error
    address = phone.window.navigator.address
    await phone.tap("Go back", "Go back", "Start")
    assert phone.window.open_desk is None
    await phone.finish_jobs()
    reloaded = await App(folder).open(address)
    assert reloaded.field(label).value == typed


@in_a_loop
async def test_the_limits_are_said_in_place_of_the_buttons(app):
    phone = await app.open("/new-rules")
    await phone.tap("Copy a sub-game", "Filky", *["Add a card or trick"] * 4)
    assert "can have 8 at most" in phone.text()
    assert "Add a card or trick" not in phone.text()
    await phone.tap("Go back", *["Make up a new one", "Done"] * 11)
    assert "can have 12 sub-games" in phone.text()
    assert "Make up a new one" not in phone.text()


@in_a_loop
async def test_a_removal_and_a_reset_can_be_taken_back(app):
    phone = await new_game(app)
    await phone.tap(*OWN_RULES, "Králové, …", "Vlastní body, …", "Remove the sub-game: Králové")
    assert "Remove the sub-game: Králové" not in phone.text()
    await phone.tap("Take it back", "Done", "Reset the house rules")
    assert "Králové" not in phone.text()
    await phone.tap("Take it back", "Start")
    assert game_of(phone).rules.stages[-3:] == ("kralove", "vlastnibod", "maturita")


@in_a_loop
async def test_in_mid_game_names_and_points_change_and_the_rest_is_fixed(app):
    phone = await after_a_deal_of_kings(app)
    await go_to(phone, "own-rules")
    assert "only before the first deal" in phone.text()
    names = [name for name, _ in phone.buttons()]
    assert not {"The lowest total wins", "Remove the sub-game: Králové"} & set(names)
    await phone.tap("Králové, …", (NAME, "Kingové"), ("For each", "-5"))
    assert "It has a recorded deal" in phone.text()
    assert "Number in a deal" not in phone.text()
    await go_to(phone, "play")
    await go_to(phone, "house-rules")
    assert "Not applied yet" in phone.text()
    await phone.tap("Reset to the standard rules", "Apply")
    assert "This also changes the points of" in phone.text()
    await phone.tap("Apply")
    assert game_of(phone).totals == (-5, 0, -15, 0)
    assert game_of(phone).rules.sub_game("kralove").name == "Kingové"


def test_a_form_takes_over_another_windows_changes_and_keeps_its_own():
    kings = own.count_game("kralove", "Králové", "král", -2, 4)
    mine = RulesForm(STANDARD)
    mine.add(SubGameForm.of(own.count_game("esa", "Esa", "eso", -3, 4)))
    mine.points["heart"].type("-2")
    theirs = replace(
        STANDARD, sub_games=(*STANDARD.sub_games, kings), stages=("kralove", *STANDARD.stages)
    ).turned_round()
    mine.rebase(STANDARD, theirs)
    rules = mine.rules()
    assert rules.lowest_wins
    assert (rules.stages[0], rules.stages[-2]) == ("kralove", "esa")
    values = [rules.points[key] for key in ("heart", "pair", "esa.unit", "kralove.unit")]
    assert values == [2, 10, 3, 2]
