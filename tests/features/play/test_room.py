"""Tablets, laptops and phones on their side: what there is room for is shown."""

from dataclasses import replace
from decimal import Decimal

import flet as ft
import pytest

from scorer.i18n import number
from scorer.rules.money import Stake
from tests import samples
from tests.headless import in_a_loop

NAMES = ("František", "Kateřina", "Vladimír", "Bohuslav", "Miroslava", "Jaroslav")
STAKE = Stake(Decimal("0.5"), "Kč")


def texts(phone):
    return [each for each in phone.controls() if isinstance(each, ft.Text)]


def headings(phone, players):
    [row] = (
        each.content
        for each in phone.controls()
        if isinstance(each, ft.Semantics) and each.label == ", ".join(players)
    )
    return [cell.content for cell in row.controls]


@pytest.mark.parametrize("table", ["five-players", "six-players"])
@pytest.mark.parametrize(
    ("size", "way"), [((1180, 820), "Deals"), ((1024, 768), "Deals"), ((820, 1180), "Sheet")]
)
@in_a_loop
async def test_whole_names_head_the_deals_on_a_tablet(app, folder, table, size, way):
    sitting = samples.sitting(table, deals=20)
    players = NAMES[: sitting.size]
    key = samples.store(folder, replace(sitting, players=players))
    tablet = await app.open(f"/game/{key}/play")
    tablet.resize(*size)
    await tablet.tap(way)
    shown = headings(tablet, players)
    assert tuple(name.value for name in shown) == players
    assert min(name.size for name in shown) >= 11


@pytest.mark.parametrize("size", [(1366, 650), (1920, 1080)])
@in_a_loop
async def test_the_totals_of_the_results_are_large_on_a_laptop(app, folder, size):
    key = samples.store(folder, samples.sitting("six-players"), stake=STAKE)
    laptop = await app.open(f"/game/{key}/play")
    laptop.resize(*size)
    await laptop.settle()
    large = {words.value for words in texts(laptop) if (words.size or 0) > 40}
    assert {number(total) for total in laptop.window.desk.sheet.totals} <= large
