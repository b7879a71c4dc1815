"""The coloured top of the play screen: what is played, who deals, and what lies on the table."""

from typing import NamedTuple

import flet as ft

from scorer.app.play.table import Pad, Table
from scorer.app.shell.messages import Help
from scorer.app.window import Window
from scorer.i18n import Translator, rulebook, signed, terms
from scorer.rules.deal import Slot
from scorer.rules.game import Game
from scorer.rules.house import HouseRules
from scorer.rules.subgames import SUB_GAMES
from scorer.ui import theme
from scorer.ui.layout import Layout
from scorer.ui.play.tiles import dealer_mark, leader_mark
from scorer.ui.widgets.buttons import icon_button, tappable
from scorer.ui.widgets.text import BOLD, apart, even_row, line, memo, muted, row, spoken, stack

_CHOICES_A_ROW = 4


class Heading(NamedTuple):
    stage: str
    number: str
    goal: str
    dealer: str
    leader: str
    announcement: str

    @classmethod
    def of(
        cls, t: Translator, game: Game, slot: Slot, choice: str | None, with_condition: bool = False
    ) -> "Heading":
        stage, number = terms.stage_name(t, slot.stage), terms.deal_number(t, game, slot)
        dealer, leader = game.players[slot.dealer], game.players[slot.leader(game.size)]
        if slot.is_exam and choice is None:
            goal = rulebook.stake(t, slot.stage, game.rules)
        elif choice and with_condition:
            condition, stake = (
                rulebook.pass_condition(t, choice),
                rulebook.stake(t, slot.stage, game.rules),
            )
            goal = " · ".join((SUB_GAMES[choice].name, condition, stake))
        else:
            goal = rulebook.goal(t, choice or slot.stage, game.rules)
        return cls(
            stage,
            number,
            goal,
            t("Dealer: {name}", name=dealer),
            t("Maturant: {name}", name=leader)
            if slot.is_exam
            else t("Leader: {name}", name=leader),
            t("{stage}, {number}, {name} deals", stage=stage, number=number, name=dealer),
        )


@memo
def heading_block(
    window: Window, t: Translator, heading: Heading, help: Help, layout: Layout
) -> ft.Control:
    number = ft.TextStyle(size=14, weight=ft.FontWeight.NORMAL, color=theme.GOLD)
    title = ft.Text(
        heading.stage,
        size=30 if layout.tall else 21 if layout.narrow else 24,
        weight=BOLD,
        color=theme.ON_FELT,
        spans=[ft.TextSpan("  " + heading.number.replace(" ", "\u00a0"), number)],
    )
    texts = [
        spoken(heading.announcement, title, live_region=True, container=True),
        apart(ft.Text(heading.goal, color=theme.ON_FELT)),
    ]
    rules = icon_button(t("Rules"), ft.Icons.HELP_OUTLINE, window.on(window.show, help))
    roles = [
        dealer_mark(theme.GOLD),
        _role(heading.dealer),
        leader_mark(theme.GOLD),
        _role(heading.leader),
    ]
    top = row([stack(texts, expand=True), rules], 0)
    return ft.Container(
        stack([top, row(roles, 5)], 2 if layout.short else 6), padding=ft.Padding(14, 0, 4, 4)
    )


def _role(text: str) -> ft.Control:
    return apart(line(text, weight=BOLD, color=theme.ON_FELT), expand=True)


@memo
def choices(
    table: Table, pad: Pad, t: Translator, players: int, rules: HouseRules, layout: Layout
) -> ft.Control:
    """They lie where no control appears afterwards, except on a screen too short for that."""
    centred, cards = ft.TextAlign.CENTER, []
    for key, sub_game in SUB_GAMES.items():
        brings = sub_game.pass_points(players, rules.points)
        face = [
            ft.Text(
                sub_game.name, size=11 if layout.narrow else 12, weight=BOLD, text_align=centred
            ),
            muted(rulebook.pass_in_brief(t, key), 11, text_align=centred),
            ft.Text(
                signed(brings),
                size=11,
                weight=BOLD,
                color=theme.colour_of(brings),
                text_align=centred,
            ),
        ]
        name = t(
            "{sub_game}. {condition}. A pass scores {points}.",
            sub_game=sub_game.name,
            condition=rulebook.pass_condition(t, key),
            points=signed(brings),
        )
        cards.append(
            tappable(
                name,
                stack(face, alignment=ft.MainAxisAlignment.CENTER),
                table.window.on(table.choose, pad, key, ignore_double_tap=layout.short),
                expand=1,
                bgcolor=theme.CARD,
                border_radius=10,
                padding=ft.Padding.symmetric(
                    vertical=5 if layout.short else 14 if layout.tall else 6
                ),
            )
        )
    rows = (cards[at : at + _CHOICES_A_ROW] for at in range(0, len(cards), _CHOICES_A_ROW))
    return stack([even_row(cards, 3) for cards in rows], 3)


@memo
def slip(*paragraphs: tuple[str, str]) -> ft.Control:
    """A slip of paper on the cloth: headings, each with its text."""
    texts = [
        apart(
            stack(
                [ft.Text(heading, size=13, weight=BOLD), ft.Text(text, size=13) if text else None]
            )
        )
        for heading, text in paragraphs
    ]
    padding = ft.Padding.symmetric(horizontal=10, vertical=6)
    return ft.Container(stack(texts, 5), bgcolor=theme.CARD, border_radius=12, padding=padding)


@memo
def exam_card(t: Translator, exam: str, choice: str, rules: HouseRules) -> ft.Control:
    texts = [
        ft.Text(SUB_GAMES[choice].name, size=20, weight=BOLD),
        ft.Text(rulebook.pass_condition(t, choice)),
        ft.Text(rulebook.stake(t, exam, rules), weight=BOLD, color=theme.LOSS),
    ]
    padding = ft.Padding.symmetric(horizontal=12, vertical=8)
    said = apart(stack(texts, 2), live_region=True)
    return ft.Container(said, bgcolor=theme.CARD, border_radius=12, padding=padding)
