"""Simulated evenings with their totals, worked out from the rule sheet without the engine."""

import math
from collections import Counter
from fractions import Fraction

STAGES = ["posledni", "durch", "betl", "filky", "filky_s_kralem", "cervene", "barnabas", "lorum"]
HAND = {3: 10, 4: 8, 5: 6, 6: 5}
SUITS = {"acorns": -1, "leaves": -2, "bells": -3, "hearts": -4}
NAMES = ["Anežka", "Řehoř", "Cyril", "Žofie", "Luboš", "Eva", "Ota", "Jana"]


def play(random, key, table, everyone):
    """Gives a deal's outcome as a record has it, the points by name, and who would pass."""
    if key in ("posledni", "barnabas"):
        taker = random.choice(table)
        passing = {taker} if key == "posledni" else set(table) - {taker}
        return {"taker": everyone.index(taker)}, {taker: 10 if key == "posledni" else -10}, passing
    if key == "filky":
        takers, points = {suit: random.choice(table) for suit in SUITS}, Counter()
        for suit, taker in takers.items():
            points[taker] += SUITS[suit]
        queens = {suit: everyone.index(taker) for suit, taker in takers.items()}
        return {"queens": queens}, dict(points), set(table) - set(points)
    hand = HAND[len(table)]
    if key == "lorum":
        counts = {name: random.randint(1, hand - 1) for name in table} | {random.choice(table): 0}
        points = {name: -count or 10 for name, count in counts.items()}
    else:
        things = {"cervene": 8, "filky_s_kralem": random.randint(0, 2)}.get(key, hand)
        taken = Counter(random.choices(table, k=things))
        counts = {name: taken[name] for name in table}
        worth = {"durch": 1, "filky_s_kralem": -10}.get(key, -1)
        points = {name: worth * count for name, count in counts.items()}
    passing = {name for name, count in counts.items() if count == (hand if key == "durch" else 0)}
    return {"counts": [counts.get(name) for name in everyone]}, points, passing


class SimulatedEvening:
    """`changes` maps a number of deals played to (the new table, whether to play afresh)."""

    def __init__(
        self, random, table, first_dealer=0, deals_per_stage=None, changes=None, sits_out=False
    ):
        self.sits_out = sits_out
        changes = changes or {}
        self.everyone = list(dict.fromkeys(sum((new for new, _ in changes.values()), list(table))))
        self.random, self.table, self.dealer = random, list(table), table[first_dealer]
        self.totals, self.money, self.deals = dict.fromkeys(table, 0), Counter(), []
        self.tables = [{"seats": list(range(len(table)))}]
        stage, done = 0, 0
        while stage < len(STAGES):
            self._deal(STAGES[stage], STAGES[stage])
            done += 1
            if done == min(deals_per_stage or 6, len(self.table)):
                stage, done = stage + 1, 0
            if len(self.deals) in changes:
                new, afresh = changes[len(self.deals)]
                stage, done = stage + (done > 0 and not afresh), 0
                self._change(new, [*STAGES, "maturita"][stage])
        failed = [self._deal("maturita", random.choice(STAGES), -30) for _ in self.table]
        for name in filter(None, failed):
            self.dealer = self.table[self.table.index(name) - 1]
            self._deal("retake", random.choice(STAGES), -50, scoring=failed)
        self.record = {
            "format": "barnabasky-game",
            "version": 2 if changes or deals_per_stage else 1,
            "players": self.everyone,
            "first_dealer": first_dealer,
            "deals": self.deals,
            **({"rules": {"deals_per_stage": deals_per_stage}} if deals_per_stage else {}),
            **({"tables": self.tables} if changes else {}),
        }
        if sits_out:
            self.record["rules"] = self.record.get("rules", {}) | {"dealer_sits_out": True}

    def _after(self, name, table):
        return table[(table.index(name) + 1) % len(table)]

    def _deal(self, stage, key, penalty=0, scoring=None):
        dealt_to = [name for name in self.table if not (self.sits_out and name == self.dealer)]
        outcome, points, passing = play(self.random, key, dealt_to, self.everyone)
        leader = self._after(self.dealer, self.table)
        points = Counter({name: won for name, won in points.items() if name in (scoring or points)})
        points[leader] += penalty * (leader not in passing)
        for name in self.table:
            self.totals[name] += points[name]
            self.money[name] += points[name] - Fraction(sum(points.values()), len(self.table))
        deal = {"stage": stage, "dealer": self.everyone.index(self.dealer), **outcome}
        deal |= {"game": key} if penalty else {}
        self.deals.append(deal | ({"table": len(self.tables) - 1} if self.tables[1:] else {}))
        self.last_dealer, self.dealer = self.dealer, leader
        return None if leader in passing else leader

    def _change(self, new, stage):
        mean = math.floor(Fraction(sum(self.totals[name] for name in self.table), len(self.table)))
        newcomers = [name for name in new if name not in self.totals]
        self.totals |= dict.fromkeys(newcomers, mean)
        if self.last_dealer in new:
            self.dealer = self._after(self.last_dealer, new)
        while self.dealer not in new:
            self.dealer = self._after(self.dealer, self.table)
        self.table, number = list(new), self.everyone.index
        self.tables.append(
            {
                "seats": [number(name) for name in new],
                "first_dealer": number(self.dealer),
                "from": stage,
                "starts": [{"player": number(name), "points": mean} for name in newcomers],
            }
        )
