"""Seeded, simulated games are played tap by tap, at every Text size. Each drawing is checked."""

from copy import deepcopy
from dataclasses import replace
from datetime import datetime
from itertools import pairwise
from random import Random

import pytest

from scorer.entry.counts import LeftEntry
from scorer.entry.entry import Tap, Target
from scorer.entry.free import FreeEntry
from scorer.entry.kinds import ChoiceEntry
from scorer.features.play.state.panels import LargeScoreboard
from scorer.formats.record import from_json
from scorer.library.documents.settings import TEXT_SIZES
from scorer.rules.house import STANDARD
from scorer.rules.sitting import Adjustment, Sitting
from tests import own_rules, samples
from tests.drawn import ROUNDING, Drawn
from tests.headless import App, in_a_loop
from tests.memory import Memory

UPRIGHT_PHONES = [(390, 844), (320, 568), (360, 640), (375, 667), (430, 932)]
OTHER_SCREENS = [(568, 320), (1366, 650), (640, 360), (820, 1180), (844, 390), (1920, 1080)]
SCREENS = UPRIGHT_PHONES + OTHER_SCREENS
SHORT_NAMES = ("Eva", "Řehoř", "Dan", "Žofie", "Luboš", "Anežka")
SMALLEST_FIGURE = 24
LONG_WORDS = ("Nejneobhospodařovávaná 1", "Wwww Mmmmmm Wwwwww Mmm 2", "Poslední dva štychy")


def table_for(seed):
    """Any 44 seeds in a row bring every screen together with every size of table."""
    dice = Random(seed)
    size = 3 + (seed + 2) % 4
    names = samples.LONG_NAMES if seed % 3 == 2 else SHORT_NAMES
    rules = replace(STANDARD, dealer_sits_out=size > 3 and seed % 7 == 6)
    if seed % 5 in (1, 3):
        written = deepcopy(own_rules.random_rules(dice, size))
        for definition, word in zip(written["sub_games"].values(), LONG_WORDS, strict=False):
            definition["name"] = word
            for thing in definition.get("things", ())[:1]:
                thing["name"] = word
            if "unit" in definition:
                definition["unit"] = word
        rules = from_json(own_rules.document(written, players=size)).game.rules
    rules = replace(rules, deals_per_stage=None if seed % 9 == 8 else 1)
    # A penalty of three digits makes the totals wide, and puts some players out of reach.
    penalties = [Adjustment(seat, -dice.randrange(999)) for seat in range(size) if seed % 6 == 1]
    return Sitting(names[:size], rules=rules, adjustments=tuple(penalties))


def next_action(dice, entry):
    """What a keeper who is not careful does next: a tap that may be refused, Back or Save."""
    if not entry.problem and dice.random() < 0.7:
        return "save"
    if dice.random() < 0.03:
        return "back"
    if isinstance(entry, ChoiceEntry):
        choices = [entry.tap_for(choice) for choice in entry.choices_in_view]
        return dice.choice([*choices, Tap(Target.MORE_CHOICES)])
    if entry.can_concede and dice.random() < 0.1:
        return Tap(Target.CONCEDE)
    if isinstance(entry, FreeEntry) and entry.is_typing and dice.random() < 0.6:
        return Tap(dice.choice([Target.NEXT, Target.NEXT, Target.SIGN]))
    if entry.tap_for_digit(1).target is Target.SEAT:
        return entry.tap_for_digit(dice.randint(0, entry.players))
    if entry.focus is None:
        return "back"
    if getattr(entry, "awaits_a_digit", False):
        return dice.choice([Tap(Target.NEXT), Tap(Target.NUMBER, 0)])
    if isinstance(entry, LeftEntry):
        goes_out = 0 not in entry.values and entry.focus >= dice.choice(entry.seats_in_play)
        return Tap(Target.NUMBER, 0 if goes_out else dice.randint(1, entry.highest))
    return Tap(Target.NUMBER, dice.randint(0, min(getattr(entry, "left", 9), 9)))


async def phone_with(sitting, language, screen, text_size):
    app = App(None, medium=Memory())
    await app.library.settings.change(language=language)
    key = await app.library.create(samples.record(sitting), datetime.now())
    phone = await app.open(f"/game/{key}/play")
    phone.page.data = text_size / 100
    phone.resize(*screen)
    return phone


async def act(phone, action):
    window = phone.window
    pad = window.state.pad
    phone.clock.passed += 5
    named = {
        "save": pad.save,
        "back": pad.back,
        "undo": window.state.undo.press,
        "keep": pad.keep_as_it_was,
        "scoreboard": lambda: window.messages.show(LargeScoreboard()),
        "close": lambda: window.messages.show(None),
    }
    await window.gate.run(named.get(action, lambda: pad.tap(action)))
    if action == "save" and window.messages.panel:
        await window.gate.run(lambda: window.messages.take(window.messages.panel.yes))


def faults_of_tiles(drawn, names, *, is_upright_phone):
    for name in names:
        label, figure, *rest = drawn.on(f"{name}, ")
        if not set(figure.value) <= set("0123456789−–?()"):
            yield f"“{figure.value}” stands in place of a number"
        if any(other.pixels >= figure.pixels for other in (label, *rest)):
            yield f"“{figure.value}” is not the largest thing on its tile"
        if is_upright_phone and figure.pixels < SMALLEST_FIGURE - ROUNDING:
            yield f"the number “{figure.value}” is only {figure.pixels:.0f} px"


def shrunk(usual, larger):
    before = {(words.path, words.value): words.pixels for words in usual.words}
    for words in larger.words:
        if words.pixels < before.get((words.path, words.value), 0) - ROUNDING:
            yield f"“{words.value}” gets smaller at {larger.scale:.0%}"


async def faults_in_a_game(seed, text_sizes):
    dice, sitting, screen = Random(seed), table_for(seed), SCREENS[seed % len(SCREENS)]
    language = "en" if Random(seed).random() < 0.4 else "cs"
    phones = [await phone_with(sitting, language, screen, size) for size in text_sizes]
    window, found, waiting = phones[0].window, [], ["scoreboard", "close"]
    while not window.desk.game.finished:
        drawings = [Drawn(phone) for phone in phones]
        for drawn in drawings:
            found += drawn.faults
            if not window.messages.panel:
                is_upright = screen in UPRIGHT_PHONES
                found += faults_of_tiles(drawn, sitting.players, is_upright_phone=is_upright)
        for usual, larger in pairwise(drawings):
            found += shrunk(usual, larger)
        action = waiting.pop(0) if waiting else next_action(dice, window.state.pad.entry)
        if action == "save":
            waiting = list(dice.choice([(), (), ("scoreboard", "close"), ("undo", "keep")]))
        for phone in phones:
            await act(phone, action)
    return list(dict.fromkeys(found))


@pytest.mark.parametrize("seed", [0, 1])
@in_a_loop
async def test_a_sample_of_games_can_be_read_after_every_tap(seed):
    assert await faults_in_a_game(seed, (TEXT_SIZES[0], TEXT_SIZES[-1])) == []


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(44))
@in_a_loop
async def test_every_table_on_every_screen_can_be_read_after_every_tap(seed):
    assert await faults_in_a_game(seed, TEXT_SIZES) == []
