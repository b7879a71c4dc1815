"""The main job: five play a whole game in Czech, by touch, with Save pressing itself."""

import random

import scorer
from scorer.formats.record import to_json
from scorer.i18n import translator
from scorer.shell.debounce import SLOW_DOUBLE_TAP_SECONDS
from tests import samples
from tests.browser.fingers import LOOKING_SECONDS, Finger
from tests.browser.test_slips import BOUNCE, save_at_the_last_tap
from tests.taps import taps_for

CZECH = translator("cs")
RECORD = samples.document("five-players")
PLAYERS = RECORD["players"]
WHOLE = samples.sitting("five-players")
PHONE = {"viewport": {"width": 390, "height": 844}, "locale": "cs-CZ", "has_touch": True}
SECOND_TAP_AFTER = (0.2, 0.35, 0.5)


def kind_of(deal):
    return f"{deal['stage']}-{deal['game']}" if "game" in deal else deal["stage"]


def needs_save(deal):
    return deal.get("game", deal["stage"]) == "filky_s_kralem" and any(deal["counts"])


def spare_taps(deal, last, dice):
    """Taps that should add nothing to the complete entry, each with the seconds before it."""
    sub_game = deal.get("game", deal["stage"])
    if needs_save(deal):
        return []
    if last.isdigit() and sub_game != "lorum":
        # The keeper goes on through the counts that the app has filled in.
        entered = sum(name.isdigit() for name in taps_for(PLAYERS, deal))
        return [(str(count), LOOKING_SECONDS) for count in deal["counts"][entered:]]
    return [(last, dice.choice(SECOND_TAP_AFTER))]


def test_five_play_a_whole_game_in_czech_with_spare_taps(new_phone, serve, folder, tmp_path):
    save_at_the_last_tap(folder)
    key = samples.store(folder, samples.sitting("five-players", deals=0))
    phone = new_phone(**PHONE).painted().open(f"{serve().address}/#/game/{key}/play")
    finger = Finger(phone)
    dice = random.Random(5)
    slips = []

    def stored():
        return samples.stored(folder, key).deals

    def place_of(name):
        return phone.centre_of(CZECH(name) if name in ("Nobody", "Concede", "Save") else name)

    def enter(deal):
        *first, last = taps_for(PLAYERS, deal)
        for name in first:
            if stored() and dice.random() < 0.05:
                slips.append("undo")
                finger.tap(phone.centre_of(CZECH("Undo")))
                finger.tap(phone.centre_of(CZECH("Keep it")))
            place = place_of(name)
            finger.touch(place)
            if dice.random() < 0.15:
                slips.append("bounce")
                finger.touch(place, after=BOUNCE)
            phone.answered()
        spare = spare_taps(deal, last, dice) if dice.random() < 0.5 else []
        slips.extend(["spare"] * len(spare))
        # The places are found first, so that a slow look cannot outlast the wait.
        touches = [(place_of(name), after) for name, after in [(last, LOOKING_SECONDS), *spare]]
        for place, after in touches:
            finger.touch(place, after)
        phone.answered()

    for done, deal in enumerate(RECORD["deals"]):
        enter(deal)
        picture = tmp_path / f"{kind_of(deal)}.png"
        if not picture.exists():
            phone.screenshot().save(picture)
        if needs_save(deal):
            finger.tap(place_of("Save"))
        if WHOLE.deals[done].is_doubtful(WHOLE.rules, len(PLAYERS)):
            phone.sees(CZECH("Before you save"))
            phone.pause()
            finger.tap(phone.centre_of(CZECH("Apply")))
        finger.wait_until(lambda done=done: len(stored()) > done)
        assert stored() == WHOLE.deals[: done + 1]
        phone.page.wait_for_timeout(1000 * SLOW_DOUBLE_TAP_SECONDS)

    phone.screenshot().save(tmp_path / "results.png")
    result = scorer.score(to_json(samples.stored_record(folder, key)))
    expected = samples.expected("five-players")
    assert (result["finished"], result["totals"]) == (True, expected["totals"])
    assert list(samples.library_in(folder).files.statuses()) == [key]
    assert slips.count("spare") >= 15 and min(slips.count("undo"), slips.count("bounce")) >= 3
