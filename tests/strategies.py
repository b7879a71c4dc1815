"""Simulated games for Hypothesis, dealt without the engine's help."""

from dataclasses import replace

from hypothesis import strategies as st

from scorer.rules.deal import Deal
from scorer.rules.house import STANDARD, HouseRules
from scorer.rules.outcomes import Conceded, Counts, Skipped, Takers
from scorer.rules.sitting import Adjustment, Sitting

HAND = {3: 10, 4: 8, 5: 6, 6: 5}
SUB_GAMES = ["posledni", "durch", "betl", "filky", "filky_s_kralem", "cervene", "barnabas", "lorum"]
NAMES = ("Anežka", "Řehoř", '=1+2 "x";', "李雷", "<b>😀</b>", "{name}")


def outcome(random, key, players):
    def shared(things):
        takers = [random.randrange(players) for _ in range(things)]
        return Counts(tuple(takers.count(seat) for seat in range(players)))

    match key:
        case "posledni" | "barnabas":
            return Takers((random.randrange(players),))
        case "filky":
            return Takers(tuple(random.randrange(players) for _ in range(4)))
        case "filky_s_kralem":
            return shared(random.randint(0, 4))
        case "lorum":
            left = [random.randint(1, HAND[players]) for _ in range(players)]
            left[random.randrange(players)] = 0
            return Counts(tuple(left))
    return shared(8 if key == "cervene" else HAND[players])


def deal(random, slot, players):
    unplayed = random.random() < 0.1
    if slot.stage in SUB_GAMES:
        return Deal(slot, Skipped() if unplayed else outcome(random, slot.stage, players))
    key = random.choice(SUB_GAMES)
    return Deal(slot, Conceded() if unplayed else outcome(random, key, players), key)


points = st.dictionaries(st.sampled_from(list(STANDARD.points)), st.integers(-1000, 1000))
house_rules = st.builds(
    replace,
    points.map(STANDARD.with_points),
    stages=st.lists(st.sampled_from(SUB_GAMES), unique=True).map(lambda s: (*s, "maturita")),
    defenders_score=st.booleans(),
    retake_pass_exempts=st.booleans(),
)


any_rules = st.just(HouseRules()) | house_rules


@st.composite
def games(draw, rules=any_rules, finished=False):
    players, random = draw(st.integers(3, 6)), draw(st.randoms(use_true_random=True))
    seats = st.integers(0, players - 1)
    sitting = Sitting(NAMES[:players], draw(seats), draw(rules))
    # A game that never ended would stop at 100, which the tests notice.
    for _ in range(100 if finished else draw(st.integers(0, 70))):
        if sitting.next_slot:
            sitting = sitting.record(deal(random, sitting.next_slot, players))
    adjustments = st.builds(Adjustment, seats, st.integers(-1000, 1000), st.sampled_from(NAMES))
    return replace(sitting, adjustments=tuple(draw(st.lists(adjustments, max_size=3))))
