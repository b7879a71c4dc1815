"""The pack of cards, and how it is shared among the seats of a table."""

from dataclasses import dataclass

from scorer.rules.errors import Refusal
from scorer.rules.messages import marked

TABLE_SIZES = range(3, 7)
PACK_SIZE = 32
SUITS = ("acorns", "leaves", "bells", "hearts")
RANKS = ("7", "8", "9", "10", "jack", "queen", "king", "ace")


@dataclass(eq=False)
class TableSize(Refusal):
    players: int
    fewest: int = TABLE_SIZES[0]
    most: int = TABLE_SIZES[-1]
    message = marked("The pack is shared among {fewest} to {most} players, not {players}.")
    code = "table_size"


def hand_size(players: int) -> int:
    return PACK_SIZE // players


def pack_is_trimmed(players: int) -> bool:
    """Whether the 7 and 8 of acorns are taken out."""
    return PACK_SIZE % players != 0


def check_seat(seat: int, players: int) -> None:
    if not 0 <= seat < players:
        raise Refusal(
            marked("There is no seat {seat}; seats run from 0 to {last}."),
            code="no_such_seat",
            seat=seat,
            last=players - 1,
        )
