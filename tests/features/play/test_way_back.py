import pytest

from tests import samples
from tests.headless import in_a_loop

CORRECTIONS = [
    ("Poslední 2…", "Žofie…", "Save"),
    ("Poslední 2…", "Cancel"),
    ("Poslední 2…", "Clear"),
    ("Poslední 2…", "Move", "Poslední 4…"),
    ("Durch: …", "Durch 2…", "Skip"),
]


@pytest.mark.parametrize("taps", CORRECTIONS, ids=lambda taps: " ".join(taps))
@pytest.mark.parametrize(("opener", "screen"), [("Deals", "play"), ("Sheet", "sheet")])
@in_a_loop
async def test_a_correction_ends_where_it_began(app, folder, opener, screen, taps):
    key = samples.store(folder, samples.sitting(deals=3))
    before = samples.stored(folder, key)
    laptop = await app.open(f"/game/{key}/play")
    laptop.resize(1280, 800)
    await laptop.tap(opener, *taps)
    assert laptop.window.navigator.route.screen == screen
    assert (samples.stored(folder, key) == before) == ("Cancel" in taps)
