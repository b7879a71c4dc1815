"""What the tiles and the large scoreboard say, and who is marked on them."""

from dataclasses import replace
from random import Random

import pytest

from scorer.features.play.state.readout import OUT_OF_REACH
from scorer.features.play.views.seats import seats_of
from scorer.rules.game import Game
from scorer.rules.house import MATURITA, STANDARD
from scorer.rules.prospects import can_win
from scorer.rules.sitting import Adjustment, Sitting
from scorer.widgets.layout import Layout, zoom_for
from scorer.widgets.pad.measures import Measures
from tests import samples, strategies
from tests.drawn import Drawn
from tests.features.play.test_guidance import drawn_on, shown
from tests.headless import in_a_loop
from tests.shell.test_gate import playing

NAMES = ("Eva", "Ben", "Jan", "Dan", "Ida", "Max")
OPEN_THE_SCOREBOARD = ("Running order…", "Large scoreboard…")


def at_maturita(totals):
    adjustments = tuple(Adjustment(seat, points) for seat, points in enumerate(totals))
    rules = replace(STANDARD, stages=(MATURITA,))
    return Sitting(NAMES[: len(totals)], rules=rules, adjustments=adjustments)


@pytest.mark.parametrize("seed", range(4))
@in_a_loop
async def test_whoever_can_no_longer_win_keeps_their_mark_to_the_end(app, folder, seed):
    dice = Random(seed)
    sitting = at_maturita([-45 * seat for seat in range(3 + seed)])
    marked_before = set()
    while slot := sitting.next_slot:
        phone, _ = await playing(app, folder, sitting)
        phone.resize(320, 568)
        prospects = dict(zip(sitting.players, can_win(Game.of(sitting)), strict=True))
        out_of_reach = {name for name, can in prospects.items() if not can}
        for taps in ((), ("Betl.…", "1")):
            await phone.tap(*taps)
            marked = {name for name in prospects if OUT_OF_REACH in "".join(drawn_on(phone, name))}
            assert marked == out_of_reach >= marked_before
        is_decided = len(out_of_reach) == sitting.size - 1
        assert ("cannot be caught" in shown(phone)) == is_decided
        await phone.tap(*OPEN_THE_SCOREBOARD)
        assert shown(phone).count(OUT_OF_REACH) == len(out_of_reach)
        marked_before = marked
        sitting = sitting.record(strategies.deal(dice, slot, sitting.size))
    assert marked_before


@pytest.mark.parametrize(
    ("language", "words"), [("en", "Eva cannot be caught"), ("cs", "Eva má vítězství jisté")]
)
@in_a_loop
async def test_the_cloth_says_who_cannot_be_caught(app, folder, language, words):
    await app.library.settings.change(language=language)
    phone, _ = await playing(app, folder, at_maturita([0, -900, -900]))
    assert words in shown(phone)


@in_a_loop
async def test_a_tile_reads_as_a_sentence(app, folder):
    phone, _ = await playing(app, folder, samples.sitting(deals=0))
    assert ".." not in phone.text()
    await phone.tap("Cyril…")
    assert phone.button("Řehoř, total 0, takes nothing, scores 0")
    assert phone.button("Cyril, total 0, entered: 1 trick, scores +10")


@pytest.mark.parametrize("screen", [(568, 320), (640, 360), (320, 568)])
@in_a_loop
async def test_the_large_scoreboard_says_what_is_played_and_has_all_six_in_view(
    app, folder, screen
):
    phone, _ = await playing(app, folder, samples.sitting("six-players", 49))
    phone.resize(*screen)
    await phone.tap(*OPEN_THE_SCOREBOARD)
    said = [words.value for words in Drawn(phone).words]
    assert said[:2] == ["Maturita: Řehoř", "Dealer: Anežka"]
    assert sorted(words[0] for words in said if words[0] in "►○✓✗") == sorted("►✗○○○○")
    lines = [part for part in phone.controls_on_top() if getattr(part, "animate_position", None)]
    assert len(lines) == 6
    assert max(line.top + line.content.height for line in lines) <= screen[1] - 48


@pytest.mark.parametrize(("width", "height"), [(820, 1180), (1920, 1080)])
def test_a_large_screen_shows_usual_names_whole(width, height):
    players = ("Františka", "Bohuslav", "Květoslava", "Jaroslava", "Eva")
    zoom = zoom_for(width, height)
    size = Measures.of(Layout(width / zoom, height / zoom, scale=1))
    assert seats_of(players, size).labels == players
