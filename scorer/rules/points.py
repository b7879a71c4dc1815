"""What each thing is worth, and the reasons that a score is made of."""

from dataclasses import dataclass, fields
from typing import NamedTuple

from scorer.rules import errors

POINT_LIMIT = 1000


def check_points(value: int) -> None:
    if abs(value) > POINT_LIMIT:
        raise errors.PointsOutOfRange(POINT_LIMIT)


class Reason(NamedTuple):
    """The thing that `rule` prices, taken so many `times`, came to `points`."""

    rule: str
    times: int
    points: int


@dataclass(frozen=True)
class Points:
    last_trick: int = 10
    durch_trick: int = 1
    betl_trick: int = -1
    queen_acorns: int = -1
    queen_leaves: int = -2
    queen_bells: int = -3
    queen_hearts: int = -4
    pair: int = -10
    heart: int = -1
    barnabas: int = -10
    lorum_win: int = 10
    lorum_card: int = -1
    maturita_failed: int = -30
    retake_failed: int = -50

    def __post_init__(self) -> None:
        for rule in POINT_RULES:
            check_points(self[rule])

    def __getitem__(self, rule: str) -> int:
        value: int = getattr(self, rule)
        return value

    def award(self, rule: str, times: int = 1) -> tuple[Reason, ...]:
        return (Reason(rule, times, times * self[rule]),) if times else ()


POINT_RULES = tuple(field.name for field in fields(Points))
