import flet as ft

from scorer.rules import corrections
from scorer.rules.deal import Deal
from scorer.rules.outcomes import Skipped
from scorer.widgets import theme
from tests import samples
from tests.headless import in_a_loop


def boxes(phone):
    containers = [each for each in phone.controls() if isinstance(each, ft.Container)]
    return [each.bgcolor for each in containers if each.bgcolor in theme.BEHIND_A_NOTICE.values()]


@in_a_loop
async def test_a_success_a_warning_and_a_failure_each_have_one_box_of_their_own(app, folder):
    key = samples.store(folder, samples.sitting(deals=3))
    phone = await app.open(f"/game/{key}/adjustments")
    other = await app.open(f"/game/{key}/table")
    await phone.tap("Add the adjustment")
    assert boxes(phone) == [theme.ALERT]
    await phone.tap("Cyril", ("Points", "-5"), "Add the adjustment")
    assert boxes(other) == [theme.FIRST]
    await phone.tap("Menu", "Adjustments", "Remove: Cyril −5")
    assert boxes(phone) == [theme.CHOSEN]


@in_a_loop
async def test_a_notice_above_a_banner_is_the_only_box(app, folder):
    whole = samples.sitting()
    skipped = corrections.put(whole, Deal(whole.deals[2].slot, Skipped()))
    phone = await app.open(f"/game/{samples.store(folder, skipped)}/edit")
    await phone.tap(("Note", "Chata"), "Apply")
    assert phone.button("Skipped, and not in these totals…")
    assert boxes(phone).count(theme.CHOSEN) == 1
