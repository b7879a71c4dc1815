"""The editor of a table's own rules, in New game and in an open game."""

from dataclasses import replace
from random import Random

import pytest

from scorer.features.house_rules.state.rules_form import RulesForm
from scorer.formats.house_rules import rules_from
from scorer.rules import own
from scorer.rules.deal import Deal, Slot
from scorer.rules.errors import Refusal
from scorer.rules.house import STANDARD
from scorer.rules.outcomes import Counts, Takers
from scorer.rules.sitting import Sitting
from scorer.rules.subgames import Aim
from tests import own_rules, samples
from tests.headless import in_a_loop
from tests.shell.test_gate import playing

NAMES = ("Eva", "Jan", "Ota", "Iva", "Petr")
RULES = "House rules…"
ADD = "Add a sub-game"
NAME = "Name of the sub-game"
ENDS = own.things_game("ends", "První a poslední", [("první", -4), ("poslední", -4)])


def to_the_front(name):
    return (f"Play earlier: {name}",) * 8


def copy_of(name):
    return ADD, "Copy a sub-game", f"Copy: {name}"


def only(sub_game):
    sub_games = (*STANDARD.sub_games, sub_game)
    return replace(STANDARD, sub_games=sub_games, stages=(sub_game.key, "maturita"))


async def new_game(app, players=4):
    phone = await app.open("/new")
    await phone.tap(*["Add player"] * (players - 4), *["Remove player"] * (4 - players))
    await phone.tap(*((f"Player {seat + 1}", NAMES[seat]) for seat in range(players)))
    return phone


def game_of(phone):
    return phone.window.open_desk.game


@in_a_loop
async def test_a_ready_sub_game_takes_two_taps_and_leaving_applies_it(app):
    phone = await new_game(app)
    await phone.tap(RULES, ADD, "Králové, …", "Go back", "Start")
    rules = game_of(phone).rules
    assert rules.stages[-3:] == ("lorum", "kralove", "maturita")
    assert rules.sub_game("kralove") == own.count_game("kralove", "Králové", "king", -2, 4)


@in_a_loop
async def test_a_stage_is_repriced_moved_and_switched_off_where_it_stands(app):
    phone = await new_game(app)
    await phone.tap(RULES, "Poslední, …", ("Last trick", "25"), "Play later: Poslední")
    await phone.tap("Betl, …", "Play it: Betl", "Done", "Start")
    rules = game_of(phone).rules
    assert rules.stages[:3] == ("durch", "posledni", "filky")
    assert rules.points["last_trick"] == 25


@pytest.mark.parametrize("seed", range(40))
def test_opening_any_rules_changes_nothing(seed):
    rules = rules_from(own_rules.random_rules(Random(seed), 5))
    form = RulesForm(rules)
    assert form.rules() == rules
    form.turn_round()
    assert form.rules() == rules.turned_round()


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
    await phone.tap(RULES, ADD, "Make up a new one", (NAME, "Naše"), *definition)
    await phone.tap(*to_the_front("Naše"))
    assert "The pad will ask" in phone.text()
    await phone.tap("Done", "Start", *entry, "Save")
    assert game_of(phone).totals == totals


@in_a_loop
async def test_typed_points_are_made_by_hand_played_and_kept_for_the_rematch(app):
    phone = await new_game(app)
    await phone.tap(RULES, ADD, "Make up a new one", "Anything else, …")
    await phone.tap(*to_the_front("Our sub-game"))
    await phone.tap("Done", "Start")
    rules = game_of(phone).rules
    await phone.tap("1", "Next…", "2", "Next…", "3", "Next…", "4", "Save")
    assert game_of(phone).totals == (1, 2, 3, 4)
    await phone.tap("Menu", "Shorten…", "End the game early", "End it", "Rematch")
    assert not game_of(phone).was_played
    assert game_of(phone).rules == rules


@in_a_loop
async def test_the_lowest_wins_turns_what_is_there_and_what_is_added_later(app):
    phone = await new_game(app)
    await phone.tap(RULES, ADD, "Králové, …", "The lowest total wins", ADD, "První a poslední, …")
    await phone.tap(*copy_of("Betl"), "Done", "Start")
    rules = game_of(phone).rules
    assert rules.lowest_wins
    assert rules.points.items() >= STANDARD.turned_round().points.items()
    values = {
        sub_game.name: [price.points for price in sub_game.prices]
        for sub_game in rules.own_sub_games.values()
    }
    assert values == {"Králové": [2], "První a poslední": [4, 4], "Betl B": [1]}


@in_a_loop
async def test_a_dealer_who_sits_out_needs_four(app):
    phone = await new_game(app, players=3)
    await phone.tap(RULES, "The dealer sits out")
    assert phone.text().count("only at a table of four to six") == 1
    await phone.tap("Done", "Start")
    assert phone.window.open_desk is None


@pytest.mark.parametrize(
    ("lowest_wins", "first", "last", "aim"),
    [
        (False, "5", "5", Aim.TAKE),
        (False, "-5", "-1", Aim.AVOID),
        (True, "5", "5", Aim.AVOID),
        (True, "-5", "-1", Aim.TAKE),
        (False, "5", "-5", None),
        (False, "0", "0", None),
    ],
)
@in_a_loop
async def test_the_aim_follows_the_values_or_else_is_asked(app, lowest_wins, first, last, aim):
    phone = await new_game(app)
    await phone.tap(RULES, ADD, "První a poslední, …", *["The lowest total wins"] * lowest_wins)
    await phone.tap("První a poslední, …", ("Points 1", first), ("Points 2", last))
    assert ("Take them" in phone.text()) == (aim is None)
    await phone.tap(*["Take them"] * (aim is None), "Done", "Start")
    [sub_game] = game_of(phone).rules.own_sub_games.values()
    assert sub_game.aim is (aim or Aim.TAKE)


def after_a_retake():
    """In Maturita Eva takes both tricks and fails, while Jan and Ota take none."""
    deals = [Deal(Slot("ends", dealer), Takers((0, 1))) for dealer in range(3)]
    deals += [Deal(Slot("maturita", dealer), Takers((0, 0)), "ends") for dealer in range(3)]
    deals.append(Deal(Slot("retake", 2), Takers((1, 1)), "ends"))
    return Sitting(NAMES[:3], rules=only(ENDS), deals=tuple(deals))


@in_a_loop
async def test_a_new_aim_after_the_retake_shows_its_effect_and_can_be_taken_back(app, folder):
    before = after_a_retake()
    phone, stored = await playing(app, folder, before, "house-rules")
    await phone.tap("První a poslední, …", ("Points 1", "5"), ("Points 2", "5"), "Apply")
    for said in ("Eva has no retake now", "Jan must now retake", "Retake (Eva) is recorded and"):
        assert said in phone.text()
    assert stored() == before
    await phone.tap("Apply")
    assert (stored().deals, stored().retakers) == (before.deals[:-1], (1, 2))
    await phone.tap("Take it back", "Take back")
    assert stored() == before


@in_a_loop
async def test_a_finished_game_asks_before_a_new_sub_game_reopens_it(app, folder):
    phone, stored = await playing(app, folder, after_a_retake(), "house-rules")
    await phone.tap(ADD, "Králové, …", "Apply")
    assert "Reopen the game?" in phone.text()
    assert stored().finished
    await phone.tap("Reopen it")
    assert stored().next_slot.stage == "kralove"


@in_a_loop
async def test_an_own_sub_game_in_maturita_is_told_in_a_sentence(app, folder):
    before = after_a_retake()
    phone, _ = await playing(app, folder, replace(before, deals=before.deals[:3]))
    await phone.tap("První a poslední.…")
    assert "Jan plays První a poslední: take nothing." in phone.text()


@pytest.mark.parametrize(
    ("label", "typed", "said"),
    [
        ("Number in a deal", "33", "Enter a whole number from 1 to 32."),
        ("Number in a deal", "x", "Enter a whole number from 1 to 32."),
        ("For each", "1001", "Points must lie between −1000 and 1000."),
        ("What is counted", "x" * 25, "A name can have 24 characters at most."),
        ("What is counted", "", "A name is missing."),
        (NAME, "x" * 25, "A name can have 24 characters at most."),
        (NAME, "", "A name is missing."),
        (NAME, "Betl", "Another stage has this name already."),
    ],
)
@in_a_loop
async def test_a_problem_is_said_once_at_its_field(app, label, typed, said):
    phone = await new_game(app)
    await phone.tap(RULES, *copy_of("Červené"), (label, typed), "Done")
    assert "correct the marked field first" in phone.text()
    assert (phone.field(label).value, phone.field(label).error) == (typed, said)
    assert phone.text().count(said) == 1
    await phone.tap("Go back", "Discard", "Start")
    assert game_of(phone).rules == STANDARD


@in_a_loop
async def test_the_limits_are_said_in_place_of_the_buttons(app):
    phone = await app.open("/house-rules")
    await phone.tap(*copy_of("Filky"), *["Add a card or trick"] * 4)
    assert "can have 8 at most" in phone.text()
    assert "Add a card or trick" not in phone.text()
    for _ in range(11):
        phone.window.state.add_plain()
    await phone.tap("Filky B, …")
    assert "can have 12 sub-games" in phone.text()
    assert ADD not in phone.text()


@in_a_loop
async def test_a_removal_and_the_standard_rules_can_be_taken_back(app):
    phone = await new_game(app)
    await phone.tap(RULES, ADD, "Králové, …", ADD, "Vlastní body, …", "Králové, …")
    await phone.tap("Remove the sub-game: Králové")
    assert "Remove the sub-game: Králové" not in phone.text()
    await phone.tap("Take it back", "Standard or earlier rules", "Use the standard rules")
    assert "Králové" not in phone.text()
    await phone.tap("Take it back", "Done", "Start")
    assert game_of(phone).rules.stages[-3:] == ("kralove", "vlastnibod", "maturita")


@in_a_loop
async def test_the_rules_of_a_stored_game_are_offered(app, folder):
    samples.store(folder, after_a_retake())
    phone, stored = await playing(app, folder, Sitting(NAMES), "house-rules")
    await phone.tap("Standard or earlier rules", "Eva, Jan, Ota…", "Apply")
    assert stored().rules == only(ENDS)


@in_a_loop
async def test_leaving_a_games_rules_asks_only_if_they_were_changed(app, folder):
    phone, stored = await playing(app, folder, Sitting(NAMES))
    await phone.tap("Menu", "House rules", "Go back", "Menu", "House rules")
    await phone.tap("Length, …", "Quick game, …", "Go back", "Discard")
    assert stored().rules == STANDARD
    await phone.tap("Menu", "House rules", "Length, …", "Quick game, …", "Go back", "Apply")
    assert stored().rules.deals_per_stage == 1
    assert phone.window.navigator.route.screen == "play"


@in_a_loop
async def test_in_mid_game_names_and_points_change_and_the_rest_is_fixed(app):
    phone = await new_game(app)
    await phone.tap(RULES, ADD, "Králové, …", "Králové, …", *to_the_front("Králové"))
    await phone.tap("Done", "Start", "1", "0", "3", "Save", "Menu", "House rules", "Králové, …")
    assert "only before the first deal" in phone.text()
    names = [name for name, _ in phone.buttons()]
    assert not {"The lowest total wins", "Remove the sub-game: Králové"} & set(names)
    await phone.tap((NAME, "Kingové"), ("For each", "-5"))
    await phone.tap("Standard or earlier rules", "Use the standard rules")
    assert "It has a recorded deal" in phone.text()
    assert "Number in a deal" not in phone.text()
    await phone.tap("Apply")
    assert "This also changes the points of" in phone.text()
    await phone.tap("Apply")
    assert game_of(phone).totals == (-5, 0, -15, 0)
    assert game_of(phone).rules.sub_game("kralove").name == "Kingové"


def test_nobody_on_0_is_refused_in_a_sentence():
    domino = own.left_game("domino", "Domino", -1, winner=10)
    with pytest.raises(Refusal, match="Nobody is out"):
        domino.check(Counts((1, 2, 3)), players=3)
