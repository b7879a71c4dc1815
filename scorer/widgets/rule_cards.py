"""A stage's rules, with pictures of the cards that matter."""

import flet as ft

from scorer.i18n import Translator, rulebook, terms
from scorer.i18n.wording import wording_of
from scorer.rules.house import MATURITA, HouseRules
from scorer.rules.standard_originals import standard_original
from scorer.rules.subgames import FreeGame, LeftGame, SubGame
from scorer.widgets import theme
from scorer.widgets.card_pictures import cards, priced_cards
from scorer.widgets.standard_cards import Example, cards_that_count, example_trick, examples
from scorer.widgets.text import COMPACT, heading, muted, text


def stage_rules(t: Translator, stage: str, rules: HouseRules, width: float) -> list[ft.Control]:
    """The help during play. It is read alone, so it also says how a trick works."""
    controls = stage_chapter(t, stage, rules, width)
    sub_game = rules.sub_games_by_key.get(stage)
    if sub_game and not isinstance(sub_game, LeftGame | FreeGame):
        controls += [_subheading(t("A trick")), *trick_rules(t, width)]
    return controls


def trick_rules(t: Translator, width: float) -> list[ft.Control]:
    paragraphs = [text(paragraph) for paragraph in rulebook.trick(t)]
    return [*paragraphs, *_example(t, example_trick(t), width)]


def stage_chapter(t: Translator, stage: str, rules: HouseRules, width: float) -> list[ft.Control]:
    """What is particular to one stage."""
    title = heading(terms.stage_name(t, stage, rules))
    paragraphs = [text(paragraph) for paragraph in rulebook.stage_help(t, stage, rules)]
    sub_game = rules.sub_games_by_key.get(stage)
    if sub_game is None:
        conditions = _pass_conditions(t, rules) if stage == MATURITA else []
        return [title, *paragraphs, *conditions]
    controls = [title, text(wording_of(t, sub_game).goal, bold=True)]
    pictured = standard_original(sub_game) or sub_game
    picture = cards_that_count(t, pictured)
    if picture:
        controls.append(priced_cards(t, picture, width))
    controls += paragraphs
    controls += _examples(t, pictured, width)
    if rules.plays(MATURITA) and not isinstance(sub_game, FreeGame):
        controls.append(muted(f"{t('Maturita')} · {rulebook.pass_condition(t, sub_game)}"))
    return controls


def _pass_conditions(t: Translator, rules: HouseRules) -> list[ft.Control]:
    controls = [_subheading(t("What passes"))]
    for sub_game in rules.exam_choices:
        condition = wording_of(t, sub_game).pass_condition
        controls.append(text(f"{sub_game.name}: {condition}", COMPACT))
    return controls


def _examples(t: Translator, sub_game: SubGame, width: float) -> list[ft.Control]:
    controls: list[ft.Control] = []
    for example in examples(t, sub_game):
        controls += _example(t, example, width)
    if not controls:
        return []
    return [_subheading(t("An example")), *controls]


def _example(t: Translator, example: Example, width: float) -> list[ft.Control]:
    said = ", ".join(
        f"{card.caption}: {rulebook.rank_name(t, card.rank)} ({terms.suit(t, card.suit)})"
        for card in example.cards
    )
    return [cards(example.cards, width, said), text(example.explanation, COMPACT)]


def _subheading(words: str) -> ft.Control:
    return text(words, bold=True, color=theme.ACCENT)
