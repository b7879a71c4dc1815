"""The pack of cards, and how it is shared among the seats of a table."""

from scorer.rules import errors

TABLE_SIZES = range(3, 7)
PACK_SIZE = 32
SUITS = ("acorns", "leaves", "bells", "hearts")
RANKS = ("7", "8", "9", "10", "jack", "queen", "king", "ace")


def hand_size(players: int) -> int:
    return PACK_SIZE // players


def pack_is_trimmed(players: int) -> bool:
    """Whether the 7 and 8 of acorns are taken out."""
    return PACK_SIZE % players != 0


def check_seat(seat: int, players: int) -> None:
    if not 0 <= seat < players:
        raise errors.NoSuchSeat(seat, players)
