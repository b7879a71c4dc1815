from dataclasses import replace

import pytest

from scorer.i18n import LANGUAGES, rulebook, translator, wording
from scorer.rules.house import STANDARD
from scorer.rules.prices import Price
from scorer.rules.subgames import CountGame
from scorer.widgets.standard_cards import cards_that_count

ENGLISH = translator("en")
CZECH = translator("cs")


def beginning_with(stage):
    rest = [other for other in STANDARD.stages if other != stage]
    return replace(STANDARD, stages=(stage, *rest))


def help_on(stage, rules=STANDARD):
    return " ".join(rulebook.stage_help(ENGLISH, stage, rules))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("first", STANDARD.sub_games_by_key)
def test_a_rule_in_brief_is_short_whichever_stage_comes_first(language, first):
    for stage in (*STANDARD.stages, "retake"):
        rule = rulebook.in_brief(translator(language), stage, beginning_with(first))
        assert 0 < len(rule) <= (130 if stage == "lorum" else 105)


def test_the_first_stage_with_tricks_says_how_one_works():
    rules = replace(STANDARD, stages=("lorum", "cervene", "durch"))
    assert "Runs, not tricks" in rulebook.in_brief(ENGLISH, "lorum", rules)
    hearts = rulebook.in_brief(ENGLISH, "cervene", rules)
    assert "else play any card" in hearts
    assert "No heart on the first lead" in hearts
    assert "else play any card" not in rulebook.in_brief(ENGLISH, "cervene", STANDARD)


def test_maturita_says_who_scores_under_the_rules_in_force():
    alone = replace(STANDARD, defenders_score=False)
    assert "All score" in rulebook.in_brief(ENGLISH, "maturita", STANDARD)
    assert "All score" in help_on("maturita")
    assert "All score" not in rulebook.in_brief(ENGLISH, "maturita", alone)
    assert "All score" not in help_on("maturita", alone)


def test_our_rulings_and_a_tables_own_rules_are_marked_as_such():
    assert "Our own ruling: a maturant may concede" in help_on("maturita")
    assert "house rule" not in help_on("maturita") + help_on("betl")
    rules = replace(STANDARD.with_points({"betl_trick": -2}), defenders_score=False)
    assert "house rule: Trick in Betl −2" in help_on("betl", rules)
    assert "house rule: Only the maturant scores" in help_on("maturita", rules)


@pytest.mark.parametrize(("key", "price"), [("durch", "+1"), ("betl", "−1")])
def test_a_picture_prices_the_trick_and_no_card_of_it(key, price):
    picture = cards_that_count(ENGLISH, STANDARD.sub_game(key))
    assert picture.together == f"a whole trick: {price}"
    assert [card.caption for card in picture.cards] == [""] * 4


def test_questions_ask_by_name_and_leave_a_tables_own_words_as_they_are():
    assert wording.how_many(CZECH, STANDARD.sub_game("durch"), "Eva") == "Eva: kolik štychů?"
    leaves = STANDARD.sub_game("filky").things[1]
    assert wording.who_took(CZECH, leaves) == "Kdo vzal zeleného filka?"
    kings = CountGame("kings", "Králové", Price("king", -2, name="{král}"), total=4)
    assert wording.how_many(CZECH, kings, "{Eva}") == "{Eva}: kolik ({král})?"
