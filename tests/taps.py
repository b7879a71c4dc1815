"""What a player taps to enter a deal."""

from scorer.rules.house import STANDARD
from scorer.rules.pack import SUITS


def taps_for(players, deal):
    """The fewest taps that enter a deal of a record, without Save."""
    key = deal.get("game", deal["stage"])
    choice = [f"{STANDARD.sub_game(key).name}.…"] if "game" in deal else []
    tile = [f"{name}, …" for name in players]
    if deal.get("conceded"):
        return [*choice, "Concede"]
    if "taker" in deal:
        return [*choice, tile[deal["taker"]]]
    if "queens" in deal:
        return choice + [tile[deal["queens"][suit]] for suit in SUITS]
    counts = deal["counts"]
    if key == "filky_s_kralem":
        pairs = [tile[seat] for seat, count in enumerate(counts) for _ in range(count or 0)]
        return choice + (pairs or ["Nobody"])
    counts = [count for count in counts if count is not None]
    if key != "lorum":
        last_needed = max(seat for seat, count in enumerate(counts) if count)
        counts = counts[: min(last_needed + 1, len(counts) - 1)]
    return choice + [str(count) for count in counts]
