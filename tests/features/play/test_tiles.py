"""The words on the players' tiles can be read, on a small screen and on a large one."""

import pytest

from scorer.features.play.views.seats import seats_of
from scorer.widgets.layout import Layout, zoom_for
from scorer.widgets.pad.measures import Measures
from tests import samples
from tests.features.play.test_guidance import texts_on
from tests.headless import in_a_loop
from tests.shell.test_gate import playing

SMALLEST_READABLE = 11
# How many of the six players' deals are in: two share the lead, Maturita, and a retake.
SHARED_LEAD, MATURITA, RETAKE = 2, 49, 54


@pytest.mark.parametrize("language", ["en", "cs"])
@pytest.mark.parametrize("deals", [SHARED_LEAD, MATURITA, RETAKE])
@in_a_loop
async def test_the_notes_on_the_narrowest_tiles_stay_readable(app, folder, language, deals):
    await app.library.settings.change(language=language)
    sitting = samples.sitting("six-players", deals)
    phone, _ = await playing(app, folder, sitting)
    phone.resize(320, 568)
    notes = [texts_on(phone, name)[-1] for name in sitting.players]
    assert [note.value for note in notes if note.size < SMALLEST_READABLE] == []


@pytest.mark.parametrize(("width", "height"), [(820, 1180), (1920, 1080)])
def test_a_large_screen_shows_usual_names_whole(width, height):
    players = ("Františka", "Bohuslav", "Květoslava", "Jaroslava", "Eva")
    zoom = zoom_for(width, height)
    size = Measures.of(Layout(width / zoom, height / zoom, scale=1))
    assert seats_of(players, size).labels == players
