"""Two simulated years of Fridays, with nicknames, and their figures worked out without the app."""

import random
from collections import Counter, defaultdict
from datetime import date, timedelta
from fractions import Fraction
from typing import NamedTuple

from tests.rules.by_hand import SimulatedEvening

NAMES = {
    "Jan": ["Jan", "Honza", "Jenda"],
    "Řehoř": ["Řehoř", "řehoř", "Řehoř "],
    "Chvalka": ["Chvalka"],
    "Hana": ["Hana", "Hanka"],
    "Cyril": ["Cyril"],
    "Radka": ["Radka"],
    "Žofie": ["Žofie"],
    "D'Arcy": ["D'Arcy", "D’Arcy"],
}
PEOPLE = [{"name": "Jan", "also": ["Honza", "Jenda"]}, {"name": "Hana", "also": ["Hanka"]}]


def fridays(weeks=104, seed=5):
    """For each evening: its record, its day, its totals by person, and who had left."""
    dice, evenings = random.Random(seed), []
    for week in range(weeks):
        day, people = (
            date(2025, 1, 3) + timedelta(weeks=week),
            dice.sample(list(NAMES), dice.randint(3, 6)),
        )
        names = [dice.choice(NAMES[person]).strip() for person in people]
        leaves = week % 9 == 4 and len(people) > 3
        game = SimulatedEvening(
            dice, names, 0, dice.choice([None, 2]), {9: (names[:-1], True)} if leaves else None
        )
        record = game.record | {"id": f"1-{week}", "started": f"{day}T19:00:00+01:00"}
        if week % 3 == 0:
            record["stake"] = {"per_point": 1, "currency": "€" if week % 30 == 0 else "Kč"}
        totals = {person: game.totals[name] for person, name in zip(people, names, strict=True)}
        evenings.append((record, day, totals, people[-1:] if leaves else []))
    return evenings


def backup(evenings, people=PEOPLE):
    games = [record for record, *_ in evenings]
    return {"format": "barnabasky-backup", "version": 1, "games": games, "people": people}


def table(evenings):
    """By person: games, wins, average place, points."""
    places, points = defaultdict(list), Counter()
    for _, _, totals, left in evenings:
        stayed = {person: total for person, total in totals.items() if person not in left}
        for person, total in stayed.items():
            places[person].append(sorted(stayed.values(), reverse=True).index(total) + 1)
            points[person] += total
    return {
        person: (len(own), own.count(1), Fraction(sum(own), len(own)), points[person])
        for person, own in places.items()
    }


def person_called(name):
    return next(person for person, names in NAMES.items() if name in names)


class Circle(NamedTuple):
    label: str
    people: list
    per_point: str
    """It divides by every size of table, so no balance is rounded."""
    currency: str
    dealer_sits_out: bool = False


CIRCLES = [
    Circle("", ["Jan", "Řehoř", "Chvalka", "Cyril", "Radka"], "60", "Kč"),
    Circle("Chata", ["Jan", "Hana", "Žofie", "Radka", "D'Arcy"], "0.6", "€", dealer_sits_out=True),
    Circle("=1+2 {name}", ["Hana", "Cyril", "Žofie", "Chvalka"], "1.2", "Kč"),
]


def balances(staked):
    """By currency and person, of pairs of a circle and a game's totals by person."""
    found = defaultdict(Counter)
    for circle, totals in staked:
        mean = Fraction(sum(totals.values()), len(totals))
        for person, total in totals.items():
            found[circle.currency][person] += (total - mean) * Fraction(circle.per_point)
    return found
