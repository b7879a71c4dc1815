"""How to play: all that a table needs which has never played."""

import pytest

from tests.features.play.test_play import assert_sees
from tests.headless import App, in_a_loop


@pytest.mark.parametrize(
    "facts",
    [
        ("the highest total wins", "Negative totals are normal"),
        ("A trick is one card from each player", "dealer’s left leads", "follow clockwise"),
        ("If you have none of that suit, play any card",),
        ("has its suit sign at the top", "The jack has it at the bottom"),
        ("from 7 to ace", "The queen is the filek", "acorns: clubs, leaves: spades, bells: diam"),
        ("Retakes come only when everyone has sat", "holds only during the retakes"),
        ("Any card may start a run", "Our own ruling: a maturant may concede"),
    ],
)
@in_a_loop
async def test_the_rules_say_what_a_new_table_must_know(folder, facts):
    phone = await App(folder).open("/rules")
    assert_sees(phone, *facts)
