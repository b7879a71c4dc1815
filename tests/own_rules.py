"""Simulated records with a table's own rules, and their totals worked out from the JSON alone.

Nothing here imports the app, so that it can be checked against this.
"""

NAMES = ("Ada", "Bob", "Cyril", "Dana", "Emil", "Filip")
KINDS = ("things", "count", "left", "free")
PACK = 32
PENALTIES = {"maturita": "maturita_failed", "retake": "retake_failed"}

FIRST_AND_LAST = {
    "name": "První a poslední",
    "kind": "things",
    "things": [{"name": "první štych", "points": 4}, {"name": "poslední štych", "points": 4}],
}
KINGS = {"name": "Králové", "kind": "count", "unit": "král", "total": 4, "points": 2}
DOMINO = {"name": "Domino", "kind": "left", "points": 3, "winner": -20}
FREE = {"name": "Vlastní body", "kind": "free"}
FOUR = {"prpo": FIRST_AND_LAST, "kralove": KINGS, "domino": DOMINO, "body": FREE}


def document(rules, deals=(), players=4):
    return {
        "format": "barnabasky-game",
        "version": 3,
        "players": list(NAMES[:players]),
        "first_dealer": 0,
        "rules": rules,
        "deals": list(deals),
    }


def random_definition(random, number):
    kind = random.choice(KINDS)
    definition = {"name": f"Hra {number}", "kind": kind}
    if kind == "things":
        definition["things"] = [
            {"name": f"věc {thing}", "points": random.randint(-20, 20)}
            for thing in range(random.choice([1, 1, 2, 3, 8]))
        ]
    if kind == "count":
        definition["unit"] = "kus"
        definition["total"] = random.choice(["tricks", 1, 2, 4, 32])
        definition["at_most"] = random.random() < 0.4
    if kind in ("count", "left"):
        definition["points"] = random.randint(-9, 9)
    if kind == "left":
        definition["winner"] = random.randint(-30, 30)
    if kind in ("things", "count"):
        definition["aim"] = random.choice(["avoid", "take"])
    return definition


def random_rules(random, players):
    count = random.randint(1, 11)
    sub_games = {f"g{number}": random_definition(random, number) for number in range(count)}
    # A maturant must have an own sub-game to choose.
    sub_games["kralove"] = KINGS
    stages = random.sample(sorted(sub_games), random.randint(1, min(count, 4)))
    return {
        "sub_games": sub_games,
        "stages": [*stages, "maturita"],
        "points": {key: random.randint(-60, 60) for key in PENALTIES.values()},
        "defenders_score": random.random() < 0.7,
        "lowest_wins": random.random() < 0.5,
        "dealer_sits_out": players > 3 and random.random() < 0.5,
    }


def random_result(random, definition, players, playing):
    """`playing` are the seats that have cards."""
    hand = PACK // len(playing)
    # Often one or two take everything, or else hardly anyone would pass.
    takers = random.sample(playing, random.choice([1, 2, len(playing)]))
    if definition["kind"] == "things":
        return {"takers": [random.choice(takers) for _ in definition["things"]]}
    numbers = dict.fromkeys(playing, 0)
    if definition["kind"] == "count":
        total = hand if definition["total"] == "tricks" else definition["total"]
        for _ in range(random.randint(0, total) if definition.get("at_most") else total):
            numbers[random.choice(takers)] += 1
    if definition["kind"] == "left":
        numbers = {seat: random.randint(1, hand - 1) for seat in playing} | {takers[0]: 0}
    if definition["kind"] == "free":
        numbers = {seat: random.randint(-99, 99) for seat in playing}
    key = "points" if definition["kind"] == "free" else "counts"
    return {key: [numbers.get(seat) for seat in range(players)]}


def points_of(definition, deal, seat):
    if definition["kind"] == "things":
        taken = zip(definition["things"], deal["takers"], strict=True)
        return sum(thing["points"] for thing, taker in taken if taker == seat)
    if definition["kind"] == "free":
        return deal["points"][seat] or 0
    count = deal["counts"][seat]
    if definition["kind"] == "left" and count == 0:
        return definition["winner"]
    return (count or 0) * definition["points"]


def passes(definition, deal, seat):
    if definition["kind"] == "things":
        theirs = deal["takers"].count(seat)
        everyones = len(deal["takers"])
    else:
        theirs = deal["counts"][seat]
        everyones = sum(count or 0 for count in deal["counts"])
    if definition.get("aim") == "take":
        return theirs == everyones and theirs >= 1
    return theirs == 0


def failed_maturita(rules, deals, players):
    """The seats, in the order in which they sat it."""
    failed = []
    for deal in deals:
        maturant = (deal["dealer"] + 1) % players
        if deal["stage"] == "maturita" and not passes(
            rules["sub_games"][deal["game"]], deal, maturant
        ):
            failed.append(maturant)
    return failed


def whole_game(random, rules, players):
    """Every stage and every exam of it is one of the own sub-games."""
    sub_games = rules["sub_games"]
    choices = [key for key in sub_games if sub_games[key]["kind"] != "free"]

    def play(stage, dealer):
        deal = {"stage": stage, "dealer": dealer}
        if stage in PENALTIES:
            deal["game"] = random.choice(choices)
        sitting_out = dealer if rules.get("dealer_sits_out") else None
        playing = [seat for seat in range(players) if seat != sitting_out]
        return deal | random_result(random, sub_games[deal.get("game", stage)], players, playing)

    deals = [play(stage, dealer) for stage in rules["stages"] for dealer in range(players)]
    for seat in failed_maturita(rules, deals, players):
        deals.append(play("retake", (seat - 1) % players))
    return document(rules, deals, players)


def totals_of(record):
    rules = record["rules"]
    players = len(record["players"])
    retakers = failed_maturita(rules, record["deals"], players)
    penalties = {"maturita_failed": -30, "retake_failed": -50} | rules.get("points", {})
    totals = [0] * players
    for deal in record["deals"]:
        stage = deal["stage"]
        definition = rules["sub_games"][deal.get("game", stage)]
        maturant = (deal["dealer"] + 1) % players
        scoring = retakers if stage == "retake" else range(players)
        if stage in PENALTIES and not rules.get("defenders_score", True):
            scoring = [maturant]
        for seat in scoring:
            totals[seat] += points_of(definition, deal, seat)
        if stage in PENALTIES and not passes(definition, deal, maturant):
            totals[maturant] += penalties[PENALTIES[stage]]
    return totals
