"""Motion explains a change, follows the system's setting, and holds up no tap."""

import pytest

from scorer.widgets import motion
from tests import samples
from tests.browser import fit

# Waits up to 20 s for the total to appear, and then counts the widths that it has in the next 2 s.
_SIZES_OF_A_TOTAL = """async total => {
  const sizes = new Set();
  let until = performance.now() + 20000;
  while (performance.now() < until) {
    await new Promise(requestAnimationFrame);
    const line = drawnText().find(line => line.text === total);
    if (!line) continue;
    if (!sizes.size) until = performance.now() + 2000;
    sizes.add(Math.round(line.box[2] - line.box[0]));
  }
  return sizes.size;
}"""


@pytest.mark.parametrize(("setting", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_new_total_grows_in_unless_the_system_asks_for_less_motion(
    new_phone, serve_with, folder, setting, moves
):
    # A busy machine may draw no frame at all during the real swelling.
    server = serve_with(motion, "_SWELLING_SECONDS", 1)
    key = samples.store(folder, samples.sitting(deals=1))
    phone = new_phone(reduced_motion=setting).at_real_speed()
    phone.page.add_init_script(path=fit.WATCH_TEXT)
    phone.open(f"{server.address}/#/game/{key}/play").tap("Řehoř…")
    phone.page.evaluate(f"() => {{ window.watching = ({_SIZES_OF_A_TOTAL})('20'); }}")
    phone.page.mouse.click(*phone.centre_of("Save"))
    sizes = phone.page.evaluate("watching")
    assert sizes > 1 if moves else sizes == 1


def test_a_tap_counts_while_the_cloth_and_the_totals_are_still_moving(phone, server, folder):
    key = samples.store(folder, samples.sitting(deals=7))
    phone.at_real_speed().open(f"{server.address}/#/game/{key}/play").tap("8")
    phone.answered()
    three = phone.centre_of("3")
    phone.page.mouse.click(*phone.centre_of("Save"))
    phone.page.wait_for_function("document.body.innerHTML.includes('Betl, deal 1')")
    phone.page.mouse.click(*three)
    phone.sees("5 tricks left")
